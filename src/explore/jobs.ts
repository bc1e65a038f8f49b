/** The jobs of an exploration. Each needs only the mission and its own data, so any worker can run it. */
import type { Mission } from '../content/model/mission.js';
import type { OrderRequest } from '../content/schema/order.js';
import { diceFor, pickFrom, type Dice } from '../math/dice.js';
import { TICKS_PER_SECOND } from '../math/units.js';
import { createAgent } from './agent.js';
import { answerForS, playHabit } from './blind.js';
import { playBot, type Bots } from './bots.js';
import { dealsOf, keyOfGoal, seedAndDealOf, type Goal } from './goals.js';
import type { Controls, Pilot } from './players/controls.js';
import { PLAYERS } from './players/index.js';
import { PLAYER_NAMES, type PlayerName } from './players/names.js';
import {
  baseOf,
  begin,
  controlsOf,
  forkRun,
  play,
  playOut,
  playScript,
  type Base,
  type Plan,
  type Run,
} from './run.js';
import { shorten } from './shorten.js';
import { addRun, emptyTally, type Tally } from './tally.js';
import { act, type Wish } from './wish.js';
import { wishesFor } from './wishes.js';

/** Pinned and searched runs rank after every player's. */
const PINNED_RANK = 1e12;
const SEARCH_RANK = 2e12;
const HARM_RANK = 3e12;
const TRIES_A_JOB = 3;
const BASE_PLAYERS: readonly PlayerName[] = ['careful', 'careful', 'careful', 'idle', 'idle', 'random'];

/** Run `index` counts through the players, then the deals, then the seeds. */
export function planOf(mission: Mission, index: number): Plan & { player: PlayerName } {
  return {
    player: PLAYER_NAMES[index % PLAYER_NAMES.length] ?? 'idle',
    ...seedAndDealOf(mission, Math.floor(index / PLAYER_NAMES.length)),
  };
}

/** Plays the start of that game, as far as a moment to fork from. */
function trunkOf(
  mission: Mission,
  { seed, deal, script, endTick, answers }: Base,
  goal: Goal,
  roll: Dice,
): Run {
  // To try another option, the fork must come before the choice is offered.
  const asked = 'option' in goal ? answers.find(({ node }) => node === goal.node) : undefined;
  const forkS = Math.floor(
    ((asked?.tick ?? endTick) * (asked && roll() < 0.5 ? 0.98 : roll())) / TICKS_PER_SECOND,
  );
  return playScript(mission, { seed, deal, script: script.filter(({ at = 0 }) => at < forkS) }, forkS);
}

function search(
  mission: Mission,
  { goal, base, serial }: { goal: Goal; base: Base | null; serial: number },
): Tally {
  const roll = diceFor(String(serial), 'search', '');
  const tally = emptyTally();
  const trunk = base && trunkOf(mission, base, goal, roll);

  for (let attempt = 0; attempt < TRIES_A_JOB && !(keyOfGoal(goal) in tally.exemplars); attempt++) {
    const wishes = wishesFor(goal, mission, roll);
    const deal =
      goal.kind === 'win'
        ? goal.deal
        : (wishes.find((wish) => wish.to === 'deal')?.id ?? pickFrom(dealsOf(mission), roll) ?? null);
    const { seed, deal: dealt } = base ?? { seed: String(1 + Math.floor(1000 * roll())), deal };
    const run = trunk ? forkRun(trunk) : begin(mission, { seed, deal: dealt });
    const rank = SEARCH_RANK + serial * TRIES_A_JOB + attempt;
    const player = PLAYERS[pickFrom(BASE_PLAYERS, roll) ?? 'idle'];
    playOut(run, createAgent(run, controlsOf(run, String(rank)), wishes, player));
    addRun(tally, run, 'search', { rank, plan: { seed, deal: dealt, script: run.trace.script } });
  }
  return tally;
}

/** Shoots one innocent without sinking her: once amid the orders of a run that won, and once as the careful player. */
function harm(mission: Mission, { id, base, serial }: { id: string; base: Base; serial: number }): Tally {
  const tally = emptyTally();
  const { seed, deal } = base;
  const tries = [
    { script: base.script, player: null },
    { script: undefined, player: PLAYERS.careful },
  ];
  for (const [nth, { script, player }] of tries.entries()) {
    const run = begin(mission, { seed, deal, script });
    const rank = HARM_RANK + serial * tries.length + nth;
    const controls = controlsOf(run, String(rank));
    const wishes = [act('wound', { id })];
    playOut(run, script ? createAside(run, controls, wishes) : createAgent(run, controls, wishes, player));
    addRun(tally, run, 'search', { rank, plan: { seed, deal, script: run.trace.script } });
  }
  return tally;
}

/** An agent that leaves the helm and the answers to the script that is playing. */
function createAside(run: Run, controls: Controls, wishes: readonly Wish[]): Pilot {
  const give = (request: OrderRequest): boolean =>
    !['dialogue:choose', 'order:setCourse', 'order:setSpeed'].includes(request.intent) &&
    controls.give(request);
  return createAgent(run, { ...controls, give }, wishes, null);
}

const JOBS = {
  players(mission: Mission, { indices }: { indices: readonly number[] }): Tally {
    const tally = emptyTally();
    for (const rank of indices) {
      const plan = planOf(mission, rank);
      addRun(tally, play(mission, plan), plan.player, { rank, plan });
    }
    return tally;
  },
  pinned(mission: Mission, { plan, index }: { plan: Plan; index: number }): Tally {
    const [tally, run] = [emptyTally(), play(mission, plan)];
    addRun(tally, run, 'pinned', { rank: PINNED_RANK + index, plan: { ...plan, script: run.trace.script } });
    return tally;
  },
  bot: playBot,
  search,
  harm,
  habit: playHabit,
  answers: answerForS,
  base: baseOf,
  shorten,
};

type Jobs = typeof JOBS;
export type Job<Kind extends keyof Jobs = keyof Jobs> = {
  [K in Kind]: { readonly kind: K } & Parameters<Jobs[K]>[1];
}[Kind];
export type Done<Kind extends keyof Jobs> = ReturnType<Jobs[Kind]>;
export type DoJob = <Kind extends keyof Jobs>(job: Job<Kind> & { kind: Kind }) => Promise<Done<Kind>>;

export const doJob = (mission: Mission, job: Job, bots: Bots = {}): Done<keyof Jobs> =>
  (JOBS[job.kind] as (mission: Mission, job: Job, bots: Bots) => Done<keyof Jobs>)(mission, job, bots);
