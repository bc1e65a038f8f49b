/** Every effect. A new one is an entry in its schema and one here. */

import { OWNSHIP } from '../content/schema/common.js';
import type { Effect, EffectArgs, EffectName } from '../content/schema/effect.js';
import { named } from '../content/theatre.js';
import { headingOf } from '../math/angles.js';
import { secondsToTicks } from '../math/units.js';
import { setDeception } from '../world/claims.js';
import type { Entity } from '../world/entity.js';
import { makeSpeed } from '../world/helm.js';
import { switchGear } from '../world/switches.js';
import { touch, wake } from '../world/world.js';
import { damageZone } from '../world/zones.js';
import { castContact } from './cast.js';
import { redirect } from './direction.js';
import type { ObjectiveStatus } from './face.js';
import { setFlag } from './flags.js';
import { directGear } from './handling.js';
import { spreadNews } from './news.js';
import { setStatus } from './objectives.js';
import { submit } from './orders.js';
import { changeCaptain, mindOf } from './posts.js';
import { schedule } from './queue.js';
import { announce, at, type Stage } from './stage.js';

function contactOf({ story, ship }: Stage, id: string): Entity | undefined {
  const entity = story.cast.get(id);
  return entity === ship ? undefined : entity;
}

const moveObjective =
  (from: readonly ObjectiveStatus[], to: ObjectiveStatus) =>
  (id: string, stage: Stage): void => {
    const index = stage.mission.objectives.findIndex((objective) => objective.id === id);
    if (from.includes(at(stage.story.objectives, index).status)) setStatus(stage, index, to);
  };

function orderOwnship(
  { course, speed, waypoints, on = [], off = [] }: EffectArgs['orderContact'],
  { world, ship, helm, command }: Stage,
): void {
  for (const name of off) switchGear(world, ship, name, false);
  for (const name of on) switchGear(world, ship, name, true);
  if ((course ?? speed ?? waypoints) !== undefined) command.station = null;
  if (course !== undefined) helm.heading = headingOf(course);
  if (course !== undefined || waypoints) helm.waypoints = [...(waypoints ?? [])];
  if (speed !== undefined) helm.speedKt = Math.min(speed, helm.ratedSpeedKt);
}

function orderContact(
  { id, course, speed, waypoints, loop, behavior, doctrine, ...gear }: EffectArgs['orderContact'],
  stage: Stage,
): void {
  const subject = contactOf(stage, id);
  const actor = stage.story.actors.find(({ entity }) => entity === subject);
  if (!actor || actor.entity.status === 'gone') return;
  if (doctrine !== undefined) {
    changeCaptain(stage, actor.entity, doctrine, speed);
    redirect(stage, actor, { kind: 'cruise' });
    actor.habits = null;
  }
  const { entity, behavior: present } = actor;
  if (course !== undefined) {
    if (entity.helm) entity.helm.heading = headingOf(course);
    else ({ x: entity.headingX, y: entity.headingY } = headingOf(course));
  }
  if (speed !== undefined) {
    makeSpeed(entity, speed);
    // Or her captain would countermand it within the second.
    const mind = mindOf(stage, entity);
    if (mind) mind.cruiseKt = speed;
  }
  directGear(stage, actor, gear);
  actor.thinkTick = 0;
  touch(stage.world);
  if (behavior) redirect(stage, actor, behavior);
  else if (waypoints)
    redirect(stage, actor, {
      kind: 'patrol',
      waypoints,
      loop: loop ?? false,
      weaponRange: present.weaponRange,
    });
  else if (loop !== undefined && present.kind === 'patrol') actor.behavior = { ...present, loop };
}

const EFFECTS: { [Name in EffectName]: (args: EffectArgs[Name], stage: Stage) => void } = {
  setFlag: ({ key, value }, { story }) => setFlag(story, key, value),
  orderContact: (args, stage) =>
    args.id === OWNSHIP ? orderOwnship(args, stage) : orderContact(args, stage),
  damageOwnship: ({ zone, amount }, { world, ship }) => void damageZone(world, ship, zone, amount, null),
  addObjective: moveObjective(['pending'], 'active'),
  completeObjective: moveObjective(['pending', 'active'], 'complete'),
  failObjective: moveObjective(['pending', 'active'], 'failed'),
  queueNode: ({ nodeId, afterSeconds }, { story, plot, world }) =>
    schedule(story, named(plot.nodeIndex, nodeId), world.tick + secondsToTicks(afterSeconds)),

  spawnContact(contact, stage) {
    const actor = castContact(stage, contact);
    if (actor) wake(stage.world, actor.entity);
  },

  setRoe({ level }, stage) {
    if (stage.command.roe === level) return;
    stage.command.roe = level;
    stage.story.revision++;
    announce(stage, { type: 'roe', name: named(stage.world.theatre.roe, level).name });
  },

  revealTruth(id, stage) {
    const subject = contactOf(stage, id);
    if (subject) stage.observer.inbox.push({ says: 'identity', subject });
  },

  setDeception({ id, block }, stage) {
    const subject = contactOf(stage, id);
    if (!subject) return;
    setDeception(stage.world, subject, block ?? null);
    for (const { inbox } of stage.senses.observers) inbox.push({ says: 'changed', subject });
  },

  endMission(outcomeId, { story }) {
    story.forcedOutcome ??= outcomeId;
    story.revision++;
  },

  order(request, stage) {
    const answer = submit(stage, request, true);
    if (!answer.ok) announce(stage, { type: 'order-refused', reason: answer.reason });
  },
};

function apply<Name extends EffectName>({ name, args }: Effect<Name>, stage: Stage): void {
  EFFECTS[name](args, stage);
}

/** Each effect is felt before the next is applied. */
export function applyEffects(stage: Stage, effects: readonly Effect[]): void {
  for (const effect of effects) {
    apply(effect, stage);
    spreadNews(stage);
  }
}
