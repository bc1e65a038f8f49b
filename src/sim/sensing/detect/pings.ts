/** A ping finds a cold ship, which light cannot. It also warns all that it crosses, and is heard by more. */
import type { GearOf } from '../../../content/schema/gear.js';
import { evaluate } from '../../../content/model/stat.js';
import { angleBetweenDeg } from '../../../math/angles.js';
import { clarityAlong, discsAround } from '../../../math/clouds.js';
import { directionTo } from '../../../math/geometry.js';
import { LIE } from '../../belief/track.js';
import { rangeBetweenNm, type Entity } from '../../world/entity.js';
import { workingItem, type Item } from '../../world/items.js';
import { nearbyAmong, type Nearby } from '../../world/nearby.js';
import { jammingOn } from '../../world/signature/jamming.js';
import type { Ping, World } from '../../world/world.js';
import { illuminate, warnSubject } from '../deception/illumination.js';
import { settleIdentity } from '../identify/evidence.js';
import type { Crossing, Observer, Report } from '../observer.js';
import { isHeeding, type Senses, type Sweep } from '../senses.js';
import { areAllies, isOwn } from '../sides.js';
import { apparentCrossSection, falseCrossSectionOf } from './appearance.js';
import { attends, keepsAll } from './attention.js';
import { withChunks } from './detect.js';
import { gain } from './gain.js';
import { addInfo, isFullyHeld } from './hold.js';
import { wakeForEcho } from './sleep.js';

const findsNm = (item: Item<GearOf<'pinger'>>): number => evaluate(item.fitting.gear.findsNm, item);

function addEcho(
  observer: Observer,
  { subject, falseCrossSection }: Pick<Crossing, 'subject' | 'falseCrossSection'>,
  reachNm: number,
  rangeNm: number,
  share: number,
  world: World,
): void {
  const { falloff } = world.theatre.rules.sensing;
  const crossSection = apparentCrossSection(observer, subject, world, falseCrossSection);
  addInfo(observer, subject, gain(crossSection, reachNm, rangeNm, falloff.radar, share), world);
}

/** Allows for ships moving before the report is delivered on the next tick. */
const SLACK_NM = 1;

/** A ship in a crowd passes over an ally's echo whose gain is below this, as most are. */
const FAINT_ECHO = 0.1;

/** Receives the echoes of an ally's ping. This needs a working pinger, but emits nothing. */
export function hearEchoes(
  observer: Observer,
  { from, crossings, reachNm, isPing }: Report & { says: 'echoes' },
  world: World,
): void {
  const { ship } = observer;
  const receiver = workingItem(ship, 'pinger');
  if (!receiver) return;
  const ownNm = findsNm(receiver);
  const falloff = world.theatre.rules.sensing.falloff.radar;
  const jamming = jammingOn(world, ship);
  const clouds = discsAround(world.cloudDiscs, ship);
  const apartNm = rangeBetweenNm(from, ship) - SLACK_NM;
  for (const crossing of crossings) {
    const { subject, rangeNm, clarity, falseCrossSection, isBurned } = crossing;
    // In a fleet most subjects are too far off, which this tells without reading where they are.
    if (rangeNm * (apartNm - rangeNm) >= reachNm * reachNm) continue;
    const backNm = rangeBetweenNm(subject, ship);
    const bothLegs = rangeNm * backNm;
    if (bothLegs >= reachNm * reachNm || subject.status !== 'present' || isOwn(ship, subject)) continue;
    if (observer.isInCrowd && !isBurned) {
      const loudest = Math.max(subject.design.hull.crossSection, falseCrossSection ?? 0);
      if (gain(loudest, ownNm, Math.sqrt(bothLegs), falloff, Math.sqrt(clarity)) < FAINT_ECHO) continue;
    }
    if (!attends(observer, subject)) continue;
    if (isPing && !isFullyHeld(observer, subject)) {
      const backClarity = clarityAlong(clouds(backNm), subject, ship);
      wakeForEcho(observer, subject, crossing.glowing, backClarity, world);
      addEcho(
        observer,
        crossing,
        ownNm,
        Math.sqrt(bothLegs),
        Math.sqrt(clarity * backClarity) * jamming,
        world,
      );
    }
    const association = isBurned ? observer.bySubject.get(subject) : undefined;
    if (association && !association.track.seenThrough)
      settleIdentity(observer, association, world, LIE, 'told');
  }
}

