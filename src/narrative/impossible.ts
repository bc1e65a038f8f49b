/**
 * Objectives that can no longer be met. Whatever cannot be ruled out is taken to be possible. The judgement reads the
 * truth, but its reason says only what the player has seen.
 */
import { isDisabled } from '../content/model/systems.js';
import type { Mission } from '../content/model/mission.js';
import { createNameResolver } from '../content/model/roles.js';
import {
  allEffects,
  contactOfObjective,
  groupOfObjective,
  preyOf,
  stagesOf,
  type At,
} from '../content/model/walk.js';
import type { Behavior } from '../content/schema/behavior.js';
import type { Effect } from '../content/schema/effect.js';
import type { Objective } from '../content/schema/objective.js';
import { TICKS_PER_SECOND } from '../math/units.js';
import type { Scripted } from '../sim/state.js';
import type { Entity } from '../sim/world/entity.js';
import { itemsOf } from '../sim/world/items.js';
import { TOPIC, wakeBy, type Watch } from './conditions/alarm.js';
import { BELIEF, TRUTH } from './conditions/viewpoints.js';
import { nameOfContact } from './dialogue/placeholders.js';
import { isSpeakerGone } from './dialogue/queue.js';
import { membersOf } from './groups.js';
import { at, type GameState, type Goal } from './state.js';

/** Whether the node or event that holds this effect may still apply it. */
function isToCome(state: GameState, { path: [list, place] }: At<Effect>): boolean {
  const { narrative, mission } = state;
  const index = Number(place);
  if (list === 'events') {
    const { readyTick, dueTick } = at(narrative.events, index);
    return Math.min(readyTick, dueTick) < Infinity;
  }
  const [node, { fired, queued, scheduled }] = [at(mission.nodes, index), at(narrative.nodes, index)];
  return queued + scheduled > 0 || (!(fired && node.once) && !isSpeakerGone(state, node));
}

const hasWeaponFor = (shooter: Entity, target: Entity): boolean =>
  itemsOf(shooter, 'weapon').some(
    ({ hp, fitting: { gear } }) =>
      hp !== 0 &&
      !isDisabled(gear, shooter.damage.systemsDown) &&
      (shooter.stock.get(gear.magazine ?? '') ?? Infinity) >= gear.rounds &&
      (gear.killChance.has(target.design.domain.id) || gear.blastNm !== undefined),
  );

const mayRam = (behavior: Behavior | undefined): boolean =>
  stagesOf(behavior).some(({ kind }) => kind === 'ram');

function mayKill(state: GameState, { entity, behavior, volley }: Scripted, target: Entity): boolean {
  if (entity.status === 'gone') return false;
  const { cast, seats } = state;
  // One that rams is destroyed by it.
  if (entity === target) return mayRam(behavior);
  return (
    volley?.target === target ||
    preyOf(behavior).some((name) => membersOf(state, name).some((id) => cast.get(id) === target)) ||
    (entity.truth.allegiance !== target.truth.allegiance &&
      seats.some(({ ship, captain }) => ship === entity && captain) &&
      hasWeaponFor(entity, target))
  );
}

export function canBeKilled(state: GameState, target: Entity, watch: Watch): boolean {
  const { player, battle, scripted, world } = state;
  if (hasWeaponFor(player.ship, target)) return true;
  // Not every shot says when it is spent.
  wakeBy(watch, world.tick + TICKS_PER_SECOND);
  const salvos = [...battle.salvos, ...[...battle.rounds, ...battle.missiles].map(({ shot }) => shot.salvo)];
  return (
    salvos.some((salvo) => salvo.shooter === player.ship || salvo.target === target) ||
    scripted.some((contact) => mayKill(state, contact, target))
  );
}

/** Whether the effect could hurt one of those contacts, or set somebody on to them. */
function mayHurt({ name, args }: Effect, isTarget: (name: string) => boolean): boolean {
  if (name === 'damageContact') return isTarget(args.id);
  if (name !== 'orderContact' && name !== 'spawnContact') return false;
  const { id, behavior, doctrine } = args;
  return (
    (Boolean(doctrine) && !isTarget(id)) ||
    ('fire' in args && args.fire !== undefined && isTarget(args.fire.targetId)) ||
    (mayRam(behavior) && isTarget(id)) ||
    preyOf(behavior).some(isTarget)
  );
}

/** It does not say whether she was sunk or has left, which the player did not see. */
const TOO_LATE = 'The chance to do it has passed.';

const describeLoss = (state: GameState, id: string): string =>
  BELIEF.isDestroyed(state, id) ? `${nameOfContact(state, id)} has been destroyed.` : TOO_LATE;

export function compileImpossible(objective: Objective, mission: Mission): Goal['impossible'] {
  const name = groupOfObjective(objective) ?? contactOfObjective(objective);
  if (name === undefined || objective.type === 'protect') return undefined;
  const idsFor = createNameResolver(mission);
  const isTarget = (other: string): boolean => idsFor(other).some((id) => idsFor(name).includes(id));
  // Most games never ask, so the mission's effects are looked through only when one does.
  const mayCome = (state: GameState, does: (effect: Effect) => boolean): boolean =>
    allEffects(mission).some((effect) => does(effect.value) && isToCome(state, effect));
  const grants = (effect: Effect): boolean =>
    (effect.name === 'completeObjective' && effect.args === objective.id) ||
    (effect.name === 'revealTruth' && objective.type === 'identify' && isTarget(effect.args));

  function whyNotDestroyed(
    state: GameState,
    members: readonly string[],
    atLeast: number,
    watch: Watch,
  ): string | null {
    const left = members.filter((id) => !TRUTH.hasLeft(state, id));
    if (left.length < Math.min(atLeast, members.length)) return TOO_LATE;
    const killable = left.filter((id) => {
      const target = state.cast.get(id);
      return !target || target.status === 'gone' || canBeKilled(state, target, watch);
    });
    return killable.length >= Math.min(atLeast, members.length) ||
      mayCome(state, (effect) => mayHurt(effect, isTarget))
      ? null
      : 'The ship has no weapon left that can do it.';
  }

  return (state, watch) => {
    watch.topics |= TOPIC.narrative | (objective.type === 'destroy' ? TOPIC.world : 0);
    const reason =
      objective.type === 'destroy'
        ? whyNotDestroyed(state, membersOf(state, name), objective.params.atLeast ?? Infinity, watch)
        : state.cast.get(name)?.status === 'gone'
          ? describeLoss(state, name)
          : null;
    return reason !== null && mayCome(state, grants) ? null : reason;
  };
}
