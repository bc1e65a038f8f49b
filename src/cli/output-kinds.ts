/** Recognises the files that a command wrote, and so may replace. Those of every earlier release must still match. */
import { closeSync, openSync, readSync } from 'node:fs';
import { constants, gunzipSync } from 'node:zlib';
import { FORMAT } from '../recording/format.js';
import type { OutputKind } from './output.js';

const HEAD_BYTES = 16 * 1024;

function headOf(path: string): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const head = Buffer.alloc(HEAD_BYTES);
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

/** Empty unless it is the start of a gzip file. */
function unzipped(head: Buffer): string {
  try {
    return gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }).toString();
  } catch {
    return '';
  }
}

const startingWith = (description: string, start: RegExp): OutputKind => ({
  description,
  isAt: (path) => start.test(headOf(path).toString()),
});

export const RECORDING: OutputKind = {
  description: 'a recording',
  isAt: (path) => unzipped(headOf(path)).startsWith(`{"format":"${FORMAT}"`),
};

export const ACMI_EXPORT = startingWith(
  'an ACMI export from Horizon Command',
  /^\uFEFF?FileType=text\/acmi\/tacview\r?\n[^#]*\n0,DataSource=Horizon Command\r?\n/,
);

export const REPORT_PAGE = startingWith(
  'a report that explore or merge wrote',
  /^<!doctype html><html lang="en"><head>(<meta [^>]*>)+<title>[^<]*: explored<\/title>/,
);
