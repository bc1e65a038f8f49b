import { useSignalEffect } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { useModule } from '../lazy.js';
import { describeProgress, Objectives } from '../objectives.js';
import type { Session } from '../session.js';
import { fitted, type Camera } from './camera.js';
import { listenToScope } from './input.js';
import { paintScope } from './painter.js';
import { Status } from './status.js';
import { useCanvas } from './use-canvas.js';
import { ZoomButtons } from './zoom.js';

/** One distant aircraft should not shrink the rest of the opening picture to a dot. */
const OPENING_TRACKS = 4;
/** Light takes a few seconds to give a track. */
const SETTLED_S = 5;

const Goals = ({ session: { picture, chart } }: { session: Session }): JSX.Element => (
  <Objectives
    objectives={picture.value.objectives.toSorted(
      (a, b) => Number(b.status === 'active') - Number(a.status === 'active'),
    )}
    noteOn={(objective) => describeProgress(objective, picture.value, chart.durationLimit)}
  />
);

function LazyOverlays({ session }: { session: Session }): JSX.Element | null {
  const { picture, showsGear, showsStories } = session;
  const isWanted = showsGear.value || showsStories.value || picture.value.warfare.story !== null;
  const loaded = useModule(() => import('../overlays.js'), isWanted);
  if (!loaded || !isWanted) return null;
  return loaded instanceof Error ? (
    <p class="fault unloaded" role="alert">
      This panel could not be loaded. Reload the page to try again.
    </p>
  ) : (
    <loaded.Overlays session={session} />
  );
}

export function Scope({
  session,
  canvas,
}: {
  session: Session;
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
    for (const start of [paintScope, listenToScope]) start(element, session, signal);
  });

  return (
    <section class="scope" aria-label="Scope">
      <div class="strip" role="group" aria-label="Progress" tabIndex={0}>
        <Goals session={session} />
      </div>
      <div class="glass">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label="Radar scope. Tab steps through the tracks, Escape deselects, and the arrows pan."
          data-plotting={session.plotting.value !== null}
        />
        <ZoomButtons camera={camera} fitted={() => fitted(session.picture.value)} />
        <LazyOverlays session={session} />
        <Status session={session} />
      </div>
    </section>
  );
}
