import type { Occasion } from '../storage/origin.js';
import type { SavedGame } from '../storage/saved-games.js';

const nameOf = (occasion: Occasion): string =>
  `${occasion.kind} ${occasion.kind === 'leg' ? occasion.key : occasion.kind === 'daily' ? occasion.date : ''}`;

/**
 * The game that stands for a leg or a day: the first to have ended, or else the one that was played last. There are
 * several if two tabs both played it. `games` are newest first.
 */
export function gameFor(games: readonly SavedGame[], wanted: Occasion): SavedGame | undefined {
  const played = games.filter(
    ({ provenance, occasion }) => provenance === 'played' && occasion && nameOf(occasion) === nameOf(wanted),
  );
  return played.findLast(({ result }) => result) ?? played[0];
}
