/** One moment of a log, on a scope. Belief is drawn as the console drew it, and the truth as filled dots. */
import { formatTrackNumber } from '../../math/format.js';
import { distanceNm, type Point } from '../../math/geometry.js';
import type { Body, Log } from '../../recording/format.js';
import { altitudeAt, isOwn, latest, momentOf, placeAt, type Sighted } from '../../recording/seek.js';
import { toScreen } from '../scope/camera.js';
import { drawAreas, drawRings } from '../scope/draw-chart.js';
import { leaderOf } from '../scope/leader.js';
import { spriteOf, stamp } from '../scope/sprites.js';
import { drawLabels, type Label } from '../scope/labels.js';
import { along, setStroke, line, ring, type Pen } from '../scope/pen.js';
import { sideOf } from '../scope/symbols.js';
import { formatHeight } from './heights.js';
import type { Playback } from './playback.js';

const MOST_LABELS = 40;
const WAKE_POINTS = 60;
const GAP_PX = 14;
const OPINION_INKS = { vague: 'unknown', fooled: 'neutral', known: 'hostile' } as const;

export const shipAt = ({ bodies: [ship] }: Log, time: number): Point =>
  (ship && placeAt(ship, time)) ?? { x: 0, y: 0 };

function drawWake(pen: Pen, body: Body, time: number, ink: string): void {
  const start = body.path[0]?.[0] ?? 0;
  setStroke(pen, { ink, alpha: 0.3 });
  line(
    pen,
    Array.from({ length: WAKE_POINTS + 1 }, (_, step) =>
      placeAt(body, start + ((time - start) * step) / WAKE_POINTS),
    ).flatMap((at) => (at ? toScreen(pen.view, at) : [])),
  );
}

function describeHeight(body: Body, time: number): string {
  const isAloftOrDeep =
    (body.symbol === 'air' || body.symbol === 'subsurface') && time < (body.end?.time ?? Infinity);
  const feet = isAloftOrDeep ? altitudeAt(body, time) : 0;
  return feet === 0 ? '' : `, ${formatHeight(feet)}`;
}

/** A contact that has left keeps a faint mark where it went, so that it does not seem to have been sunk. */
function drawDepartures(pen: Pen, { bodies }: Log, time: number): Label[] {
  return bodies
    .filter(({ end, carrier }) => end?.hasLeft && time >= end.time && carrier === undefined)
    .slice(-MOST_LABELS)
    .flatMap((body) => {
      const place = placeAt(body, time);
      if (!place) return [];
      const [at, ink] = [toScreen(pen.view, place), pen.inks[body.allegiance]];
      setStroke(pen, { ink, alpha: 0.4 });
      ring(pen, at, 3);
      return { at, text: `${body.name} (left)`, ink, gapPx: GAP_PX };
    });
}

function drawTruth(
  pen: Pen,
  { body, truth: place }: Sighted,
  time: number,
  isDetailed: boolean,
): Label | null {
  if (!place) return null;
  const { role, name, end } = body;
  const at = toScreen(pen.view, place);
  const ink = isOwn(body) ? pen.inks.bright : pen.inks[role === 'chunk' ? 'clutter' : body.allegiance];
  if (isDetailed) drawWake(pen, body, time, ink);
  const radiusPx = role === 'contact' || role === 'ownship' ? 2 : 1;
  setStroke(pen, { ink, widthPx: 2 * radiusPx, alpha: end && time >= end.time ? 0.4 : 1 });
  ring(pen, at, radiusPx);
  return role === 'chunk' || role === 'weapon'
    ? null
    : { at, text: name + describeHeight(body, time), ink, gapPx: GAP_PX };
}

