/** A control may vanish at the first click of a double click, and leave the scope under the second. */

/** The usual limit of a double click, and how far a finger strays between two taps. */
const [DOUBLE_CLICK_MS, STRAY_PX] = [500, 24];

type Click = Pick<PointerEvent, 'timeStamp' | 'clientX' | 'clientY'>;

/** Pointer events do not count clicks, so it goes by time and place. */
export const isSecondClick = (first: Click, next: Click): boolean =>
  next.timeStamp - first.timeStamp <= DOUBLE_CLICK_MS &&
  Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) <= STRAY_PX;

/** Keeps from the canvas the rest of any run of clicks that began outside it, until `signal` is aborted. */
export function stopSecondClicks(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  let last: Click | null = null;
  const options = { signal, capture: true };
  addEventListener('pointerup', (event) => (last = last || event.target !== canvas ? event : null), options);
  addEventListener(
    'pointerdown',
    (event) => {
      if (event.target === canvas && last && isSecondClick(last, event)) event.stopPropagation();
      else last = null;
    },
    options,
  );
}
