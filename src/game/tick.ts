import { flyShots } from '../combat/shots.js';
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
import { stepEngineering } from '../world/engineering.js';
import { followHelm } from '../world/helm.js';
import { isStepTick } from '../world/world.js';
import { repair } from '../world/zones.js';
import { carryOut } from './carry-out.js';
import { followStandingOrders, keepShotLog } from './routine.js';

/** The gate is asked again, since things may have changed while an order waited. */
export function drainOrders(stage: Stage): void {
  const { command, world } = stage;
  const due = command.pending.filter(({ dueTick }) => dueTick <= world.tick);
  command.pending = command.pending.filter(({ dueTick }) => dueTick > world.tick);
  for (const { order } of due) {
    const answer = admit(order, situationOf(stage, []));
    if (isRefusal(answer)) announce(stage, { type: 'order-refused', reason: answer.reason });
    else carryOut(answer, stage);
  }
}

/** A tenth of a second, always in this order. */
export function tick(stage: Stage): void {
  const { world, ship, command, shots } = stage;
  if (command.pending.length > 0) drainOrders(stage);
  followStandingOrders(stage);
  world.tick++;

  moveContacts(stage);
  followHelm(ship, stage.helm, world.theatre.rules.helmWaypointNm);
  if (isStepTick(world)) stepEngineering(world);
  if (shots.length > 0) flyShots(world, shots);

  sense(stage.senses, world);
  if (ship.repairing !== null) repair(world, ship, ship.repairing);
  if (world.happenings.length > 0) spreadNews(stage);
  if (command.shots.length > 0) keepShotLog(stage);

  queueNodes(stage);
  advanceDialogue(stage);
  judgeObjectives(stage);
  checkEnd(stage);
}
