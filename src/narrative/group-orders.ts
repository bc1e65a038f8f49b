/** What a group's name means in an `order` effect. The order is the player's, so this goes by her scope alone. */
import { CONTACT_KEYS, isForEachMember, type OrderRequest } from '../content/schema/order.js';
import { distanceNm } from '../math/geometry.js';
import { updateFixes } from '../sim/sensing/tracks/fixes.js';
import { membersOf } from './groups.js';
import { trackOfContact, type GameState } from './state.js';

/** The members that are on the scope and not seen to be destroyed, the nearest first and bare bearings last. */
function membersOnScope(state: GameState, group: string): string[] {
  const { observer, ship } = state.player;
  updateFixes(observer, state.world);
  return membersOf(state, group)
    .flatMap((id) => {
      const track = trackOfContact(state, id);
      if (!track || track.status === 'destroyed') return [];
      return { id, nm: track.fix ? distanceNm(ship, track.fix) : Number.MAX_VALUE };
    })
    .sort((one, other) => one.nm - other.nm)
    .map(({ id }) => id);
}

/**
 * The orders that a request stands for, each naming single contacts. It is refused only if they all are.
 * A group with nobody on the scope keeps its name, which the gate refuses as it does any contact that has no track.
 */
export function ordersFor(state: GameState, request: OrderRequest): OrderRequest[] {
  const { intent, payload = {} } = request;
  let payloads = [payload];
  for (const [key, name] of Object.entries(payload)) {
    if (!CONTACT_KEYS.includes(key) || typeof name !== 'string' || !state.narrative.groups.has(name))
      continue;
    const ids = membersOnScope(state, name).slice(0, isForEachMember(intent, key) ? undefined : 1);
    if (ids.length > 0) payloads = payloads.flatMap((each) => ids.map((id) => ({ ...each, [key]: id })));
  }
  return payloads.map((each) => ({ intent, payload: each }));
}
