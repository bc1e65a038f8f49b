/** A whole refit in one call, for programs. It goes by the same rules and prices as the screen. */
import { checkOptions } from '../content/check-options.js';
import { withCarry } from '../content/model/carry.js';
import type { Mission } from '../content/model/mission.js';
import { requireMission } from '../content/read/require-mission.js';
import type { Carry } from '../content/schema/carry.js';
import type { RefitOffer } from '../content/schema/refit.js';
import { quote, suggest } from '../content/suggest.js';
import { costOf } from './bill.js';
import { carryOfPlan } from './carry.js';
import { faultsOf } from './faults.js';
import { fitGear, remove, type Edit } from './placing.js';
import { unchanged, type Plan } from './plan.js';
import { repairAndRearm } from './repairs.js';
import { storesOf } from './stores.js';
import { trialOf, type Trial } from './trial.js';
import { openYard, type Yard } from './yard.js';

export interface RefitOrders {
  /** The ship as she comes in. By default, as the mission has her. */
  readonly carry?: Carry | undefined;
  /** The ids of items. */
  readonly sell?: readonly string[];
  /** The ids of gear, each with a hardpoint's id if it matters which. A tool goes wherever there is room. */
  readonly buy?: readonly (string | { readonly gear: string; readonly hardpoint: string })[];
  /** The rounds that each magazine is to hold. */
  readonly rounds?: Readonly<Record<string, number>>;
  /** Null releases the one that she has. */
  readonly consort?: string | null;
  /** Spends what is left on repairs, and on the usual rounds for the magazines. */
  readonly repairs?: boolean;
}

export interface Refitted {
  readonly carry: Carry;
  /** Below zero, more was sold than bought. */
  readonly spent: number;
  /** Plays the ship alone, to find what her fit does. It costs some tens of milliseconds. */
  trial(): Trial;
}

const fault = (cause: string): RangeError => new RangeError(`This refit cannot be made. ${cause}`);

function planOf(edit: Edit): Plan {
  if ('refusal' in edit) throw fault(edit.refusal);
  return edit.plan;
}

function checkName(what: string, name: string, known: readonly string[]): void {
  if (!known.includes(name)) throw fault(`There is no ${what} ${quote(name)}. ${suggest(name, known)}`);
}

function follow(yard: Yard, { sell = [], buy = [], rounds = {}, consort }: RefitOrders): Plan {
  let plan = unchanged(yard);
  for (const id of sell) {
    checkName(
      'item',
      id,
      plan.items.map((item) => item.id),
    );
    for (const item of plan.items.filter((each) => each.id === id)) plan = planOf(remove(yard, plan, item));
  }
  for (const wanted of buy) {
    const { gear, hardpoint } = typeof wanted === 'string' ? { gear: wanted, hardpoint: undefined } : wanted;
    checkName('gear', gear, yard.mission.theatre.vocabulary.gear);
    plan = planOf(fitGear(yard, plan, gear, hardpoint));
  }
  for (const [id, count] of Object.entries(rounds)) {
    checkName(
      'magazine',
      id,
      storesOf(yard, plan).map((store) => store.id),
    );
    if (!Number.isInteger(count) || count < 0)
      throw fault(`The rounds for ${quote(id)} must be a whole number, 0 or more.`);
  }
  if (typeof consort === 'string') checkName('consort', consort, [...yard.consorts.keys()]);
  return {
    ...plan,
    rounds: { ...plan.rounds, ...rounds },
    ...(consort !== undefined && { consort: consort ?? undefined }),
  };
}

/** Throws a RangeError that says why, if the refit is not allowed or costs too much. */
export function refitShip(loaded: Mission, offer: RefitOffer, orders: RefitOrders = {}): Refitted {
  checkOptions('refitShip', orders, {
    carry: true,
    sell: true,
    buy: true,
    rounds: true,
    consort: true,
    repairs: true,
  });
  const mission = orders.carry ? withCarry(requireMission(loaded), orders.carry) : requireMission(loaded);
  const yard = openYard(mission, offer);
  const plan = orders.repairs ? repairAndRearm(yard, follow(yard, orders)) : follow(yard, orders);
  const faults = faultsOf(yard, plan);
  if (faults.length > 0) throw fault(faults.join(' '));
  const carry = carryOfPlan(yard, plan);
  return { carry, spent: costOf(yard, plan), trial: () => trialOf(withCarry(mission, carry)) };
}
