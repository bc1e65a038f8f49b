/** What lies under a point of the scope. */
import { distanceNm as distance, type Point } from '../../../math/geometry.js';
import { nearestOnSegment } from '../../../math/shapes.js';
import type { Picture, TrackView } from '../../../picture/types.js';
import { mostPressing } from '../tracks/attention.js';
import { linedBearings } from '../tracks/bearings.js';
import { rangedTrackIn } from '../../scope/find-track.js';
import { markOn, type Mark } from '../orders/measure.js';
import { isClutter } from '../../scope/symbols.js';
import { placeTrack, toChart, toScreen, type View } from '../../scope/camera.js';
import { along } from '../../scope/pen.js';

const SYMBOL_PICK_PX = 24;
/** A ship is easier to pick than the rocks and the lines around her. A finger is given more room for a line. */
const [SMALL_PICK_PX, FINGER_PICK_PX] = [12, 20];
const SNAP_PX = 14;
/** Every bearing starts at the ship, so this near to its start a line could be any of them. */
const LINE_ROOT_PX = 30;

/** The ends of a track's bearing line, if it has one. The far one is well off the scope. */
export function bearingLineOf(view: View, { strobe }: TrackView, fromPx = 0): [Point, Point] | undefined {
  if (!strobe) return undefined;
  const start = toScreen(view, strobe);
  const farPx = distance(start, { x: 0, y: 0 }) + view.widthPx + view.heightPx;
  return [along(start, strobe.bearing, fromPx), along(start, strobe.bearing, farPx)];
}

/** Only what is drawn can be picked: not every track has a line, or a mark at the edge. */
export function trackAt(picture: Picture, view: View, point: Point, isFinger = false): number | null {
  const pressing = mostPressing(picture);
  let nearest: number | null = null;
  let leastShare = 1;
  const weigh = ({ number }: TrackView, at: Point, reachPx: number): void => {
    const share = distance(at, point) / reachPx;
    if (share < leastShare) [nearest, leastShare] = [number, share];
  };
  for (const track of picture.tracks) {
    const at = placeTrack(view, track);
    if (at.isOffScope && (isClutter(track) || track.status === 'destroyed' || !pressing.includes(track)))
      continue;
    weigh(track, at, isClutter(track) ? SMALL_PICK_PX : SYMBOL_PICK_PX);
  }
  // A click on a symbol is meant for it, whatever line runs under it.
  if (leastShare < SNAP_PX / SYMBOL_PICK_PX) return nearest;
  for (const track of linedBearings(picture)) {
    const ends = bearingLineOf(view, track, LINE_ROOT_PX);
    if (ends) weigh(track, nearestOnSegment(point, ...ends), isFinger ? FINGER_PICK_PX : SMALL_PICK_PX);
  }
  return nearest;
}

/** The place under a point. If it `snaps`, a mark on the ship or on a track's symbol follows it. */
export function markAt(picture: Picture, view: View, point: Point, snaps: boolean): Mark {
  if (!snaps) return toChart(view, point);
  const track = rangedTrackIn(picture, trackAt(picture, view, point));
  const trackPx = track ? distance(placeTrack(view, track), point) : Infinity;
  const shipPx = distance(toScreen(view, picture.ownship), point);
  if (Math.min(trackPx, shipPx) > SNAP_PX) return toChart(view, point);
  return track && trackPx < shipPx ? markOn(track, track.number) : markOn(picture.ownship, 'ship');
}
