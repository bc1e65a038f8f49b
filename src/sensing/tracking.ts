/** The life of a track: found, held, lost, regained, ended. */
import { HOSTILE_ACT } from '../belief/track.js';

import type { Theatre } from '../content/theatre.js';
import { distanceSquared } from '../math/geometry.js';
import { secondsToTicks } from '../math/units.js';
import { fixOf, isWorking, itemsOf, type Entity } from '../world/entity.js';
import type { World } from '../world/world.js';
import { gather, scrutinise } from './evidence.js';
import { isTracked } from './gain.js';
import { linkTo, notice, sensorsFor, type Link, type Observer } from './observer.js';

/** How long a munition's track outlives it, so that the crew can still speak of it. */
const SPENT_TRACK_TICKS = 30;

export const isInView = (observer: Observer, { subject }: Link): boolean =>
  isTracked(sensorsFor(observer, subject), observer.ship, subject, distanceSquared(observer.ship, subject));

/** A weapon in flight is a hostile act in itself, and the crew needs no order to say so. */
export function recogniseMunition(observer: Observer, link: Link, world: World): void {
  if (!link.subject.munition || link.track.munition) return;
  link.track.munition = true;
  link.lookNm = null;
  observer.book.inbound.push(link.track);
  scrutinise(observer, link, world, HOSTILE_ACT, { hostileAct: true });
  notice(observer, { type: 'inbound', track: link.track.number });
}

function lookNm({ ship }: Observer, subject: Entity, { automatic }: Theatre): number | null {
  const rung = automatic.look;
  if (!rung || rung.blindTo.includes(subject.design.domain.id)) return null;
  const lookouts = itemsOf(ship, 'instrument').find(
    (item) => item.fitting.gear.serves === rung.id && isWorking(ship, item),
  );
  return lookouts?.fitting.gear.reachNm ?? null;
}

/** Opens a track on a subject that has come into view for the first time. */
export function detect(observer: Observer, subject: Entity, world: World): void {
  const link = linkTo(observer, subject);
  const { track } = link;
  track.number = ++observer.lastNumber;
  track.status = 'held';
  track.fix = subject.fix;
  link.lookNm = lookNm(observer, subject, world.theatre);
  observer.checkTick = 0;
  observer.links.push(link);
  observer.linkByNumber.set(track.number, link);
  observer.book.tracks.set(track.number, track);
  notice(observer, { type: 'track-new', track: track.number });

  const { presence } = world.theatre.automatic;
  if (presence) gather(observer, link, world, presence, 0);
  recogniseMunition(observer, link, world);
}

function forgetLater(observer: Observer, link: Link, tick: number): void {
  // Only munitions are forgotten: a long fight launches them without number.
  if (!link.subject.launchedBy) return;
  link.forgetTick = tick;
  observer.forgetTick = Math.min(observer.forgetTick, tick);
}

function forget(observer: Observer, link: Link): void {
  const { book } = observer;

  observer.linkBySubject.delete(link.subject);
  observer.linkByNumber.delete(link.track.number);
  observer.searchTick = 0;
  book.tracks.delete(link.track.number);
  book.inbound = book.inbound.filter((track) => track !== link.track);
  book.underway = book.underway.filter(({ track }) => track !== link.track.number);
  book.revision++;
}

export function forgetDue(observer: Observer, { tick }: World): void {
  observer.forgetTick = Infinity;
  observer.links = observer.links.filter((link) => {
    if (link.forgetTick <= tick) forget(observer, link);
    else observer.forgetTick = Math.min(observer.forgetTick, link.forgetTick);
    return link.forgetTick > tick;
  });
}

export function lose(observer: Observer, link: Link, world: World): void {
  if (link.track.status !== 'held') return;
  link.track.status = 'stale';
  link.track.fix = { ...link.track.fix };
  link.dwellTicks += Math.max(0, world.tick - 1 - (link.dwellCountedTick ?? world.tick));
  link.dwellCountedTick = null;
  forgetLater(observer, link, world.tick + secondsToTicks(world.theatre.rules.munitionMemorySeconds));
  notice(observer, { type: 'track-lost', track: link.track.number });
}

/** Marks a track as seen to end. */
export function close(observer: Observer, link: Link, world: World): void {
  link.track.fix = { ...fixOf(link.subject, world.tick), speedKt: 0 };
  link.track.status = 'destroyed';
  observer.book.inbound = observer.book.inbound.filter((track) => track !== link.track);
  observer.book.revision++;
  forgetLater(observer, link, world.tick + SPENT_TRACK_TICKS);
}

export function regain(observer: Observer, link: Link, world: World): void {
  link.track.status = 'held';
  link.track.fix = link.subject.fix;
  link.forgetTick = Infinity;
  notice(observer, { type: 'track-regained', track: link.track.number });
  recogniseMunition(observer, link, world);
}