function drawBelief(pen: Pen, { body, believed: found }: Sighted): Label | null {
  if (!found || found.belief.status === 'dropped') return null;
  const { displayedClass, status, track, name } = found.belief;
  const [at, ink] = [toScreen(pen.view, found.place), pen.inks[sideOf(displayedClass)]];
  const alpha = status === 'held' ? 1 : 0.5;
  setStroke(pen, { ink, alpha, dash: status === 'bearing' ? [10, 4] : [] });
  if (status === 'bearing')
    line(pen, [at, along(at, found.place.course, 2 * (pen.view.widthPx + pen.view.heightPx))]);
  if (status === 'bearing') return null;
  line(pen, leaderOf(pen, at, found.place, displayedClass === 'clutter'));
  stamp(pen, spriteOf(pen, { displayedClass, status, symbol: body.symbol }), at);
  return displayedClass === 'clutter'
    ? null
    : { at, text: `${formatTrackNumber(track)} ${name ?? ''}`.trim(), ink, gapPx: GAP_PX };
}

function drawOpinion(pen: Pen, body: Body, time: number, ship: Point): Label | null {
  const [opinion, place] = [latest(body.opinions ?? [], time), placeAt(body, time)];
  if (!opinion || opinion.hold === 'none' || !place || time >= (body.end?.time ?? Infinity)) return null;
  const [from, to] = [toScreen(pen.view, place), toScreen(pen.view, ship)];
  const ink = pen.inks[OPINION_INKS[opinion.hold]];
  setStroke(pen, { ink, alpha: 0.5, dash: [2, 5] });
  line(pen, [from, to]);
  return { at: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, text: opinion.text, ink, gapPx: 1 };
}

/** The line down which each of the ship's shots on a bearing was running. */
function drawRuns(pen: Pen, log: Log, now: number): Label[] {
  return log.shots.flatMap(({ time, run, weapon }) => {
    if (!run || now < time || now > run.until) return [];
    const [from, to] = [toScreen(pen.view, shipAt(log, time)), toScreen(pen.view, run.to)];
    setStroke(pen, { ink: pen.inks.bright, alpha: 0.6, dash: [6, 6] });
    line(pen, [from, to]);
    return { at: to, text: `${weapon}, end of run`, ink: pen.inks.bright, gapPx: 4 };
  });
}

export function drawMoment(pen: Pen, playback: Playback): void {
  const { log } = playback;
  const [time, sight, marked] = [playback.time.value, playback.sight.value, playback.marked.value];
  const ship = shipAt(log, time);
  const chartLabels = [...drawAreas(pen, log), ...drawRings(pen, ship), ...drawRuns(pen, log, time)];
  const labels: Label[] = [];
  let detailed = 0;
  for (const sighted of momentOf(log, time)) {
    const { body } = sighted;
    const isDetailed =
      body.role === 'ownship' || (body.role === 'contact' && detailed++ < MOST_LABELS) || body === marked;
    const truth = sight !== 'belief' || isOwn(body) ? drawTruth(pen, sighted, time, isDetailed) : null;
    const belief = sight === 'truth' ? null : drawBelief(pen, sighted);
    const opinion =
      playback.showsOpinions.value && sight !== 'belief' && isDetailed
        ? drawOpinion(pen, body, time, ship)
        : null;
    const isTogether = truth && belief && distanceNm(truth.at, belief.at) < GAP_PX;
    if (isTogether)
      labels.push({
        ...truth,
        text: belief.text.endsWith(body.name)
          ? belief.text + describeHeight(body, time)
          : `${belief.text}: ${truth.text}`,
      });
    labels.push(...[!isTogether && truth, !isTogether && belief, opinion].filter((label) => !!label));
    setStroke(pen, { ink: pen.inks.bright, widthPx: 1.5 });
    const at = (belief ?? truth)?.at;
    if (body === marked && at) ring(pen, at, GAP_PX + 4);
  }
  if (sight !== 'belief') labels.push(...drawDepartures(pen, log, time));
  drawLabels(pen, [...labels.slice(0, 2 * MOST_LABELS), ...chartLabels]);
}
