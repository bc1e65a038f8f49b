/** A ping finds a cold ship, which light cannot. It also warns all that it crosses, and is heard by more. */
import type { GearOf } from '../../../content/schema/gear.js';
import { evaluate } from '../../../content/stat.js';
import { angleBetweenDeg } from '../../../math/angles.js';
import { directionTo, distanceNm, type Point } from '../../../math/geometry.js';
import { secondsToTicks } from '../../../math/units.js';
import { LIE } from '../../belief/track.js';
import type { Entity } from '../../world/entity.js';
import { isWorking, type Item } from '../../world/items.js';
import { nearbyAmong, type Nearby } from '../../world/nearby.js';
import { emit } from '../../world/signature/emissions.js';
import { jammingOn } from '../../world/signature/jamming.js';
import { record, type World } from '../../world/world.js';
import { burn, warn } from '../deception/illumination.js';
import { settleIdentity } from '../identify/evidence.js';
import type { Crossing, Observer, Report } from '../observer.js';
import type { Ping, Senses } from '../senses.js';
import { areAllies, isOwn } from '../sides.js';
import { apparentCrossSection } from './appearance.js';
import { attends } from './attention.js';
import { ECHO, gain } from './gain.js';
import { addInfo } from './info.js';
import { clarityOf, subjectsOf } from './view.js';
/** Does nothing unless a pinger is working and ready. */
export function startPing(senses: Senses, observer: Observer, toward: Point, world: World): void {
  const { ship } = observer;
  const item = observer.pingers.find((other) => isWorking(ship, other) && other.readyTick <= world.tick);
  if (!item) return;
  const { sweepSeconds, cooldownSeconds, reachNm, beamDeg } = item.fitting.gear;
  const [startTick, endTick] = [world.tick, world.tick + Math.max(1, secondsToTicks(sweepSeconds))];
  item.readyTick = endTick + secondsToTicks(cooldownSeconds);
  const allies = senses.observers.filter((other) => other !== observer && areAllies(ship, other.ship));
  senses.pings.push({ observer, item, startTick, endTick, toward, judged: new Set([ship]), allies });
  observer.book.sweep = { startTick, endTick, toward, reachNm, beamDeg };
  record(world, { type: 'pinged', entity: ship });
}

const findsNm = (item: Item<GearOf<'pinger'>>): number => evaluate(item.fitting.gear.findsNm, item);

/** `plainGain` is that of a subject with a cross-section of 1. */
const addEcho = (observer: Observer, subject: Entity, plainGain: number, world: World): void =>
  addInfo(observer, subject, apparentCrossSection(observer, subject, world) * plainGain, world);

/** A ship hears an ally's ping come back with its own pinger, and gives off nothing. */
export function hearEchoes(
  observer: Observer,
  { crossings, reachNm, isPing }: Report & { says: 'echoes' },
  world: World,
): void {
  const { ship } = observer;
  const receiver = observer.pingers.find((item) => isWorking(ship, item));
  if (!receiver) return;
  const ownNm = findsNm(receiver);
  const jamming = jammingOn(world, ship);
  for (const { subject, rangeNm, clarity, isBurned } of crossings) {
    const bothLegs = rangeNm * distanceNm(subject, ship);
    if (bothLegs >= reachNm * reachNm || subject.status !== 'present' || isOwn(ship, subject)) continue;
    if (!attends(observer, subject, world)) continue;
    const bothClarities = clarity * clarityOf(world, subject, ship);
    if (isPing)
      addEcho(
        observer,
        subject,
        gain(ownNm, Math.sqrt(bothLegs), ECHO, Math.sqrt(bothClarities) * jamming),
        world,
      );
    const link = isBurned ? observer.linkBySubject.get(subject) : undefined;
    if (link && !link.track.seenThrough) settleIdentity(observer, link, world, LIE, 'told');
  }
}

function cross(
  senses: Senses,
  { observer, item, toward }: Ping,
  subject: Entity,
  world: World,
): Crossing | null {
  const { ship } = observer;
  const { beamDeg } = item.fitting.gear;
  if (beamDeg < 360 && angleBetweenDeg(toward, directionTo(ship, subject)) > beamDeg / 2) return null;
  const [rangeNm, clarity] = [distanceNm(ship, subject), clarityOf(world, ship, subject)];
  addEcho(observer, subject, gain(findsNm(item), rangeNm, ECHO, clarity * jammingOn(world, ship)), world);
  warn(senses, observer, subject, item, 'search', 0);
  return {
    subject,
    rangeNm,
    clarity,
    isBurned: burn(observer, subject, evaluate(item.fitting.gear.illumination, item), world),
  };
}

/** Ships move before the mail is read. */
const SLACK_NM = 1;

function shareEchoes(senses: Senses, { observer, item, allies }: Ping, crossings: readonly Crossing[]): void {
  const { reachNm } = item.fitting.gear;
  const report = { says: 'echoes', crossings, reachNm, isPing: true } as const;
  // An echo carries the farther, the shorter its way out.
  const heardNm = crossings.reduce(
    (most, { rangeNm }) => Math.max(most, rangeNm + (reachNm * reachNm) / rangeNm),
    0,
  );
  for (const to of allies)
    // An ally that has yet to arrive would read it late, as if it were fresh.
    if (to.ship.status === 'present' && distanceNm(observer.ship, to.ship) <= heardNm + SLACK_NM)
      senses.mail.push({ to, report });
}

/** Returns whether it is still sweeping. */
function sweep(
  senses: Senses,
  ping: Ping,
  world: World,
  near: Record<'entities' | 'withChunks', Nearby>,
): boolean {
  const { observer, item, startTick, endTick, judged } = ping;
  const { ship } = observer;
  if (ship.status !== 'present' || !isWorking(ship, item)) return false;
  emit(world, ship, item);
  // Counted by the tick, so that a sweep between two steps is paid for too.
  if (world.tick > startTick) item.store++;
  const { reachNm } = item.fitting.gear;
  // The front's radius grows with the root of the time.
  const frontSquared = (reachNm * reachNm * (world.tick - startTick)) / (endTick - startTick);
  const crossings: Crossing[] = [];
  const reachesPlayer =
    world.chunks.length > 0 && [observer, ...ping.allies].some(({ isPlayer }) => isPlayer);
  for (const subject of (reachesPlayer ? near.withChunks : near.entities)(ship, frontSquared)) {
    if (judged.has(subject) || subject.status !== 'present') continue;
    judged.add(subject);
    const crossing = isOwn(ship, subject) ? null : cross(senses, ping, subject, world);
    if (crossing) crossings.push(crossing);
  }
  if (crossings.length > 0) shareEchoes(senses, ping, crossings);
  return world.tick < endTick;
}

export function sweepPings(senses: Senses, world: World): void {
  const near = {
    entities: nearbyAmong(() => world.entities),
    withChunks: nearbyAmong(() => subjectsOf(world, true)),
  };
  senses.pings = senses.pings.filter((ping) => {
    if (sweep(senses, ping, world, near)) return true;
    ping.observer.book.sweep = null;
    return false;
  });
}
