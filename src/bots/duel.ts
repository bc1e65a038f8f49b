/** Two bots play each seed twice, once in each seat, so that neither gains by a mission's luck or lopsidedness. */
import { checkOptions } from '../content/check-options.js';
import type { Mission } from '../content/model/mission.js';
import { OWNSHIP } from '../content/schema/common.js';
import { isLoss, isWin, type Rating } from '../content/schema/ratings.js';
import { createGame } from '../game/game.js';
import { intervalOf } from '../math/interval.js';
import { sum } from '../math/scalar.js';
import { playBots, type Bot } from './bot.js';
import { DUEL_DEFAULTS } from './duel-defaults.js';

export type Side = 'a' | 'b';

export interface BoutResult {
  readonly seed: number;
  /** The bot that has the player's ship. */
  readonly ownship: Side;
  readonly winner: Side | null;
  readonly outcome: string;
  /** Seconds. */
  readonly time: number;
}

export type Score = Readonly<Record<Side | 'drawn', number>>;

export interface DuelReport extends Score {
  /** The share of the games that `a` won, with a draw as half a win. */
  readonly share: number;
  /** Its 95% interval. The two games of a seed are not independent, so they count as one. */
  readonly interval: [number, number];
  /** The games in which each bot had the player's ship. */
  readonly asOwnship: Readonly<Record<Side, Score>>;
  readonly games: readonly BoutResult[];
}

const other = (side: Side): Side => (side === 'a' ? 'b' : 'a');

/** Ratings are the player's, so a failure of hers is the other seat's win. */
function winnerOf(rating: Rating, ownship: Side): Side | null {
  if (isWin(rating)) return ownship;
  return isLoss(rating) ? other(ownship) : null;
}

export function playSeed(
  mission: Mission,
  bots: Readonly<Record<Side, Bot>>,
  seat: string,
  seed: number,
): BoutResult[] {
  if (seat === OWNSHIP) throw new RangeError('The second seat of a duel is a contact, and not "ownship".');
  return (['a', 'b'] as const).map((ownship) => {
    const game = createGame(mission, { seed, seats: [seat] });
    playBots(game, { [OWNSHIP]: bots[ownship], [seat]: bots[other(ownship)] });
    const { rating, outcome, time } = game.result();
    return { seed, ownship, winner: rating && winnerOf(rating, ownship), outcome: outcome ?? '', time };
  });
}

function scoreOf(games: readonly BoutResult[]): Score {
  const count = (side: Side | null): number => sum(games.map(({ winner }) => Number(winner === side)));
  return { a: count('a'), b: count('b'), drawn: count(null) };
}

export function reportOn(played: readonly BoutResult[]): DuelReport {
  const games = played.toSorted((one, next) => one.seed - next.seed);
  const score = scoreOf(games);
  const points = score.a + score.drawn / 2;
  const asOwnship = (side: Side): Score => scoreOf(games.filter(({ ownship }) => ownship === side));
  return {
    ...score,
    share: games.length > 0 ? points / games.length : 0.5,
    interval: intervalOf(points / 2, games.length / 2),
    asOwnship: { a: asOwnship('a'), b: asOwnship('b') },
    games,
  };
}

export interface DuelOptions {
  /** How many seeds to play, from `firstSeed` up. The default is 100. */
  readonly seeds?: number;
  /** The default is 1. */
  readonly firstSeed?: number;
  /** The id of the contact that is the second seat. The default is `rival`. */
  readonly seat?: string;
}

/** Plays on this thread. */
export function duel(mission: Mission, a: Bot, b: Bot, options: DuelOptions = {}): DuelReport {
  const {
    seeds = DUEL_DEFAULTS.seeds,
    firstSeed = DUEL_DEFAULTS.firstSeed,
    seat = DUEL_DEFAULTS.seat,
  } = checkOptions('duel', options, { seeds: true, firstSeed: true, seat: true });
  if (!Number.isInteger(seeds) || seeds < 1 || !Number.isInteger(firstSeed))
    throw new RangeError('"seeds" is a whole number from 1, and "firstSeed" is a whole number.');
  return reportOn(
    Array.from({ length: seeds }, (_, nth) => playSeed(mission, { a, b }, seat, firstSeed + nth)).flat(),
  );
}
