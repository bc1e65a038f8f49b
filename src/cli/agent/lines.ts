const NEWLINE = 0x0a;

/**
 * The lines of a stream, with null for one that is longer than `mostBytes`. `readline` would keep a line of any
 * length in memory, and would also split one at a lone carriage return, which JSON allows between values.
 */
export async function* linesOf(
  stream: AsyncIterable<Buffer>,
  mostBytes: number,
): AsyncGenerator<Buffer | null> {
  let pieces: Buffer[] = [];
  let bytes = 0;
  function add(piece: Buffer): void {
    bytes += piece.length;
    if (bytes <= mostBytes) pieces.push(piece);
  }
  function take(): Buffer | null {
    const line = bytes > mostBytes ? null : Buffer.concat(pieces);
    [pieces, bytes] = [[], 0];
    return line;
  }
  for await (const chunk of stream) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      start = end + 1;
      yield take();
    }
    add(chunk.subarray(start));
  }
  if (bytes > 0) yield take();
}
