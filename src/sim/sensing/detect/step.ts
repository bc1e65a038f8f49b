/** What every observer needs of the world on one step, worked out once for them all. */
import { exp } from '../../../math/portable.js';
import { ticksToSeconds } from '../../../math/units.js';
import type { Emission, Entity } from '../../world/entity.js';
import { nearbyAmong, type Nearby } from '../../world/nearby.js';
import type { World } from '../../world/world.js';
import { areAllies } from '../sides.js';
import { emissionsOn } from './hearing.js';
import type { Glows } from './light.js';

export interface Step {
  readonly glows: Glows;
  /** By slot. */
  readonly emissions: readonly (readonly Emission[] | undefined)[];
  /** The share of the way to its settled value that info has still to go after one step. */
  readonly lag: number;
  /** By faction: a search among all that is not of it. `strangersNear` fills it. */
  readonly strangers: Map<Entity['faction'], Nearby>;
}

export function surveyStep(world: World, glows: Glows): Step {
  const { rules, stepTicks } = world.theatre;
  const emissions = new Array<readonly Emission[] | undefined>(world.slotCount);
  for (const subject of world.entities) emissions[subject.slot] = emissionsOn(subject, world.tick);
  const lag = exp(-rules.sensing.settlePerS * ticksToSeconds(stepTicks));
  return { glows, emissions, lag, strangers: new Map() };
}

/** Rounding must not leave out a subject that is at the very range. */
const MARGIN = 1 + 1e-9;

/** All but her allies that lie within that range of the ship, and perhaps one that is a hair beyond it. */
export function strangersNear({ strangers }: Step, world: World, ship: Entity, rangeNm: number): Entity[] {
  const near =
    strangers.get(ship.faction) ??
    nearbyAmong(() => world.entities.filter((subject) => !areAllies(ship, subject)));
  strangers.set(ship.faction, near);
  return near(ship, rangeNm * rangeNm * MARGIN);
}
