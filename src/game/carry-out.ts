/** Carries out orders that the gate has admitted. A new order is an entry here, in the gate and in the parser. */
import { mindOf } from '../story/posts.js';
import { believedMotion } from '../belief/track.js';
import { abort } from '../combat/missiles.js';
import { CONTACT_FLAG } from '../content/flags.js';
import { stationOffset } from '../doctrine/station.js';
import { headingOf } from '../math/angles.js';
import { clamp } from '../math/scalar.js';
import type { Commit, Station } from '../orders/command.js';
import type { Order, OrderKind } from '../orders/order.js';
import { startRung } from '../sensing/ladder.js';
import { setLock } from '../sensing/locks.js';
import { startPing } from '../sensing/pings.js';
import { resetSlips } from '../sensing/slips.js';
import { finishSpeaking } from '../story/dialogue.js';
import { flagContact } from '../story/flags.js';
import { boostNodesAbout } from '../story/queue.js';
import type { Post, Stage } from '../story/stage.js';
import { deploy } from '../world/bodies.js';
import { setDeception } from '../world/claims.js';
import { setThrottle } from '../world/helm.js';
import { switchGear } from '../world/switches.js';
import { vent } from '../world/vapour.js';
import { isPlayer, linkOf, plotOf, tell } from './desk.js';
import { shoot } from './shoot.js';

/** A later commit supersedes an earlier one on the same track, though the player's log keeps both. */
function commit(post: Post, stage: Stage, kind: Commit, number: number): void {
  post.command.ignored.delete(number);
  if (isPlayer(post)) tell(post, stage, { type: 'committed', commit: kind, track: number });
}

function checkFire({ command }: Post, track: number | null): void {
  command.engagements = command.engagements.filter(
    (engagement) => track !== null && engagement.track !== track,
  );
}

/** After closing a track or holding it in arc, the ship goes back to the speed she was making. */
export function leaveStation({ command, helm }: Post): void {
  if (command.station && 'resumeSpeedKt' in command.station) helm.speedKt = command.station.resumeSpeedKt;
  command.station = null;
}

function takeStation(post: Post, station: (resumeSpeedKt: number) => Station): void {
  leaveStation(post);
  post.command.station = station(post.helm.speedKt);
  post.helm.waypoints = [];
}

export function setHelm({ helm }: Post, order: Order<'route' | 'course' | 'speed'>): void {
  if (order.kind === 'speed') helm.speedKt = clamp(order.speedKt, 0, helm.ratedSpeedKt);
  else if (order.kind === 'route')
    helm.waypoints = [...(order.append ? helm.waypoints : []), ...order.waypoints];
  else [helm.heading, helm.waypoints] = [order.heading, []];
}

/** The captain's own helm order takes the ship off any station. */
function takeHelm(order: Order<'route' | 'course' | 'speed'>, post: Post): void {
  leaveStation(post);
  setHelm(post, order);
}

