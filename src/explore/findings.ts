/** What an author should know about a mission. Runs can show that a thing happens, and never that it cannot. */
import type { FindingCode } from '../content/codes.js';
import { describeLoop } from '../content/model/event-loop.js';
import type { Mission } from '../content/model/mission.js';
import { FLAG } from '../content/schema/flags.js';
import { isWin, RATINGS, type Rating } from '../content/schema/ratings.js';
import { quote } from '../content/suggest.js';
import { formatClock, formatPercent } from '../math/format.js';
import { ticksToSeconds } from '../math/units.js';
import { countHabits, winShareOf } from './blind.js';
import { dealsOf, unmetGoals, type Goal } from './goals.js';
import type { Mention } from './mentions.js';
import { play, type Plan } from './run.js';
import { countsOf, exemplarsOf, keyOf, totalOf, type Tally } from './tally.js';

export interface Finding {
  readonly code: FindingCode;
  /** The id of its outcome, node, option, event, contact or mission. */
  readonly subject: string;
  readonly message: string;
  /** For an option, its node. */
  readonly node?: string;
}

const IDLE_WINS_FROM = 0.05;
const MOST_HABIT_WINS = 0.25;
const DEAD_AIR_S = 300;
/** Orders count as working in another deal if they do on most of this many seeds, to rule out luck. */
const BLIND_SEEDS = 3;

const describePlan = ({ seed, deal, player }: Plan): string =>
  `${player ?? 'scripted'}, seed ${seed}${deal === null ? '' : `, deal ${deal}`}`;

function findingForGoal(goal: Goal, { nodes, events, meta }: Mission, tally: Tally): Finding {
  const runs = countsOf(tally, 'runs').filter(({ parts }) => goal.kind !== 'win' || parts[1] === goal.deal);
  const unreached = (code: FindingCode, subject: string, what: string, yet = ''): Finding => ({
    code,
    subject,
    message: `${what} was not reached in ${totalOf(runs)} runs${yet}.`,
  });
  if (goal.kind === 'outcome')
    return unreached('unreached-outcome', goal.id, `The outcome ${quote(goal.id)}`);
  if (goal.kind === 'win')
    return unreached(
      'unwinnable',
      meta.id,
      goal.deal === null ? 'A win' : `A win in the deal ${quote(goal.deal)}`,
    );
  if (goal.kind === 'event') {
    const id = events[goal.event]?.id ?? '';
    return unreached('unreached-event', id, `The event ${quote(id)}`);
  }
  const node = nodes[goal.node]?.id ?? '';
  if (goal.kind === 'node') return unreached('unreached-node', node, `The node ${quote(node)}`);
  const option = `option ${quote(goal.option)} of ${quote(node)}`;
  if (goal.kind === 'option') return { ...unreached('unreached-option', goal.option, `The ${option}`), node };
  const longest = formatClock(ticksToSeconds(tally.mosts[keyOf('option', goal.node, goal.option)] ?? 0));
  const yet = `, yet the mission went on for up to ${longest}`;
  return { ...unreached('dead-end-option', goal.option, `After the ${option}, a win`, yet), node };
}

function idleWins({ meta, outcomes }: Mission, tally: Tally): Finding[] {
  const runs = countsOf(tally, 'runs').filter(({ parts }) => parts[0] === 'idle');
  const wins = runs.filter(({ parts }) =>
    outcomes.some(({ id, rating }) => id === parts[2] && isWin(rating)),
  );
  const [won, all] = [totalOf(wins), totalOf(runs)];
  return won > 0 && won >= IDLE_WINS_FROM * all
    ? [{ code: 'idle-wins', subject: meta.id, message: `Doing nothing won ${won} of ${all} runs.` }]
    : [];
}

/** A game, and the rating that it earned. */
export type RatedPlan = Plan & { readonly rating: Rating };

/** For each deal that has one, a run with the best rating that any run got. */
function bestRuns(mission: Mission, { exemplars }: Tally): RatedPlan[] {
  const plans = RATINGS.map((rating) =>
    dealsOf(mission).flatMap((deal) => {
      const plan = exemplars[keyOf('rated', rating, deal)]?.plan;
      return plan ? { ...plan, rating } : [];
    }),
  );
  return plans.find(({ length }) => length > 0) ?? [];
}

/** Whether those orders earn that rating in the deal on most seeds. It plays only until that is settled. */
function earns(rating: Rating, mission: Mission, { seed, deal, script }: Plan): boolean {
  let [won, lost] = [0, 0];
  while (Math.max(won, lost) <= BLIND_SEEDS / 2) {
    const { end } = play(mission, { seed: seed + '+'.repeat(won + lost), deal, script }).state.narrative;
    if (end?.outcome.rating === rating) won++;
    else lost++;
  }
  return won > lost;
}

