/** A mission as the files that an author has: picked, dropped, or carried in a link. Errors are worded for the user. */
import { LIMITS, TOO_LARGE } from '../content/schema/limits.js';

export interface MissionFiles {
  readonly name: string;
  readonly text: string;
  /** Theatre files, each as its name and its text. */
  readonly beside: readonly (readonly [string, string])[];
}

export const areSameFiles = (one: MissionFiles, other: MissionFiles): boolean =>
  one.text === other.text &&
  one.name === other.name &&
  JSON.stringify(one.beside) === JSON.stringify(other.beside);

export const readerBeside =
  ({ beside }: MissionFiles) =>
  (name: string): string => {
    const text = new Map(beside).get(name);
    if (text === undefined) throw new Error('Open it together with the mission.');
    return text;
  };

async function textOf(file: File): Promise<string> {
  if (file.size > LIMITS.fileBytes) throw new Error(`${file.name}: ${TOO_LARGE}`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${file.name}: The file is not UTF-8 text. Save it again with the UTF-8 encoding.`, {
      cause,
    });
  }
}

export const listFaults = (faults: readonly string[], most: number): string =>
  faults.slice(0, most).join('\n') + (faults.length > most ? `\n…and ${faults.length - most} more.` : '');

export const isTheatreFile = (name: string): boolean => /\.theatre\.jsonc?$/i.test(name);

/** A message for each file that was picked with the mission and is not used by it. */
export const unusedFileFaults = (
  { name, beside }: MissionFiles,
  isUsed: (name: string) => boolean,
): string[] =>
  beside
    .filter(([other]) => !isUsed(other))
    .map(([other]) => `${name} does not use ${other}. Open one mission, with its own theatre file only.`);

/** The files are a mission and, if it has one, its theatre. */
export async function readMissionFiles(files: readonly File[]): Promise<MissionFiles> {
  const texts = await Promise.all(files.map(async (file) => [file.name, await textOf(file)] as const));
  const mission = texts.find(([name]) => !isTheatreFile(name));
  if (!mission) throw new Error('That is a theatre. Open it together with its mission.');
  return { name: mission[0], text: mission[1], beside: texts.filter((other) => other !== mission) };
}
