/** A ping or a lock is heard far off. That gives a bearing and reveals the item, but adds no info. */
import { evaluate } from '../../../content/stat.js';
import { distanceNm } from '../../../math/geometry.js';
import { isWorking } from '../../world/items.js';
import { isJammedBy } from '../../world/signature/jamming.js';
import type { World } from '../../world/world.js';
import { reveal } from '../identify/reveals.js';
import { notice, type Observer } from '../observer.js';
import { areAllies } from '../sides.js';
import { heeds } from './attention.js';
import { gain, ONE_WAY } from './gain.js';
import { clarityOf } from './view.js';
/** Any working sensor hears a little. */
function hearingOf({ ship, receivers }: Observer): number {
  let best = 0;
  for (const item of receivers) {
    const { gear } = item.fitting;
    if (isWorking(ship, item))
      best = Math.max(best, gear.kind === 'listener' ? evaluate(gear.hearing, item) : 1);
  }
  return best;
}

export function hearEmissions(observers: readonly Observer[], world: World): void {
  const emissions = [...world.emissions.values()].filter(({ entity }) => entity.status === 'present');
  // Most pairs are out of earshot, and flat columns find that out soonest.
  const xs = new Float64Array(emissions.map(({ entity }) => entity.x));
  const ys = new Float64Array(emissions.map(({ entity }) => entity.y));
  const carries = new Float64Array(emissions.map(({ carriesNm }) => carriesNm));

  world.emissions.clear();
  for (const observer of observers) {
    const { ship } = observer;
    const hearing = ship.status === 'present' ? hearingOf(observer) : 0;
    const { x, y } = ship;
    for (let index = 0; index < emissions.length; index++) {
      const dx = (xs[index] ?? 0) - x;
      const dy = (ys[index] ?? 0) - y;
      const reachNm = (carries[index] ?? 0) * hearing;
      const emission = dx * dx + dy * dy <= reachNm * reachNm ? emissions[index] : undefined;
      if (!emission || emission.entity === ship || !heeds(observer, emission.entity, world)) continue;
      const { entity, item, claimed } = emission;
      const rangeNm = distanceNm(ship, entity);
      if (gain(reachNm, rangeNm, ONE_WAY, clarityOf(world, ship, entity)) < 1) continue;
      const { track } = reveal(observer, entity, item, claimed, 'emission', world);
      if (item.fitting.kind !== 'jammer' || track.aggressor || areAllies(ship, entity)) continue;
      // To be jammed is to be attacked.
      track.aggressor = world.jamming.some((jam) => jam.item === item && isJammedBy(jam, ship));
      if (track.aggressor) notice(observer, { type: 'jammed', track: track.number });
    }
  }
}
