/** The life of a track: found, held, lost, regained, ended. */
import { HOSTILE_ACT } from '../belief/track.js';
import type { Rung } from '../content/schema/theatre.js';
import type { Theatre } from '../content/theatre.js';
import { distanceSquared } from '../math/geometry.js';
import { secondsToTicks } from '../math/units.js';
import { isWorking, itemsOf, type Entity } from '../world/entity.js';
import type { World } from '../world/world.js';
import { dwell, gather, scrutinise } from './evidence.js';
import { isTracked } from './gain.js';
import { linkTo, notice, type Link, type Observer } from './observer.js';

/** How long a munition's track outlives it, so that the crew can still speak of it. */
const SPENT_TRACK_TICKS = 30;

const automaticRung = ({ ladder }: Theatre, probe: Rung['probe']): Rung | undefined =>
  ladder.find((rung) => rung.automatic && rung.probe === probe);

export function takeFix({ track, subject }: Link, tick: number): void {
  track.x = subject.x;
  track.y = subject.y;
  track.headingX = subject.headingX;
  track.headingY = subject.headingY;
  track.speedKt = subject.speedKt;
  track.fixTick = tick;
}

export const isInView = ({ ship }: Observer, { sensors, subject }: Link): boolean =>
  isTracked(sensors, ship, subject, distanceSquared(ship, subject));

/** A weapon in flight is a hostile act in itself, and the crew needs no order to say so. */
export function recogniseMunition(observer: Observer, link: Link, world: World): void {
  if (!link.subject.munition || link.track.munition) return;
  link.track.munition = true;
  link.lookRangeSquared = -1;
  observer.book.inbound.push(link.track);
  scrutinise(observer, link, world, HOSTILE_ACT, { hostileAct: true });
  notice(observer, { type: 'inbound', track: link.track.number });
}

function lookRangeSquared({ ship }: Observer, subject: Entity, theatre: Theatre): number {
  const rung = automaticRung(theatre, 'look');
  if (!rung || rung.blindTo.includes(subject.design.domain.id)) return -1;
  const lookouts = itemsOf(ship, 'instrument').find(
    (item) => item.fitting.gear.serves === rung.id && isWorking(ship, item),
  );
  return lookouts ? lookouts.fitting.gear.reachNm * lookouts.fitting.gear.reachNm : -1;
}

/** Opens a track on a subject that has come into view for the first time. */
export function detect(observer: Observer, subject: Entity, world: World): void {
  const link = linkTo(observer, subject);
  const { track } = link;
  track.number = ++observer.lastNumber;
  track.status = 'held';
  link.sensors = observer.sensorsByDomain[track.domain.index] ?? [];
  link.lookRangeSquared = lookRangeSquared(observer, subject, world.theatre);
  observer.links.push(link);
  observer.linkByNumber.set(track.number, link);
  observer.book.tracks.set(track.number, track);
  takeFix(link, world.tick);
  notice(observer, { type: 'track-new', track: track.number });

  const passive = automaticRung(world.theatre, 'presence');
  if (passive) {
    link.dwellTicksLeft = Math.max(1, secondsToTicks(passive.seconds));
    gather(observer, link, world, passive, 0);
  }
  recogniseMunition(observer, link, world);
}

function forgetLater(link: Link, tick: number): void {
  // Only munitions are forgotten: a long fight launches them without number.
  if (link.subject.launchedBy) link.forgetTick = tick;
}

function forget(observer: Observer, link: Link): void {
  const { book } = observer;
  observer.links = observer.links.filter((other) => other !== link);
  observer.linkBySubject.delete(link.subject);
  observer.linkByNumber.delete(link.track.number);
  observer.searchTick = 0;
  book.tracks.delete(link.track.number);
  book.inbound = book.inbound.filter((track) => track !== link.track);
  book.underway = book.underway.filter(({ track }) => track !== link.track.number);
  book.revision++;
}

export function lose(observer: Observer, link: Link, world: World): void {
  if (link.track.status !== 'held') return;
  link.track.status = 'stale';
  forgetLater(link, world.tick + secondsToTicks(world.theatre.rules.munitionMemorySeconds));
  notice(observer, { type: 'track-lost', track: link.track.number });
}

/** Marks a track as seen to end. */
export function close(observer: Observer, link: Link, world: World): void {
  takeFix(link, world.tick);
  link.track.status = 'destroyed';
  link.track.speedKt = 0;
  observer.book.inbound = observer.book.inbound.filter((track) => track !== link.track);
  observer.book.revision++;
  forgetLater(link, world.tick + SPENT_TRACK_TICKS);
}

function regain(observer: Observer, link: Link, world: World): void {
  link.track.status = 'held';
  link.forgetTick = Infinity;
  notice(observer, { type: 'track-regained', track: link.track.number });
  recogniseMunition(observer, link, world);
}

function look(observer: Observer, link: Link, world: World): void {
  const rung = automaticRung(world.theatre, 'look');
  link.lookRangeSquared = -1;
  if (rung)
    notice(observer, {
      type: 'rung-done',
      track: link.track.number,
      rung: rung.id,
      answered: gather(observer, link, world, rung),
    });
}

/** One tick of every open track. This is the engine's hottest loop: it allocates nothing in the usual case. */
export function holdTracks(observer: Observer, world: World): void {
  const { ship } = observer;
  const { tick, theatre } = world;
  const nearSquared = theatre.rules.alertNm * theatre.rules.alertNm;
  for (const link of observer.links) {
    const { subject, track } = link;
    const dx = subject.x - ship.x;
    const dy = subject.y - ship.y;
    const rangeSquared = dx * dx + dy * dy;
    if (subject.status !== 'present' || !isTracked(link.sensors, ship, subject, rangeSquared)) {
      // Whether a death was seen is settled when the news of it is perceived.
      if (subject.status === 'present') lose(observer, link, world);
      if (tick >= link.forgetTick) forget(observer, link);
      continue;
    }

    takeFix(link, tick);
    if (track.status === 'stale') regain(observer, link, world);
    if (link.dwellTicksLeft > 0) {
      const passive = automaticRung(theatre, 'presence');
      if (passive) dwell(observer, link, world, passive);
    }
    if (rangeSquared <= link.lookRangeSquared) look(observer, link, world);
    if (rangeSquared <= nearSquared !== link.near) {
      link.near = !link.near;
      if (link.near) notice(observer, { type: 'track-near', track: track.number });
    }
  }
}
