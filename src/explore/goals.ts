/** The goals that no run has reached yet, which the search then aims for. */
import type { Mission } from '../content/model/mission.js';
import { isWin } from '../content/schema/ratings.js';
import { secondsToTicks } from '../math/units.js';
import { keyOf, type Tally } from './tally.js';

const DEAD_END_S = 300;

export type Goal =
  | { readonly kind: 'outcome'; readonly id: string }
  | { readonly kind: 'node'; readonly node: number }
  | { readonly kind: 'event'; readonly event: number }
  | { readonly kind: 'option' | 'winAfter'; readonly node: number; readonly option: string }
  | { readonly kind: 'win'; readonly deal: string | null };

export function keyOfGoal(goal: Goal): string {
  if (goal.kind === 'outcome') return keyOf(goal.kind, goal.id);
  if (goal.kind === 'win') return keyOf(goal.kind, goal.deal);
  if (goal.kind === 'event') return keyOf(goal.kind, goal.event);
  return goal.kind === 'node' ? keyOf(goal.kind, goal.node) : keyOf(goal.kind, goal.node, goal.option);
}

export const dealsOf = ({ deals }: Mission): (string | null)[] =>
  deals.length > 0 ? deals.map(({ id }) => id) : [null];

/** The last outcome is the fallback for when no other holds, so no run has to reach it. */
export function unmetGoals(mission: Mission, { exemplars, mosts }: Tally): Goal[] {
  const { outcomes, nodes } = mission;
  const isWon = dealsOf(mission).some((deal) => keyOf('win', deal) in exemplars);
  const goals: Goal[] = [
    ...dealsOf(mission).map((deal) => ({ kind: 'win', deal }) as const),
    ...outcomes.slice(0, -1).map(({ id }) => ({ kind: 'outcome', id }) as const),
    ...nodes.flatMap(({ options }, node): Goal[] => [
      { kind: 'node', node },
      // Where no run wins at all, no one option is to blame.
      ...options.map(({ id: option }) => {
        const goesOn = isWon && (mosts[keyOf('option', node, option)] ?? 0) > secondsToTicks(DEAD_END_S);
        return { kind: goesOn ? 'winAfter' : 'option', node, option } as const;
      }),
    ]),
    ...mission.events.map((_, event) => ({ kind: 'event', event }) as const),
  ];
  return goals.filter((goal) => !(keyOfGoal(goal) in exemplars));
}

export const winningOutcomes = ({ outcomes }: Mission): Mission['outcomes'] =>
  outcomes.filter(({ rating }) => isWin(rating));

/** Each player's runs are on seeds 1 upward, with the deals in turn. `nth` counts from 0. */
export function seedAndDealOf(mission: Mission, nth: number): { seed: string; deal: string | null } {
  const deals = dealsOf(mission);
  return { seed: String(nth + 1), deal: deals[nth % deals.length] ?? null };
}
