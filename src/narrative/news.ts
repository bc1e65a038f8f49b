/** Turns what has happened in the simulation into the engine's flags. */
import { namesOfContact } from '../content/model/roles.js';
import { CONTACT_FLAG, FLAG, SYSTEM_LOST_FLAG } from '../content/schema/flags.js';
import { isSelection, type Order } from '../sim/command/orders/order.js';
import type { Entity } from '../sim/world/entity.js';
import type { Happening } from '../sim/world/world.js';
import { integrityOf } from '../sim/world/zones.js';
import { recordConduct } from './conduct.js';
import { boostNodesAbout } from './dialogue/queue.js';
import { flagContact, setFlag } from './flags.js';
import type { GameState } from './state.js';

function flagsRaisedBy(
  happening: Happening,
  { world, deal, player: { ship } }: GameState,
): (string | false)[] {
  const about = (prefix: string, { id }: Entity): string[] =>
    id === null ? [] : namesOfContact(id, deal).map((name) => prefix + name);
  switch (happening.type) {
    case 'fired': {
      const { shooter, target, isDefensive, estimate } = happening;
      if (isDefensive) return [];
      if (shooter !== ship) return about(CONTACT_FLAG.hostileAct, shooter);
      const isUnsure = (estimate?.confidence ?? Infinity) < world.theatre.rules.confirmedFrom;
      return [
        FLAG.weaponReleased,
        ...(!target || target.launchedBy ? [] : about(CONTACT_FLAG.firedOn, target)),
        isUnsure && FLAG.lowConfidenceEngagement,
      ];
    }
    case 'fled':
      return [FLAG.illuminatedNeutral];
    case 'pinged':
      return [happening.entity === ship && FLAG.wentActive];
    case 'vented':
      return [happening.entity === ship && FLAG.vented];
    case 'systemLost':
      return [happening.entity === ship && SYSTEM_LOST_FLAG + happening.system];
    case 'damaged':
      return happening.entity === ship
        ? [FLAG.ownshipDamaged, integrityOf(ship) < world.theatre.rules.crippledBelow && FLAG.crippled]
        : [];
    case 'destroyed': {
      const { entity } = happening;
      if (entity.launchedBy) return [];
      if (entity.carrier) return [entity.carrier === ship && !entity.hasLeft && FLAG.aircraftLost];
      if (entity.hasLeft) return about(CONTACT_FLAG.contactLeft, entity);
      return [...about(CONTACT_FLAG.contactDestroyed, entity), entity === ship && FLAG.ownshipLost];
    }
    case 'landed':
    case 'painted':
    case 'repaired':
    case 'shield':
    case 'disguise':
    case 'deployed':
    case 'item':
      return [];
  }
}

/** Raising a flag twice changes nothing, so the same news may be read again. */
export function raiseFlags(state: GameState, news: readonly Happening[]): void {
  for (const happening of news) {
    for (const flag of flagsRaisedBy(happening, state)) if (flag) setFlag(state, flag, true);
    recordConduct(state, happening);
  }
}

/** Updates flags and dialogue priorities for an order that the player's ship has just carried out. */
export function noteOrder(state: GameState, order: Order): void {
  const { narrative, player, world } = state;
  if (isSelection(order)) narrative.revision++;
  const id =
    'track' in order && order.track !== null
      ? player.observer.byNumber.get(order.track)?.subject.id
      : undefined;
  if (id === undefined || id === null) return;
  if (order.kind === 'select') boostNodesAbout(state, id);
  if (order.kind === 'declare') flagContact(state, CONTACT_FLAG.declaredHostile, id);
  if (order.kind === 'rung' && world.theatre.rungs.get(order.rung)?.rung.probe === 'look')
    flagContact(state, CONTACT_FLAG.sortieTo, id);
}
