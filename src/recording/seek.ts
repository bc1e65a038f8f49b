/** Reads a log at any time. It needs nothing of the engine, so the page can use it. */
import { headingOf } from '../math/angles.js';
import type { Point } from '../math/geometry.js';
import { countBy, lerp } from '../math/scalar.js';
import { secondsToHours, secondsToTicks, ticksToSeconds } from '../math/units.js';
import type { Belief, Body, Leg, Log } from './format.js';

export interface Place extends Point {
  readonly course: number;
  readonly speed: number;
}

export const latest = <Entry extends { readonly time: number }>(
  entries: readonly Entry[],
  time: number,
): Entry | undefined => entries[countBy(entries, time, (entry) => entry.time) - 1];

function along([start, x, y, course, speed]: Leg, time: number): Place {
  const way = headingOf(course);
  const runNm = speed * secondsToHours(time - start);
  return { x: x + way.x * runNm, y: y + way.y * runNm, course, speed };
}

/** The body's true place at `time`. Null before the body appeared. */
export function placeAt({ path }: Body, time: number): Place | null {
  const leg = path[countBy(path, time, ([start]) => start) - 1];
  return leg ? along(leg, time) : null;
}

export function altitudeAt({ altitudeFt, altitudes = [] }: Body, time: number): number {
  const count = countBy(altitudes, time, ([start]) => start);
  const [last, next] = [altitudes[count - 1], altitudes[count]];
  if (!last || !next) return last?.[1] ?? altitudeFt;
  return lerp(last[1], next[1], (time - last[0]) / (next[0] - last[0]));
}

/** What the scope showed for the body. For a bearing, `place` is the ship's, and `course` the bearing. */
export function beliefAt(body: Body, time: number): { belief: Belief; place: Place } | null {
  const belief = latest(body.beliefs, time);
  const place = belief?.plot ? along(belief.plot, time) : belief && placeAt(body, time);
  return belief && place && belief.status !== 'dropped' ? { belief, place } : null;
}

/** What the player believed of the body on making a decision, before it took effect. */
export function beliefBehind(
  { beliefs }: Body,
  { time, question }: Log['decisions'][number],
): Belief | undefined {
  // What a decision brings about is logged at its own time. So is the news that stopped the clock for a question.
  const wasSeen = (belief: Belief): boolean =>
    belief.time < time ||
    (question !== null && belief.time === time && belief.displayedClass !== 'declared-hostile');
  return beliefs.findLast(wasSeen) ?? latest(beliefs, time);
}

/** The player's ship and her helicopter, whose places she always knew. */
export const isOwn = ({ role, carrier }: Body): boolean => role === 'ownship' || carrier === 0;

export interface Sighted {
  readonly body: Body;
  /** The true place. Null unless the body or its wreck was there. */
  readonly truth: Place | null;
  readonly believed: ReturnType<typeof beliefAt>;
}

const isThere = ({ end, role }: Body, time: number): boolean =>
  !end || time < end.time || (end.isDestroyed && role !== 'weapon' && role !== 'decoy');

/** All that was there or was believed to be, at that time. */
export function momentOf({ bodies }: Log, time: number): Sighted[] {
  const sighted: Sighted[] = [];
  for (const body of bodies) {
    const [truth, believed] = [isThere(body, time) ? placeAt(body, time) : null, beliefAt(body, time)];
    if (truth ?? believed) sighted.push({ body, truth, believed });
  }
  return sighted;
}

/**
 * Where a practice game starts for the moment shown: at its whole second, unless a decision fell in that second. It then
 * starts with that decision still to be made, and if the question timed out, with all of its time still to run.
 */
export function branchTimeAt({ decisions, lines }: Log, time: number): number {
  const second = Math.floor(time);
  const decision =
    decisions.find((each) => each.time === time) ??
    decisions.find((each) => Math.floor(each.time) === second);
  if (!decision) return second;
  const { question, answer, timedOut } = decision;
  if (answer === null) return decision.time;
  // A question that times out may be asked again on the same tick.
  const asked = lines.findLast(
    ({ time: at, who, text }) =>
      (timedOut ? at < decision.time : at <= decision.time) && `${who}: ${text}` === question,
  );
  if (asked && timedOut) return asked.time;
  // An order is logged as it is carried out, a tick after it was given.
  return Math.max(asked?.time ?? 0, ticksToSeconds(secondsToTicks(decision.time) - 1));
}
