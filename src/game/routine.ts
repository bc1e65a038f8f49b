/** What goes on at a post without the player: standing orders, point defence, and a captain's thinking. */
import { think } from '../doctrine/captain.js';
import { pointDefence, pressEngagement } from '../doctrine/gunnery.js';
import type { Mind } from '../doctrine/mind.js';
import { keepStation } from '../doctrine/station.js';
import { distanceNm, type Fix } from '../math/geometry.js';
import type { Station } from '../orders/command.js';
import { admit } from '../orders/gate.js';
import { isRefusal } from '../orders/refusal.js';
import type { Situation } from '../orders/situation.js';
import { trackOf } from '../sensing/observer.js';
import { areAllies } from '../sensing/sides.js';
import type { Post, Stage } from '../story/stage.js';
import { carryOut, leaveStation, setHelm } from './carry-out.js';
import { situationNow, tell } from './desk.js';
import { keepShotLog, shoot } from './shoot.js';

/** A crew thinks once a second. */
const THINK_TICKS = 10;

function holdStation(post: Post, station: Station, situation: Situation): void {
  const orders = keepStation(station, situation);
  if (!orders) leaveStation(post);
  for (const order of orders ?? [])
    if (order.kind === 'course' || order.kind === 'speed') setHelm(post, order);
}

function pressEngagements(post: Post, stage: Stage, first: Situation): void {
  let situation = first;
  post.command.engagements = post.command.engagements.filter((engagement) => {
    const next = pressEngagement(engagement, situation);
    if (isRefusal(next)) {
      const isOver = next.why === 'destroyed' || next.why === 'no-track';
      if (!isOver)
        tell(post, stage, { type: 'engagement-ended', track: engagement.track, reason: next.reason });
      return false;
    }
    // Each shot takes rounds and energy that the next may have been counting on.
    for (const order of next) {
      if (isRefusal(admit(order, situation))) continue;
      if (order.kind === 'engage') shoot(post, stage, order.track, order.weapon);
      else carryOut(order, post, stage);
      situation = situationNow(post, stage);
    }
    return true;
  });
}

/** This runs on every tick that a weapon is in flight, and costs far less than a situation. */
function isAnythingInReach({ ship, observer }: Post, tick: number): boolean {
  for (const {
    fitting: { gear },
    readyTick,
  } of ship.defences) {
    if (readyTick > tick) continue;
    for (const { fix, domain } of observer.book.inbound)
      if (distanceNm(ship, fix) <= gear.reachNm && gear.killChance.has(domain.id)) return true;
  }
  return false;
}

function defend(post: Post, stage: Stage): void {
  const { defended } = post.command;
  for (const track of defended.keys()) if (!post.observer.book.tracks.has(track)) defended.delete(track);
  for (const wanted of pointDefence(situationNow(post, stage))) {
    if (isRefusal(admit(wanted, situationNow(post, stage)))) continue;
    shoot(post, stage, wanted.track, wanted.weapon);
    defended.set(wanted.track, (defended.get(wanted.track) ?? 0) + 1);
  }
}

/** An ally's whereabouts come by datalink, and anyone else's from the ship's own track. */
function findAnchor({ ship, observer }: Post, { place, doctrine }: Mind, stage: Stage): Fix | null {
  const ward = place ? stage.ship : stage.story.cast.get(doctrine.escorts ?? '');
  if (!ward) return null;
  if (areAllies(ship, ward)) return ward.status === 'present' ? ward.fix : null;
  const track = trackOf(observer, ward);
  return track?.status === 'destroyed' ? null : (track?.fix ?? null);
}

function command(post: Post, stage: Stage, situation: Situation): void {
  if (post.mind) post.mind.anchor = findAnchor(post, post.mind, stage);
  for (const order of post.mind ? think(post.mind, situation) : []) {
    const answer = admit(order, situation);
    if (!isRefusal(answer)) carryOut(answer, post, stage);
  }
}

export function keepPost(post: Post, stage: Stage): void {
  const { tick } = stage.world;
  const { observer, mind } = post;
  if (observer.book.inbound.length > 0 && isAnythingInReach(post, tick)) defend(post, stage);
  const isIdle = !mind && !post.command.station && post.command.engagements.length === 0;
  if (isIdle || (tick + post.phase) % THINK_TICKS !== 0) return;
  if (!observer.isPlayer) keepShotLog(post, stage);
  const situation = situationNow(post, stage);
  command(post, stage, situation);
  if (post.command.station) holdStation(post, post.command.station, situation);
  if (post.command.engagements.length > 0) pressEngagements(post, stage, situation);
}
