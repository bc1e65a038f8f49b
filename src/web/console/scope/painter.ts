/** Draws the console's scope. It only reads the session. */
import { focusOf, type Session } from '../session.js';
import { isStill } from '../settings.js';
import { animate } from './animate.js';
import { drawAreas, drawBlindArcs, drawRings, drawSweep } from './draw-chart.js';
import { drawFlashes, drawMark, drawOwn } from './draw-own.js';
import { drawReach } from './draw-reach.js';
import { drawSignature, drawSky } from './draw-sky.js';
import { drawTracks } from './draw-tracks.js';
import { drawWarfare } from './draw-warfare.js';
import { drawLabels } from './labels.js';
import type { Pen } from './pen.js';

const SWEEP_TURN_MS = 6000;

function paint(pen: Pen, session: Session, sweptMs: number): void {
  const picture = session.picture.value;
  // Only a radar sweeps.
  const sweepDeg =
    isStill.value || picture.ownship.sensors.length === 0 ? null : ((360 * sweptMs) / SWEEP_TURN_MS) % 360;
  const chartLabels = [
    ...drawAreas(pen, session.chart),
    ...drawSky(pen, session.chart, picture),
    ...drawWarfare(pen, picture),
    ...drawSignature(pen, picture),
    ...drawReach(pen, session),
    ...drawRings(pen, picture.ownship),
  ];
  drawBlindArcs(pen, picture.ownship);
  if (sweepDeg !== null) drawSweep(pen, picture.ownship, sweepDeg);
  const ownLabels = drawOwn(pen, picture);
  drawFlashes(pen, session);
  drawMark(pen, session);
  drawLabels(pen, [
    ...drawTracks(pen, session, sweepDeg),
    ...(session.overlay?.(pen) ?? []),
    ...ownLabels,
    ...chartLabels,
  ]);
}

/** It paints until `signal` is aborted. */
export function paintScope(canvas: HTMLCanvasElement, session: Session, signal: AbortSignal): void {
  let sweptMs = 0;
  const draw = (pen: Pen, elapsedMs: number): void => {
    if (!session.pace.value.paused) sweptMs += elapsedMs;
    paint(pen, session, sweptMs);
  };
  animate(canvas, session.camera, () => focusOf(session), draw, signal);
}
