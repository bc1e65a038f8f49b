/**
 * Conditions are not tested on every tick. Each test notes the topics it read and the first tick on which
 * time or motion could change its answer. It runs again only then, or when a topic changes.
 */
import { NEVER_TICK } from '../../math/units.js';

/** `plant` is the heat, power and wear that change on every step. `world` is every other change to the world. */
export const TOPIC = { world: 1, belief: 2, narrative: 4, plant: 8 } as const;
export const ALL_TOPICS = TOPIC.world | TOPIC.belief | TOPIC.narrative | TOPIC.plant;

export interface Watch {
  wakeTick: number;
  topics: number;
}

/** A watch over many tests, with the revisions as they stood when they last ran. */
export interface Alarm extends Watch {
  worldRevision: number;
  beliefRevision: number;
  narrativeRevision: number;
  steps: number;
}

/** An alarm over a long list of watches. See `sleepers.ts`. */
export interface Sleepers extends Alarm {
  /** For each block of entries, the soonest of their ticks and all of their topics. */
  readonly blocks: Watch[];
}

interface Revisions {
  readonly world: { readonly tick: number; readonly revision: number };
  readonly player: { readonly observer: { readonly book: { readonly revision: number } } };
  readonly narrative: { readonly revision: number; readonly steps: number };
}

export const newWatch = (): Watch => ({ wakeTick: NEVER_TICK, topics: 0 });

export const newAlarm = (): Alarm => ({
  wakeTick: 0,
  topics: 0,
  worldRevision: 0,
  beliefRevision: 0,
  narrativeRevision: 0,
  steps: 0,
});

export function wakeBy(watch: Watch, tick: number): void {
  if (tick < watch.wakeTick) watch.wakeTick = tick;
}

/** Each step raises the world's revision by one, so any other rise is news. */
export const changedTopics = (alarm: Alarm, { world, player: { observer }, narrative }: Revisions): number =>
  (world.revision - alarm.worldRevision === narrative.steps - alarm.steps ? 0 : TOPIC.world) |
  (alarm.worldRevision === world.revision ? 0 : TOPIC.plant) |
  (alarm.beliefRevision === observer.book.revision ? 0 : TOPIC.belief) |
  (alarm.narrativeRevision === narrative.revision ? 0 : TOPIC.narrative);

export const isRinging = (alarm: Alarm, state: Revisions): boolean =>
  state.world.tick >= alarm.wakeTick || (changedTopics(alarm, state) & alarm.topics) !== 0;

/** Call this before the tests run, so that whatever they change in turn rings the alarm again. */
export function reset(alarm: Alarm, { world, player: { observer }, narrative }: Revisions): void {
  alarm.wakeTick = NEVER_TICK;
  alarm.topics = 0;
  alarm.worldRevision = world.revision;
  alarm.beliefRevision = observer.book.revision;
  alarm.narrativeRevision = narrative.revision;
  alarm.steps = narrative.steps;
}
