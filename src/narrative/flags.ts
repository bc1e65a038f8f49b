import { afterPrefix, FLAG, RELEASE_FLAG } from '../content/schema/flags.js';
import { namesOfContact } from '../content/model/roles.js';
import { ticksToSeconds } from '../math/units.js';
import type { GameState } from './state.js';

export const readFlag = ({ narrative, world }: GameState, key: string): unknown =>
  key === FLAG.missionTime ? ticksToSeconds(world.tick) : narrative.flags.get(key);

export function setFlag({ narrative, player }: GameState, key: string, value: unknown): void {
  if (narrative.flags.get(key) === value) return;
  narrative.flags.set(key, value);
  narrative.revision++;
  const released = afterPrefix(key, RELEASE_FLAG);
  if (released === undefined) return;
  if (value === true) player.released.add(released);
  else player.released.delete(released);
}

/** Sets `prefix + name` to true for the contact's id and each of its roles. */
export function flagContact(state: GameState, prefix: string, id: string): void {
  for (const name of namesOfContact(id, state.deal)) setFlag(state, prefix + name, true);
}
