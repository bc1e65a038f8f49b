/** What the saved games say of the player's progress. `games` are newest first. */
import type { CatalogueEntry, ListedMission } from '../../content/read/catalogue.js';
import { RATINGS } from '../../content/schema/ratings.js';
import { listingsOf } from '../storage/origin.js';
import { originalIdOf, type SavedGame } from '../storage/saved-games.js';

/** The menu has a list for each theatre, so a mission follows the one above it there, whatever their files are called. */
export function inMenuOrder(catalogue: readonly CatalogueEntry[]): ListedMission[] {
  const missions = catalogue.filter((entry) => 'id' in entry);
  const theatres = missions.map(({ theatre }) => theatre);
  return missions.toSorted((a, b) => theatres.indexOf(a.theatre) - theatres.indexOf(b.theatre));
}

export function bestRating(games: readonly SavedGame[], listed: ListedMission): string | undefined {
  const rated = games.filter(
    (game) => game.provenance === 'played' && listingsOf([listed], game.mission.id, game).length > 0,
  );
  return RATINGS.find((rating) => rated.some(({ ending }) => ending?.rating === rating));
}

/** An unfinished game, another copy of which was finished or played later. */
const isOlderCopy = (games: readonly SavedGame[], game: SavedGame): boolean =>
  !game.ending &&
  games.some(
    (other) =>
      originalIdOf(other) === originalIdOf(game) && (other.ending !== null || other.savedMs > game.savedMs),
  );

export const gameToContinue = (games: readonly SavedGame[]): SavedGame | undefined =>
  games.find((game) => !game.ending && game.provenance !== 'practice' && !isOlderCopy(games, game));

/** The first that has never been finished, other than the one that Continue leads to. */
export function nextMission(
  games: readonly SavedGame[],
  catalogue: readonly CatalogueEntry[],
): ListedMission | undefined {
  const current = gameToContinue(games);
  const underWay = current ? listingsOf(catalogue, current.mission.id, current) : [];
  return inMenuOrder(catalogue).find((listed) => !bestRating(games, listed) && !underWay.includes(listed));
}

const PROVENANCE = { played: [], practice: ['practice'], opened: ['from a file or link'] };

const OCCASION = { quick: 'quick mission', daily: 'mission of the day', leg: 'part of a tour' };

/** What sets it apart from an ordinary game of the site's mission, if anything does. */
export const remarksOn = (games: readonly SavedGame[], game: SavedGame): string =>
  [
    ...(game.occasion ? [OCCASION[game.occasion.kind]] : []),
    ...PROVENANCE[game.provenance],
    ...(isOlderCopy(games, game) ? ['older copy'] : []),
  ].join(', ');
