/** What the pointer and the keyboard do on the scope itself. */
import { isClutter } from '../symbols.js';
import type { Signal } from '@preact/signals';
import { distanceNm as distance, type Point } from '../../../math/geometry.js';
import { give, select, type Session } from '../session.js';
import { placeTrack, toChart, viewOf, zoomed, type Camera, type View } from './camera.js';

const PICK_PX = 24;
const DRAG_PX = 5;
const WHEEL_DOUBLES_PX = 400;
const WHEEL_LINE_PX = 33;
export const ZOOM_STEP = 1.5;

const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

function trackAt(session: Session, view: View, point: Point): number | null {
  let nearest: number | null = null;
  let nearestPx = PICK_PX;
  for (const track of session.picture.value.tracks) {
    const at = placeTrack(view, track);
    if (at.isOffScope && isClutter(track)) continue;
    // A ship is easier to pick than the rocks around her.
    const offPx = distance(at, point) * (isClutter(track) ? 2 : 1);
    if (offPx < nearestPx) [nearest, nearestPx] = [track.number, offPx];
  }
  return nearest;
}

function click(session: Session, view: View, event: MouseEvent): void {
  const { isPlotting, stationing } = session;
  if (stationing.value !== null) {
    give(session, {
      intent: 'order:station',
      payload: { track: stationing.value, pos: toChart(view, pointOf(event)) },
    });
    stationing.value = null;
    return;
  }
  if (!isPlotting.value && !event.shiftKey) return select(session, trackAt(session, view, pointOf(event)));
  const payload = { waypoint: toChart(view, pointOf(event)), append: event.shiftKey };
  give(session, { intent: 'order:setCourse', payload });
  isPlotting.value = false;
}

/** Tab goes once round the tracks and then leaves the scope, so that it never traps the keyboard. */
function cycler(session: Session): (event: KeyboardEvent | PointerEvent) => void {
  /** The tracks visited in this run of presses. Quick presses outrun the picture, so it cannot be asked. */
  let visited: number[] = [];
  return (event) => {
    const key = 'key' in event ? event.key : null;
    if (key === 'Shift') return;
    const { tracks, selected } = session.picture.value;
    const live = tracks.flatMap(({ status, number, background }) =>
      status === 'destroyed' || background ? [] : number,
    );
    const index = live.indexOf(visited.at(-1) ?? selected ?? 0);
    const next = live.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % live.length);
    if (key !== 'Tab' || next === undefined || visited.length >= live.length) {
      visited = [];
      return;
    }
    event.preventDefault();
    visited.push(next);
    select(session, next);
  };
}

/** Returns the call that stops listening. */
export function listenToScope(
  canvas: HTMLCanvasElement,
  session: Session,
  camera: Signal<Camera>,
): () => void {
  const stop = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    act: (event: HTMLElementEventMap[Type]) => void,
  ): void => canvas.addEventListener(type, act, { signal: stop.signal, passive: false });
  const view = (): View =>
    viewOf(camera.value, session.picture.value.ownship, canvas.clientWidth, canvas.clientHeight);
  let press: { at: Point; panNm: Point; isDrag: boolean } | null = null;

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    press = { at: pointOf(event), panNm: camera.value.panNm, isDrag: false };
    canvas.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    const at = pointOf(event);
    if (!press) session.hovered.value = trackAt(session, view(), at);
    if (!press || !(press.isDrag ||= distance(press.at, at) > DRAG_PX)) return;
    const [from, to] = [toChart(view(), press.at), toChart(view(), at)];
    camera.value = {
      ...camera.value,
      panNm: { x: press.panNm.x + from.x - to.x, y: press.panNm.y + from.y - to.y },
    };
  });
  on('pointerup', (event) => {
    if (press && !press.isDrag) click(session, view(), event);
  });
  on('lostpointercapture', () => (press = null));
  on('pointerleave', () => (session.hovered.value = null));
  on('wheel', (event) => {
    event.preventDefault();
    const scrolledPx = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
    camera.value = zoomed(camera.value, 2 ** (scrolledPx / WHEEL_DOUBLES_PX));
  });
  const cycle = cycler(session);
  on('keydown', cycle);
  on('pointerdown', cycle);
  on('keydown', ({ key, ctrlKey, metaKey }) => {
    if (!ctrlKey && !metaKey && ['+', '=', '-'].includes(key))
      camera.value = zoomed(camera.value, key === '-' ? ZOOM_STEP : 1 / ZOOM_STEP);
  });
  return () => stop.abort();
}
