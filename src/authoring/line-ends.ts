/** The editor works on text with "\n" and no byte-order mark. A file gets its own back when it is saved. */
import { LINE_BREAK } from '../content/diagnostic.js';

const MARK = '\uFEFF';

export const plainOf = (file: string): string =>
  (file.startsWith(MARK) ? file.slice(1) : file).replace(LINE_BREAK, '\n');

/** Restores the file's line ends and byte-order mark. New lines take a neighbour's line end. */
export function restored(file: string, edited: string): string {
  const [before, after] = [plainOf(file).split('\n'), edited.split('\n')];
  const ends = file.match(LINE_BREAK) ?? [];
  const differs = after.findIndex((line, index) => line !== before[index]);
  const endOf = (index: number): string =>
    ends[differs < 0 || index < differs ? index : index + before.length - after.length] ?? ends[0] ?? '\n';
  const lines = after.map((line, index) => (index < after.length - 1 ? line + endOf(index) : line));
  return (file.startsWith(MARK) ? MARK : '') + lines.join('');
}
