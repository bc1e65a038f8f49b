/** Redraws a scope on every animation frame, sharp at any pixel density. */
import type { Signal } from '@preact/signals';
import type { Point } from '../../../math/geometry.js';
import { viewOf, type Camera } from './camera.js';
import { dip, readInks, type Pen } from './pen.js';

/** How quickly the view closes on a new zoom. */
const EASE_MS = 70;

export const prefersStill = matchMedia('(prefers-reduced-motion: reduce)');

export function animate(
  canvas: HTMLCanvasElement,
  camera: Signal<Camera>,
  centre: () => Point,
  draw: (pen: Pen, elapsedMs: number) => void,
  signal: AbortSignal,
): void {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  const inks = readInks(canvas);
  let [rangeNm, lastMs] = [camera.value.rangeNm, performance.now()];

  const frame = (nowMs: number): void => {
    if (signal.aborted) return;
    const elapsedMs = Math.max(0, nowMs - lastMs);
    lastMs = nowMs;
    rangeNm +=
      (camera.value.rangeNm - rangeNm) * (prefersStill.matches ? 1 : 1 - Math.exp(-elapsedMs / EASE_MS));
    const { clientWidth, clientHeight } = canvas;
    const [width, height] = [
      Math.round(clientWidth * devicePixelRatio),
      Math.round(clientHeight * devicePixelRatio),
    ];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.lineJoin = 'round';
    const pen = {
      context,
      inks,
      view: viewOf({ ...camera.value, rangeNm }, centre(), clientWidth, clientHeight),
    };
    dip(pen, { ink: inks.glass });
    context.fillRect(0, 0, clientWidth, clientHeight);
    draw(pen, elapsedMs);
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}
