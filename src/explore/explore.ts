/** Plays a mission many ways. It starts no threads: the host says how jobs get done, and the result does not depend on that. */
import { checkOptions } from '../content/check-options.js';
import { withCarry } from '../content/model/carry.js';
import { dealContact } from '../content/model/deals.js';
import type { Mission } from '../content/model/mission.js';
import { allContacts } from '../content/model/walk.js';
import { requireMission } from '../content/read/require-mission.js';
import type { Carry } from '../content/schema/carry.js';
import { scriptOfSolution } from '../game/solution.js';
import { diceFor, pickFrom } from '../math/dice.js';
import { sum } from '../math/scalar.js';
import { countHabits } from './blind.js';
import { namesOf, type Bots } from './bots.js';
import { dealsOf, keyOfGoal, unmetGoals, type Goal } from './goals.js';
import { doJob, type DoJob, type Job } from './jobs.js';
import { PLAYER_NAMES } from './players/names.js';
import { buildReport, type Report, type Witness } from './report.js';
import type { Base, Plan } from './run.js';
import { addTally, emptyTally, keyOf, type Tally } from './tally.js';

const RUNS_A_JOB = 20;
/** The most jobs that the search spends on one goal, and on all goals together. */
const [JOBS_A_GOAL, MOST_SEARCH_JOBS] = [30, 900];
/** Each round builds on the last, so sizing it by the number of workers would change the results. */
const JOBS_A_ROUND = 12;
const MOST_HARM_JOBS = 100;

export interface Host {
  /** Runs one job. By default, jobs run on this thread. */
  readonly doJob?: DoJob;
  /** Bots that play as many runs as each automatic player, by the names that the report gives them. */
  readonly players?: Bots;
  /** How many jobs the host can run at once. */
  readonly lanes?: number;
  readonly onProgress?: (state: 'players' | 'search' | 'witnesses', done: number, of: number) => void;
  /** Once this is true, no more jobs are started, and what is done is reported. */
  readonly isStopped?: () => boolean;
}

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly of: number;
}

export async function eachOf<Task>(
  tasks: Iterator<Task>,
  { lanes = 1, isStopped }: Host,
  work: (task: Task) => Promise<void>,
): Promise<void> {
  async function lane(): Promise<void> {
    for (let next = tasks.next(); !next.done && !isStopped?.(); next = tasks.next()) await work(next.value);
  }
  await Promise.all(Array.from({ length: lanes }, lane));
}

const workerOf = (mission: Mission, host: Host): DoJob =>
  host.doJob ?? (((job: Job) => Promise.resolve(doJob(mission, job, host.players))) as DoJob);

/** Every player's runs, or one shard's share of them. */
export async function playMany(
  mission: Mission,
  runs: number,
  shard: Shard,
  host: Host = {},
): Promise<Tally> {
  const tally = emptyTally();
  const share = Math.max(0, Math.ceil((runs - shard.index + 1) / shard.of));
  const bots = namesOf(host.players ?? {});
  const count = share * PLAYER_NAMES.length;
  const runOf = (place: number): number => shard.index - 1 + shard.of * place;
  const indexOf = (nth: number): number =>
    runOf(Math.floor(nth / PLAYER_NAMES.length)) * PLAYER_NAMES.length + (nth % PLAYER_NAMES.length);
  const size = Math.max(1, Math.min(RUNS_A_JOB, Math.floor(count / (4 * (host.lanes ?? 1)))));
  // The bots come first, so that a fault in one shows at once.
  function* jobs(): Generator<Job<'bot' | 'players'>> {
    for (let place = 0; place < share; place++)
      for (const name of bots) yield { kind: 'bot', name, nth: runOf(place) };
    for (let from = 0; from < count; from += size) {
      const indices = Array.from({ length: Math.min(size, count - from) }, (_, nth) => indexOf(from + nth));
      yield { kind: 'players', indices };
    }
  }
  let done = 0;
  await eachOf(jobs(), host, async (job) => {
    addTally(tally, await workerOf(mission, host)(job));
    done += job.kind === 'bot' ? 1 : job.indices.length;
    host.onProgress?.('players', done, count + share * bots.length);
  });
  return tally;
}