const ACTS: { [Kind in OrderKind]: (order: Order<Kind>, post: Post, stage: Stage) => void } = {
  route: takeHelm,
  course: takeHelm,
  speed: takeHelm,
  switch: ({ item, on }, { ship }, { world }) => switchGear(world, ship, item, on),
  ping: ({ toward }, { observer }, { senses, world }) => startPing(senses, observer, toward, world),
  // The queue deals with this one as it is given.
  withdraw: () => undefined,
  deploy: ({ item }, { ship }, { world }) => deploy(world, ship, item),
  throttle: ({ share }, { helm }) => setThrottle(helm, share),
  vent: (_, { ship }, { world }) => vent(world, ship),
  lock: ({ track }, { observer }) => setLock(observer, track),
  aim: ({ track, item }, { command }) => void (command.aim = item === null ? null : { track, item }),
  repair: ({ zone }, { ship }) => void (ship.repairing = zone),
  ceaseFire: ({ track }, post) => checkFire(post, track),
  choose: ({ optionId }, _, stage) => finishSpeaking(stage, optionId, false),
  close: ({ track }, post) => takeStation(post, (resumeSpeedKt) => ({ kind: 'close', track, resumeSpeedKt })),
  keepInArc: ({ track, weapon, standOff }, post) =>
    takeStation(post, (resumeSpeedKt) => ({ kind: 'arc', track, weapon, standOff, resumeSpeedKt })),

  claim({ story }, { ship, observer }, { world }) {
    const before = ship.claim;
    setDeception(world, ship, story);
    if (observer.isPlayer) resetSlips(observer, before, world);
  },

  jam({ toward }, { ship }, { world }) {
    ship.jamToward = toward;
    switchGear(world, ship, 'jammer', toward !== null);
  },

  station({ track, place }, post, stage) {
    const mind = mindOf(stage, linkOf(post, track).subject);
    if (mind) mind.place = place;
    if (place) post.command.consortStations.set(track, place);
    else post.command.consortStations.delete(track);
    tell(post, stage, { type: place ? 'consort-stationed' : 'consort-released', track });
  },

  select({ track }, post, stage) {
    post.command.selected = track;
    stage.story.revision++;
    boostNodesAbout(stage, linkOf(post, track).subject.key);
  },

  deselect(_, post, stage) {
    post.command.selected = null;
    stage.story.revision++;
  },

  rung(order, post, stage) {
    const { world } = stage;
    const rung = world.theatre.ladder.find(({ id }) => id === order.rung);
    if (!rung) return;
    const link = linkOf(post, order.track);
    startRung(post.observer, world, rung, link);
    if (isPlayer(post) && rung.probe === 'look') flagContact(stage, CONTACT_FLAG.sortieTo, link.subject.key);
  },

  declare({ track }, post, stage) {
    commit(post, stage, 'declare', track);
    post.command.declared.add(track);
    if (isPlayer(post)) flagContact(stage, CONTACT_FLAG.declaredHostile, linkOf(post, track).subject.key);
  },

  shadow({ track, nm, offBowDeg }, post, stage) {
    commit(post, stage, 'shadow', track);
    checkFire(post, track);
    const way = offBowDeg === null ? null : headingOf(offBowDeg);
    const offset = way
      ? { x: way.x * nm, y: way.y * nm }
      : stationOffset(post.ship, believedMotion(plotOf(post, track), stage.world.tick), nm);
    takeStation(post, () => ({ kind: 'shadow', track, offset, offBow: way !== null }));
  },

  ignore({ track }, post, stage) {
    commit(post, stage, 'ignore', track);
    checkFire(post, track);
    if (post.command.station?.track === track) leaveStation(post);
    post.command.ignored.add(track);
  },

  engage({ track, weapon, untilDestroyed, leastOdds }, post, stage) {
    commit(post, stage, 'engage', track);
    if (!untilDestroyed) return shoot(post, stage, track, weapon);
    checkFire(post, track);
    post.command.engagements.push({
      track,
      weapon,
      leastOdds: leastOdds ?? stage.world.theatre.rules.fire.leastOdds,
    });
  },

  abort(order, post, stage) {
    const { command, ship } = post;
    const shot = command.shots.find(({ id }) => id === order.shot);
    if (!shot) return;
    abort(stage.world, stage.battle, ship, shot.id);
    command.shots = command.shots.filter((other) => other !== shot);
    // Otherwise a standing engagement would at once replace the shot that was just called off.
    checkFire(post, shot.track);
    tell(post, stage, { type: 'shot-aborted', shot: shot.id, weapon: shot.weapon, track: shot.track });
  },
};

export function carryOut<Kind extends OrderKind>(order: Order<Kind>, post: Post, stage: Stage): void {
  const act: (order: Order<Kind>, post: Post, stage: Stage) => void = ACTS[order.kind];
  act(order, post, stage);
}
