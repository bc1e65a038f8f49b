/** Reads and writes one file for the editor's page, and for no other. */
import { createHash, randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { basename, dirname, resolve } from 'node:path';
import { CHANGED_ON_DISK, type FileOnDisk } from '../authoring/file-api.js';
import { LIMITS, TOO_LARGE } from '../content/limits.js';
import { jsonFilesAt, kindOf, readText } from './files.js';
import { writeOutput } from './output.js';

export interface EditedFile {
  readonly key: string;
  answer(request: IncomingMessage): Promise<{ status: number; body: string | FileOnDisk }>;
}

const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

/** One that cannot be read is left out, and is then reported by the mission that names it. */
function theatresBeside(path: string): FileOnDisk['beside'] {
  return jsonFilesAt(dirname(path)).flatMap((other) => {
    try {
      return kindOf(other) === 'theatre' ? [[basename(other), readText(other)] as const] : [];
    } catch {
      return [];
    }
  });
}

/** Throws an Error whose message is for the user. */
export function readEdited(path: string): FileOnDisk {
  const text = readText(path, { keepsMark: true });
  return {
    id: `file-${digest(resolve(path)).slice(0, 16)}`,
    name: basename(path),
    text,
    version: digest(text),
    beside: theatresBeside(path),
  };
}

/** Null if it is larger than a mission may be. It is read to its end either way, so that the answer gets through. */
async function bodyOf(request: IncomingMessage): Promise<Buffer | null> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of request as AsyncIterable<Buffer>)
    if ((size += piece.length) <= LIMITS.fileBytes) pieces.push(piece);
  return size > LIMITS.fileBytes ? null : Buffer.concat(pieces);
}

export function openEdited(path: string): EditedFile {
  const key = randomBytes(24).toString('base64url');
  const answer: EditedFile['answer'] = async (request) => {
    const { method, headers } = request;
    // Digests are compared, so that the time taken says nothing about the key.
    if (digest(headers.authorization ?? '') !== digest(`Bearer ${key}`))
      return {
        status: 403,
        body: 'This page is not the one that "horizon edit" opened. Use the address that it printed.',
      };
    if (method === 'POST') return { status: 200, body: readEdited(path) };
    if (method !== 'PUT') return { status: 405, body: 'Only POST and PUT are served here.' };
    const body = await bodyOf(request);
    if (!body) return { status: 413, body: TOO_LARGE };
    // Nothing is awaited from here on, so no other request comes between the check and the write.
    const { version, text } = readEdited(path);
    if (headers['if-match'] !== version) return { status: CHANGED_ON_DISK, body: 'The file has changed.' };
    if (!body.equals(Buffer.from(text))) writeOutput(path, body);
    return { status: 200, body: readEdited(path) };
  };
  return { key, answer };
}
