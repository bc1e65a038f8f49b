/** Redraws a scope on every animation frame, sharp at any pixel density. */
import type { Signal } from '@preact/signals';
import { hasHighContrast, isStill, textScale } from '../ui/settings.js';
import { viewOf, type Camera, type Focus } from './camera.js';
import { coveredOf } from './covered.js';
import { setStroke, readInks, type Pen } from './pen.js';

/** How quickly the view closes on a new zoom. */
const EASE_MS = 70;

/** A picture that stands still can list in `shows` all that it depends on, and is then drawn only when one of those changes. */
export function animate(
  canvas: HTMLCanvasElement,
  camera: Signal<Camera>,
  centre: () => Focus,
  draw: (pen: Pen, elapsedMs: number) => void,
  signal: AbortSignal,
  shows?: () => readonly unknown[],
): void {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  let [look, inks] = ['', readInks(canvas)];
  // Asking the canvas its size on each frame would make the browser lay the page out.
  let { clientWidth, clientHeight } = canvas;
  const watcher = new ResizeObserver(() => ({ clientWidth, clientHeight } = canvas));
  watcher.observe(canvas);
  signal.addEventListener('abort', () => watcher.disconnect());
  let [rangeNm, lastMs] = [camera.value.rangeNm, performance.now()];

  let shown: readonly unknown[] = [];

  const frame = (nowMs: number): void => {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    const elapsedMs = Math.max(0, nowMs - lastMs);
    lastMs = nowMs;
    rangeNm += (camera.value.rangeNm - rangeNm) * (isStill.value ? 1 : 1 - Math.exp(-elapsedMs / EASE_MS));
    const density = devicePixelRatio;
    const now = `${hasHighContrast.value} ${textScale.value} ${density}`;
    if (now !== look) [look, inks] = [now, readInks(canvas)];
    const [width, height] = [Math.round(clientWidth * density), Math.round(clientHeight * density)];
    if (shows) {
      const last = shown;
      shown = [look, width, height, rangeNm.toPrecision(5), camera.value, document.fonts.status, ...shows()];
      if (shown.every((each, index) => each === last[index])) return;
    }
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(density, 0, 0, density, 0, 0);
    context.lineJoin = 'round';
    const view = viewOf(
      { panNm: camera.value.panNm, rangeNm },
      centre(),
      clientWidth,
      clientHeight,
      coveredOf(canvas),
    );
    const pen = { context, inks, view, scale: textScale.value, density };
    setStroke(pen, { ink: inks.glass });
    context.fillRect(0, 0, clientWidth, clientHeight);
    if (clientWidth > 0) draw(pen, elapsedMs);
  };
  requestAnimationFrame(frame);
}
