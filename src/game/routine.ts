/** What the crew does without being told each time: standing orders, point defence and the shot log. */
import { isPlotted } from '../belief/track.js';
import { pointDefence, pressEngagement } from '../doctrine/gunnery.js';
import { keepStation } from '../doctrine/station.js';
import { distanceNm } from '../math/geometry.js';
import type { OwnShot, Station } from '../orders/command.js';
import { admit } from '../orders/gate.js';
import { reckon } from '../orders/own-shots.js';
import { isRefusal } from '../orders/refusal.js';
import { situationOf } from '../story/orders.js';
import { announce, type Stage } from '../story/stage.js';

import { leaveStation, setHelm, shoot } from './carry-out.js';

/** A crew thinks once a second. */
const THINK_TICKS = 10;

function holdStation(stage: Stage, station: Station): void {
  const orders = keepStation(station, situationOf(stage, []));
  if (!orders) leaveStation(stage);
  for (const order of orders ?? [])
    if (order.kind === 'course' || order.kind === 'speed') setHelm(stage, order);
}

function pressEngagements(stage: Stage): void {
  stage.command.engagements = stage.command.engagements.filter((engagement) => {
    const next = pressEngagement(engagement, situationOf(stage, []));
    if (!next) return true;
    if (!isRefusal(next)) {
      if (next.kind === 'engage') shoot(stage, next.track, next.weapon);
      return true;
    }
    const isOver = next.why === 'destroyed' || next.why === 'no-track';
    if (!isOver) announce(stage, { type: 'engagement-ended', track: engagement.track, reason: next.reason });
    return false;
  });
}

/** This runs on every tick that a weapon is in flight, and costs far less than a situation. */
function isAnythingInReach({ ship, observer }: Stage): boolean {
  for (const {
    fitting: { gear },
  } of ship.items) {
    if (gear.kind !== 'weapon' || !gear.pointDefence) continue;
    for (const { fix, domain } of observer.book.inbound)
      if (distanceNm(ship, fix) <= gear.reachNm && gear.killChance.has(domain.id)) return true;
  }
  return false;
}

function defend(stage: Stage): void {
  const { command, observer } = stage;
  for (const wanted of pointDefence(situationOf(stage, []))) {
    if (isRefusal(admit(wanted, situationOf(stage, [])))) continue;
    shoot(stage, wanted.track, wanted.weapon);
    command.defended = [...command.defended.filter((track) => observer.book.tracks.has(track)), wanted.track];
  }
}

export function followStandingOrders(stage: Stage): void {
  const { command, world, observer } = stage;
  if (observer.book.inbound.length > 0 && isAnythingInReach(stage)) defend(stage);
  if (world.tick % THINK_TICKS !== 0) return;
  if (command.station) holdStation(stage, command.station);
  if (command.engagements.length > 0) pressEngagements(stage);
}

/** Whether a shot is still thought to be in flight. One whose end was not seen is written off when it falls due. */
function isStillOut(stage: Stage, shot: OwnShot): boolean {
  const { observer, world, events } = stage;
  const track = observer.book.tracks.get(shot.track);
  if (
    !track ||
    !isPlotted(track) ||
    track.status === 'destroyed' ||
    events.some((event) => event.type === 'shot-landed' && event.shot === shot.id)
  )
    return false;
  const isDue =
    (track.status === 'stale' || shot.speedKt === 0) && reckon(shot, track, world.tick).arrivesInS === 0;
  if (!isDue && world.tick < shot.overdueTick) return true;
  announce(stage, { type: 'shot-unobserved', shot: shot.id, weapon: shot.weapon, track: shot.track });
  return false;
}

export function keepShotLog(stage: Stage): void {
  announce(stage);
  stage.command.shots = stage.command.shots.filter((shot) => isStillOut(stage, shot));
}
