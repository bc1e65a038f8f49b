export const gzip = async (content: Blob): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(
    await new Response(content.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer(),
  );

/** It rejects if the bytes are cut short or damaged, and gives null as soon as the text grows past `mostBytes`. */
export async function gunzip(bytes: Uint8Array<ArrayBuffer>, mostBytes: number): Promise<string | null> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= mostBytes;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(pieces).text();
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}
