/** A long list of triggers, of which only those that may have changed are looked at. */
import { NEVER_TICK } from '../../math/units.js';
import { at, type GameState } from '../state.js';
import { changedTopics, newAlarm, reset, wakeBy, type Sleepers, type Watch } from './alarm.js';

/** Entries are passed over this many at a time, so that one restless trigger does not cost a look at them all. */
const BLOCK = 32;

export const newSleepers = (count: number): Sleepers =>
  Object.assign(newAlarm(), {
    blocks: Array.from({ length: Math.ceil(count / BLOCK) }, () => ({ wakeTick: 0, topics: 0 })),
  });

const isAwake = (watch: Watch, tick: number, changed: number): boolean =>
  tick >= watch.wakeTick || (changed & watch.topics) !== 0;

function include(whole: Watch, part: Watch): void {
  wakeBy(whole, part.wakeTick);
  whole.topics |= part.topics;
}

function clear(watch: Watch): void {
  watch.wakeTick = NEVER_TICK;
  watch.topics = 0;
}

/** Visits the entries that are awake, in order. What one visit changes wakes the entries after it at once. */
export function visitAwake<Entry extends Watch>(
  state: GameState,
  sleepers: Sleepers,
  entries: readonly Entry[],
  visit: (state: GameState, entry: Entry, index: number) => void,
): void {
  const { tick } = state.world;
  let changed = changedTopics(sleepers, state);
  reset(sleepers, state);
  let from = 0;
  for (const block of sleepers.blocks) {
    if (isAwake(block, tick, changed)) {
      clear(block);
      for (let index = from; index < Math.min(entries.length, from + BLOCK); index++) {
        const entry = at(entries, index);
        if (isAwake(entry, tick, changed)) {
          clear(entry);
          visit(state, entry, index);
          changed |= changedTopics(sleepers, state);
        }
        include(block, entry);
      }
    }
    include(sleepers, block);
    from += BLOCK;
  }
}
