/**
 * The totals of many runs. Every figure is a count, a minimum or a maximum, so tallies can be added in any
 * order, and a tally's size does not grow with the number of runs.
 */
import * as z from 'zod';
import type { Mission } from '../content/model/mission.js';
import type { OrderRequest } from '../content/schema/order.js';
import { isWin } from '../content/schema/ratings.js';
import { distanceNm } from '../math/geometry.js';
import { sum } from '../math/scalar.js';
import { ticksToSeconds } from '../math/units.js';
import { isAnswer, type Plan, type Run } from './run.js';

const PACING_S = 60;
const MAP_CELLS = 40;
const LEAST_MAP_NM = 10;

/** Everything is filed under a key: a JSON list of what it is about, such as `["node","intro"]`. */
export const keyOf = (...parts: (string | number | null)[]): string => JSON.stringify(parts);

export interface Exemplar {
  /** Of two runs that reach the same key, the one with the lower rank is kept. */
  readonly rank: number;
  readonly plan: Plan;
}

export interface Tally {
  readonly counts: Record<string, number>;
  readonly mosts: Record<string, number>;
  readonly exemplars: Record<string, Exemplar>;
}

export const emptyTally = (): Tally => ({ counts: {}, mosts: {}, exemplars: {} });

const figures = z.record(z.string().startsWith('['), z.number());
export const tallyFigures = z.object({ counts: figures, mosts: figures });

function keepExemplar({ exemplars }: Tally, key: string, exemplar: Exemplar): void {
  if (exemplar.rank < (exemplars[key]?.rank ?? Infinity)) exemplars[key] = exemplar;
}

export function addTally(into: Tally, { counts, mosts, exemplars }: Tally): void {
  for (const [key, count] of Object.entries(counts)) into.counts[key] = (into.counts[key] ?? 0) + count;
  for (const [key, most] of Object.entries(mosts)) into.mosts[key] = Math.max(into.mosts[key] ?? most, most);
  for (const [key, exemplar] of Object.entries(exemplars)) keepExemplar(into, key, exemplar);
}

/** The map reaches twice as far as the median contact's starting range. */
export function mapCellNm({ ownship, contacts }: Mission): number {
  const ranges = contacts.map(({ pos }) => distanceNm(ownship.pos, pos)).sort((a, b) => a - b);
  return (2 * Math.max(LEAST_MAP_NM, ranges[ranges.length >> 1] ?? 0)) / MAP_CELLS;
}

function countMapAndPacing({ state, trace }: Run, count: (key: string, by?: number) => void): void {
  const { mission, world } = state;
  const cellNm = mapCellNm(mission);
  for (const { mark, x, y } of trace.marks) {
    const [column, row] = [
      Math.round((x - mission.ownship.pos.x) / cellNm),
      Math.round((y - mission.ownship.pos.y) / cellNm),
    ];
    // A position off the map is dropped, but a death there is moved to its edge.
    const onEdge = (cell: number): number => Math.max(-MAP_CELLS, Math.min(MAP_CELLS, cell));
    if (mark === 'death' || (onEdge(column) === column && onEdge(row) === row))
      count(`["map","${mark}",${onEdge(column)},${onEdge(row)}]`);
  }
  for (const { beat, time } of trace.beats) count(`["beat","${beat}",${Math.floor(time / PACING_S)}]`);
  count(keyOf('ended', Math.floor(ticksToSeconds(world.tick) / PACING_S)));
}

const isAnswerOrSelection = (request: OrderRequest): boolean =>
  isAnswer(request) || request.intent === 'order:select' || request.intent === 'order:deselect';

/** `source` is a player's name, or `pinned` or `search`. Only a player's runs count toward how often things happen. */
export function addRun(tally: Tally, run: Run, source: string, exemplar: Exemplar): void {
  const { mission, narrative, world, deal } = run.state;
  if (!narrative.end) return;
  const { id: outcome, rating } = narrative.end.outcome;
  const isPlayers = exemplar.plan.player !== undefined;
  const count = (key: string, by = 1): void => void (tally.counts[key] = (tally.counts[key] ?? 0) + by);
  const reach = (key: string): void => {
    keepExemplar(tally, key, exemplar);
    if (isPlayers) count(key);
  };
  const dealId = deal?.id ?? null;

  count(keyOf('runs', source, dealId, outcome));
  reach(keyOf('outcome', outcome));
  reach(keyOf('rated', rating, dealId));
  if (isWin(rating)) reach(keyOf('win', dealId));
  if (rating === 'S' && run.trace.script.every(isAnswerOrSelection))
    keepExemplar(tally, keyOf('answersEarnS'), exemplar);
  if (mission.meta.durationLimit === undefined && narrative.end.reason === 'time-limit')
    reach(keyOf('endless'));
  for (const index of new Set(narrative.spoken)) reach(keyOf('node', index));
  // A hint is not spoken in a normal game, but an easy one would have heard it.
  for (const [index, { help }] of mission.nodes.entries())
    if (help === 'easy' && narrative.nodes[index]?.fired) reach(keyOf('node', index));
  for (const index of narrative.happened) reach(keyOf('event', index));
  for (const loop of narrative.loops) keepExemplar(tally, keyOf('loop', ...loop), exemplar);
  for (const { node, name, how } of run.trace.mentions)
    keepExemplar(tally, keyOf('mention', node, name, how), exemplar);
  for (const [id, { harm }] of isWin(rating) ? narrative.conduct : [])
    if (harm !== 'firedOn') keepExemplar(tally, keyOf('harmWin', id, harm, outcome), exemplar);
  for (const { node, option, tick } of narrative.answers) {
    const key = keyOf('option', node, option);
    reach(key);
    if (isWin(rating)) reach(keyOf('winAfter', node, option));
    if (isPlayers) count(keyOf('leads', node, option, outcome));
    tally.mosts[key] = Math.max(tally.mosts[key] ?? 0, world.tick - tick);
  }
  if (isPlayers) countMapAndPacing(run, count);
}

export type Counts = { parts: unknown[]; count: number }[];

export const totalOf = (counts: Counts): number => sum(counts.map(({ count }) => count));

/** The parts of each key that starts with `kind`, and its count, in an order that does not depend on how it was added up. */
export const countsOf = ({ counts }: Tally, kind: string): Counts =>
  Object.keys(counts)
    .filter((key) => key.startsWith(`["${kind}",`))
    .sort()
    .map((key) => ({ parts: (JSON.parse(key) as unknown[]).slice(1), count: counts[key] ?? 0 }));

/** The parts of each key that starts with `kind`, and the run that first reached it. */
export const exemplarsOf = ({ exemplars }: Tally, kind: string): { parts: unknown[]; plan: Plan }[] =>
  Object.entries(exemplars)
    .filter(([key]) => key.startsWith(`["${kind}",`))
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([key, { plan }]) => ({ parts: (JSON.parse(key) as unknown[]).slice(1), plan }));
