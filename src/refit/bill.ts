/** Every way in which a plan differs from the ship that came in, with its price. */
import { HULL_ZONE, named } from '../content/model/theatre.js';
import { sum } from '../math/scalar.js';
import { wornConsorts } from './consorts.js';
import { damageOf, gearOf, soldItems, unchanged, type Plan } from './plan.js';
import { hullPrice, mendPrice, priceOf, refillPrice, refundOn, whole } from './prices.js';
import { storesOf } from './stores.js';
import { figureFor, type Yard } from './yard.js';

export interface BillLine {
  readonly what: string;
  /** Below zero it is a refund. */
  readonly price: number;
}

function gearLines(yard: Yard, plan: Plan): BillLine[] {
  const sold = soldItems(yard, plan).map((item) => ({
    what: `Sell ${gearOf(yard, item).name}`,
    price: refundOn(yard, priceOf(yard, item) * (1 - damageOf(yard, item))),
  }));
  const aboard = plan.items.flatMap((item) => {
    const { name } = gearOf(yard, item);
    return [
      item.from === undefined ? { what: `Buy ${name}`, price: whole(priceOf(yard, item)) } : [],
      item.isMended ? { what: `Repair ${name}`, price: mendPrice(yard, item) } : [],
      item.isRefilled ? { what: `Refill ${name}`, price: refillPrice(yard, item) } : [],
    ].flat();
  });
  return [...aboard, ...sold];
}

const roundsLines = (yard: Yard, plan: Plan): BillLine[] =>
  storesOf(yard, plan).flatMap(({ id, name, price, rounds }) => {
    const added = rounds - figureFor(yard.wear.magazines, id);
    if (added === 0) return [];
    return added > 0
      ? { what: `Load ${added} × ${name}`, price: whole(added * price) }
      : { what: `Unload ${-added} × ${name}`, price: refundOn(yard, -added * price) };
  });

function consortLines(yard: Yard, plan: Plan): BillLine[] {
  const { carry, theatre } = yard.mission;
  const restored = wornConsorts(yard, plan)
    .filter(({ id }) => plan.restored.includes(id))
    .map(({ name, price }) => ({ what: `Repair and rearm ${name}`, price }));
  if (plan.consort === carry?.consort) return restored;
  const hire = (id: string): BillLine => {
    const { name, price } = named(theatre.yard.consorts, id);
    return { what: `Hire ${name}`, price: whole(price) };
  };
  const release = (id: string): BillLine => {
    const { name, price } = named(theatre.yard.consorts, id);
    const damage = figureFor(carry?.survivors?.[id]?.damage, HULL_ZONE);
    return { what: `Release ${name}`, price: refundOn(yard, price * (1 - damage)) };
  };
  return [
    ...[plan.consort ?? []].flat().map(hire),
    ...[carry?.consort ?? []].flat().map(release),
    ...restored,
  ];
}

export function billOf(yard: Yard, plan: Plan): BillLine[] {
  const mendedShare = unchanged(yard).hullDamage - plan.hullDamage;
  const hull = mendedShare > 0 ? [{ what: 'Repair the hull', price: hullPrice(yard, mendedShare) }] : [];
  return [...hull, ...gearLines(yard, plan), ...roundsLines(yard, plan), ...consortLines(yard, plan)];
}

export const costOf = (yard: Yard, plan: Plan): number => sum(billOf(yard, plan).map(({ price }) => price));
