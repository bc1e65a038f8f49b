/** An exploration's result, as plain data. Lists of nodes and options are in the mission's order. */
import type { Mission } from '../content/model/mission.js';
import { isWin, type Rating } from '../content/schema/ratings.js';
import type { Script } from '../content/schema/script.js';
import { waiverOf } from '../content/schema/waiver.js';
import { sum } from '../math/scalar.js';
import { botsIn } from './bots.js';
import { findingsOf, type Finding } from './findings.js';
import { dealsOf } from './goals.js';
import { PLAYER_NAMES } from './players/names.js';
import type { Beat, Mark } from './run.js';
import { countsOf, keyOf, mapCellNm, totalOf, type Counts, type Tally } from './tally.js';

export interface Witness {
  readonly seed: string;
  readonly deal: string | null;
  readonly script: Script;
}

export interface Results {
  readonly runs: number;
  readonly wins: number;
  readonly outcomes: Record<string, number>;
}

interface Reach {
  readonly id: string;
  readonly reached: boolean;
  readonly runs: number;
}

export interface Report {
  readonly mission: string;
  readonly title: string;
  /** The exploration was stopped early, so more may be reachable than the report says. */
  readonly interrupted: boolean;
  readonly runs: {
    readonly players: number;
    readonly bots: number;
    readonly pinned: number;
    readonly search: number;
  };
  readonly players: Record<string, Results & { readonly deals: Record<string, Results> }>;
  readonly outcomes: Record<
    string,
    { readonly rating: Rating; readonly reached: boolean; readonly witness: Witness | null }
  >;
  readonly findings: Finding[];
  readonly waived: (Finding & { readonly reason: string })[];
  /** `runs` and `outcomes` count the players' runs only. */
  readonly nodes: (Reach & { readonly options: (Reach & Pick<Results, 'outcomes'>)[] })[];
  /** By minute: how many runs were still going, and their total lines, choices, new tracks and shots. */
  readonly pacing: ({ readonly runs: number } & Record<Beat, number>)[];
  /** Cells count east and north from where the ship starts. */
  readonly map: {
    readonly cellNm: number;
    readonly cells: {
      readonly mark: Mark;
      readonly column: number;
      readonly row: number;
      readonly count: number;
    }[];
  };
}

function pacingOf(tally: Tally): Report['pacing'] {
  const ends = new Map(countsOf(tally, 'ended').map(({ parts, count }) => [parts[0] as number, count]));
  let going = sum([...ends.values()]);
  return Array.from({ length: Math.max(-1, ...ends.keys()) + 1 }, (_, minute) => {
    const of = (beat: Beat): number => tally.counts[keyOf('beat', beat, minute)] ?? 0;
    const runs = going;
    going -= ends.get(minute) ?? 0;
    return { runs, line: of('line'), choice: of('choice'), track: of('track'), shot: of('shot') };
  });
}

export function buildReport(
  mission: Mission,
  tally: Tally,
  witnesses: ReadonlyMap<string, Witness>,
  interrupted: boolean,
): Report {
  const { meta, nodes, waivers, theatre } = mission;
  const isReached = (...parts: (string | number)[]): boolean => keyOf(...parts) in tally.exemplars;
  const isOwnLoss = mission.outcomes.some(({ id }) => id === theatre.shipLost.id);
  const outcomes = [
    ...mission.outcomes,
    ...(!isOwnLoss && isReached('outcome', theatre.shipLost.id) ? [theatre.shipLost] : []),
  ];
  const runs = countsOf(tally, 'runs');
  const nonZero = (countOf: (id: string) => number): Record<string, number> =>
    Object.fromEntries(outcomes.flatMap(({ id }) => (countOf(id) > 0 ? [[id, countOf(id)]] : [])));
  const resultsOf = (counts: Counts): Results => {
    const countOf = (id: string): number => totalOf(counts.filter(({ parts }) => parts[2] === id));
    return {
      runs: totalOf(counts),
      wins: sum(outcomes.map(({ id, rating }) => (isWin(rating) ? countOf(id) : 0))),
      outcomes: nonZero(countOf),
    };
  };
  const names = [...PLAYER_NAMES, ...botsIn(tally)];
  const by = (source: string): Counts => runs.filter(({ parts }) => parts[0] === source);
  const judged = findingsOf(
    mission,
    tally,
    outcomes.flatMap(({ id, rating }) => {
      const witness = witnesses.get(id);
      return witness ? { ...witness, rating } : [];
    }),
  ).map((finding) => ({
    finding,
    waiver: waiverOf(waivers, finding.code, [finding.subject, finding.node ?? finding.subject]),
  }));

  return {
    mission: meta.id,
    title: meta.title,
    interrupted,
    runs: {
      players: totalOf(PLAYER_NAMES.flatMap(by)),
      bots: totalOf(botsIn(tally).flatMap(by)),
      pinned: totalOf(by('pinned')),
      search: totalOf(by('search')),
    },
    players: Object.fromEntries(
      names.map((name) => {
        const deals = dealsOf(mission).flatMap((deal) =>
          deal === null
            ? []
            : [[deal, resultsOf(by(name).filter(({ parts }) => parts[1] === deal))] as const],
        );
        return [name, { ...resultsOf(by(name)), deals: Object.fromEntries(deals) }];
      }),
    ),
    outcomes: Object.fromEntries(
      outcomes.map(({ id, rating }) => [
        id,
        { rating, reached: isReached('outcome', id), witness: witnesses.get(id) ?? null },
      ]),
    ),
    findings: judged.flatMap(({ finding, waiver }) => (waiver ? [] : finding)),
    waived: judged.flatMap(({ finding, waiver }) => (waiver ? { ...finding, reason: waiver.reason } : [])),
    nodes: nodes.map(({ id, options }, node) => ({
      id,
      reached: isReached('node', node),
      runs: tally.counts[keyOf('node', node)] ?? 0,
      options: options.map(({ id: option }) => ({
        id: option,
        reached: isReached('option', node, option),
        runs: tally.counts[keyOf('option', node, option)] ?? 0,
        outcomes: nonZero((outcome) => tally.counts[keyOf('leads', node, option, outcome)] ?? 0),
      })),
    })),
    pacing: pacingOf(tally),
    map: {
      cellNm: mapCellNm(mission),
      cells: countsOf(tally, 'map').map(({ parts, count }) => {
        const [mark, column, row] = parts as [Mark, number, number];
        return { mark, column, row, count };
      }),
    },
  };
}
