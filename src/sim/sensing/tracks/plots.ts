/**
 * A track's plot is a copy of where its subject was on some tick, and never the subject's own. Copying every held track
 * on every tick would be a fleet's greatest cost, so whoever is about to act on a book brings it up to date first.
 */
import type { Fix } from '../../../math/geometry.js';
import type { Track } from '../../belief/track.js';
import { fixOf, type Entity } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import type { Link, Observer } from '../observer.js';

function updatePlot({ subject, track: { fix, status } }: Link, tick: number): void {
  if (!fix || status !== 'held') return;
  fix.x = subject.x;
  fix.y = subject.y;
  fix.headingX = subject.headingX;
  fix.headingY = subject.headingY;
  fix.speedKt = subject.speedKt;
  fix.tick = tick;
}

export function updatePlots({ links }: Observer, { tick }: World): void {
  for (const link of links) updatePlot(link, tick);
}

export function updatePlotOf({ linkByNumber }: Observer, { number }: Track, { tick }: World): void {
  const link = linkByNumber.get(number);
  if (link) updatePlot(link, tick);
}

/** A copy of the observer's plot of that subject, or null if it has none. */
export function latestPlot({ linkBySubject }: Observer, subject: Entity, { tick }: World): Fix | null {
  const link = linkBySubject.get(subject);
  if (link) updatePlot(link, tick);
  const fix = link?.track.fix;
  return fix ? fixOf(fix, fix.tick) : null;
}
