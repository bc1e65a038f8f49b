/** How a witness or a pin is written to disk. */
import type { Script } from '../../content/schema/script.js';

/** One order a line. */
export const scriptText = (script: Script): string =>
  `[${script.map(({ repeat, ...entry }) => `\n  ${JSON.stringify(repeat ? { ...entry, repeat } : entry)}`).join()}\n]\n`;

/** An id is any text, so it is made safe for every file system. `taken` is in lower case, and gains the name. */
export function scriptNameFor(outcome: string, taken: Set<string>): string {
  const stem = outcome.replace(/[^\w-]+/g, '-').slice(0, 60);
  let name = `${stem}.script.json`;
  for (let nth = 2; taken.has(name.toLowerCase()); nth++) name = `${stem}-${nth}.script.json`;
  taken.add(name.toLowerCase());
  return name;
}