function pingSubject(
  senses: Senses,
  observer: Observer,
  { item, toward }: Ping,
  subject: Entity,
  world: World,
): Crossing | null {
  const { ship } = observer;
  const { beamDeg } = item.fitting.gear;
  if (beamDeg < 360 && angleBetweenDeg(toward, directionTo(ship, subject)) > beamDeg / 2) return null;
  const [rangeNm, clarity] = [rangeBetweenNm(ship, subject), clarityAlong(world.cloudDiscs, ship, subject)];
  const falseCrossSection = falseCrossSectionOf(subject, world);
  const share = clarity * jammingOn(world, ship);
  const glowing = senses.glows[subject.slot];
  wakeForEcho(observer, subject, glowing, clarity, world);
  addEcho(observer, { subject, falseCrossSection }, findsNm(item), rangeNm, share, world);
  warnSubject(senses, observer, subject, item, 'search', 0);
  return {
    subject,
    rangeNm,
    clarity,
    falseCrossSection,
    glowing,
    isBurned: illuminate(observer, subject, evaluate(item.fitting.gear.illumination, item), world),
  };
}

function shareEchoes(
  senses: Senses,
  allies: readonly Observer[],
  { ship, item }: Ping,
  crossings: readonly Crossing[],
): void {
  if (allies.length === 0 || crossings.length === 0) return;
  const { reachNm } = item.fitting.gear;
  const report = { says: 'echoes', from: ship, crossings, reachNm, isPing: true } as const;
  // The nearer a subject is to the pinger, the farther its echo carries.
  const heardNm = crossings.reduce(
    (most, { rangeNm }) => Math.max(most, rangeNm + (reachNm * reachNm) / rangeNm),
    0,
  );
  for (const to of allies)
    // Skip allies that have not spawned: they would read the report late, as if it were fresh.
    if (to.ship.status === 'present' && rangeBetweenNm(ship, to.ship) <= heardNm + SLACK_NM)
      senses.mail.push({ to, report });
}

function advanceSweep(
  senses: Senses,
  sweep: Sweep,
  ping: Ping,
  world: World,
  near: Record<'entities' | 'withChunks', Nearby>,
): void {
  const { ship, item, startTick, endTick } = ping;
  const { observer, passed, allies } = sweep;
  const { reachNm } = item.fitting.gear;
  // The front's radius grows with the root of the time.
  const frontSquared = (reachNm * reachNm * (world.tick - startTick)) / (endTick - startTick);
  const crossings: Crossing[] = [];
  const findsChunks = world.chunks.length > 0 && [observer, ...allies].some(keepsAll);
  for (const subject of (findsChunks ? near.withChunks : near.entities)(ship, frontSquared)) {
    if (passed.has(subject) || subject.status !== 'present') continue;
    passed.add(subject);
    const crossing = isOwn(ship, subject) ? null : pingSubject(senses, observer, ping, subject, world);
    if (crossing) crossings.push(crossing);
  }
  shareEchoes(senses, allies, ping, crossings);
  if (sweep.crowded.length > 0)
    sweep.strangers.push(...crossings.filter(({ subject }) => !areAllies(ship, subject)));
}

function startSweep(senses: Senses, ping: Ping): void {
  const { ship, item, startTick, endTick, toward } = ping;
  const observer = senses.byShip.get(ship);
  if (!observer) return;
  const allies = senses.observers.filter((other) => other !== observer && areAllies(ship, other.ship));
  senses.sweeps.set(ping, {
    observer,
    passed: new Set(),
    allies: allies.filter((ally) => !ally.isInCrowd),
    crowded: allies.filter((ally) => ally.isInCrowd),
    strangers: [],
  });
  const { reachNm, beamDeg } = item.fitting.gear;
  observer.book.sweep = { startTick, endTick, toward, reachNm, beamDeg };
}

export function sweepPings(senses: Senses, world: World): void {
  const near = {
    entities: nearbyAmong(() => world.entities),
    withChunks: nearbyAmong(() => withChunks(world)),
  };
  for (const ping of world.pings) if (!senses.sweeps.has(ping)) startSweep(senses, ping);
  for (const [ping, sweep] of senses.sweeps) {
    const isGoingOut = world.pings.includes(ping);
    const isOver = !isGoingOut || world.tick >= ping.endTick;
    // The front of a crowded ship's ping is moved only on steps, and at its end.
    if (isGoingOut && (isOver || isHeeding(sweep.observer, world)))
      advanceSweep(senses, sweep, ping, world, near);
    if (!isOver) continue;
    senses.sweeps.delete(ping);
    shareEchoes(senses, sweep.crowded, ping, sweep.strangers);
    sweep.observer.book.sweep = null;
  }
}