/** A job before the game that it builds on has been played. */
type Planned<Kind extends 'search' | 'harm' | 'answers'> = Omit<Job<Kind>, 'base'> & {
  readonly base: Plan | null;
};
type Trial = Planned<'search'> | Planned<'harm'> | Planned<'answers'> | Job<'habit'>;
type PlayTrials = (trials: readonly Trial[]) => Promise<void>;

/** Adds each trial to `tally`. A game that many of them build on is played only once. */
function trialPlayerOf(mission: Mission, tally: Tally, host: Host): PlayTrials {
  const work = workerOf(mission, host);
  const bases = new Map<Plan, Promise<Base>>();
  function baseOf(plan: Plan): Promise<Base> {
    const base = bases.get(plan) ?? work({ kind: 'base', plan });
    bases.set(plan, base);
    return base;
  }
  return (trials) =>
    eachOf(trials.values(), host, async (trial) => {
      const job = 'base' in trial && trial.base ? { ...trial, base: await baseOf(trial.base) } : trial;
      addTally(tally, await work(job as Job<Trial['kind']>));
    });
}

/** Picks a run to fork from, preferring one that came near the goal. Null, half the time, starts afresh. */
function baseFor(goal: Goal, mission: Mission, { exemplars }: Tally, serial: number): Plan | null {
  const roll = diceFor(String(serial), 'base', '');
  const node = 'node' in goal ? goal.node : -1;
  const wins = dealsOf(mission).map((deal) => keyOf('win', deal));
  const near = [
    ...('option' in goal ? [keyOf('option', node, goal.option), keyOf('node', node), ...wins] : []),
    ...(mission.nodes[node]?.options ?? []).map(({ id }) => keyOf('winAfter', node, id)),
  ].filter((key) => key in exemplars);
  const keys = near.length > 0 && roll() < 0.7 ? near : Object.keys(exemplars).sort();
  const plans = keys
    .flatMap((key) => exemplars[key]?.plan ?? [])
    .filter(({ deal }) => goal.kind !== 'win' || deal === goal.deal);
  return roll() < 0.5 ? null : (pickFrom(plans, roll) ?? null);
}

async function searchFor(
  wanted: (goal: Goal) => boolean,
  mission: Mission,
  tally: Tally,
  host: Host,
  playTrials: PlayTrials,
): Promise<void> {
  const spent = new Map<string, number>();
  const spentOn = (goal: Goal): number => spent.get(keyOfGoal(goal)) ?? 0;
  for (let serial = 0; serial < MOST_SEARCH_JOBS && !host.isStopped?.();) {
    const goals = unmetGoals(mission, tally)
      .filter((goal) => wanted(goal) && spentOn(goal) < JOBS_A_GOAL)
      .sort((a, b) => spentOn(a) - spentOn(b));
    const jobsLeft = sum(goals.map((goal) => JOBS_A_GOAL - spentOn(goal)));
    host.onProgress?.('search', serial, Math.min(MOST_SEARCH_JOBS, serial + jobsLeft));
    const jobs = [...goals, ...goals].slice(0, JOBS_A_ROUND).map((goal) => {
      spent.set(keyOfGoal(goal), spentOn(goal) + 1);
      return { kind: 'search', goal, base: baseFor(goal, mission, tally, serial), serial: serial++ } as const;
    });
    if (jobs.length === 0) return;
    await playTrials(jobs);
  }
}

