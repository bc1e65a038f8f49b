/** The life of a track: found, held, lost, regained, ended. */
import type { Rung } from '../../../content/schema/rung.js';
import { coasted } from '../../../math/geometry.js';
import { NEVER_TICK, secondsToTicks } from '../../../math/units.js';
import { DATALINK, evidenceFrom, HOSTILE_ACT, isPlotted, LIE, type Track } from '../../belief/track.js';
import { fixOf, type Entity } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import { gather, scrutinise, updateAppearance } from '../identify/evidence.js';
import { associate, notice, type Association, type Observer } from '../observer.js';
import { areAllies } from '../sides.js';
import { updateFix } from './fixes.js';

/** How long a munition's track outlives it, so that the crew can still speak of it. */
const SPENT_TRACK_TICKS = 30;

/** Marks a munition's track as inbound and hostile, with no order needed. */
export function recogniseMunition(observer: Observer, association: Association, world: World): void {
  const { track } = association;
  if (!association.subject.munition || track.munition || !isPlotted(track)) return;
  association.track.munition = true;
  observer.book.inbound.push(track);
  observer.threats.push(association);
  observer.threatTick = 0;
  scrutinise(observer, association, world, HOSTILE_ACT, { closeLook: true });
  notice(observer, { type: 'inbound', track: track.number });
}

/** Takes a rung that needs no order, and tells the crew if it finds something new. */
export function takeRung(
  observer: Observer,
  association: Association,
  world: World,
  rung: Rung | undefined,
): void {
  if (!rung) return;
  const before = evidenceFrom(association.track, rung.id);
  if (before?.answered) return;
  const answered = gather(observer, association, world, rung);
  if ((answered || !before) && association.track.background === null)
    notice(observer, { type: 'rung-done', track: association.track.number, rung: rung.id, answered });
}

/** Returns the subject's association, first giving its track a number and a place in the book if need be. */
export function addToBook(observer: Observer, subject: Entity): Association {
  const association = associate(observer, subject);
  if (association.track.number !== 0) return association;
  association.track.number = ++observer.lastNumber;
  observer.associations.push(association);
  observer.byNumber.set(association.track.number, association);
  observer.book.tracks.set(association.track.number, association.track);
  return association;
}

function plotFirst(observer: Observer, association: Association, world: World): void {
  const { track, subject } = association;
  const { presence } = world.theatre.automatic;
  association.believed = subject.claim;
  updateAppearance(association);
  // An observer that is outside the disguise's arc from the first is never taken in by it.
  if (subject.claim) scrutinise(observer, association, world, LIE, {});
  track.altitudeFt = subject.altitudeFt;
  notice(observer, { type: 'track-new', track: track.number });
  if (presence) gather(observer, association, world, presence, presence.seconds > 0 ? 0 : 1);
  if (!areAllies(observer.ship, subject)) return;
  track.takesStation = subject.comms.takesStation;
  scrutinise(observer, association, world, DATALINK, { closeLook: true });
}

/** The subject is in view: it gets a track, or its old one back. */
export function holdTrack(observer: Observer, subject: Entity, world: World): Association {
  const association = addToBook(observer, subject);
  const { track } = association;
  if (track.status === 'held') return association;
  const isFirst = association.believed === undefined;
  track.status = 'held';
  track.fix = fixOf(subject, world.tick);
  track.strobe = null;
  association.forgetTick = NEVER_TICK;
  association.checkTick = observer.checkTick = 0;
  if (track.munition) association.threatTick = observer.threatTick = 0;
  if (isFirst) plotFirst(observer, association, world);
  else notice(observer, { type: 'track-regained', track: track.number });
  if (!subject.munition) takeRung(observer, association, world, world.theatre.automatic.transponder);
  recogniseMunition(observer, association, world);
  return association;
}

function forgetAt(observer: Observer, association: Association, tick: number): void {
  association.forgetTick = tick;
  observer.forgetTick = Math.min(observer.forgetTick, tick);
}

