import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Control } from '../control.js';
import { GearList } from '../gear-list.js';
import { Objectives } from '../objectives.js';
import type { Session } from '../session.js';
import { showsTips, toggleTips } from '../settings.js';
import { Story } from '../story.js';
import { fitted, zoomed } from './camera.js';
import { listenToScope } from './input.js';
import { ZOOM_STEP } from './navigate.js';
import { paintScope } from './painter.js';
import './scope.css';
import { Status } from './status.js';

/** One distant aircraft should not shrink the rest of the opening picture to a dot. */
const OPENING_TRACKS = 4;
/** Light takes a few seconds to give a track. */
const SETTLED_S = 3;

const Goals = ({ session }: { session: Session }): JSX.Element => (
  <Objectives objectives={session.picture.value.objectives} />
);

export function Scope({
  session,
  canvas,
}: {
  session: Session;
  canvas: RefObject<HTMLCanvasElement | null>;
}): JSX.Element {
  const camera = useSignal(fitted(session.picture.peek()));
  const hasOpened = useRef(false);
  useSignalEffect(() => {
    const { time, tracks } = session.picture.value;
    if (hasOpened.current || time === 0) return;
    hasOpened.current =
      time >= SETTLED_S || tracks.some(({ range, background }) => range !== null && !background);
    camera.value = fitted(session.picture.value, OPENING_TRACKS);
  });
  useEffect(() => {
    if (!canvas.current) return undefined;
    canvas.current.focus({ preventScroll: true });
    const stop = new AbortController();
    for (const start of [paintScope, listenToScope]) start(canvas.current, session, camera, stop.signal);
    return () => stop.abort();
  }, [session, canvas, camera]);

  const zoom = (factor: number): void => void (camera.value = zoomed(camera.value, factor));
  return (
    <section class="scope" aria-label="Scope">
      <div class="strip">
        <Goals session={session} />
        <div class="buttons">
          <Control label="Zoom in" onPress={() => zoom(1 / ZOOM_STEP)}>
            +
          </Control>
          <Control label="Zoom out" onPress={() => zoom(ZOOM_STEP)}>
            −
          </Control>
          <Control
            label="Fit"
            does="Centres on the ship, and shows every track."
            onPress={() => (camera.value = fitted(session.picture.value))}
          />
          <Control
            label="Tips"
            does="Turns these explanations off and on."
            pressed={showsTips.value}
            onPress={toggleTips}
          />
        </div>
      </div>
      <div class="glass">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label="Radar scope. Tab steps through the tracks, and Escape deselects."
          data-plotting={session.isPlotting.value || session.stationing.value !== null}
        />
        <Story session={session} />
        <GearList session={session} />
        <Status session={session} />
      </div>
    </section>
  );
}
