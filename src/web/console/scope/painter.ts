/** Draws the console's scope. It only reads the session. */
import type { Signal } from '@preact/signals';
import type { Session } from '../session.js';
import { animate, prefersStill } from './animate.js';
import type { Camera } from './camera.js';
import { drawAreas, drawBlindArcs, drawRings, drawSweep } from './draw-chart.js';
import { drawOwn } from './draw-own.js';
import { drawReach } from './draw-reach.js';
import { drawSignature, drawSky } from './draw-sky.js';
import { drawTracks } from './draw-tracks.js';
import { drawWarfare } from './draw-warfare.js';
import { drawLabels } from './labels.js';
import type { Pen } from './pen.js';

function paint(pen: Pen, session: Session, sweptMs: number | null): void {
  const picture = session.picture.value;

  const chartLabels = [
    ...drawAreas(pen, session.chart),
    ...drawSky(pen, session.chart, picture),
    ...drawWarfare(pen, picture),
    ...drawSignature(pen, picture),
    ...drawReach(pen, session),
    ...drawRings(pen, picture.ownship),
  ];
  drawBlindArcs(pen, picture.ownship);
  // Only a radar sweeps.
  if (sweptMs !== null && picture.ownship.sensors.length > 0) drawSweep(pen, picture.ownship, sweptMs);
  const ownLabels = drawOwn(pen, picture);
  drawLabels(pen, [...drawTracks(pen, session), ...ownLabels, ...chartLabels]);
}

/** It paints until `signal` is aborted. */
export function paintScope(
  canvas: HTMLCanvasElement,
  session: Session,
  camera: Signal<Camera>,
  signal: AbortSignal,
): void {
  let sweptMs = 0;
  const draw = (pen: Pen, elapsedMs: number): void => {
    if (!session.pace.value.paused) sweptMs += elapsedMs;
    paint(pen, session, prefersStill.matches ? null : sweptMs);
  };
  animate(canvas, camera, () => session.picture.value.ownship, draw, signal);
}
