/** A plan as the carry that a game starts from. */
import { HULL_ZONE } from '../content/model/theatre.js';
import { CARRY_FORMAT, CARRY_VERSION, type Carry } from '../content/schema/carry.js';
import type { FittingData } from '../content/schema/hull.js';
import { chargesUsedBy, damageOf, type Plan, type PlannedItem } from './plan.js';
import { roundsOf } from './stores.js';
import type { Yard } from './yard.js';

const dataOf = ({ id, gear, quality, at, rotation }: PlannedItem): FittingData => ({
  id,
  gear,
  ...(quality !== undefined && { quality }),
  ...(at && { at, rotation: rotation ?? 0 }),
});

export function carryOfPlan(yard: Yard, plan: Plan): Carry {
  const { carry: before, ownDesign, ownship } = yard.mission;
  const { flags, conduct, absent, survivors = {} } = before ?? {};
  const damage = [
    [HULL_ZONE, plan.hullDamage] as const,
    ...plan.items.map((item) => [item.id, item.isMended ? 0 : damageOf(yard, item)] as const),
  ];
  const launched = plan.items.map(
    (item) => [item.id, item.isRefilled ? 0 : chargesUsedBy(yard, item)] as const,
  );
  return structuredClone({
    format: CARRY_FORMAT,
    version: CARRY_VERSION,
    hull: ownDesign.hull.id,
    fit: plan.items.map(dataOf),
    // A zone that the mission starts damaged needs its 0, or the repair would be undone.
    damage: Object.fromEntries(damage.filter(([id, share]) => share > 0 || ownship.integrity?.has(id))),
    magazines: roundsOf(yard, plan),
    launched: Object.fromEntries(launched.filter(([, used]) => used > 0)),
    ...(plan.consort !== undefined && { consort: plan.consort }),
    survivors: Object.fromEntries(Object.entries(survivors).filter(([id]) => !plan.restored.includes(id))),
    ...(absent && { absent }),
    ...(flags && { flags }),
    ...(conduct && { conduct }),
  });
}
