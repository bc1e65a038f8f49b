/** The ship's aircraft in the air, and where each is going. */
import type { Point } from '../../../math/geometry.js';
import type { FlightView, Picture } from '../../../picture/types.js';
import { place, toScreen } from '../../scope/camera.js';
import { rangedTrackIn } from '../../scope/find-track.js';
import type { Label } from '../../scope/labels.js';
import { leaderOf } from '../../scope/leader.js';
import { cross, disc, line, pointOffScope, ring, setStroke, type Pen } from '../../scope/pen.js';
import { describeTask, directedAircraft } from '../ship/flight.js';
import { labelRing } from './draw-coverage.js';

const ROTOR_PX = 8;

const goalOf = ({ task }: FlightView, picture: Picture): Point | undefined =>
  task.kind === 'hover'
    ? task.pos
    : task.kind === 'home'
      ? picture.ownship
      : rangedTrackIn(picture, task.track);

export function drawAircraft(pen: Pen, picture: Picture): Label[] {
  const { view, inks } = pen;
  return picture.ownship.aircraft.flatMap((aircraft) => {
    const { flight, orderedTo } = aircraft;
    const goal = flight ? goalOf(flight, picture) : orderedTo;
    const at = place(view, flight ?? picture.ownship);
    if (goal) {
      setStroke(pen, { ink: inks.friendly, alpha: 0.6, dash: [2, 4] });
      line(pen, [at, place(view, goal)]);
      setStroke(pen, { ink: inks.friendly });
      if (!flight || flight.task.kind === 'hover') ring(pen, place(view, goal), 4);
    }
    if (!flight) return [];
    setStroke(pen, { ink: inks.friendly, widthPx: 2 });
    cross(pen, at, ROTOR_PX * pen.scale, 45);
    disc(pen, at, 3);
    if (at.isOffScope) pointOffScope(pen, at);
    setStroke(pen, { ink: inks.friendly });
    if (!at.isOffScope) line(pen, leaderOf(pen, at, flight));
    const text = `${describeTask(flight)} · ${Math.floor(flight.fuel / 60)} min`;
    return { at, text, ink: inks.friendly, gapPx: (ROTOR_PX + 5) * pen.scale, isTethered: true };
  });
}

/** How far she can be sent, while a place is being chosen for her. */
export function drawAircraftReach(pen: Pen, picture: Picture): Label[] {
  const at = toScreen(pen.view, picture.ownship);
  const radiusPx = (directedAircraft(picture)?.send?.reach ?? 0) * pen.view.pxPerNm;
  setStroke(pen, { ink: pen.inks.friendly, widthPx: 1.5, dash: [6, 4] });
  ring(pen, at, radiusPx);
  return labelRing(pen, at, radiusPx, 'there and back', pen.inks.friendly);
}