function blindWins(mission: Mission, best: readonly RatedPlan[], witnesses: readonly RatedPlan[]): Finding[] {
  const deals = dealsOf(mission);
  const top = best[0]?.rating;
  if (deals.length < 2 || best.length < deals.length || !top || !isWin(top)) return [];
  const blind = [...witnesses, ...best].find((plan) => {
    if (plan.rating !== top) return false;
    const script = plan.script ?? play(mission, plan).trace.script;
    return deals.every(
      (deal) => deal === plan.deal || earns(top, mission, { seed: plan.seed, deal, script }),
    );
  });
  if (!blind) return [];
  const message = `The orders of one run (${describePlan(blind)}) earn ${top} in every deal, so the scope was not needed.`;
  return [{ code: 'blind-wins', subject: mission.meta.id, message }];
}

function habitWins(mission: Mission, tally: Tally): Finding[] {
  return Array.from({ length: countHabits(mission) }, (_, place): Finding | [] => {
    const share = winShareOf(place, mission, tally);
    const message = `Always taking answer ${place + 1}, and giving no order, won ${formatPercent(share)} of games.`;
    return share > MOST_HABIT_WINS ? { code: 'habit-wins', subject: mission.meta.id, message } : [];
  }).flat();
}

function answersEarnS({ meta }: Mission, { exemplars }: Tally): Finding[] {
  const plan = exemplars[keyOf('answersEarnS')]?.plan;
  if (!plan) return [];
  const answers = (plan.script ?? []).flatMap(({ whenNodeActive, payload }) =>
    'optionId' in payload ? `${whenNodeActive}: ${String(payload.optionId)}` : [],
  );
  const given = answers.length > 0 ? ` Its answers were ${answers.join(', ')}.` : '';
  const message = `A run (${describePlan(plan)}) earned an S with no order of the player’s own.${given}`;
  return [{ code: 'answers-earn-s', subject: meta.id, message }];
}

function deadAir(mission: Mission, [best]: readonly Plan[]): Finding[] {
  if (!best) return [];
  const { trace, game } = play(mission, best);
  const times = [0, ...trace.beats.map(({ time }) => time), game.time()];
  const gaps = times.slice(1).map((to, index) => ({ from: times[index] ?? 0, to }));
  const { from, to } = gaps.reduce((a, b) => (b.to - b.from > a.to - a.from ? b : a));
  const message = `The best run (${describePlan(best)}) has no choice, line, new track or shot from ${formatClock(from)} to ${formatClock(to)}.`;
  return to - from > DEAD_AIR_S ? [{ code: 'dead-air', subject: mission.meta.id, message }] : [];
}

function neverEnds({ meta }: Mission, { exemplars }: Tally): Finding[] {
  const plan = exemplars[keyOf('endless')]?.plan;
  if (!plan) return [];
  const message = `A run (${describePlan(plan)}) went on for the full 24 hours. Set a "durationLimit".`;
  return [{ code: 'never-ends', subject: meta.id, message }];
}

/** A line that is only ever said after her end is taken to be about that end. */
function speaksOfGone({ nodes }: Mission, tally: Tally): Finding[] {
  return exemplarsOf(tally, 'mention').flatMap(({ parts, plan }) => {
    const [index, name, how] = parts as [number, string, Mention['how']];
    const node = nodes[index];
    const isUntrue =
      how === 'by' || (how === 'about' && keyOf('mention', index, name, 'alive') in tally.exemplars);
    if (!node || !isUntrue) return [];
    const advice = how === 'by' ? `Give its speaker "aboard": ${quote(name)}` : 'Give it a "stillIf"';
    const message = `In a run (${describePlan(plan)}), ${quote(node.id)} was said ${how === 'by' ? 'from' : 'about'} ${quote(name)} after she was gone. ${advice}.`;
    return { code: 'speaks-of-gone', subject: node.id, message };
  });
}

function harmUnscored(tally: Tally): Finding[] {
  const findings = exemplarsOf(tally, 'harmWin').map(({ parts, plan }) => {
    const [id, harm, outcome] = parts as [string, string, string];
    const message = `A run (${describePlan(plan)}) ${harm} the innocent ${quote(id)}, and still won with ${quote(outcome)}. Test "${FLAG.neutralHit}" and "${FLAG.friendlyHit}" in an earlier outcome.`;
    return [id, { code: 'harm-unscored', subject: id, message }] as const;
  });
  return [...new Map(findings).values()];
}

const eventLoops = ({ events }: Mission, tally: Tally): Finding[] =>
  exemplarsOf(tally, 'loop').map(({ parts, plan }) => ({
    code: 'event-loop',
    subject: events[Number(parts[0])]?.id ?? '',
    message: `${describeLoop(events, parts.map(Number))}, and were stopped in a run (${describePlan(plan)}).`,
  }));

export function findingsOf(mission: Mission, tally: Tally, witnesses: readonly RatedPlan[]): Finding[] {
  const best = bestRuns(mission, tally);
  return [
    ...unmetGoals(mission, tally).map((goal) => findingForGoal(goal, mission, tally)),
    ...idleWins(mission, tally),
    ...blindWins(mission, best, witnesses),
    ...habitWins(mission, tally),
    ...answersEarnS(mission, tally),
    ...neverEnds(mission, tally),
    ...deadAir(mission, best),
    ...speaksOfGone(mission, tally),
    ...harmUnscored(tally),
    ...eventLoops(mission, tally),
  ];
}
