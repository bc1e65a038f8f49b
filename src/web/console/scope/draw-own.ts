/** The ship and her business: her course, her shots, where she should be, and what she is looking at. */
import type { Point } from '../../../math/geometry.js';
import { secondsToHours } from '../../../math/units.js';
import type { Picture } from '../../../picture/types.js';
import { plotIn, type Session } from '../session.js';
import { isStill } from '../settings.js';
import { place, toScreen } from './camera.js';
import { leaderOf } from './draw-tracks.js';
import type { Label } from './labels.js';
import { along, dip, line, ring, type Pen } from './pen.js';

const SHIP_PX = 8;
const FLASH_MS = 900;

/** Dashing a line far longer than the screen is slow. */
const FARTHEST_PX = 10_000;

function drawPlaces(pen: Pen, picture: Picture): void {
  const { view, inks } = pen;
  const circle = (centre: Point | undefined, nm: number): void => {
    if (centre) ring(pen, toScreen(view, centre), nm * view.pxPerNm);
  };
  dip(pen, { ink: inks.friendly, alpha: 0.7, dash: [8, 6] });
  for (const { place, status } of picture.objectives)
    if (place && status === 'active')
      circle('pos' in place ? place.pos : plotIn(picture, place.track), place.nm);
  dip(pen, { ink: inks.unknown, dash: [8, 6] });
  for (const { pos, nm } of picture.dialogue?.focus.areas ?? []) circle(pos, nm);
  if (picture.dialogue?.focus.ownship) ring(pen, toScreen(view, picture.ownship), 3 * SHIP_PX);
}

/** Where the selected track and the ship will each be when they are closest, if neither turns. */
function drawApproach(pen: Pen, picture: Picture): Label[] {
  const track = plotIn(picture, picture.selected);
  if (!track || track.status === 'destroyed' || track.closestIn === 0) return [];
  const runPxPerKt = secondsToHours(track.closestIn) * pen.view.pxPerNm;
  const ends = [track, picture.ownship].map((body) => {
    const from = toScreen(pen.view, body);
    const to = along(from, body.course, Math.min(body.speed * runPxPerKt, FARTHEST_PX));
    dip(pen, { ink: pen.inks.bright, alpha: 0.35, dash: [3, 6] });
    line(pen, [from, to]);
    return to;
  });
  dip(pen, { ink: pen.inks.bright, alpha: 0.6 });
  line(pen, ends);
  for (const end of ends) ring(pen, end, 2);
  return ends
    .slice(0, 1)
    .map((at) => ({ at, text: `CPA ${track.closestRange.toFixed(1)}`, ink: pen.inks.dim, gapPx: 5 }));
}

function drawFlights(pen: Pen, { tracks, ownship }: Picture): Label[] {
  return tracks
    .filter(({ underway }) => underway.length > 0)
    .flatMap((track) =>
      track.underway.flatMap(({ name, isFlight, seconds, secondsLeft }) => {
        if (!isFlight || track.range === null) return [];
        const at = along(
          toScreen(pen.view, ownship),
          track.bearing,
          track.range * pen.view.pxPerNm * (1 - secondsLeft / seconds),
        );
        dip(pen, { ink: pen.inks.friendly, widthPx: 1.5 });
        for (const bearing of [45, 135]) line(pen, [along(at, bearing, 6), along(at, bearing, -6)]);
        return { at, text: name, ink: pen.inks.friendly, gapPx: SHIP_PX };
      }),
    );
}

function drawShots(pen: Pen, picture: Picture): void {
  for (const shot of picture.shots) {
    const [at, target] = [toScreen(pen.view, shot), plotIn(picture, shot.track)];
    dip(pen, { ink: pen.inks.friendly, alpha: 0.5, dash: [2, 4] });
    if (target) line(pen, [at, toScreen(pen.view, target)]);
    dip(pen, { ink: pen.inks.bright, widthPx: 3 });
    ring(pen, at, 1.5);
  }
}

export function drawOwn(pen: Pen, picture: Picture): Label[] {
  const { view, inks } = pen;
  const ship = picture.ownship;
  const at = toScreen(view, ship);
  drawPlaces(pen, picture);
  const labels = [...drawApproach(pen, picture), ...drawFlights(pen, picture)];
  drawShots(pen, picture);

  const route = ship.waypoints.map((point) => toScreen(view, point));
  dip(pen, { ink: inks.friendly, alpha: 0.8, dash: [5, 4] });
  line(pen, [at, ...route]);
  dip(pen, { ink: inks.friendly });
  for (const point of route) ring(pen, point, 3);

  dip(pen, { ink: inks.bright, widthPx: 1.75 });
  ring(pen, at, SHIP_PX);
  for (const bearing of [0, 90]) line(pen, [along(at, bearing, SHIP_PX), along(at, bearing, -SHIP_PX)]);
  line(pen, leaderOf(pen, at, ship));
  // An empty label keeps the others off her.
  return [{ at, text: '', ink: inks.bright, gapPx: SHIP_PX + 3 }, ...labels];
}

/** A ring runs out from whatever was hit, so that no kill passes unseen. */
export function drawFlashes(pen: Pen, { flashes }: Session): void {
  for (const flash of flashes) {
    const age = (performance.now() - flash.startMs) / (flash.isKill ? 2 * FLASH_MS : FLASH_MS);
    if (age >= 1) continue;
    dip(pen, { ink: pen.inks.hostile, alpha: 1 - age, widthPx: flash.isKill ? 3 : 2 });
    ring(pen, place(pen.view, flash), 14 + (flash.isKill ? 46 : 18) * (isStill.value ? 0.5 : age));
  }
}

/** Where the arrow keys have got to. */
export function drawMark(pen: Pen, { plotting, picture }: Session): void {
  const mark = plotting.value?.mark;
  if (!mark) return;
  const at = toScreen(pen.view, mark);
  dip(pen, { ink: pen.inks.bright, dash: [2, 4] });
  line(pen, [toScreen(pen.view, picture.value.ownship), at]);
  dip(pen, { ink: pen.inks.bright, widthPx: 2 });
  for (const bearing of [0, 90]) line(pen, [along(at, bearing, SHIP_PX), along(at, bearing, -SHIP_PX)]);
}
