/** What each job costs. Prices are whole numbers, rounded in the yard's favour. */
import { productOf } from '../content/model/catalog.js';
import type { Design } from '../content/model/design.js';
import { HULL_ZONE } from '../content/model/theatre.js';
import type { Wear } from '../content/schema/carry.js';
import type { Gear } from '../content/schema/gear.js';
import { sum } from '../math/scalar.js';
import { chargesUsedBy, damageOf, gearOf, type PlannedItem } from './plan.js';
import { figureFor, type Yard } from './yard.js';

/** Binary rounding must not add a whole unit to a price. */
const SLACK = 1e-6;

/** Below zero it is a refund. */
export const whole = (price: number): number => Math.ceil(price - SLACK) + 0;

export const priceOf = ({ mission }: Yard, { gear }: Pick<PlannedItem, 'gear'>): number =>
  productOf(gear, mission.theatre).price;

/** Gear without hit points, such as an aircraft, is either whole or lost, and must then be replaced. */
function mending({ mission }: Yard, { durability }: Gear, price: number, damage: number): number {
  const { perHitPoint, parts } = mission.theatre.yard;
  return damage * (durability === undefined ? price : durability * perHitPoint + price * parts);
}

const refilling = ({ mission }: Yard, gear: Gear, price: number, used: number): number =>
  'charges' in gear && gear.charges > 0 ? (mission.theatre.yard.parts * price * used) / gear.charges : 0;

export const mendPrice = (yard: Yard, item: PlannedItem): number =>
  whole(mending(yard, gearOf(yard, item), priceOf(yard, item), damageOf(yard, item)));

export const refillPrice = (yard: Yard, item: PlannedItem): number =>
  whole(refilling(yard, gearOf(yard, item), priceOf(yard, item), chargesUsedBy(yard, item)));

export const hullPrice = ({ mission }: Yard, mendedShare: number): number =>
  whole(mendedShare * mission.ownDesign.durability * mission.theatre.yard.perHitPoint);

export const refundOn = ({ mission }: Yard, price: number): number =>
  whole(-price * mission.theatre.yard.resale);

/** Of repairing and rearming a consort. */
export function restorePrice(
  yard: Yard,
  { durability, fit }: Design,
  { damage, magazines, launched }: Wear,
): number {
  const { theatre } = yard.mission;
  const fed = new Set(fit.map(({ gear }) => gear.kind === 'weapon' && gear.magazine));
  const missing = [...theatre.magazines].map(([id, { stock }]) =>
    fed.has(id) && magazines && Object.hasOwn(magazines, id)
      ? Math.max(0, stock - figureFor(magazines, id)) * (theatre.yard.rounds.get(id)?.price ?? 0)
      : 0,
  );
  const items = fit.map(
    ({ id, gear }) =>
      mending(yard, gear, gear.price, figureFor(damage, id)) +
      refilling(yard, gear, gear.price, figureFor(launched, id)),
  );
  return whole(
    figureFor(damage, HULL_ZONE) * durability * theatre.yard.perHitPoint + sum(items) + sum(missing),
  );
}
