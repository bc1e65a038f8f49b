/** The jobs that would put a ship back as she should be. */
import { formatPercent } from '../math/format.js';
import { costOf } from './bill.js';
import { wornConsorts } from './consorts.js';
import { layOut } from './placing.js';
import { chargesUsedBy, damageOf, unchanged, withItem, type Plan } from './plan.js';
import { hullPrice, mendPrice, refillPrice } from './prices.js';
import { storesOf, withRounds } from './stores.js';
import type { Yard } from './yard.js';

const MOST_STEPS = 50;

export interface Job {
  readonly key: string;
  readonly name: string;
  /** What is wrong, in a few words. */
  readonly state: string;
  readonly isUrgent: boolean;
  readonly price: number;
  readonly isOrdered: boolean;
  /** Orders it, or takes the order back. */
  readonly toggle: (plan: Plan) => Plan;
}

/** A slight scratch must not read as "0% damaged". */
const describeDamage = (share: number): string =>
  share === 1 ? 'destroyed' : `${formatPercent(Math.min(0.99, Math.max(0.01, share)))} damaged`;

function itemJobs(yard: Yard, plan: Plan): Job[] {
  const { fit } = layOut(yard, plan).design;
  return plan.items.flatMap((item, index) => {
    const [damage, used] = [damageOf(yard, item), chargesUsedBy(yard, item)];
    const job = (flag: 'isMended' | 'isRefilled', state: string, price: number): Job => ({
      key: `${flag} ${item.id}`,
      name: fit[index]?.name ?? item.id,
      state,
      isUrgent: flag === 'isMended' && damage === 1,
      price,
      isOrdered: item[flag] ?? false,
      toggle: (now) => withItem(now, { ...(now.items[index] ?? item), [flag]: !item[flag] }),
    });
    return [
      ...(damage > 0 ? [job('isMended', describeDamage(damage), mendPrice(yard, item))] : []),
      ...(used > 0 ? [job('isRefilled', `${used} used`, refillPrice(yard, item))] : []),
    ];
  });
}

export function jobsOf(yard: Yard, plan: Plan): Job[] {
  const { hullDamage } = unchanged(yard);
  const isHullOrdered = plan.hullDamage < hullDamage;
  const hull: Job = {
    key: 'hull',
    name: 'Hull',
    state: describeDamage(hullDamage),
    isUrgent: hullDamage >= 1 - yard.mission.theatre.rules.crippledBelow,
    price: hullPrice(yard, hullDamage),
    isOrdered: isHullOrdered,
    toggle: (now) => ({ ...now, hullDamage: isHullOrdered ? hullDamage : 0 }),
  };
  const consorts = wornConsorts(yard, plan).map(({ id, name, hullDamage: damage, price }): Job => {
    const isOrdered = plan.restored.includes(id);
    return {
      key: `consort ${id}`,
      name,
      state: damage > 0 ? describeDamage(damage) : 'needs repairs or rounds',
      isUrgent: false,
      price,
      isOrdered,
      toggle: (now) => ({
        ...now,
        restored: isOrdered ? now.restored.filter((other) => other !== id) : [...now.restored, id],
      }),
    };
  });
  return [...(hullDamage > 0 ? [hull] : []), ...itemJobs(yard, plan), ...consorts];
}

/** As far as the budget goes: urgent repairs, then rounds up to the usual load, a lot for each magazine in turn, then the other jobs. */
export function repairAndRearm(yard: Yard, start: Plan): Plan {
  let plan = start;
  const tryFor = (next: Plan): boolean => {
    const isAffordable = costOf(yard, next) <= yard.offer.budget;
    if (isAffordable) plan = next;
    return isAffordable;
  };
  const jobs = jobsOf(yard, plan).filter(({ isOrdered }) => !isOrdered);
  const loadOne = (index: number): boolean => {
    const store = storesOf(yard, plan)[index];
    if (!store || store.rounds >= Math.min(store.usual, store.most)) return false;
    // A mission may give her any number, so a large magazine is filled in larger steps.
    const step = Math.max(store.lot, Math.floor(store.usual / MOST_STEPS));
    return tryFor(withRounds(plan, store, Math.min(store.usual, store.rounds + step)));
  };
  for (const job of jobs.filter(({ isUrgent }) => isUrgent)) tryFor(job.toggle(plan));
  let short = storesOf(yard, plan).map((_, index) => index);
  while (short.length > 0) short = short.filter(loadOne);
  for (const job of jobs.filter(({ isUrgent }) => !isUrgent)) tryFor(job.toggle(plan));
  return plan;
}
