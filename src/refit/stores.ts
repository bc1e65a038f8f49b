/** The magazines that can be loaded, and the room that each has. */
import { named } from '../content/model/theatre.js';
import { clamp, sum } from '../math/scalar.js';
import { gearOf, type Plan } from './plan.js';
import { figureFor, type Yard } from './yard.js';

export interface Store {
  readonly id: string;
  readonly name: string;
  readonly price: number;
  readonly lot: number;
  readonly rounds: number;
  /** What a ship usually starts with. */
  readonly usual: number;
  /** The most that it can hold, beside whatever shares its launcher. */
  readonly most: number;
  readonly launcher: string | undefined;
}

export interface Launcher {
  readonly id: string;
  readonly name: string;
  readonly holds: number;
  readonly loaded: number;
}

/** A mission may start her with more than the yard would load, and that is no fault of the player's. */
export function launchersOf({ mission, wear }: Yard, plan: Plan): Launcher[] {
  const { launchers, rounds } = mission.theatre.yard;
  return [...launchers].map(([id, { name, holds }]) => {
    const loadIn = (load: Plan['rounds']): number =>
      sum([...rounds].map(([magazine, { launcher }]) => (launcher === id ? figureFor(load, magazine) : 0)));
    return { id, name, holds: Math.max(holds, loadIn(wear.magazines)), loaded: loadIn(plan.rounds) };
  });
}

/** Those that the yard has rounds for, and that feed a weapon aboard. */
export function storesOf(yard: Yard, plan: Plan): Store[] {
  const { theatre, ownship } = yard.mission;
  const fed = plan.items
    .map((item) => gearOf(yard, item))
    .map((gear) => gear.kind === 'weapon' && gear.magazine);
  const launchers = launchersOf(yard, plan);
  return [...theatre.yard.rounds]
    .filter(([id]) => fed.includes(id))
    .map(([id, { price, lot, launcher, holds }]) => {
      const { name, stock } = named(theatre.magazines, id);
      const [rounds, usual] = [figureFor(plan.rounds, id), ownship.magazines?.get(id) ?? stock];
      const shared = launchers.find((other) => other.id === launcher);
      const own = Math.max(holds ?? (shared ? Infinity : usual), figureFor(yard.wear.magazines, id));
      const most = Math.min(own, shared ? rounds + shared.holds - shared.loaded : Infinity);
      return { id, name, price, lot, rounds, usual, most, launcher };
    });
}

export const withRounds = (plan: Plan, { id, most }: Store, rounds: number): Plan => ({
  ...plan,
  rounds: { ...plan.rounds, [id]: clamp(Math.round(rounds), 0, most) },
});

/** Rounds for a weapon that has since been sold go back to what they were, and are not paid for. */
export const roundsOf = (yard: Yard, plan: Plan): Plan['rounds'] => ({
  ...yard.wear.magazines,
  ...Object.fromEntries(storesOf(yard, plan).map(({ id, rounds }) => [id, rounds])),
});
