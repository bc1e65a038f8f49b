/** The station that the player has ordered for each consort, which may not be where she is. */
import { headingOf } from '../math/angles.js';
import type { Point } from '../math/geometry.js';
import type { Place } from '../sim/command/orders/order.js';
import { pendingOf, type Situation } from '../sim/command/orders/situation.js';
import type { StationView } from './types.js';

function pointOf(place: Place, ship: Point): Point {
  if ('pos' in place) return place.pos;
  const way = headingOf(place.bearing);
  return { x: ship.x + way.x * place.nm, y: ship.y + way.y * place.nm };
}

export function viewStations(situation: Situation): StationView[] {
  const { command, book, ship } = situation;
  const places = new Map<number, Place | null>(command.consortStations);
  for (const { track, place } of pendingOf(situation, 'station')) places.set(track, place);
  return [...places].flatMap(([track, place]) => {
    const consort = book.tracks.get(track);
    if (!place || !consort || consort.status === 'destroyed') return [];
    const { x, y } = pointOf(place, ship);
    return { track, x, y };
  });
}
