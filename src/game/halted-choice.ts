import type { Game } from './game.js';

/**
 * A choice with no timeout would stop the clock for good under a program that never answers it. If the game is halted
 * at one, this takes the `preferred` option, or else the first that is open.
 */
export function answerHaltedChoice(game: Game, preferred?: string): void {
  const options = game.result().waitingOn?.options ?? [];
  [...options.filter((id) => id === preferred), ...options].some(
    (optionId) => game.order({ intent: 'dialogue:choose', payload: { optionId } }).ok,
  );
}
