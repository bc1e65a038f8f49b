/** The player's ship, with her course, her shots, her consorts' stations, and what she is looking at. */
import { bearingDeg } from '../../../math/angles.js';
import { formatTrackNumber } from '../../../math/format.js';
import { distanceNm } from '../../../math/geometry.js';
import { secondsToHours } from '../../../math/units.js';
import type { Picture } from '../../../picture/types.js';
import { place, placeTrack, toScreen } from '../../scope/camera.js';
import { drawShip, SHIP_PX } from '../../scope/draw-ship.js';
import { rangedTrackIn, trackIn } from '../../scope/find-track.js';
import type { Label } from '../../scope/labels.js';
import {
  along,
  cross,
  FARTHEST_PX,
  line,
  pointOffScope,
  ring,
  setStroke,
  trace,
  type Pen,
} from '../../scope/pen.js';

/** The places that the crew is talking about. */
function drawFocus(pen: Pen, { dialogue, ownship }: Picture): void {
  if (!dialogue) return;
  const { view, inks } = pen;
  setStroke(pen, { ink: inks.unknown, dash: [8, 6] });
  for (const { pos, nm } of dialogue.focus.areas) ring(pen, toScreen(view, pos), nm * view.pxPerNm);
  if (dialogue.focus.ownship) ring(pen, toScreen(view, ownship), 3 * SHIP_PX);
}

/** A flag where each consort has been sent, and a line from her to it. */
function drawStations(pen: Pen, picture: Picture): Label[] {
  const { view, inks } = pen;
  return picture.stations.map((station) => {
    const [at, consort] = [place(view, station), rangedTrackIn(picture, station.track)];
    setStroke(pen, { ink: inks.friendly, alpha: 0.7, dash: [5, 4] });
    if (consort) line(pen, [place(view, consort), at]);
    setStroke(pen, { ink: inks.friendly, widthPx: 1.5 });
    ring(pen, at, 3);
    line(pen, [at, along(at, 0, 16), along(at, 42, 16), along(at, 0, 8)]);
    pen.context.fill();
    if (at.isOffScope) pointOffScope(pen, at);
    const text = `${consort?.name ?? formatTrackNumber(station.track)}’s station`;
    return { at, text, ink: inks.friendly, gapPx: 14 };
  });
}

/** A line from each consort to the track that she has been sent after. */
function drawErrands(pen: Pen, picture: Picture): void {
  for (const { track, errand } of picture.consorts) {
    const [consort, target] = [trackIn(picture, track), trackIn(picture, errand?.track ?? null)];
    if (!consort || !target) continue;
    const ink = errand?.kind === 'attack' ? pen.inks.hostile : pen.inks.friendly;
    setStroke(pen, { ink, alpha: 0.7, dash: [5, 4] });
    line(pen, [placeTrack(pen.view, consort), placeTrack(pen.view, target)]);
  }
}

/** Where the selected track and the ship will each be when they are closest, if neither turns. */
function drawApproach(pen: Pen, picture: Picture): Label[] {
  const track = rangedTrackIn(picture, picture.selected);
  if (!track || track.status === 'destroyed' || track.closestIn === 0) return [];
  const runPxPerKt = secondsToHours(track.closestIn) * pen.view.pxPerNm;
  const ends = [track, picture.ownship].map((body) => {
    const from = toScreen(pen.view, body);
    const to = along(from, body.course, Math.min(body.speed * runPxPerKt, FARTHEST_PX));
    setStroke(pen, { ink: pen.inks.bright, alpha: 0.35, dash: [3, 6] });
    line(pen, [from, to]);
    return to;
  });
  setStroke(pen, { ink: pen.inks.bright, alpha: 0.6 });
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
        setStroke(pen, { ink: pen.inks.friendly, widthPx: 1.5 });
        cross(pen, at, 6, 45);
        return { at, text: name, ink: pen.inks.friendly, gapPx: SHIP_PX };
      }),
    );
}

/** Each of the ship's own shots is a dart, which points at its target. */
function drawShots(pen: Pen, picture: Picture): void {
  for (const shot of picture.shots) {
    const target = rangedTrackIn(picture, shot.track);
    if (shot.arrivesIn === 0) continue;
    const [at, bearing] = [toScreen(pen.view, shot), target ? bearingDeg(shot, target) : shot.bearing];
    setStroke(pen, { ink: pen.inks.friendly, alpha: 0.5, dash: [2, 4] });
    if (target) line(pen, [at, toScreen(pen.view, target)]);
    const runPx = shot.runsTo ? distanceNm(shot, shot.runsTo) * pen.view.pxPerNm : 0;
    if (runPx > 0) line(pen, [at, along(at, bearing, Math.min(runPx, FARTHEST_PX))]);
    setStroke(pen, { ink: pen.inks.friendly, alpha: 0.6, widthPx: 2.5 });
    line(pen, [at, along(at, bearing, -14)]);
    setStroke(pen, { ink: pen.inks.bright });
    trace(pen, [along(at, bearing, 7), along(at, bearing + 135, 6), at, along(at, bearing - 135, 6)]);
    pen.context.fill();
  }
}

export function drawOwn(pen: Pen, picture: Picture): Label[] {
  drawFocus(pen, picture);
  const labels = [...drawStations(pen, picture), ...drawApproach(pen, picture), ...drawFlights(pen, picture)];
  drawErrands(pen, picture);
  drawShots(pen, picture);
  return [drawShip(pen, picture.ownship), ...labels];
}
