/** A mission as the files that an author has: picked, dropped, or carried in a link. Errors are worded for the user. */
import { isSharedFile, readerOf, type ReadBeside } from '../content/read/beside.js';
import { LIMITS, TOO_LARGE } from '../content/schema/limits.js';

export interface MissionFiles {
  readonly name: string;
  readonly text: string;
  /** Theatres and shared files, each as its name and its text. */
  readonly beside: readonly (readonly [string, string])[];
}

export const areSameFiles = (one: MissionFiles, other: MissionFiles): boolean =>
  one.text === other.text &&
  one.name === other.name &&
  JSON.stringify(one.beside) === JSON.stringify(other.beside);

export const readerBeside = ({ beside }: MissionFiles): ReadBeside =>
  readerOf(
    beside,
    'This file was not opened. Open the mission again, and pick or drop all of its files together.',
  );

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

export const isSupportingFile = (name: string): boolean =>
  /\.theatre\.jsonc?$/i.test(name) || isSharedFile(name);

/** A message for each file that was picked with the mission and is not used by it. */
export const unusedFileFaults = (
  { name, beside }: MissionFiles,
  isUsed: (name: string) => boolean,
): string[] =>
  beside
    .filter(([other]) => !isUsed(other))
    .map(([other]) => `${name} does not use ${other}. Open one mission, with only the files that it names.`);

/** The files are a mission and those that it names. */
export async function readMissionFiles(files: readonly File[]): Promise<MissionFiles> {
  const texts = await Promise.all(files.map(async (file) => [file.name, await textOf(file)] as const));
  const mission = texts.find(([name]) => !isSupportingFile(name));
  const kind = files.some(({ name }) => isSharedFile(name)) ? 'shared file' : 'theatre';
  if (!mission) throw new Error(`That is a ${kind}. Open it together with its mission.`);
  return { name: mission[0], text: mission[1], beside: texts.filter((other) => other !== mission) };
}
