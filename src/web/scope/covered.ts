import type { Covered } from './camera.js';

/** The corner of a canvas that lies under its zoom buttons. */
export function coveredOf(canvas: HTMLElement): Covered {
  const buttons = canvas.parentElement?.querySelector<HTMLElement>('.zoom');
  return buttons
    ? { widthPx: canvas.clientWidth - buttons.offsetLeft, heightPx: buttons.offsetTop + buttons.offsetHeight }
    : { widthPx: 0, heightPx: 0 };
}
