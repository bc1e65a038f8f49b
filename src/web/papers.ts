/** A mission as the files that an author has: picked, dropped, or carried in a link. Errors are worded for the user. */
import { gunzip, gzip } from '../content/gzip.js';
import { LIMITS, TOO_LARGE } from '../content/limits.js';

export interface Papers {
  readonly name: string;
  readonly text: string;
  /** Theatre files, each as its name and its text. */
  readonly beside: readonly (readonly [string, string])[];
}

/** Browsers take about a million characters in an address. */
const MOST_LINK_CHARACTERS = 500_000;
const BROKEN_LINK =
  'This link is cut short or damaged. Some messengers trim long links, so ask for the mission’s file.';
const LONG_LINK = 'This mission is too large for a link. Share its file.';

export const readerBeside =
  ({ beside }: Papers) =>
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

/** The files are a mission and, if it has one, its theatre. */
export async function papersFrom(files: readonly File[]): Promise<Papers> {
  const texts = await Promise.all(files.map(async (file) => [file.name, await textOf(file)] as const));
  const mission = texts.find(([name]) => !/\.theatre\.jsonc?$/i.test(name));
  if (!mission) throw new Error('That is a theatre. Open it together with its mission.');
  return { name: mission[0], text: mission[1], beside: texts.filter((other) => other !== mission) };
}

/** What follows `#mission=`: the files as a JSON list of names and texts, gzipped, in base64url. */
export async function packLink({ name, text, beside }: Papers): Promise<string> {
  const bytes = await gzip(new Blob([JSON.stringify([[name, text], ...beside])]));
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  if (packed.length > MOST_LINK_CHARACTERS) throw new Error(LONG_LINK);
  return packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpackLink(packed: string): Promise<Papers> {
  if (packed.length > MOST_LINK_CHARACTERS) throw new Error(LONG_LINK);
  async function unpack(): Promise<File[] | null> {
    // A link at the end of a sentence picks up its punctuation.
    const base64 = packed
      .replace(/[.,;:!?)>\]]+$/, '')
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    const json = await gunzip(
      Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
      3 * LIMITS.fileBytes,
    );
    return json === null
      ? null
      : (JSON.parse(json) as [string, string][]).map(([name, text]) => new File([text], name));
  }
  const files = await unpack().catch((cause: unknown) => {
    throw new Error(BROKEN_LINK, { cause });
  });
  if (!files) throw new Error(LONG_LINK);
  return papersFrom(files);
}
