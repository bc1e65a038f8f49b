/** The consorts that came back from an earlier game in need of repairs or rounds. */
import { withConsort } from '../content/model/hired-consort.js';
import { designOfContact } from '../content/model/ship-designs.js';
import { HULL_ZONE } from '../content/model/theatre.js';
import type { Plan } from './plan.js';
import { restorePrice } from './prices.js';
import { figureFor, type Yard } from './yard.js';

export interface WornConsort {
  readonly id: string;
  readonly name: string;
  readonly hullDamage: number;
  readonly price: number;
}

/** Only those that sail in this mission are listed, since the others' designs are not known. */
export function wornConsorts(yard: Yard, plan: Plan): WornConsort[] {
  const { mission } = yard;
  const survivors = new Map(Object.entries(mission.carry?.survivors ?? {}));
  return withConsort(mission, plan.consort).contacts.flatMap((contact) => {
    const { id, name } = contact;
    const wear = survivors.get(id);
    if (!wear) return [];
    const design = designOfContact(contact, mission.theatre, { seed: id, sellers: mission.sellers });
    const price = restorePrice(yard, design, wear);
    return price > 0 ? { id, name, hullDamage: figureFor(wear.damage, HULL_ZONE), price } : [];
  });
}
