/** How a witness or a pin is written to disk. */
import type { Script } from '../../content/schema/script.js';
import { readText } from '../files.js';
import type { OutputKind } from '../output.js';

/** One order a line. */
export const scriptText = (script: Script): string =>
  `[${script.map(({ repeat, ...entry }) => `\n  ${JSON.stringify(repeat ? { ...entry, repeat } : entry)}`).join()}\n]\n`;

/** An id is any text, so it is made safe for every file system. */
const stemFor = (outcome: string): string => outcome.replace(/[^\w-]+/g, '-').slice(0, 60);

/** `taken` holds the names in use, in lower case. The new name is added to it. */
export function scriptNameFor(outcome: string, taken: Set<string>): string {
  const stem = stemFor(outcome);
  let name = `${stem}.script.json`;
  for (let nth = 2; taken.has(name.toLowerCase()); nth++) name = `${stem}-${nth}.script.json`;
  taken.add(name.toLowerCase());
  return name;
}

export const isScriptNameFor = (outcome: string, name: string): boolean =>
  new RegExp(String.raw`^${stemFor(outcome)}(-\d+)?\.script\.json$`).test(name);

function isAsWritten(path: string): boolean {
  try {
    // Git may have changed the line ends.
    const text = readText(path).replaceAll('\r\n', '\n');
    const script = JSON.parse(text) as Script;
    return script.every(({ intent }) => typeof intent === 'string') && scriptText(script) === text;
  } catch {
    return false;
  }
}

/** A comment, a typing error or any other layout shows that a person has worked on it. */
export const EXPLORER_SCRIPT: OutputKind = {
  description: 'a script as the explorer writes them',
  isAt: isAsWritten,
};
