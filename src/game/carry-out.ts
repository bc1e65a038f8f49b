/** Carries out orders that the gate has admitted. A new order is an entry here, in the gate and in the parser. */
import { believedMotion, displayedClass, isPlotted } from '../belief/track.js';
import { abort, fire } from '../combat/shots.js';
import { CONTACT_FLAG, FLAG } from '../content/flags.js';
import { stationOffset } from '../doctrine/station.js';
import { distanceNm, type Motion } from '../math/geometry.js';
import { clamp } from '../math/scalar.js';
import type { Commit, Station } from '../orders/command.js';
import type { Order, OrderKind } from '../orders/order.js';
import { startRung } from '../sensing/ladder.js';
import { setLock } from '../sensing/locks.js';
import type { Link } from '../sensing/observer.js';
import { startPing } from '../sensing/pings.js';
import { finishSpeaking } from '../story/dialogue.js';
import { setFlag } from '../story/flags.js';
import { boostNodesAbout } from '../story/queue.js';
import { announce, type Stage } from '../story/stage.js';
import { enduranceTicks } from '../solution/endurance.js';
import { itemsOf } from '../world/items.js';
import { switchGear } from '../world/switches.js';
import { vent } from '../world/vapour.js';

function linkOf({ observer }: Stage, track: number): Link {
  const link = observer.linkByNumber.get(track);
  if (!link) throw new RangeError(`The gate admitted an order on track ${track}, which does not exist.`);
  return link;
}

function motionOf(stage: Stage, number: number): Motion {
  const { track } = linkOf(stage, number);
  if (!isPlotted(track))
    throw new RangeError(`The gate admitted an order that needs a range on track ${number}.`);
  return believedMotion(track, stage.world.tick);
}

/** A later commit supersedes an earlier one on the same track, though the log keeps both. */
function commit(stage: Stage, kind: Commit['kind'], number: number): void {
  const { command, world } = stage;
  const { track } = linkOf(stage, number);
  const believed = displayedClass(track, command.declared.has(number), world.theatre.rules);
  command.commits.push({
    kind,
    tick: world.tick,
    track: number,
    displayedClass: believed,
    confidence: track.confidence,
  });
  command.ignored.delete(number);
  announce(stage, { type: 'committed', commit: kind, track: number });
}

function checkFire({ command }: Stage, track: number | null): void {
  command.engagements = command.engagements.filter(
    (engagement) => track !== null && engagement.track !== track,
  );
}

/** After closing a track to look at it, the ship goes back to the speed it was making. */
export function leaveStation({ command, helm }: Stage): void {
  if (command.station?.kind === 'close') helm.speedKt = command.station.resumeSpeedKt;
  command.station = null;
}

function takeStation(stage: Stage, station: (resumeSpeedKt: number) => Station): void {
  leaveStation(stage);
  stage.command.station = station(stage.helm.speedKt);
  stage.helm.waypoints = [];
}

export function shoot(stage: Stage, number: number, weaponId: string | null): void {
  const { world, ship, command, story } = stage;
  const { track, subject } = linkOf(stage, number);
  const item = itemsOf(ship, 'weapon').find(({ fitting }) => fitting.id === weaponId);
  if (!item) throw new RangeError('The gate admitted a shot without choosing its weapon.');
  const { id: weapon, gear } = item.fitting;
  const serial = gear.pointDefence ? 0 : ++command.lastShotId;
  fire(world, stage.shots, {
    shooter: ship,
    item,
    target: subject,
    tracked: track.status === 'held',
    serial,
  });
  if (gear.pointDefence) return;

  const speedKt = gear.projectile?.speedKt ?? 0;
  const overdueTick = world.tick + enduranceTicks(gear, distanceNm(ship, motionOf(stage, number)), speedKt);
  command.shots.push({
    id: serial,
    weapon,
    track: number,
    firedTick: world.tick,
    from: { x: ship.x, y: ship.y },
    speedKt,
    overdueTick,
  });
  setFlag(story, FLAG.weaponReleased, true);
  if (track.confidence < world.theatre.rules.confirmedFrom)
    setFlag(story, FLAG.lowConfidenceEngagement, true);
  announce(stage, { type: 'fired', shot: serial, weapon, track: number });
}

