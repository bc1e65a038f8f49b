/**
 * A track's fix is a copy of where its subject was on some tick, and never the subject's own. Copying every held track
 * on every tick would be a crowd's greatest cost, so whoever is about to read a book brings it up to date first.
 * A reader that does not would make the game depend on when somebody last asked for a picture.
 */
import type { Fix } from '../../../math/geometry.js';
import { copyFix, fixOf, type Entity } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import type { Association, Observer } from '../observer.js';

export function updateFix({ subject, track }: Association, tick: number): void {
  const { fix } = track;
  if (!fix || track.status !== 'held') return;
  track.altitudeFt = subject.altitudeFt;
  copyFix(fix, subject, tick);
}

export function updateFixes({ associations }: Observer, { tick }: World): void {
  for (const association of associations) updateFix(association, tick);
}

export function updateFixOf({ byNumber }: Observer, track: number, { tick }: World): void {
  const association = byNumber.get(track);
  if (association) updateFix(association, tick);
}

/** A copy of the observer's fix on that subject, or null if it has none. */
export function latestFix({ bySubject }: Observer, subject: Entity, { tick }: World): Fix | null {
  const association = bySubject.get(subject);
  if (association) updateFix(association, tick);
  const fix = association?.track.fix;
  return fix ? fixOf(fix, fix.tick) : null;
}
