/**
 * A recording, version 1. Players keep these for good, so nothing here may refer to the engine's own types or words:
 * those are free to change. Any change that an old file would fail needs a new version, and a migration in `file.ts`.
 */
import * as z from 'zod';
import { log } from './format/log.js';

export const FORMAT = 'horizon-command-recording';
export const VERSION = 1;

const tick = z.int().min(0).max(864_000);
const text = z.string();

export const recordedOrder = z.object({
  tick,
  /** The contact that gave it. Left out for the player. */
  seat: text.optional(),
  intent: text,
  payload: z.record(text, z.unknown()).optional(),
});

export const recording = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  mission: text,
  /** The theatre's text, merged with whatever it extends. Null if the mission holds all of it. */
  theatre: text.nullable(),
  /** The other files that the mission was read from, each as its name and its text. */
  files: z.array(z.tuple([text, text])).optional(),
  /** What the game began with, if an earlier one or a refit handed anything on. It has a format of its own. */
  carry: z.unknown().optional(),
  seed: text,
  deal: text.nullable(),
  /** Left out for a normal game. */
  difficulty: z.enum(['easy', 'hard']).optional(),
  /** The contacts whose orders came from a program. Left out if there were none. */
  seats: z.array(text).optional(),
  isPractice: z.boolean(),
  orders: z.array(recordedOrder),
  /** The last checkpoint is where the recording stops, after that tick's orders. */
  checkpoints: z.array(z.tuple([tick, text])).min(1),
  log,
});

export type Recording = z.output<typeof recording>;
export type RecordedOrder = Recording['orders'][number];
export type { Belief, Body, Leg, Log, Opinion } from './format/log.js';
