/** Reads and writes one file for the editor's page, and for no other. */
import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { basename, dirname, resolve } from 'node:path';
import { CHANGED_ON_DISK, versionOf, type FileOnDisk } from '../authoring/file-api.js';
import { filesNeededBy } from '../authoring/needed-files.js';
import { LIMITS, TOO_LARGE } from '../content/schema/limits.js';
import { jsonFilesAt, kindOf, readText } from './files.js';
import { writeOutput } from './output.js';
import { InputError } from './terminal.js';

export interface EditedFile {
  readonly key: string;
  answer(request: IncomingMessage): Promise<{ status: number; body: string | FileOnDisk }>;
}

const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

/**
 * The files that the mission needs, and any theatre or shared file, which the author may be about to name.
 * One that cannot be read is left out, and is then reported by the mission that names it.
 */
function filesBeside(path: string, missionText: string): FileOnDisk['beside'] {
  const paths = new Map(jsonFilesAt(dirname(path)).map((other) => [basename(other), other]));
  function textOf(name: string): string | undefined {
    const other = paths.get(name);
    try {
      return other && readText(other);
    } catch {
      return undefined;
    }
  }
  const needed = filesNeededBy(missionText, textOf);
  return [...paths].flatMap(([name, other]) => {
    const isWanted = needed.has(name) || ['theatre', 'shared'].includes(kindOf(other));
    const text = isWanted ? textOf(name) : undefined;
    return text === undefined ? [] : [[name, text] as const];
  });
}

function readEditedText(path: string): string {
  try {
    return readText(path, { keepsBom: true });
  } catch (thrown) {
    throw new InputError([`${path}: ${(thrown as Error).message}`]);
  }
}

/** Null if it is larger than a mission may be. It is read to its end either way, so that the answer gets through. */
async function bodyOf(request: IncomingMessage): Promise<Buffer | null> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of request as AsyncIterable<Buffer>)
    if ((size += piece.length) <= LIMITS.fileBytes) pieces.push(piece);
  return size > LIMITS.fileBytes ? null : Buffer.concat(pieces);
}

/** Throws an InputError if the file cannot be read. */
export function openEdited(path: string): EditedFile {
  const key = randomBytes(24).toString('base64url');
  const id = `file-${digest(resolve(path)).slice(0, 16)}`;
  let text = readEditedText(path);

  function read(): FileOnDisk {
    const isMissing = !existsSync(path);
    if (!isMissing) text = readEditedText(path);
    const beside = filesBeside(path, text);
    return { id, name: basename(path), text, version: versionOf(text), isMissing, beside };
  }

  const answer: EditedFile['answer'] = async (request) => {
    const { method, headers } = request;
    // Digests are compared, so that the time taken says nothing about the key.
    if (digest(headers.authorization ?? '') !== digest(`Bearer ${key}`))
      return {
        status: 403,
        body: 'This page is not the one that "horizon edit" opened. Use the address that it printed.',
      };
    if (method === 'POST') return { status: 200, body: read() };
    if (method !== 'PUT') return { status: 405, body: 'Only POST and PUT are served here.' };
    const body = await bodyOf(request);
    if (!body) return { status: 413, body: TOO_LARGE };
    // Nothing is awaited from here on, so no other request comes between the check and the write.
    const { version, isMissing } = read();
    if (!isMissing && headers['if-match'] !== version)
      return { status: CHANGED_ON_DISK, body: 'The file has changed.' };
    if (isMissing || !body.equals(Buffer.from(text))) writeOutput(path, body);
    return { status: 200, body: read() };
  };
  return { key, answer };
}
