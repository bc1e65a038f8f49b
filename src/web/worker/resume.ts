/** Brings a recorded game back to where it stood, with what the scope had gathered on the way. */
import * as z from 'zod';
import { secondsToTicks } from '../../math/units.js';
import { extendTrails, type Trails } from '../../picture/trails.js';
import { recordedOrder, recording as recordingSchema, type Recording } from '../../recording/format.js';
import type { RecordedGame } from '../../recording/recorder.js';
import { playOn, replay, type Replay, type ReplayOptions } from '../../recording/replay.js';
import { revisionOf, type SavedGame } from '../storage/saved-games.js';

export interface Resumed extends Replay {
  readonly trails: Trails;
}

const tailSchema = z.object({
  writer: z.string(),
  follows: z.string().nullish(),
  from: z.int(),
  orders: z.array(recordedOrder),
  time: recordingSchema.shape.log.shape.time,
});

/** Plays what a page noted as it closed, if that follows on from this very save. */
function playTail(replayed: Replay, { orders, log }: Recording, saved: SavedGame, noted: unknown): void {
  const tail = tailSchema.safeParse(noted).data;
  if (!tail || (tail.writer !== saved.writer && tail.follows !== revisionOf(saved))) return;
  if (tail.from > orders.length || tail.time < log.time) return;
  playOn(replayed, tail.orders.slice(orders.length - tail.from), secondsToTicks(tail.time));
}

export function resume(
  recording: Recording,
  { saved, tail, ...options }: ReplayOptions & { saved?: SavedGame | undefined; tail?: unknown } = {},
): Resumed {
  const trails: Trails = new Map();
  let lastTime = 0;
  function sample(game: RecordedGame): void {
    extendTrails(trails, lastTime, game.picture());
    lastTime = game.time();
  }
  const replayed = replay(recording, { ...options, onProgress: sample });
  if (saved && !replayed.difference) playTail(replayed, recording, saved, tail);
  sample(replayed.game);
  return { ...replayed, trails };
}

/** The hash that a finished game's orders give today. Null if they now play differently. */
export function hashOnReplay(recording: Recording): string | null {
  const { game, difference } = replay(recording);
  return difference ? null : game.hash();
}
