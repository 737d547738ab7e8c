export const inflate = (gzipped: ArrayBuffer): Promise<ArrayBuffer> =>
  new Response(
    new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
