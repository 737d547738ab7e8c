export interface Asset {
  file: string;
  size: number;
}

/** Fetches a file, counting its bytes. Every way to fail ends in an error that names the file. */
export async function downloadBytes(
  asset: Asset,
  onBytes: (count: number) => void = () => {},
): Promise<ArrayBuffer> {
  const fail = (why: string): never => {
    throw new Error(`assets/${asset.file} ${why}`);
  };
  const response = await fetch(new URL(asset.file, import.meta.url)).catch(() =>
    fail("could not be fetched. Is the connection down?"),
  );
  if (!response.ok || !response.body) {
    return fail(`is missing: the server answered ${response.status}.`);
  }
  const reader = response.body.getReader();
  const bytes = new Uint8Array(asset.size);
  let received = 0;
  for (;;) {
    const { value } = await reader.read().catch(() => fail("was cut off. Is the connection down?"));
    if (!value) break;
    if (received + value.length <= asset.size) bytes.set(value, received);
    received += value.length;
    onBytes(value.length);
  }
  if (received !== asset.size) fail(`is damaged: it has ${received} bytes, not ${asset.size}.`);
  return bytes.buffer;
}
