/** The review's scope, with its timeline. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { formatClock } from '../../math/format.js';
import { distanceNm } from '../../math/geometry.js';
import type { Log } from '../../recording/format.js';
import { countBy } from '../../math/scalar.js';
import { branchTimeAt, placeAt } from '../../recording/seek.js';
import { Control, Toggle } from '../ui/control.js';
import { animate } from '../scope/animate.js';
import { rangeOfNearest, zoomed, type Camera, type Focus } from '../scope/camera.js';
import { navigate } from '../scope/navigate.js';
import type { Pen } from '../scope/pen.js';
import { useCanvas } from '../scope/use-canvas.js';
import { ZoomButtons } from '../scope/zoom-buttons.js';
import { drawMoment, shipAt } from './draw-moment.js';
import type { Playback, Sight } from './playback.js';

const RATES = [4, 16, 64];
const SIGHTS: Record<Sight, string> = { belief: 'Your belief', truth: 'The truth', both: 'Both' };
const LINES_SHOWN = 8;
const OPENING_CONTACTS = 4;
const [LEAST_FIT_NM, FIT_MARGIN] = [8, 1.2];

interface Props {
  readonly playback: Playback;
  readonly label?: string;
  /** Without it, the game cannot be taken over. */
  readonly onBranch?: ((time: number) => void) | undefined;
}

/** Takes in where the nearest `count` contacts first appeared. */
function fitted(log: Log, count = Infinity): Camera {
  const ranges = log.bodies.flatMap((body) => {
    const time = body.beliefs[0]?.time ?? log.time;
    const place = body.role === 'contact' && placeAt(body, time);
    return place ? distanceNm(shipAt(log, time), place) : [];
  });
  const rangeNm = Math.max(LEAST_FIT_NM, rangeOfNearest(ranges, count) ?? 0);
  return zoomed({ rangeNm, panNm: { x: 0, y: 0 } }, FIT_MARGIN);
}

function Lines({ playback: { log, time } }: { playback: Playback }): JSX.Element {
  const count = countBy(log.lines, time.value, (line) => line.time);
  return (
    <div class="heard" role="group" aria-label="What had just been said" tabIndex={0}>
      <div>
        {log.lines.slice(Math.max(0, count - LINES_SHOWN), count).map(({ time: at, who, text }, index) => (
          <p key={index}>
            <small>{formatClock(at)}</small> <b>{who}</b> {text}
          </p>
        ))}
      </div>
    </div>
  );
}

function Timeline({ playback, onBranch }: Props): JSX.Element {
  const { log, time, rate } = playback;
  const isDeciding = log.decisions.some((decision) => decision.time === time.value);
  const isAtEnd = log.ending !== null && time.value >= log.time && !isDeciding;
  const run = (next: number): void => {
    if (next > 0 && time.value >= log.time) time.value = 0;
    rate.value = next;
  };
  return (
    <div class="timeline">
      <div class="buttons" role="group" aria-label="Playback">
        <Control label="Pause" pressed={rate.value === 0} onPress={() => run(0)} />
        {RATES.map((each) => (
          <Control
            key={each}
            label={`Play at ${each}×`}
            pressed={rate.value === each}
            onPress={() => run(each)}
          >
            ▸{each}×
          </Control>
        ))}
      </div>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={formatClock(time.value)}
        min={0}
        max={Math.ceil(log.time)}
        value={time.value}
        onInput={({ currentTarget }) => (time.value = Math.min(log.time, currentTarget.valueAsNumber))}
      />
      <b role="timer">{formatClock(time.value)}</b>
      {onBranch && (
        <Control
          label="Take command from here"
          does="Starts a practice game at this moment. It does not count toward your best rating."
          refusal={isAtEnd ? { reason: 'This is the end. Choose an earlier moment.' } : null}
          onPress={() => isAtEnd || onBranch(branchTimeAt(log, time.value))}
        />
      )}
    </div>
  );
}

export function Replay({ playback, label = 'Replay', onBranch }: Props): JSX.Element {
  const { log, time, rate, sight, showsOpinions, marked } = playback;
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useSignal(fitted(log, OPENING_CONTACTS));
  useCanvas(canvas, playback, (element, signal) => {
    const centre = (): Focus => ({ ship: shipAt(log, time.value), aheadS: 0 });
    const draw = (pen: Pen, elapsedMs: number): void => {
      drawMoment(pen, playback);
      time.value = Math.min(log.time, time.value + (rate.value * elapsedMs) / 1000);
      if (time.value === log.time) rate.value = 0;
    };
    // While it plays, it is drawn on every frame, since that is what moves its time on.
    const shows = (): unknown[] => [
      rate.value > 0 && performance.now(),
      ...[time, sight, showsOpinions, marked].map(({ value }) => value),
    ];
    animate(element, camera, centre, draw, signal, shows);
    navigate(element, camera, { centre }, signal);
  });

  return (
    <section id={playback.id} class="replay" aria-label={label}>
      <div class="buttons">
        {(Object.keys(SIGHTS) as Sight[]).map((each) => (
          <Control
            key={each}
            label={SIGHTS[each]}
            pressed={sight.value === each}
            onPress={() => (sight.value = each)}
          />
        ))}
        {log.bodies.some(({ opinions }) => opinions) && (
          <Toggle
            label="Their belief"
            does="With the truth, shows what each other ship took yours for."
            of={showsOpinions}
          />
        )}
        <small>A frame is what you believed. The dot is what was there.</small>
      </div>
      <div class="glass">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="img"
          aria-label="The scope at the chosen time. The lists below hold the same facts."
        />
        <ZoomButtons camera={camera} fitted={() => fitted(log)} />
      </div>
      <Lines playback={playback} />
      <Timeline playback={playback} onBranch={onBranch} />
    </section>
  );
}
