/** A mission's files packed into a link, and unpacked again. Errors are worded for the user. */
import * as z from 'zod';
import { gunzip, gzip } from '../content/read/gzip.js';
import { LIMITS } from '../content/schema/limits.js';
import { readMissionFiles, type MissionFiles } from './mission-files.js';

/** Browsers take about a million characters in an address. */
const MOST_LINK_CHARACTERS = 500_000;
const BROKEN_LINK =
  'This link is cut short or damaged. Some messengers trim long links, so ask for the mission’s file.';
const LONG_LINK = 'This mission is too large for a link. Share its file.';

/** What follows `#mission=`: the files as a JSON list of names and texts, gzipped, in base64url. */
export async function packLink({ name, text, beside }: MissionFiles): Promise<string> {
  const bytes = await gzip(new Blob([JSON.stringify([[name, text], ...beside])]));
  const packed = z.util.uint8ArrayToBase64url(bytes);
  if (packed.length > MOST_LINK_CHARACTERS) throw new Error(LONG_LINK);
  return packed;
}

export async function unpackLink(packed: string): Promise<MissionFiles> {
  if (packed.length > MOST_LINK_CHARACTERS) throw new Error(LONG_LINK);
  async function unpack(): Promise<File[] | null> {
    // A link at the end of a sentence picks up its punctuation.
    const bytes = z.util.base64urlToUint8Array(packed.replace(/[.,;:!?)>\]]+$/, ''));
    const json = await gunzip(bytes, 3 * LIMITS.fileBytes);
    return json === null
      ? null
      : (JSON.parse(json) as [string, string][]).map(([name, text]) => new File([text], name));
  }
  const files = await unpack().catch((cause: unknown) => {
    throw new Error(BROKEN_LINK, { cause });
  });
  if (!files) throw new Error(LONG_LINK);
  return readMissionFiles(files);
}
