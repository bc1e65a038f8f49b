import { flyMissiles } from '../combat/missiles.js';
import { flyRounds } from '../combat/rounds.js';
import { continueSalvos } from '../combat/trigger.js';
import { admit } from '../orders/gate.js';
import { isRefusal } from '../orders/refusal.js';
import { sense } from '../sensing/sense.js';
import { advanceDialogue } from '../story/dialogue.js';
import { moveContacts } from '../story/direction.js';
import { checkEnd } from '../story/ending.js';
import { spreadNews } from '../story/news.js';
import { judgeObjectives } from '../story/objectives.js';
import { situationOf } from '../story/orders.js';
import { queueNodes } from '../story/queue.js';
import { announce, type Stage } from '../story/stage.js';
import { driftBodies } from '../world/bodies.js';
import { stepEngineering } from '../world/engineering.js';
import { followHelm } from '../world/helm.js';
import { driftClouds } from '../world/vapour.js';
import { isStepTick, type Happening } from '../world/world.js';
import { repair } from '../world/zones.js';
import { carryOut } from './carry-out.js';
import { keepPost } from './routine.js';
import { keepShotLog } from './shoot.js';

/** The gate is asked again, since things may have changed while an order waited. */
export function drainOrders(stage: Stage): void {
  const { command, world } = stage;
  const due = command.pending.filter(({ dueTick }) => dueTick <= world.tick);
  command.pending = command.pending.filter(({ dueTick }) => dueTick > world.tick);
  for (const { order } of due) {
    const answer = admit(order, situationOf(stage, []));
    if (isRefusal(answer)) announce(stage, { type: 'order-refused', reason: answer.reason });
    else carryOut(answer, stage, stage);
  }
}

/** A tenth of a second, always in this order. Returns what truly happened in it, if anything did. */
export function tick(stage: Stage): Happening[] | null {
  const { world, ship, command, battle } = stage;
  if (command.pending.length > 0) drainOrders(stage);
  keepPost(stage, stage);
  if (stage.posts.length > 0)
    for (const post of stage.posts) if (post.ship.status === 'present') keepPost(post, stage);
  world.tick++;
  if (world.clouds.length > 0) driftClouds(world);

  moveContacts(stage);
  followHelm(ship, stage.helm, world.theatre.rules.helmWaypointNm);
  if (world.bodies.length > 0) driftBodies(world);
  if (isStepTick(world)) stepEngineering(world);
  if (battle.missiles.length > 0) flyMissiles(world, battle);
  if (battle.salvos.length > 0) continueSalvos(stage);
  if (battle.rounds.length > 0) flyRounds(world, battle);

  sense(stage.senses, world);
  if (ship.repairing !== null) repair(world, ship, ship.repairing);
  const news = world.happenings.length > 0 ? spreadNews(stage) : null;
  if (command.shots.length > 0) keepShotLog(stage, stage);

  queueNodes(stage);
  advanceDialogue(stage);
  judgeObjectives(stage);
  checkEnd(stage);
  return news;
}
