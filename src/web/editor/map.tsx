import { useComputed, useSignal, useSignalEffect, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { formatClock } from '../../math/format.js';
import { distanceNm } from '../../math/geometry.js';
import { Control } from '../ui/control.js';
import { animate } from '../scope/animate.js';
import { rangeOfNearest, zoomed, type Camera, type Focus } from '../scope/camera.js';
import { navigate } from '../scope/navigate.js';
import type { Pen } from '../scope/pen.js';
import { useCanvas } from '../scope/use-canvas.js';
import { ZoomButtons } from '../scope/zoom-buttons.js';
import { drawMoment } from '../debrief/draw-moment.js';
import { createPlayback, type Playback } from '../debrief/playback.js';
import { dealOf, type EditorModel } from './editor-model.js';
import { drawPlan, type Carried } from './draw-plan.js';
import { startWorker } from './start-worker.js';
import { pointingOf, TOOLS, type Tool } from './map-tools.js';
import { planOf, type Piece } from './plan.js';

const PREVIEW_AFTER_MS = 400;
const [LEAST_FIT_NM, FIT_MARGIN, OPENING_SHIPS] = [12, 1.3, 5];

const ORIGIN: Focus = { ship: { x: 0, y: 0 }, aheadS: 0 };

/** Centres on the ship, and takes in the nearest `count` contacts. */
function fitted(plan: readonly Piece[], count = Infinity): Camera {
  const { x, y } = plan.find(({ part }) => part.section === 'ownship')?.pos ?? ORIGIN.ship;
  const ranges = plan.flatMap(({ contactId, pos }) =>
    pos && contactId !== undefined ? distanceNm({ x, y }, pos) : [],
  );
  const rangeNm = rangeOfNearest(ranges, count) ?? 0;
  return zoomed({ rangeNm: Math.max(LEAST_FIT_NM, rangeNm), panNm: { x, y } }, FIT_MARGIN);
}

/** The mission as it plays with nobody at the console. It is played again a moment after each edit. */
function usePreview(model: EditorModel): Signal<Playback | undefined> {
  const preview = useSignal<Playback>();
  useEffect(() => {
    let [isBusy, isOwed] = [false, false];
    let timer: ReturnType<typeof setTimeout> | undefined;
    function ask(): void {
      const files = model.loadable.value;
      isOwed = isBusy;
      if (files && !isBusy) worker.send({ type: 'preview', files, deal: dealOf(model) });
      isBusy ||= files !== undefined;
    }
    const worker = startWorker((reply) => {
      if (reply.type === 'previewed') preview.value = createPlayback(reply.log);
      isBusy = false;
      if (isOwed) ask();
    });
    const stops = [model.loadable, model.deal].map((each) =>
      each.subscribe(() => {
        clearTimeout(timer);
        timer = setTimeout(ask, PREVIEW_AFTER_MS);
      }),
    );
    return () => [...stops, worker.terminate, () => clearTimeout(timer)].forEach((stop) => stop());
  }, [model]);
  return preview;
}

/** The last whole second at which the game is still going, so that a playtest from it has something to play. */
const lastSecondOf = ({ log }: Playback): number => Math.max(0, Math.ceil(log.time) - 1);

export function MissionMap({ model, time }: { model: EditorModel; time: Signal<number> }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const plan = useComputed(() => planOf(model.parts.value, model.part.value, model.whole.value));
  const camera = useSignal(fitted(plan.peek(), OPENING_SHIPS));
  const tool = useSignal<Tool>('Select');
  const carried = useSignal<Carried | null>(null);
  const preview = usePreview(model);
  useSignalEffect(() => {
    if (!preview.value) return;
    // An edit may have ended the mission sooner.
    time.value = Math.min(time.value, lastSecondOf(preview.value));
    [preview.value.time.value, preview.value.sight.value] = [time.value, 'truth'];
  });
  function scrubTo(seconds: number): void {
    // The tools place things at the start, which the map no longer shows.
    [time.value, tool.value] = [seconds, 'Select'];
  }
  useCanvas(canvas, model, (element, signal) => {
    const draw = (pen: Pen): void =>
      time.value > 0 && preview.value
        ? drawMoment(pen, preview.value)
        : drawPlan(pen, model, plan.value, carried.value);
    const sources = [time, preview, plan, carried, model.outline, model.rings];
    animate(
      element,
      camera,
      () => ORIGIN,
      draw,
      signal,
      () => sources.map(({ value }) => value),
    );
    navigate(
      element,
      camera,
      { centre: () => ORIGIN, ...pointingOf(model, () => (time.value > 0 ? [] : plan.value), tool, carried) },
      signal,
    );
  });

  const hint =
    time.value > 0
      ? 'Where everything is if the player gives no orders. Go back to 00:00 to move things.'
      : tool.value === 'Select' && model.part.value?.section === 'deals'
        ? `As dealt in ${model.part.value.name}. Dragging a contact moves it in this deal only. Click one to see them as listed.`
        : TOOLS[tool.value];
  return (
    <div class="map">
      {/* Until the first check the theatre is unknown, and a new contact could get another's domain. */}
      <fieldset class="buttons" aria-label="Tool" disabled={!model.checked.value}>
        {(Object.keys(TOOLS) as Tool[]).map((each) => (
          <Control
            key={each}
            label={each}
            pressed={tool.value === each}
            onPress={() => ([tool.value, time.value] = [each, 0])}
          />
        ))}
      </fieldset>
      <div class="glass">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="img"
          aria-label="Map. The form and the text hold the same positions."
          data-tool={tool.value}
        />
        <ZoomButtons camera={camera} fitted={() => fitted(plan.value)} />
      </div>
      <p class={model.isBroken.value ? 'unknown' : 'faded'}>
        {model.isBroken.value ? 'The map shows the text as it last parsed.' : hint}
      </p>
      <label class="scrubber">
        Time
        <input
          type="range"
          min={0}
          max={preview.value ? lastSecondOf(preview.value) : 0}
          value={time.value}
          aria-valuetext={formatClock(time.value)}
          onInput={({ currentTarget }) => scrubTo(currentTarget.valueAsNumber)}
        />
        <b aria-hidden="true">{formatClock(time.value)}</b>
      </label>
    </div>
  );
}
