/**
 * Info is how well light and pings hold a subject. Each observer keeps it in a flat table by slot,
 * and touches a track only when the subject's level changes.
 */
import type { Rules } from '../../../content/schema/rules.js';
import { saturate } from '../../../math/scalar.js';
import type { Entity } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import { sketch } from '../identify/hull.js';
import { dropWreckedReveals } from '../identify/reveals.js';
import { LEVEL_MASK, type Observer } from '../observer.js';
import type { Senses } from '../senses.js';
import { hold, lose, takeRung } from '../tracks/lifecycle.js';
import { attends } from './attention.js';
import { isInView } from './view.js';
export const UNSEEN = 0;
const TRACKED = 1;
export const IDENTIFIED = 2;

export const levelOf = (info: number, { trackedAbove, identifiedFrom }: Rules['sensing']): number =>
  info >= identifiedFrom ? IDENTIFIED : info > trackedAbove ? TRACKED : UNSEEN;

export function makeRoom(observer: Observer, { slotCount }: World): void {
  if (observer.info.length >= slotCount) return;
  const length = Math.ceil(slotCount * 1.25);
  const [info, levels] = [new Float32Array(length), new Uint8Array(length)];
  info.set(observer.info);
  levels.set(observer.levels);
  Object.assign(observer, { info, levels });
}

export function changeLevel(observer: Observer, subject: Entity, level: number, world: World): void {
  if (level === UNSEEN) {
    const link = observer.linkBySubject.get(subject);
    if (link && !isInView(observer, subject, world)) lose(observer, link, world);
    return;
  }
  const link = hold(observer, subject, world);
  if (level < IDENTIFIED) return;
  dropWreckedReveals(observer, link);
  if (link.track.identified) return;
  link.track.identified = true;
  sketch(link);
  observer.book.revision++;
  if (!subject.munition) takeRung(observer, link, world, world.theatre.automatic.profile);
}

/** One impulse, as from a ping. `gain` is in thresholds. */
export function addInfo(observer: Observer, subject: Entity, gain: number, world: World): void {
  const { sensing } = world.theatre.rules;
  const { slot } = subject;
  makeRoom(observer, world);
  observer.info[slot] = saturate((observer.info[slot] ?? 0) + gain * sensing.trackedAbove);
  const before = observer.levels[slot] ?? 0;
  const level = levelOf(observer.info[slot], sensing);
  if (level === (before & LEVEL_MASK) || !attends(observer, subject, world)) return;
  observer.levels[slot] = (before & ~LEVEL_MASK) | level;
  changeLevel(observer, subject, level, world);
}

/** For an entity that is gone, once every observer has had the news. */
export function releaseSlot(senses: Senses, entity: Entity, world: World): void {
  for (const { info, levels } of senses.observers)
    if (entity.slot < info.length) info[entity.slot] = levels[entity.slot] = 0;
  world.freeSlots.push(entity.slot);
  entity.slot = -1;
  const observer = senses.byShip.get(entity);
  if (!observer || observer.isPlayer) return;
  senses.byShip.delete(entity);
  senses.observers = senses.observers.filter((other) => other !== observer);
}
