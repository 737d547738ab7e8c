export const inflate = (gzipped: ArrayBuffer): Promise<ArrayBuffer> =>
  new Response(
    new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
