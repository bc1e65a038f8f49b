/** From a mission and its options to the state in which a game starts. */
import { withCarry } from '../content/model/carry.js';
import type { Mission } from '../content/model/mission.js';
import { holdersOfRoles } from '../content/model/roles.js';
import { requireMission } from '../content/read/require-mission.js';
import type { Carry } from '../content/schema/carry.js';
import { OWNSHIP } from '../content/schema/common.js';
import { DIFFICULTIES, type Difficulty } from '../content/schema/difficulty.js';
import type { Deal } from '../content/schema/mission.js';
import type { Script } from '../content/schema/script.js';
import { quote, suggest, suggestId } from '../content/suggest.js';
import { diceFor, pickWeighted } from '../math/dice.js';
import { createState } from '../narrative/create-state.js';
import type { GameState } from '../narrative/state.js';
import { createScriptPlayer, type ScriptPlayer } from './script.js';

export interface GameOptions {
  /** Any text or number. The default is the seed of the mission's `solution`, or else 1. */
  readonly seed?: string | number | undefined;
  /** The id of one of the mission's deals. By default the seed picks one. */
  readonly deal?: string | undefined;
  /** How much the crew helps, and how long a choice waits. The default is `normal`. */
  readonly difficulty?: Difficulty | undefined;
  /** The `carry` of an earlier game's result, to start from. */
  readonly carry?: Carry | undefined;
  /** Contacts, by id or by role, that have no captain: you give their orders through `game.seat`. */
  readonly seats?: readonly string[] | undefined;
  /** From `loadScript`. It gives its orders as the game is stepped. */
  readonly script?: Script | undefined;
}

export const GAME_OPTIONS: Record<keyof GameOptions, true> = {
  seed: true,
  deal: true,
  difficulty: true,
  carry: true,
  seats: true,
  script: true,
};

function chooseDeal({ deals }: Mission, seed: string, id: string | undefined): Deal | undefined {
  if (id === undefined)
    return deals.length > 0
      ? pickWeighted(deals, ({ weight }) => weight, diceFor(seed, 'deal', '')())
      : undefined;
  const deal = deals.find((other) => other.id === id);
  if (!deal) throw new RangeError(`This mission has no deal ${quote(id)}. ${suggestId(id, deals)}`);
  return deal;
}

function checkSeats({ cast, guests, mission }: GameState, seats: readonly string[]): void {
  const known = [...mission.contacts.map(({ id }) => id), ...holdersOfRoles(mission.deals).keys()];
  for (const name of seats) {
    if (name === OWNSHIP || guests.some(({ seat }) => seat.ship === cast.get(name))) continue;
    if (!known.includes(name))
      throw new RangeError(`This mission lists no contact ${quote(name)}. ${suggest(name, known)}`);
    const cause = cast.has(name) ? 'has no sensors. Give her a "design"' : 'is left out of this game';
    throw new RangeError(`${quote(name)} cannot be a seat, since she ${cause}.`);
  }
}

export function prepare(
  loaded: Mission,
  { seed: given, deal, difficulty = 'normal', carry, seats = [], script }: GameOptions,
): [GameState, ScriptPlayer | null] {
  const mission = carry === undefined ? requireMission(loaded) : withCarry(requireMission(loaded), carry);
  const seed = given ?? mission.solution?.seed ?? 1;
  if (!DIFFICULTIES.includes(difficulty))
    throw new RangeError(`There is no difficulty ${quote(difficulty)}. ${suggest(difficulty, DIFFICULTIES)}`);
  if (!Array.isArray(seats)) throw new TypeError('"seats" is a list of contact ids.');
  const state = createState(mission, String(seed), chooseDeal(mission, String(seed), deal), {
    difficulty,
    seats,
  });
  checkSeats(state, seats);
  return [state, script ? createScriptPlayer(script) : null];
}
