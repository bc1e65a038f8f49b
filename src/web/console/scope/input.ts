/** What the pointer and the keyboard do on the scope itself. */
import type { Point } from '../../../math/geometry.js';
import { isMeasuring, markPlace } from '../orders/marking.js';
import { focusOf, select, type Session } from '../session.js';
import type { View } from '../../scope/camera.js';
import { navigate, type Pointing } from '../../scope/navigate.js';
import { isSecondClick } from '../../scope/second-click.js';
import type { Overlay } from './painter.js';
import { markAt, trackAt } from './hit-test.js';

/** With the ruler out, a click on a track still selects it, or the next order would go to some other ship. */
function click(session: Session, view: View, at: Point, { shiftKey, pointerType }: PointerEvent): void {
  const [picture, isRuler] = [session.picture.value, isMeasuring(session)];
  const track = trackAt(picture, view, at, pointerType === 'touch');
  if (!session.marking.value && !shiftKey) return select(session, track);
  markPlace(session, markAt(picture, view, at, isRuler), shiftKey);
  if (isRuler && track !== null) select(session, track);
}

/** With the ruler out, a drag stretches it. */
function grab(session: Session, view: View, at: Point): ReturnType<NonNullable<Pointing['onGrab']>> {
  if (!isMeasuring(session)) return undefined;
  const { picture, marking } = session;
  const from = markAt(picture.value, view, at, true);
  return (to, _, viewNow) => {
    if (isMeasuring(session))
      marking.value = { purpose: 'ruler', from, mark: markAt(picture.value, viewNow, to, true) };
  };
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
export function listenToScope(
  canvas: HTMLCanvasElement,
  session: Session,
  overlay: Overlay,
  signal: AbortSignal,
): void {
  /** The last click that chose a place. The second half of a double click would drop the selected track. */
  let placed: PointerEvent | null = null;
  const pointing: Pointing = {
    centre: () => focusOf(session),
    onTap(view, at, event) {
      const wasMarking = session.marking.value !== null;
      if (!wasMarking && placed && isSecondClick(placed, event)) return;
      click(session, view, at, event);
      placed = wasMarking ? event : null;
    },
    onGrab: (view, at) => grab(session, view, at),
    onHover(view, at) {
      overlay.pointer = at;
      session.hovered.value = at && trackAt(session.picture.value, view, at);
      canvas.classList.toggle('over-track', session.hovered.value !== null);
    },
  };
  navigate(canvas, session.camera, pointing, signal);
  const cycle = cycler(session);
  canvas.addEventListener('keydown', cycle, { signal });
  canvas.addEventListener('pointerdown', cycle, { signal });
}
