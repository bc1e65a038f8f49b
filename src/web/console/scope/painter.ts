/** Draws the console's scope. It only reads the session. */
import type { Point } from '../../../math/geometry.js';
import { objectivePlacesIn } from '../../scope/objective-places.js';
import { focusOf, type Session } from '../session.js';
import { isStill } from '../../ui/settings.js';
import { animate } from '../../scope/animate.js';
import { drawAreas, drawBlindArcs, drawRings, drawSweep } from '../../scope/draw-chart.js';
import { drawEffects } from './draw-effects.js';
import { drawInbound } from './draw-inbound.js';
import { drawObjectives } from '../../scope/draw-objectives.js';
import { drawOwn } from './draw-own.js';
import { drawMarking } from './draw-marking.js';
import { drawReach } from './draw-reach.js';
import { drawSignature, drawSky } from '../../scope/draw-sky.js';
import { drawTracks } from './draw-tracks.js';
import { drawWarfare } from './draw-warfare.js';
import { drawLabels } from '../../scope/labels.js';
import type { Pen } from '../../scope/pen.js';

const SWEEP_TURN_MS = 6000;

/** What the scope needs to know of the page around it. */
export interface Surroundings {
  /** Where the mouse rests on the scope. */
  pointer: Point | null;
  buttonsWidthPx: number;
}

function paint(pen: Pen, session: Session, { pointer, buttonsWidthPx }: Surroundings, sweptMs: number): void {
  const picture = session.picture.value;
  // Only a radar sweeps.
  const sweepDeg =
    isStill.value || picture.ownship.sensors.length === 0 ? null : ((360 * sweptMs) / SWEEP_TURN_MS) % 360;
  const chartLabels = [
    ...drawAreas(pen, session.chart),
    ...drawSky(pen, session.chart, picture),
    ...drawWarfare(pen, picture),
    ...drawSignature(pen, picture),
    ...drawReach(pen, session),
    ...drawRings(pen, picture.ownship),
  ];
  drawBlindArcs(pen, picture.ownship);
  if (sweepDeg !== null) drawSweep(pen, picture.ownship, sweepDeg);
  const objectiveLabels = drawObjectives(pen, objectivePlacesIn(picture, session.chart), picture.ownship);
  drawInbound(pen, picture);
  const ownLabels = drawOwn(pen, picture);
  const markingLabels = drawMarking(pen, session.marking.value, pointer, picture);
  const trackLabels = [...drawTracks(pen, session, sweepDeg), ...(session.overlay?.(pen) ?? [])];
  const captions = drawEffects(pen, session.effects, picture.ownship, performance.now(), isStill.value);
  drawLabels(
    pen,
    [...markingLabels, ...captions, ...trackLabels, ...objectiveLabels, ...ownLabels, ...chartLabels],
    buttonsWidthPx,
  );
}

/** It paints until `signal` is aborted. */
export function paintScope(
  canvas: HTMLCanvasElement,
  session: Session,
  surroundings: Surroundings,
  signal: AbortSignal,
): void {
  let sweptMs = 0;
  const draw = (pen: Pen, elapsedMs: number): void => {
    if (!session.pace.value.paused) sweptMs += elapsedMs;
    paint(pen, session, surroundings, sweptMs);
  };
  animate(canvas, session.camera, () => focusOf(session), draw, signal);
}