export function setHelm({ helm }: Stage, order: Order<'route' | 'course' | 'speed'>): void {
  if (order.kind === 'speed') helm.speedKt = clamp(order.speedKt, 0, helm.ratedSpeedKt);
  else if (order.kind === 'route')
    helm.waypoints = [...(order.append ? helm.waypoints : []), ...order.waypoints];
  else [helm.heading, helm.waypoints] = [order.heading, []];
}

/** The captain's own helm order takes the ship off any station. */
function takeHelm(order: Order<'route' | 'course' | 'speed'>, stage: Stage): void {
  leaveStation(stage);
  setHelm(stage, order);
}

const ACTS: { [Kind in OrderKind]: (order: Order<Kind>, stage: Stage) => void } = {
  route: takeHelm,
  course: takeHelm,
  speed: takeHelm,
  switch: ({ item, on }, { world, ship }) => switchGear(world, ship, item, on),
  ping: ({ toward }, { senses, observer, world }) => startPing(senses, observer, toward, world),
  vent: (_, { world, ship }) => vent(world, ship),
  lock: ({ track }, { observer }) => setLock(observer, track),
  ceaseFire: ({ track }, stage) => checkFire(stage, track),
  choose: ({ optionId }, stage) => finishSpeaking(stage, optionId, false),
  close: ({ track }, stage) =>
    takeStation(stage, (resumeSpeedKt) => ({ kind: 'close', track, resumeSpeedKt })),

  select({ track }, stage) {
    stage.command.selected = track;
    stage.story.revision++;
    boostNodesAbout(stage, linkOf(stage, track).subject.key);
  },

  deselect(_, stage) {
    stage.command.selected = null;
    stage.story.revision++;
  },

  rung(order, stage) {
    const rung = stage.world.theatre.ladder.find(({ id }) => id === order.rung);
    if (rung) startRung(stage.observer, stage.world, rung, linkOf(stage, order.track));
  },

  declare({ track }, stage) {
    commit(stage, 'declare', track);
    stage.command.declared.add(track);
    setFlag(stage.story, CONTACT_FLAG.declaredHostile + linkOf(stage, track).subject.key, true);
  },

  shadow({ track, nm }, stage) {
    commit(stage, 'shadow', track);
    checkFire(stage, track);
    const offset = stationOffset(stage.ship, motionOf(stage, track), nm);
    takeStation(stage, () => ({ kind: 'shadow', track, offset }));
  },

  ignore({ track }, stage) {
    commit(stage, 'ignore', track);
    checkFire(stage, track);
    if (stage.command.station?.track === track) leaveStation(stage);
    stage.command.ignored.add(track);
  },

  engage({ track, weapon, untilDestroyed }, stage) {
    commit(stage, 'engage', track);
    if (!untilDestroyed) return shoot(stage, track, weapon);
    checkFire(stage, track);
    stage.command.engagements.push({ track, weapon });
  },

  abort(order, stage) {
    const { command } = stage;
    const shot = command.shots.find(({ id }) => id === order.shot);
    if (!shot) return;
    abort(stage.world, stage.shots, stage.ship, shot.id);
    command.shots = command.shots.filter((other) => other !== shot);
    // Otherwise a standing engagement would at once replace the shot that was just called off.
    checkFire(stage, shot.track);
    announce(stage, { type: 'shot-aborted', shot: shot.id, weapon: shot.weapon, track: shot.track });
  },

  repair({ zone }, { ship }) {
    ship.repairing = zone;
  },
};

export function carryOut<Kind extends OrderKind>(order: Order<Kind>, stage: Stage): void {
  const act: (order: Order<Kind>, stage: Stage) => void = ACTS[order.kind];
  act(order, stage);
}
