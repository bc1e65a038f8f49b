/** The tells on the player's own tracks. */
import { shownAreas } from '../content/schema/area.js';
import { secondsToTicks } from '../math/units.js';
import type { Surroundings } from '../sim/belief/tells.js';
import { situationOf } from '../sim/seats.js';
import type { GameState } from './state.js';

/** Tells come of motion as well as of news, so whoever waits for one looks this often. */
export const TELL_TICKS = secondsToTicks(2);

export function surroundingsOf(state: GameState): Surroundings {
  const { theatre, tick, land, environment, ship, book } = situationOf(state, state.player, []);
  return { theatre, tick, land, environment, ship, book, areas: shownAreas(state.mission.areas) };
}
