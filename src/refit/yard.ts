/** A ship as she comes in for a refit, and all that is on offer to her. Nothing here changes while the player chooses. */
import { catalogOf, type Product } from '../content/model/catalog.js';
import type { Mission } from '../content/model/mission.js';
import { dataOfFitting } from '../content/model/place-gear.js';
import type { Wear } from '../content/schema/carry.js';
import type { FittingData } from '../content/schema/hull.js';
import type { RefitOffer } from '../content/schema/refit.js';
import type { HiredConsort } from '../content/schema/yard.js';
import { addOwnship, createSim } from '../sim/populate.js';
import { wearOf } from '../sim/world/wear.js';

export interface Yard {
  readonly mission: Mission;
  readonly offer: RefitOffer;
  readonly catalog: readonly Product[];
  readonly fit: readonly FittingData[];
  /** What the mission starts her with, and what she carries from an earlier game, taken together. */
  readonly wear: Required<Wear>;
  /** Those that are offered and have not been lost, and the one that she has already. */
  readonly consorts: ReadonlyMap<string, HiredConsort>;
}

export function openYard(mission: Mission, offer: RefitOffer): Yard {
  const { theatre, carry } = mission;
  const isForHire = (id: string): boolean =>
    !carry?.absent?.includes(id) && (id === carry?.consort || (offer.consorts?.includes(id) ?? true));
  return {
    mission,
    offer,
    catalog: catalogOf(theatre, offer),
    fit: theatre.ownship.design.fit.map((fitting) => dataOfFitting(fitting, theatre)),
    wear: wearOf(addOwnship(createSim(mission, '', undefined))),
    consorts: new Map([...theatre.yard.consorts].filter(([id]) => isForHire(id))),
  };
}

/** An author's ids can be any word, even one that every object has, such as "constructor". */
export const figureFor = (figures: Readonly<Record<string, number>> | undefined, id: string): number =>
  figures && Object.hasOwn(figures, id) ? (figures[id] ?? 0) : 0;
