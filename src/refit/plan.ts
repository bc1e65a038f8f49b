/** What the player has chosen so far. It is paid for by how it differs from the ship that came in, so any step can be taken back for nothing. */
import * as z from 'zod';
import { named, HULL_ZONE } from '../content/model/theatre.js';
import { count, share } from '../content/schema/common.js';
import type { Gear } from '../content/schema/gear.js';
import { fitting } from '../content/schema/hull.js';
import { figureFor, type Yard } from './yard.js';

const plannedItem = fitting.extend({
  /** The id that it had when she came in. One that is being bought has none. */
  from: z.string().optional(),
  isMended: z.boolean().optional(),
  isRefilled: z.boolean().optional(),
});
export type PlannedItem = Readonly<z.output<typeof plannedItem>>;

export const refitPlan = z.strictObject({
  items: z.array(plannedItem).readonly(),
  /** The share of the hull's hit points that is left unmended. */
  hullDamage: share,
  rounds: z.record(z.string(), count),
  consort: z.string().optional(),
  /** The consorts that are to be repaired and rearmed. */
  restored: z.array(z.string()).readonly(),
});
export type Plan = Readonly<z.output<typeof refitPlan>>;

export const unchanged = ({ fit, wear, mission }: Yard): Plan => ({
  items: fit.map((data) => ({ ...data, from: data.id })),
  hullDamage: figureFor(wear.damage, HULL_ZONE),
  rounds: wear.magazines,
  consort: mission.carry?.consort,
  restored: [],
});

export const gearOf = ({ mission }: Yard, { gear }: Pick<PlannedItem, 'gear'>): Gear =>
  named(mission.theatre.gear, gear);

/** The share of its hit points that an item had lost when she came in. */
export const damageOf = ({ wear }: Yard, { from }: PlannedItem): number =>
  from === undefined ? 0 : figureFor(wear.damage, from);

export const chargesUsedBy = ({ wear }: Yard, { from }: PlannedItem): number =>
  from === undefined ? 0 : figureFor(wear.launched, from);

/** The items that she came in with and no longer has. */
export const soldItems = (yard: Yard, { items }: Plan): PlannedItem[] =>
  unchanged(yard).items.filter(({ from }) => !items.some((item) => item.from === from));

export const withItem = (plan: Plan, changed: PlannedItem): Plan => ({
  ...plan,
  items: plan.items.some(({ id }) => id === changed.id)
    ? plan.items.map((item) => (item.id === changed.id ? changed : item))
    : [...plan.items, changed],
});

export const withoutItem = (plan: Plan, id: string): Plan => ({
  ...plan,
  items: plan.items.filter((item) => item.id !== id),
});
