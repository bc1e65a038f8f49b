import { useComputed, useSignalEffect } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Control } from '../../ui/control.js';
import { isMeasuring, measureTo, RULER_KEY, toggleMarking } from '../orders/marking.js';
import { isSheetOpen, type Session } from '../session.js';
import { Sheets } from '../sheets.js';
import { Conditions } from './conditions.js';
import { fitted, type Camera } from '../../scope/camera.js';
import { listenToScope } from './input.js';
import { ObjectiveStrip } from './objective-strip.js';
import { paintScope, type Overlay } from './painter.js';
import { PendingOrders, Warning } from './pending-orders.js';
import { Status } from './status.js';
import { useCanvas } from '../../scope/use-canvas.js';
import { ZoomButtons } from '../../scope/zoom-buttons.js';

/** One distant aircraft should not shrink the rest of the opening picture to a dot. */
const OPENING_TRACKS = 4;
/** Light takes a few seconds to give a track. */
const SETTLED_S = 5;
const CORNER_INSET_PX = 10;

function RulerButton({ session }: { session: Session }): JSX.Element {
  const selected = useComputed(() => session.picture.value.selected).value;
  useEffect(() => measureTo(session, selected), [session, selected]);
  return (
    <Control
      label="Ruler"
      shortcut={RULER_KEY}
      does="Measures bearing and range. Pick a place or a track, drag between two, or use the arrow keys."
      class="ruler"
      pressed={isMeasuring(session)}
      onPress={() => toggleMarking(session, 'ruler')}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d="M1 14L14 1l5 5L6 19zM5 10l2 2M8 7l3 3M11 4l2 2" />
      </svg>
      <span>Ruler</span>
    </Control>
  );
}

export function Scope({
  session,
  canvas,
  isCompact,
}: {
  session: Session;
  isCompact: boolean;
  canvas: RefObject<HTMLCanvasElement | null>;
}): JSX.Element {
  const { camera } = session;
  /** The scope fits itself as the first tracks come in, until the player moves it. */
  const opening = useRef<Camera | null>(camera.peek());
  useSignalEffect(() => {
    const picture = session.picture.value;
    if (opening.current !== camera.peek() || picture.time === 0) return;
    camera.value = fitted(picture, OPENING_TRACKS);
    opening.current = picture.time < SETTLED_S ? camera.peek() : null;
  });
  useCanvas(canvas, session, (element, signal) => {
    element.focus({ preventScroll: true });
    const overlay: Overlay = { pointer: null, corner: null };
    const corner = element.parentElement?.querySelector<HTMLElement>('.conditions');
    const watcher = new ResizeObserver(() => {
      const [width, height] = [corner?.offsetWidth ?? 0, corner?.offsetHeight ?? 0];
      overlay.corner =
        height > 0 ? { x: 0, y: 0, width: width + CORNER_INSET_PX, height: height + CORNER_INSET_PX } : null;
    });
    if (corner) watcher.observe(corner);
    signal.addEventListener('abort', () => watcher.disconnect());
    for (const start of [paintScope, listenToScope]) start(element, session, overlay, signal);
  });
  const purpose = useComputed(() => session.marking.value?.purpose).value;
  const isOpen = useComputed(() => isSheetOpen(session)).value;
  // A panel that closes may have had the keyboard.
  useEffect(() => {
    if (!isOpen && document.activeElement === document.body) canvas.current?.focus({ preventScroll: true });
  }, [isOpen]);
  // The scope takes the keyboard, so that the arrows move the ruler at once.
  useEffect(() => {
    if (purpose === 'ruler') canvas.current?.focus({ preventScroll: true });
  }, [purpose]);

  return (
    <section class="scope" aria-label="Scope">
      <ObjectiveStrip session={session} />
      <div class="glass">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label="Radar scope. Tab steps through the tracks, Escape deselects, and the arrows pan."
          data-marking={purpose !== undefined}
        />
        <ZoomButtons camera={camera} fitted={() => fitted(session.picture.value)}>
          <RulerButton session={session} />
        </ZoomButtons>
        <div class="corner">
          <Conditions session={session} />
          <Sheets place="OverScope" session={session} isCompact={isCompact} />
        </div>
        <Status session={session} />
        <Warning session={session} />
      </div>
      <PendingOrders session={session} />
    </section>
  );
}
