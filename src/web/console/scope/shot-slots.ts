import type { ShotView } from '../../../picture/types.js';

/** Besides those that can be aborted, the newest shots are listed up to this many in all. */
const LEAST_LISTED = 3;

/**
 * Gives each listed shot a slot, which it keeps until it leaves the list. If the others closed up, a click meant to
 * abort one shot could abort its neighbour. `before` holds the shot ids by slot.
 */
export function assignSlots(
  before: readonly (number | null)[],
  shots: readonly ShotView[],
): (number | null)[] {
  const flying = shots.filter(({ arrivesIn, abort }) => arrivesIn > 0 || !abort.refusal);
  const listed = flying.filter(({ abort }, index) => !abort.refusal || index >= flying.length - LEAST_LISTED);
  const slots = before.map((id) => (listed.some((shot) => shot.id === id) ? id : null));
  for (const { id } of listed.filter((shot) => !slots.includes(shot.id))) {
    // A slot that has only now been emptied is passed over, since the pointer may be on its way there.
    const free = slots.findIndex((held, slot) => held === null && before[slot] === null);
    slots[free < 0 ? slots.length : free] = id;
  }
  return slots.slice(0, slots.findLastIndex((id) => id !== null) + 1);
}
