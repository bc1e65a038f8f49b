/**
 * Tells when a win needs harm to an enemy that nobody can still shoot at. The game itself sees that only for a "destroy" objective.
 * This overlooks an enemy who overheats or is given new foes by an effect, so at worst it throws away a fair draw.
 * It never passes an unfair one.
 */
import type { Mission } from '../content/model/mission.js';
import { allEffects } from '../content/model/walk.js';
import type { Condition } from '../content/schema/condition.js';
import type { Effect } from '../content/schema/effect.js';
import { FLAG } from '../content/schema/flags.js';
import { isWin } from '../content/schema/ratings.js';
import { newWatch } from '../narrative/conditions/alarm.js';
import { holds } from '../narrative/conditions/compile.js';
import { membersOf } from '../narrative/groups.js';
import { canBeKilled } from '../narrative/impossible.js';
import { at, type GameState } from '../narrative/state.js';
import type { Entity } from '../sim/world/entity.js';

const safeEnemies = (state: GameState): Set<Entity> =>
  new Set(
    [...state.cast.values()].filter(
      (ship) =>
        ship.truth.allegiance === 'hostile' &&
        ship.status !== 'gone' &&
        !canBeKilled(state, ship, newWatch()),
    ),
  );

/** Whether a condition may yet hold in a game that is won. Whatever does not turn on harm to a safe enemy may. */
function hopeIn(state: GameState, safe: ReadonlySet<Entity>): (condition: Condition) => boolean {
  const { mission, narrative, compiled, cast } = state;
  // An event cannot be its own cause, as when a crew scuttles a ship once she is damaged.
  const asking = new Set<number>();

  function mayHappen(index: number): boolean {
    const { happenedTick, dueTick } = at(narrative.events, index);
    if (happenedTick < Infinity || dueTick < Infinity) return true;
    if (asking.has(index)) return false;
    asking.add(index);
    const may = mayHold(at(mission.events, index).trigger);
    asking.delete(index);
    return may;
  }

  function mayBeHarmed(id: string): boolean {
    const entity = cast.get(id);
    if (!entity || !safe.has(entity)) return true;
    const harms = ({ name, args }: Effect): boolean =>
      (name === 'damageContact' && membersOf(state, args.id).includes(id)) ||
      (name === 'removeContact' && membersOf(state, args).includes(id));
    return (
      allEffects({ nodes: mission.nodes, events: [] }).some(({ value }) => harms(value)) ||
      mission.events.some(({ effects }, index) => effects.some(harms) && mayHappen(index))
    );
  }

  function mayHold(condition: Condition): boolean {
    const { all = [], any, eventFired, sinceEvent, flag, is } = condition;
    const { contactDestroyed, contactDamaged, groupDestroyed } = condition;
    const events = [eventFired, sinceEvent?.id].flatMap((id) => compiled.eventIndex.get(id ?? '') ?? []);
    const members = groupDestroyed ? membersOf(state, groupDestroyed.id) : [];
    return (
      !(flag === FLAG.ownshipLost && is === true) &&
      (contactDestroyed === undefined || mayBeHarmed(contactDestroyed)) &&
      (!contactDamaged || holds({ contactDamaged }, state) || mayBeHarmed(contactDamaged.id)) &&
      members.filter(mayBeHarmed).length >= (groupDestroyed?.atLeast ?? members.length) &&
      events.every(mayHappen) &&
      all.every(mayHold) &&
      (any?.some(mayHold) ?? true)
    );
  }
  return mayHold;
}

export function testForDisarmed(mission: Mission): (state: GameState) => boolean {
  const { outcomes } = mission;
  const wins = outcomes.filter(({ rating }) => isWin(rating));
  const mayBeRescued = allEffects(mission).some(
    ({ value: { name, args } }) =>
      name === 'spawnContact' || (name === 'endMission' && wins.some(({ id }) => id === args)),
  );
  // The first outcome that holds is chosen, so a win also needs whatever an earlier outcome is given for the lack of.
  const needs = wins.map((win): Condition => {
    const lacks = outcomes
      .slice(0, outcomes.indexOf(win))
      .flatMap(({ condition: { not, ...rest } }) => (not && Object.keys(rest).length === 0 ? not : []));
    return { all: [win.condition, ...lacks] };
  });
  return (state) => {
    if (mayBeRescued) return false;
    const safe = safeEnemies(state);
    return safe.size > 0 && !needs.some(hopeIn(state, safe));
  };
}
