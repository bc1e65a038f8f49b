/**
 * An observer's tables, with one entry for each subject by slot. A fleet has a million pairs, so they are typed arrays,
 * and a track is touched only when its pair's level changes.
 */
import type { Rules } from '../../../content/schema/rules.js';

export const UNSEEN = 0;
export const TRACKED = 1;
export const IDENTIFIED = 2;

export interface Pairs {
  /** How well the slow sensors and pings hold each subject, from 0 to 1. */
  info: Float32Array;
  /** 1 while the subject's light is too faint to be worth sampling. Its info is then 0, until `sleep.ts` makes it up. */
  sleeping: Uint8Array;
  /** Each subject's level from all sensors together: UNSEEN, TRACKED or IDENTIFIED. */
  levels: Uint8Array;
  /** How many of its lights were bright enough to give their gear away. */
  revealing: Uint8Array;
  /** Nothing about the pair can change by steady motion before this. Empty for an observer that senses only on steps. */
  wakeTicks: Int32Array;
}

export const createPairs = (length = 0, hasWakeTicks = false): Pairs => ({
  info: new Float32Array(length),
  sleeping: new Uint8Array(length),
  levels: new Uint8Array(length),
  revealing: new Uint8Array(length),
  wakeTicks: new Int32Array(hasWakeTicks ? length : 0),
});

/** The observer's tables, which are first made larger if the world has outgrown them. */
export function grownPairs(
  observer: { pairs: Pairs; readonly sensesBetweenSteps: boolean },
  slotCount: number,
): Pairs {
  const { pairs } = observer;
  if (pairs.info.length >= slotCount) return pairs;
  const grown = createPairs(2 * slotCount, observer.sensesBetweenSteps);
  for (const name of Object.keys(pairs) as (keyof Pairs)[]) grown[name].set(pairs[name]);
  return (observer.pairs = grown);
}

export function wipe({ info, sleeping, levels, revealing, wakeTicks }: Pairs, slot: number): void {
  if (slot < info.length) info[slot] = sleeping[slot] = levels[slot] = revealing[slot] = 0;
  if (slot < wakeTicks.length) wakeTicks[slot] = 0;
}

export const levelOf = (info: number, { trackedAbove, identifiedFrom }: Rules['sensing']): number =>
  info >= identifiedFrom ? IDENTIFIED : info > trackedAbove ? TRACKED : UNSEEN;
