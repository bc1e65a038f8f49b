/** Redraws the scope on every animation frame. It only reads the session. */
import type { Signal } from '@preact/signals';
import type { Session } from '../session.js';
import { viewOf, type Camera } from './camera.js';
import { drawAreas, drawBlindArcs, drawRings, drawSweep } from './draw-chart.js';
import { drawOwn } from './draw-own.js';
import { drawReach } from './draw-reach.js';
import { drawSignature, drawSky } from './draw-sky.js';
import { drawTracks } from './draw-tracks.js';
import { drawWarfare } from './draw-warfare.js';
import { drawLabels } from './labels.js';
import { dip, readInks, type Pen } from './pen.js';

/** How quickly the view closes on a new zoom. */
const EASE_MS = 70;

function paint(pen: Pen, session: Session, sweptMs: number | null): void {
  const picture = session.picture.value;
  dip(pen, { ink: pen.inks.glass });
  pen.context.fillRect(0, 0, pen.view.widthPx, pen.view.heightPx);
  pen.context.lineJoin = 'round';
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

/** Returns the call that stops it. */
export function startPainting(
  canvas: HTMLCanvasElement,
  session: Session,
  camera: Signal<Camera>,
): () => void {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  const inks = readInks(canvas);
  const prefersStill = matchMedia('(prefers-reduced-motion: reduce)');
  let [rangeNm, sweptMs, lastMs] = [camera.value.rangeNm, 0, performance.now()];

  const frame = (nowMs: number): void => {
    const elapsedMs = Math.max(0, nowMs - lastMs);
    lastMs = nowMs;
    if (!session.pace.value.paused) sweptMs += elapsedMs;
    rangeNm +=
      (camera.value.rangeNm - rangeNm) * (prefersStill.matches ? 1 : 1 - Math.exp(-elapsedMs / EASE_MS));

    const { clientWidth, clientHeight } = canvas;
    const [width, height] = [
      Math.round(clientWidth * devicePixelRatio),
      Math.round(clientHeight * devicePixelRatio),
    ];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    const view = viewOf(
      { ...camera.value, rangeNm },
      session.picture.value.ownship,
      clientWidth,
      clientHeight,
    );
    paint({ context, view, inks }, session, prefersStill.matches ? null : sweptMs);
    request = requestAnimationFrame(frame);
  };
  let request = requestAnimationFrame(frame);
  return () => cancelAnimationFrame(request);
}