/** The tick on which the last close look that is on its way to the track will report, or else the present one. */
const awaitedTick = ({ book }: Observer, { number }: Track, { theatre, tick }: World): number =>
  book.underway
    .filter(({ track, rung }) => track === number && theatre.rungs.get(rung)?.rung.probe === 'look')
    .reduce((last, { doneTick }) => Math.max(last, doneTick), tick);

/**
 * Starts, or starts again, the time for which a contact that is not held is remembered. A lost track outlasts a probe
 * that is on its way to it, whose report would otherwise be thrown away.
 */
export function remember(observer: Observer, association: Association, world: World): void {
  const { tick } = world;
  const { rules } = world.theatre;
  const { bearingMemorySeconds, keepsLostTracks } = rules.sensing;
  const memoryTicks = secondsToTicks(bearingMemorySeconds);
  // Munitions are always forgotten: a long fight launches them without number.
  if (association.track.munition && association.subject.launchedBy)
    forgetAt(observer, association, tick + secondsToTicks(rules.munitionMemorySeconds));
  else if (association.track.fix === null) forgetAt(observer, association, tick + memoryTicks);
  else if (!keepsLostTracks)
    forgetAt(observer, association, awaitedTick(observer, association.track, world) + memoryTicks);
}

function dropThreat(observer: Observer, association: Association): void {
  const index = association.track.munition ? observer.threats.indexOf(association) : -1;
  if (index < 0) return;
  observer.threats = observer.threats.toSpliced(index, 1);
  observer.book.inbound = observer.book.inbound.toSpliced(index, 1);
}

function forget(observer: Observer, association: Association): void {
  const { subject, track } = association;
  const { book } = observer;
  observer.bySubject.delete(subject);
  observer.byNumber.delete(track.number);
  book.tracks.delete(track.number);
  dropThreat(observer, association);
  book.underway = book.underway.filter((underway) => underway.track !== track.number);
  book.revision++;
  if (!observer.log || track.munition) return;
  if (subject.background === null && !subject.launchedBy) observer.dropped.set(subject, track);
  if (track.background === null) notice(observer, { type: 'track-dropped', track: track.number });
}

export function forgetDue(observer: Observer, { tick }: World): void {
  observer.forgetTick = NEVER_TICK;
  observer.associations = observer.associations.filter((association) => {
    if (association.forgetTick <= tick) forget(observer, association);
    else observer.forgetTick = Math.min(observer.forgetTick, association.forgetTick);
    return association.forgetTick > tick;
  });
}

export function loseTrack(observer: Observer, association: Association, world: World): void {
  const { track } = association;
  if (track.status !== 'held') return;
  track.status = 'stale';
  track.altitudeFt = association.subject.altitudeFt;
  // It was last in view one move ago.
  track.fix = fixOf(coasted(fixOf(association.subject, world.tick), world.tick - 1), world.tick - 1);
  association.dwellTicks += Math.max(0, world.tick - 1 - (association.dwellCountedTick ?? world.tick));
  association.dwellCountedTick = null;
  remember(observer, association, world);
  notice(observer, { type: 'track-lost', track: track.number });
}

/** For a subject that was seen to leave, or was searched for and is not there. One that leaves unseen is only remembered. */
export function dropTrack(observer: Observer, association: Association, world: World): void {
  updateFix(association, world.tick);
  association.track.status = 'stale';
  association.forgetTick = world.tick;
  forgetDue(observer, world);
}

/** For a subject that was seen to be destroyed, or whose wreck was found. */
export function markDestroyed(observer: Observer, association: Association, world: World): void {
  const { track, subject } = association;
  const { x, y, headingX, headingY } = subject;
  track.fix = fixOf({ x, y, headingX, headingY, speedKt: 0 }, world.tick);
  track.altitudeFt = subject.altitudeFt;
  track.status = 'destroyed';
  track.strobe = track.paint = null;
  track.reveals = [];
  dropThreat(observer, association);
  observer.book.revision++;
  forgetAt(
    observer,
    association,
    track.munition && subject.launchedBy ? world.tick + SPENT_TRACK_TICKS : NEVER_TICK,
  );
}
