// Only in `build.py dev`: reloads the page when the site has been written again.
const POLL_MS = 400;
let known: string | undefined;

setInterval(async () => {
  // `mazework site` writes this list of its files last.
  const response = await fetch("mazework-files.json", { cache: "no-store" }).catch(() => null);
  const files = response?.ok ? await response.text() : undefined;
  if (known && files && files !== known) location.reload();
  known ??= files;
}, POLL_MS);

export {};
