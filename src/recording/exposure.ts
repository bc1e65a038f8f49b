import { formatClock } from '../math/format.js';
import { ticksToSeconds } from '../math/units.js';
import { describeBreak } from '../picture/words.js';
import { trackOf } from '../sensing/observer.js';
import { areAllies } from '../sensing/sides.js';
import type { Stage } from '../story/stage.js';

/** A sentence for the debrief, if the player's disguise has failed against an enemy as of this moment. */
export function describeExposure({ ship, observer, posts, world }: Stage): string | null {
  const at = `At ${formatClock(ticksToSeconds(world.tick))}`;
  const hasLaunched = observer.book.slips.some(({ why }) => why === 'launch');
  for (const post of posts) {
    if (post.ship.truth.allegiance !== 'hostile' || areAllies(post.ship, ship)) continue;
    const { name } = post.ship.truth;
    const why = trackOf(post.observer, ship)?.brokenBy;
    if (why)
      return `${at}, ${name} saw through your disguise. You were given away by ${describeBreak(why, 'your')}.`;
    const found =
      hasLaunched &&
      world.bodies.find(({ body }) => body.launchedBy === ship && trackOf(post.observer, body));
    if (found) return `${at}, ${name} found your ${found.body.truth.type}, which did not fit your disguise.`;
  }
  return null;
}
