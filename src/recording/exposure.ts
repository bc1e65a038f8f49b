import { formatClock } from '../math/format.js';
import { ticksToSeconds } from '../math/units.js';
import type { GameState } from '../narrative/state.js';
import { describeBreak } from '../picture/words.js';
import { trackOf } from '../sim/sensing/observer.js';
import { areAllies } from '../sim/sensing/sides.js';

/** A sentence for the debrief, if the player's disguise has failed against an enemy as of this moment. */
export function describeExposure({ seats, world, player: { ship, observer } }: GameState): string | null {
  const at = `At ${formatClock(ticksToSeconds(world.tick))}`;
  const hasLaunched = observer.book.slips.some(({ why }) => why === 'launch');
  for (const seat of seats) {
    if (seat.ship.truth.allegiance !== 'hostile' || areAllies(seat.ship, ship)) continue;
    const { name } = seat.ship.truth;
    const why = trackOf(seat.observer, ship)?.brokenBy;
    if (why)
      return `${at}, ${name} saw through your disguise. You were given away by ${describeBreak(why, 'your')}.`;
    const found =
      hasLaunched &&
      world.bodies.find(({ body }) => body.launchedBy === ship && trackOf(seat.observer, body));
    if (found) return `${at}, ${name} found your ${found.body.truth.type}, which did not fit your disguise.`;
  }
  return null;
}
