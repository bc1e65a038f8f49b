import { afterPrefix, FLAG, RELEASE_FLAG } from '../content/schema/flags.js';
import { namesOfContact } from '../content/model/roles.js';
import { ticksToSeconds } from '../math/units.js';
import { membersOf } from './groups.js';
import { clockTick, type GameState } from './state.js';

export const readFlag = (state: GameState, key: string): unknown =>
  key === FLAG.missionTime ? ticksToSeconds(clockTick(state)) : state.narrative.flags.get(key);

/** The last word on a contact stands, whether it named her, her role or her group. */
function release(state: GameState, name: string, isReleased: boolean): void {
  const { player, compiled } = state;
  for (const id of membersOf(state, name).flatMap((member) => compiled.idOf(member) ?? []))
    if (isReleased) player.released.add(id);
    else player.released.delete(id);
}

export function setFlag(state: GameState, key: string, value: unknown): void {
  const { narrative } = state;
  const released = afterPrefix(key, RELEASE_FLAG);
  if (released !== undefined) release(state, released, value === true);
  if (narrative.flags.get(key) === value) return;
  narrative.flags.set(key, value);
  narrative.revision++;
}

/** Sets `prefix + name` to true for the contact's id and each of its roles. */
export function flagContact(state: GameState, prefix: string, id: string): void {
  for (const name of namesOfContact(id, state.deal)) setFlag(state, prefix + name, true);
}
