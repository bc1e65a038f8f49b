/** The life of a track: found, held, lost, regained, ended. */
import type { Rung } from '../../../content/schema/theatre.js';
import type { Theatre } from '../../../content/model/theatre.js';
import { coasted } from '../../../math/geometry.js';
import { secondsToTicks } from '../../../math/units.js';
import { DATALINK, evidenceFrom, HOSTILE_ACT, isPlotted, LIE } from '../../belief/track.js';
import { fixOf, type Entity } from '../../world/entity.js';
import { isWorking, itemsOf } from '../../world/items.js';
import type { World } from '../../world/world.js';
import { gather, scrutinise, updateAppearance } from '../identify/evidence.js';
import { linkTo, notice, type Link, type Observer } from '../observer.js';
import { areAllies } from '../sides.js';

/** How long a munition's track outlives it, so that the crew can still speak of it. */
const SPENT_TRACK_TICKS = 30;

/** Marks a munition's track as inbound and hostile, with no order needed. */
export function recogniseMunition(observer: Observer, link: Link, world: World): void {
  const { track } = link;
  if (!link.subject.munition || track.munition || !isPlotted(track)) return;
  link.track.munition = true;
  link.lookNm = null;
  observer.book.inbound.push(track);
  scrutinise(observer, link, world, HOSTILE_ACT, { closeLook: true });
  notice(observer, { type: 'inbound', track: track.number });
}

function lookNm({ ship }: Observer, subject: Entity, { automatic }: Theatre): number | null {
  const rung = automatic.look;
  if (!rung || rung.blindTo.includes(subject.design.domain.id)) return null;
  const lookouts = itemsOf(ship, 'instrument').find(
    (item) => item.fitting.gear.serves === rung.id && isWorking(ship, item),
  );
  return lookouts?.fitting.gear.reachNm ?? null;
}

/** Takes a rung that needs no order, and tells the crew if it finds something new. */
export function takeRung(observer: Observer, link: Link, world: World, rung: Rung | undefined): void {
  if (!rung) return;
  const before = evidenceFrom(link.track, rung.id);
  if (before?.answered) return;
  const answered = gather(observer, link, world, rung);
  if ((answered || !before) && link.track.background === null)
    notice(observer, { type: 'rung-done', track: link.track.number, rung: rung.id, answered });
}

/** Returns the subject's link, first giving its track a number and a place in the book if need be. */
export function addToBook(observer: Observer, subject: Entity): Link {
  const link = linkTo(observer, subject);
  if (link.track.number !== 0) return link;
  link.track.number = ++observer.lastNumber;
  observer.links.push(link);
  observer.linkByNumber.set(link.track.number, link);
  observer.book.tracks.set(link.track.number, link.track);
  return link;
}

function plotFirst(observer: Observer, link: Link, world: World): void {
  const { track, subject } = link;
  const { presence } = world.theatre.automatic;
  link.believed = subject.claim;
  updateAppearance(link);
  // An observer that is outside the disguise's arc from the first is never taken in by it.
  if (subject.claim) scrutinise(observer, link, world, LIE, {});
  track.altitudeFt = subject.altitudeFt;
  link.lookNm = lookNm(observer, subject, world.theatre);
  notice(observer, { type: 'track-new', track: track.number });
  if (presence) gather(observer, link, world, presence, presence.seconds > 0 ? 0 : 1);
  if (!areAllies(observer.ship, subject)) return;
  track.takesStation = subject.comms.takesStation;
  scrutinise(observer, link, world, DATALINK, { closeLook: true });
}

/** The subject is in view: it gets a track, or its old one back. */
export function holdTrack(observer: Observer, subject: Entity, world: World): Link {
  const link = addToBook(observer, subject);
  const { track } = link;
  if (track.status === 'held') return link;
  const isFirst = track.fix === null;
  track.status = 'held';
  track.fix = fixOf(subject, world.tick);
  track.strobe = null;
  link.forgetTick = Infinity;
  link.checkTick = observer.checkTick = 0;
  if (isFirst) plotFirst(observer, link, world);
  else notice(observer, { type: 'track-regained', track: track.number });
  if (!subject.munition) takeRung(observer, link, world, world.theatre.automatic.transponder);
  recogniseMunition(observer, link, world);
  return link;
}

function forgetAt(observer: Observer, link: Link, tick: number): void {
  link.forgetTick = tick;
  observer.forgetTick = Math.min(observer.forgetTick, tick);
}

/** Starts, or starts again, the time for which a contact that is not held is remembered. */
export function remember(observer: Observer, link: Link, { theatre: { rules }, tick }: World): void {
  const { bearingMemorySeconds, keepsLostTracks } = rules.sensing;
  // Munitions are always forgotten: a long fight launches them without number.
  if (link.track.munition && link.subject.launchedBy)
    forgetAt(observer, link, tick + secondsToTicks(rules.munitionMemorySeconds));
  else if (!keepsLostTracks || link.track.fix === null)
    forgetAt(observer, link, tick + secondsToTicks(bearingMemorySeconds));
}

function forget(observer: Observer, { subject, track }: Link): void {
  const { book } = observer;
  observer.linkBySubject.delete(subject);
  observer.linkByNumber.delete(track.number);
  book.tracks.delete(track.number);
  book.inbound = book.inbound.filter((other) => other !== track);
  book.underway = book.underway.filter((underway) => underway.track !== track.number);
  book.revision++;
  if (!observer.log || track.munition) return;
  if (subject.background === null && !subject.launchedBy) observer.dropped.set(subject, track);
  if (track.background === null) notice(observer, { type: 'track-dropped', track: track.number });
}

export function forgetDue(observer: Observer, { tick }: World): void {
  observer.forgetTick = Infinity;
  observer.links = observer.links.filter((link) => {
    if (link.forgetTick <= tick) forget(observer, link);
    else observer.forgetTick = Math.min(observer.forgetTick, link.forgetTick);
    return link.forgetTick > tick;
  });
}

export function loseTrack(observer: Observer, link: Link, world: World): void {
  const { track } = link;
  if (track.status !== 'held') return;
  track.status = 'stale';
  // It was last in view one move ago.
  track.fix = fixOf(coasted(fixOf(link.subject, world.tick), world.tick - 1), world.tick - 1);
  link.dwellTicks += Math.max(0, world.tick - 1 - (link.dwellCountedTick ?? world.tick));
  link.dwellCountedTick = null;
  remember(observer, link, world);
  notice(observer, { type: 'track-lost', track: track.number });
}

/** For a subject that was seen to be destroyed, or whose wreck was found. */
export function markDestroyed(observer: Observer, link: Link, world: World): void {
  const { track, subject } = link;
  const { x, y, headingX, headingY } = subject;
  track.fix = fixOf({ x, y, headingX, headingY, speedKt: 0 }, world.tick);
  track.status = 'destroyed';
  track.strobe = track.paint = null;
  track.reveals = [];
  observer.book.inbound = observer.book.inbound.filter((other) => other !== track);
  observer.book.revision++;
  forgetAt(observer, link, track.munition && subject.launchedBy ? world.tick + SPENT_TRACK_TICKS : Infinity);
}
