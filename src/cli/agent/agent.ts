/** `horizon agent`: one line of JSON out for each line in, until the input closes. */
import { isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import { InputError, print, warn } from '../terminal.js';
import { linesOf } from './lines.js';
import { MOST_GAMES, readRequest } from './requests.js';
import { createSession } from './session.js';

const MOST_LINE_MB = 4;

type Session = ReturnType<typeof createSession>;

async function replyToRequest(value: unknown, session: Session): Promise<object> {
  try {
    return await session(readRequest(value));
  } catch (thrown) {
    if (thrown instanceof InputError) return { error: thrown.lines.join('\n') };
    if (thrown instanceof RangeError) return { error: thrown.message };
    // The process may hold many other games, so even a fault of our own does not end it.
    warn(String(thrown instanceof Error ? thrown.stack : thrown).split('\n'));
    return { error: `Horizon Command has failed, which is a bug: ${String(thrown)}` };
  }
}

async function replyToLine(bytes: Buffer | null, session: Session): Promise<object> {
  if (bytes === null) return { error: `A line can be at most ${MOST_LINE_MB} MB long.` };
  if (!isUtf8(bytes)) return { error: 'This line is not UTF-8 text. Send it with the UTF-8 encoding.' };
  // `trim` also drops the byte order mark that a file may start with.
  const line = bytes.toString().trim();
  if (line === '') return { error: 'This line is blank. Each line must be one JSON value.' };
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (thrown) {
    return { error: `Each line must be one JSON value: ${(thrown as Error).message}.` };
  }
  if (!Array.isArray(value)) return replyToRequest(value, session);
  if (value.length > MOST_GAMES) return { error: `A batch can have at most ${MOST_GAMES} requests.` };
  const replies = [];
  for (const request of value) replies.push(await replyToRequest(request, session));
  return replies;
}

export async function agent(): Promise<void> {
  const { stdin, stdout } = process;
  const session = createSession();
  const reader = { isGone: false };
  stdout.once('error', () => (reader.isGone = true));
  for await (const line of linesOf(stdin, MOST_LINE_MB * 1024 * 1024)) {
    print([JSON.stringify(await replyToLine(line, session))]);
    // A slow reader must hold the games up, or their replies would pile up in memory.
    if (stdout.writableNeedDrain) await once(stdout, 'drain').catch(() => undefined);
    if (reader.isGone) return;
  }
}
