"""Scripts that look at, and spoil, the snapshots that a page keeps."""

DAMAGE = """async (how) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("snapshots")));
  for (const request of await cache.keys()) {
    const words = new Int32Array(await (await cache.match(request)).arrayBuffer());
    words[how === "a changed word" ? words.length >> 1 : 5] ^= 1;
    if (how === "another build") {
      const mix = (sum, word) => Math.imul(sum ^ word, 0x01000193);
      words[0] = words.subarray(1).reduce(mix, 0x811c9dc5 | 0);
    }
    await cache.put(request, new Response(words));
  }
}"""
RESTORED = """() => {
  const names = ["mazework:ready", "mazework:sandbox"];
  const marks = names.map((name) => performance.getEntriesByName(name));
  return marks.every((each) => each.length) && marks.map(([mark]) => mark.detail.isRestored);
}"""
SAVED = """["engine", "sandbox"].every(
  (kind) => performance.getEntriesByName(`mazework:${kind}-snapshot`).length)"""
