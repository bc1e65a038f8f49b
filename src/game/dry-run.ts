/**
 * Runs a copy of the player's ship ahead by the game's own rules, with nobody else acting, to see what her orders
 * will do to her. Only her own heat, light and slips may be read from the copy: the rest of it holds the truth.
 */
import type { Slip } from '../belief/slip.js';
import { createBattle } from '../combat/battle.js';
import { continueSalvos } from '../combat/trigger.js';
import { copyUnfrozen } from '../math/plain-data.js';
import { secondsToTicks } from '../math/units.js';
import { isCandidate } from '../orders/engagement.js';
import type { Order } from '../orders/order.js';
import { enqueue } from '../orders/queue.js';
import { perceive } from '../sensing/perceive.js';
import { sense } from '../sensing/sense.js';
import { createSenses, enrol } from '../sensing/senses.js';
import { checkAct } from '../sensing/slips.js';
import { situationOf } from '../story/orders.js';
import type { Stage } from '../story/stage.js';
import { driftBodies } from '../world/bodies.js';
import { claimedClass } from '../world/claims.js';
import { stepEngineering } from '../world/engineering.js';
import { followHelm } from '../world/helm.js';
import { advance } from '../world/motion.js';
import { isStepTick, sandboxFor } from '../world/world.js';
import { keepPost } from './routine.js';
import { drainOrders } from './tick.js';

/** Long enough for a turn to finish. What heat does after that is the forecast's business. */
const DRY_RUN_TICKS = secondsToTicks(90);

/** A copy in which every waiting order, and then `extra`, has just been carried out. */
export function afterOrders(stage: Stage, extra?: Order): Stage {
  const copy = copyUnfrozen<Stage>({
    ...stage,
    world: { ...sandboxFor(stage.world, stage.ship), liars: new Set(), bodies: [] },
    senses: createSenses(),
    battle: createBattle(),
    posts: [],
    // An answer must not open the next node, whose effects the player cannot know of.
    story: { ...stage.story, queue: [] },
  });
  const { command, observer } = copy;
  enrol(copy.senses, observer);
  observer.book.slips = [];
  if (extra) enqueue(command, extra, situationOf(copy));
  // An answer can give orders of its own.
  while (command.pending.length > 0) {
    command.pending = command.pending.map((waiting) => ({ ...waiting, dueTick: 0 }));
    drainOrders(copy);
  }
  return copy;
}

/** Shots leave their mounts but never land, so that nothing here depends on the dice or on what a track really is. */
function runAlone(copy: Stage): void {
  const { world, ship, observer } = copy;
  const coasting = observer.links.filter(
    ({ track, subject }) => track.status === 'held' && subject.background === null,
  );
  for (let left = DRY_RUN_TICKS; left > 0; left--) {
    keepPost(copy, copy);
    world.tick++;
    for (const { subject } of coasting) advance(subject);
    followHelm(ship, copy.helm, world.theatre.rules.helmWaypointNm);
    driftBodies(world);
    if (isStepTick(world)) stepEngineering(world);
    continueSalvos(copy);
    sense(copy.senses, world);
    for (const happening of world.happenings.splice(0)) perceive(observer, world, happening);
  }
}

/** A standing engagement may wait a long time for its range, but it will fire in the end. */
function checkStandingFire(copy: Stage): void {
  const { ship, observer, command, world } = copy;
  const { mounts } = situationOf(copy).ship;
  for (const { track: number, weapon } of command.engagements) {
    const track = observer.book.tracks.get(number);
    const serving = mounts.filter((mount) => track && mount.working && isCandidate(mount, track, weapon));
    for (const item of ship.items.filter(({ fitting }) => serving.some(({ id }) => id === fitting.id)))
      checkAct(observer, world, claimedClass(ship, item), null);
  }
}

/** What would give her disguise away, once the waiting orders and `extra` are carried out. */
export function foreseeSlips(stage: Stage, extra?: Order): readonly Slip[] {
  const copy = afterOrders(stage, extra);
  if (!copy.ship.story) return [];
  checkStandingFire(copy);
  runAlone(copy);
  return copy.observer.book.slips;
}