/** One job for each neutral and friend in each deal that has been won, taking the deals in turn. */
function harmJobs(mission: Mission, { exemplars }: Tally): Trial[] {
  const jobs = (mission.deals.length > 0 ? mission.deals : [undefined]).flatMap((deal) => {
    const base = exemplars[keyOf('win', deal?.id ?? null)]?.plan;
    const innocents = allContacts(mission).flatMap(({ value }) =>
      (dealContact(value, deal)?.truth.allegiance ?? 'hostile') === 'hostile' ? [] : value.id,
    );
    return base ? [...new Set(innocents)].map((id, place) => ({ id, base, place })) : [];
  });
  return jobs
    .sort((a, b) => a.place - b.place)
    .slice(0, MOST_HARM_JOBS)
    .map(({ id, base }, serial) => ({ kind: 'harm', id, base, serial }));
}

/** Each habit of answering in each deal, and a try for an S by answers alone in each deal that has had one. */
function blindJobs(mission: Mission, { exemplars }: Tally): Trial[] {
  const places = Array.from({ length: countHabits(mission) }, (_, place) => place);
  return dealsOf(mission).flatMap((deal, serial) => {
    const base = exemplars[keyOf('rated', 'S', deal)]?.plan;
    return [
      ...places.map((place) => ({ kind: 'habit', place, deal }) as const),
      ...(base && places.length > 0 ? [{ kind: 'answers', base, serial } as const] : []),
    ];
  });
}

export interface SearchOptions {
  readonly pins?: readonly Plan[];
  /** Which goals to search for. By default, all that are unreached, and then it shoots at each innocent and plays blind. */
  readonly wanted?: (goal: Goal) => boolean;
}

/** Plays the pinned runs, searches for unmet goals, shoots at each innocent, plays blind and shortens the witnesses. Adds to `tally`. */
export async function conclude(
  mission: Mission,
  tally: Tally,
  { pins = [], wanted: only }: SearchOptions,
  host: Host = {},
): Promise<Report> {
  const work = workerOf(mission, host);
  const script = scriptOfSolution(mission);
  const solved = script && mission.solution ? [{ seed: mission.solution.seed, deal: null, script }] : [];
  await eachOf([...pins, ...solved].entries(), host, async ([index, plan]) =>
    addTally(tally, await work({ kind: 'pinned', plan, index })),
  );
  const wanted = only ?? ((): boolean => true);
  const playTrials = trialPlayerOf(mission, tally, host);
  await searchFor(wanted, mission, tally, host, playTrials);
  if (!only) await playTrials([...harmJobs(mission, tally), ...blindJobs(mission, tally)]);

  const reached = [...mission.outcomes, mission.theatre.shipLost].flatMap(({ id }) => {
    const plan = tally.exemplars[keyOf('outcome', id)]?.plan;
    return plan && wanted({ kind: 'outcome', id }) ? { id, plan } : [];
  });
  const witnesses = new Map<string, Witness>();
  await eachOf(reached.values(), host, async ({ id, plan }) => {
    witnesses.set(id, { seed: plan.seed, deal: plan.deal, script: await work({ kind: 'shorten', plan }) });
    host.onProgress?.('witnesses', witnesses.size, reached.length);
  });
  return buildReport(mission, tally, witnesses, host.isStopped?.() ?? false);
}

export interface ExploreOptions extends Host, SearchOptions {
  /** The number of runs for each automatic player. The default is 100. */
  readonly runs?: number;
  /** Every game starts from this. */
  readonly carry?: Carry | undefined;
}

const DEFAULT_RUNS = 100;

export async function explore(loaded: Mission, options: ExploreOptions = {}): Promise<Report> {
  checkOptions('explore', options, {
    runs: true,
    carry: true,
    players: true,
    pins: true,
    wanted: true,
    doJob: true,
    lanes: true,
    onProgress: true,
    isStopped: true,
  });
  const mission = options.carry ? withCarry(requireMission(loaded), options.carry) : requireMission(loaded);
  const tally = await playMany(mission, options.runs ?? DEFAULT_RUNS, { index: 1, of: 1 }, options);
  return conclude(mission, tally, options, options);
}
