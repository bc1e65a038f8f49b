/** What the pointer and the keyboard do on the scope itself. */
import { isClutter } from '../symbols.js';
import { distanceNm as distance, type Point } from '../../../math/geometry.js';
import { markPlace } from '../plotting.js';
import { focusOf, select, type Session } from '../session.js';
import { placeTrack, toChart, type View } from './camera.js';
import { navigate, type Pointing } from './navigate.js';

const PICK_PX = 24;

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

function click(session: Session, view: View, at: Point, isShifted: boolean): void {
  if (session.plotting.value ?? isShifted) markPlace(session, toChart(view, at), isShifted);
  else select(session, trackAt(session, view, at));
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

/** It listens until `signal` is aborted. */
export function listenToScope(canvas: HTMLCanvasElement, session: Session, signal: AbortSignal): void {
  const pointing: Pointing = {
    centre: () => focusOf(session),
    onTap: (view, at, { shiftKey }) => click(session, view, at, shiftKey),
    onHover: (view, at) => (session.hovered.value = at && trackAt(session, view, at)),
  };
  navigate(canvas, session.camera, pointing, signal);
  const cycle = cycler(session);
  canvas.addEventListener('keydown', cycle, { signal });
  canvas.addEventListener('pointerdown', cycle, { signal });
}
