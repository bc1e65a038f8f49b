/** Games that are played from the list of answers alone, with no order of the player's own. */
import type { Mission } from '../content/model/mission.js';
import type { OrderRequest } from '../content/schema/order.js';
import { diceFor, pickFrom } from '../math/dice.js';
import { sum } from '../math/scalar.js';
import { createAgent } from './agent.js';
import { dealsOf } from './goals.js';
import { answer } from './players/answers.js';
import type { AutoPlayer } from './players/controls.js';
import { PLAYERS } from './players/index.js';
import { begin, controlsOf, hasWon, isAnswer, playOut, type Base } from './run.js';
import { addRun, emptyTally, keyOf, type Tally } from './tally.js';
import type { Wish } from './wish.js';
import { wishesFor } from './wishes.js';

/** Later options are rare, and a habit of taking one would mostly fall back on the first. */
const MOST_HABITS = 4;
const GAMES_A_HABIT = 20;
const TRIES_FOR_S = 6;
const [HABIT_RANK, ANSWERS_RANK] = [4e12, 5e12];

/** Always takes the option in this place, from 0, or else the next that is open. */
export const habit =
  (place: number): AutoPlayer =>
  (controls) =>
  ({ dialogue }) => {
    const options = dialogue?.options ?? [];
    [...options.slice(place), ...options].some((option) => !option.refusal && answer(controls, option));
  };

export const countHabits = ({ nodes }: Mission): number =>
  Math.min(MOST_HABITS, Math.max(0, ...nodes.map(({ options }) => options.length)));

/** One habit's share of its games, in one deal. */
export function playHabit(mission: Mission, { place, deal }: { place: number; deal: string | null }): Tally {
  const tally = emptyTally();
  const deals = dealsOf(mission);
  for (let nth = 0; nth < Math.ceil(GAMES_A_HABIT / deals.length); nth++) {
    const index = nth * deals.length + deals.indexOf(deal);
    const seed = String(index + 1);
    const run = begin(mission, { seed, deal });
    playOut(run, habit(place)(controlsOf(run, '')));
    const rank = HABIT_RANK + index * MOST_HABITS + place;
    addRun(tally, run, 'search', { rank, plan: { seed, deal, script: run.trace.script } });
    const key = keyOf('habit', place, deal, Number(hasWon(run)));
    tally.counts[key] = (tally.counts[key] ?? 0) + 1;
  }
  return tally;
}

/** The share of games that a habit wins, with each deal counted by its weight. */
export function winShareOf(place: number, mission: Mission, tally: Tally): number {
  const shares = dealsOf(mission).map((deal, index) => {
    const [lost = 0, won = 0] = [0, 1].map((isWon) => tally.counts[keyOf('habit', place, deal, isWon)]);
    return { weight: mission.deals[index]?.weight ?? 1, share: won / Math.max(1, won + lost) };
  });
  return sum(shares.map(({ weight, share }) => weight * share)) / sum(shares.map(({ weight }) => weight));
}

/** Tries for an S by answers alone: first with those of a run that earned one, and then knowing the truth. */
export function answerForS(mission: Mission, { base, serial }: { base: Base; serial: number }): Tally {
  const tally = emptyTally();
  const { seed, deal } = base;
  const roll = diceFor(String(serial), 'answers', '');
  const taken = base.answers.map(({ node, option }): Wish => ({
    to: 'choose',
    node,
    option,
  }));
  const best = mission.outcomes.filter(({ rating }) => rating === 'S');
  for (let attempt = 0; attempt < TRIES_FOR_S; attempt++) {
    const id = pickFrom(best, roll)?.id ?? '';
    const wishes = attempt === 0 ? taken : [...wishesFor({ kind: 'outcome', id }, mission, roll), ...taken];
    const run = begin(mission, { seed, deal });
    const rank = ANSWERS_RANK + serial * TRIES_FOR_S + attempt;
    const controls = controlsOf(run, String(rank));
    const give = (request: OrderRequest): boolean => isAnswer(request) && controls.give(request);
    playOut(run, createAgent(run, { ...controls, give }, wishes, attempt % 2 === 0 ? null : PLAYERS.careful));
    addRun(tally, run, 'search', { rank, plan: { seed, deal, script: run.trace.script } });
  }
  return tally;
}
