/** Draws the console's scope. It only reads the session. */
import type { Point } from '../../../math/geometry.js';
import { objectivePlacesIn } from '../../scope/objective-places.js';
import { focusOf, type Session } from '../session.js';
import { isStill } from '../../ui/settings.js';
import { animate } from '../../scope/animate.js';
import { drawAreas, drawBlindArcs, drawRings, drawSweep } from '../../scope/draw-chart.js';
import { drawEffects } from './draw-effects.js';
import { drawInbound } from './draw-inbound.js';
import { drawObjectives } from '../../scope/draw-objectives.js';
import { drawOwn } from './draw-own.js';
import { drawAircraft, drawAircraftReach } from './draw-aircraft.js';
import { drawCoverage, drawExposure, isRadarRunning } from './draw-coverage.js';
import { createShadows } from '../../scope/draw-shadow.js';
import type { Box } from '../../scope/place-labels.js';
import { drawMarking, drawSwath } from './draw-marking.js';
import { drawReach } from './draw-reach.js';
import { drawSignature, drawSky } from '../../scope/draw-sky.js';
import { drawTracks } from './draw-tracks.js';
import { drawWarfare } from './draw-warfare.js';
import { drawLabels } from '../../scope/labels.js';
import type { Pen } from '../../scope/pen.js';

const SWEEP_TURN_MS = 6000;

/** What the scope needs to know of the page around it. */
export interface Overlay {
  /** Where the mouse rests on the scope. */
  pointer: Point | null;
  /** What the lines in the top left corner cover. */
  corner: Box | null;
}

function paint(pen: Pen, session: Session, { pointer, corner }: Overlay, sweptMs: number): void {
  const picture = session.picture.value;
  const sweepDeg = isStill.value || !isRadarRunning(picture) ? null : ((360 * sweptMs) / SWEEP_TURN_MS) % 360;
  const chartLabels = [
    ...drawAreas(pen, session.chart),
    ...drawSky(pen, session.chart, picture),
    ...drawWarfare(pen, picture),
    ...drawSignature(pen, picture),
    ...(session.marking.value?.purpose === 'aircraft' ? drawAircraftReach(pen, picture) : []),
    ...drawExposure(pen, picture),
    ...drawReach(pen, session),
    ...drawCoverage(pen, picture),
    ...drawRings(pen, picture.ownship),
  ];
  drawBlindArcs(pen, picture.ownship);
  if (sweepDeg !== null) drawSweep(pen, picture.ownship, sweepDeg);
  const objectiveLabels = drawObjectives(pen, objectivePlacesIn(picture, session.chart), picture.ownship);
  drawInbound(pen, picture);
  if (session.bearingShot.value) drawSwath(pen, session.bearingShot.value, picture);
  const ownLabels = [...drawOwn(pen, picture), ...drawAircraft(pen, picture)];
  const markingLabels = drawMarking(pen, session.marking.value, pointer, picture);
  const trackLabels = [...drawTracks(pen, session, sweepDeg), ...(session.overlay?.(pen) ?? [])];
  const captions = drawEffects(pen, session.effects, picture.ownship, performance.now(), isStill.value);
  drawLabels(
    pen,
    [...markingLabels, ...captions, ...trackLabels, ...objectiveLabels, ...ownLabels, ...chartLabels],
    corner,
  );
}

/** It paints until `signal` is aborted. */
export function paintScope(
  canvas: HTMLCanvasElement,
  session: Session,
  overlay: Overlay,
  signal: AbortSignal,
): void {
  let sweptMs = 0;
  const drawShadows = createShadows();
  const draw = (pen: Pen, elapsedMs: number): void => {
    if (!session.pace.value.paused) sweptMs += elapsedMs;
    const { ownship } = session.picture.value;
    if (ownship.isBelowLand) drawShadows(pen, session.chart, ownship);
    paint(pen, session, overlay, sweptMs);
  };
  animate(canvas, session.camera, () => focusOf(session), draw, signal);
}
