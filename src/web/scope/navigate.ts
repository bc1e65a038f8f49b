/** Moving a scope about: drag or arrows to pan; wheel, pinch or keys to zoom. */
import type { Signal } from '@preact/signals';
import { distanceNm as distance, type Point } from '../../math/geometry.js';
import { toChart, viewOf, zoomed, type Camera, type Focus, type View } from './camera.js';
import { coveredOf } from './covered.js';
import { stopSecondClicks } from './second-click.js';

const DRAG_PX = 5;
const WHEEL_DOUBLES_PX = 400;
const WHEEL_LINE_PX = 33;
export const ZOOM_STEP = 1.5;
/** An arrow pans by this share of the way to the edge. */
const PAN_STEP = 0.2;
export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

export interface Pointing {
  readonly centre: () => Focus;
  readonly onTap?: (view: View, at: Point, event: PointerEvent) => void;
  /** If something there can be dragged, it returns what moves it, and the scope does not pan. */
  readonly onGrab?: (
    view: View,
    at: Point,
  ) => ((to: Point, isDropped: boolean, view: View) => void) | undefined;
  /** With null when the pointer leaves. */
  readonly onHover?: (view: View, at: Point | null) => void;
}

const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

/** It listens until `signal` is aborted. */
export function navigate(
  canvas: HTMLCanvasElement,
  camera: Signal<Camera>,
  { centre, onTap, onHover, onGrab }: Pointing,
  signal: AbortSignal,
): void {
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    act: (event: HTMLElementEventMap[Type]) => void,
  ): void => canvas.addEventListener(type, act, { signal, passive: false });
  const view = (): View =>
    viewOf(camera.value, centre(), canvas.clientWidth, canvas.clientHeight, coveredOf(canvas));
  const pressed = new Map<number, Point>();
  let isDragging = false;
  let carry: ReturnType<NonNullable<Pointing['onGrab']>>;

  function drag(from: Point, to: Point, other: Point | undefined): void {
    if (carry) return carry(to, false, view());
    if (other) {
      camera.value = zoomed(
        camera.value,
        Math.max(1, distance(from, other)) / Math.max(1, distance(to, other)),
      );
      return;
    }
    const [start, end, { panNm }] = [toChart(view(), from), toChart(view(), to), camera.value];
    camera.value = { ...camera.value, panNm: { x: panNm.x + start.x - end.x, y: panNm.y + start.y - end.y } };
  }

  stopSecondClicks(canvas, signal);
  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (pressed.size === 0) carry = onGrab?.(view(), pointOf(event));
    // A second finger makes it a pinch, unless the first is already carrying something.
    else if (!isDragging) carry = undefined;
    isDragging = pressed.size > 0;
    pressed.set(event.pointerId, pointOf(event));
    canvas.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (!from) return onHover?.(view(), to);
    if (!(isDragging ||= distance(from, to) > DRAG_PX)) return;
    drag(from, to, [...pressed].find(([id]) => id !== event.pointerId)?.[1]);
    pressed.set(event.pointerId, to);
  });
  on('pointerup', (event) => {
    if (pressed.has(event.pointerId) && !isDragging) onTap?.(view(), pointOf(event), event);
  });
  on('lostpointercapture', ({ pointerId }) => {
    const last = pressed.get(pointerId);
    if (last && isDragging) carry?.(last, true, view());
    carry = undefined;
    pressed.delete(pointerId);
  });
  on('pointerleave', () => onHover?.(view(), null));
  on('wheel', (event) => {
    event.preventDefault();
    const scrolledPx = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
    camera.value = zoomed(camera.value, 2 ** (scrolledPx / WHEEL_DOUBLES_PX));
  });
  on('keydown', (event) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const [way, { rangeNm, panNm }] = [ARROWS[key], camera.value];
    if (way) {
      event.preventDefault();
      camera.value = {
        rangeNm,
        panNm: { x: panNm.x + way.x * PAN_STEP * rangeNm, y: panNm.y + way.y * PAN_STEP * rangeNm },
      };
    }
    if (['+', '=', '-'].includes(key))
      camera.value = zoomed(camera.value, key === '-' ? ZOOM_STEP : 1 / ZOOM_STEP);
  });
}
