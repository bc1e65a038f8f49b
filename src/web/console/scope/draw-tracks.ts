import { formatTrackNumber } from '../../../math/format.js';
import type { Point } from '../../../math/geometry.js';
import { clamp } from '../../../math/scalar.js';
import { secondsToHours } from '../../../math/units.js';
import type { TrackView } from '../../../picture/types.js';
import { mostPressing } from '../attention.js';
import type { Session } from '../session.js';
import { isClutter, isFaded, isProbable, pathOf, sideOf } from '../symbols.js';
import { placeTrack, toScreen } from './camera.js';
import type { Label } from './labels.js';
import { along, dip, line, ring, type Pen } from './pen.js';

/** Only so many tracks get a label, a trail, or a mark at the edge. */
const MOST_DETAILED = 40;
const LEADER_S = 300;
const DRIFT_S = 60;
const [SHORTEST_LEADER_PX, LONGEST_LEADER_PX] = [9, 80];
const SYMBOL_PX = 8;
const BRACKET_PX = 16;
const STROBE_FADES_S = 80;
const LABEL_GAP_PX = 14;

const outlines = new Map<string, Path2D>();

export function stamp({ context }: Pen, at: Point, path: string): void {
  const outline = outlines.get(path) ?? new Path2D(path);
  outlines.set(path, outline);
  context.translate(at.x, at.y);
  context.stroke(outline);
  context.translate(-at.x, -at.y);
}

export function drawLeader(pen: Pen, at: Point, { course, speed }: { course: number; speed: number }): void {
  const runPx = speed * secondsToHours(LEADER_S) * pen.view.pxPerNm;
  if (speed > 0)
    line(pen, [
      along(at, course, SYMBOL_PX),
      along(at, course, SYMBOL_PX + clamp(runPx, SHORTEST_LEADER_PX, LONGEST_LEADER_PX)),
    ]);
}

/** To scale, with no shortest length: a rock that outruns the rest should look it. */
function drawDrift(pen: Pen, at: Point, { course, speed }: { course: number; speed: number }): void {
  if (speed > 0)
    line(pen, [
      at,
      along(at, course, Math.min(speed * secondsToHours(DRIFT_S) * pen.view.pxPerNm, LONGEST_LEADER_PX)),
    ]);
}

const inkOf = ({ inks }: Pen, track: TrackView): string => inks[sideOf(track.displayedClass)];

function drawSymbol(pen: Pen, track: TrackView, at: Point, hasLeader: boolean): void {
  const stroke = { ink: inkOf(pen, track), alpha: isFaded(track) ? 0.45 : 1 };
  dip(pen, stroke);
  if (hasLeader && track.range !== null && track.status !== 'destroyed') {
    if (isClutter(track)) drawDrift(pen, at, track);
    else drawLeader(pen, at, track);
  }
  dip(pen, { ...stroke, widthPx: 1.75, dash: isProbable(track.displayedClass) ? [3, 2] : [] });
  stamp(pen, at, pathOf(track));
}

function drawBrackets(pen: Pen, { x, y }: Point, halfPx: number): void {
  for (const dx of [-halfPx, halfPx])
    for (const dy of [-halfPx, halfPx])
      line(pen, [
        { x: x + dx / 2, y: y + dy },
        { x: x + dx, y: y + dy },
        { x: x + dx, y: y + dy / 2 },
      ]);
}

/** Returns how far from the symbol its label must stand. */
function drawMarks(pen: Pen, session: Session, track: TrackView, at: Point): number {
  const { selected, dialogue } = session.picture.value;
  dip(pen, { ink: pen.inks.bright, widthPx: 1.5, alpha: track.number === selected ? 1 : 0.4 });
  if (track.number === selected || track.number === session.hovered.value) ring(pen, at, BRACKET_PX);
  dip(pen, { ink: pen.inks.unknown, widthPx: 2 });
  const isInFocus = dialogue?.focus.tracks.includes(track.number);
  if (isInFocus) drawBrackets(pen, at, BRACKET_PX + 4);
  return isInFocus || track.number === selected ? BRACKET_PX + 8 : LABEL_GAP_PX;
}

function drawTrail(pen: Pen, track: TrackView, trail: readonly Point[]): void {
  trail.forEach((point, index) => {
    const { x, y } = toScreen(pen.view, point);
    dip(pen, { ink: inkOf(pen, track), alpha: (0.6 * (index + 1)) / trail.length });
    pen.context.fillRect(x - 1, y - 1, 2, 2);
  });
}

/** A bearing fades as it ages. A paint and a lock are drawn between the two ships. */
function drawBearings(pen: Pen, track: TrackView, ship: Point): void {
  const { view, inks } = pen;
  const { strobe, paint, lock } = track;
  const farPx = 2 * (view.widthPx + view.heightPx);
  if (strobe) {
    const from = toScreen(view, strobe);
    dip(pen, {
      ink: inkOf(pen, track),
      alpha: clamp(0.8 - strobe.age / STROBE_FADES_S, 0.25, 0.8),
      dash: [10, 4],
    });
    line(pen, [from, along(from, strobe.bearing, farPx)]);
  }
  const toTrack = [
    ship,
    along(ship, track.bearing, Math.min(farPx, (track.range ?? Infinity) * view.pxPerNm)),
  ];
  dip(pen, { ink: paint?.kind === 'track' ? inks.hostile : inks.unknown, alpha: 0.35, widthPx: 4 });
  if (paint) line(pen, toTrack);
  dip(pen, { ink: inks.friendly, alpha: 0.7, dash: lock === 1 ? [] : [4, 4] });
  if (lock !== null) line(pen, toTrack);
}

export function drawTracks(pen: Pen, session: Session): Label[] {
  const picture = session.picture.value;
  for (const track of picture.tracks) {
    const at = placeTrack(pen.view, track);
    if (!at.isOffScope) drawSymbol(pen, track, at, true);
  }
  return mostPressing(picture, MOST_DETAILED).flatMap((track) => {
    const at = placeTrack(pen.view, track);
    const isPicked = track.number === picture.selected || track.number === session.hovered.value;
    if ((at.isOffScope && track.status === 'destroyed') || (isClutter(track) && !isPicked)) return [];
    if (at.isOffScope) drawSymbol(pen, track, at, false);
    else drawTrail(pen, track, session.trails.get(track.number) ?? []);
    drawBearings(pen, track, toScreen(pen.view, picture.ownship));
    const gapPx = drawMarks(pen, session, track, at);
    const number = formatTrackNumber(track.number);
    const text =
      at.isOffScope && track.range !== null
        ? `${number} · ${Math.round(track.range)} nm`
        : `${number} ${track.name ?? ''}`.trim();
    return { at, text, ink: isFaded(track) ? pen.inks.dim : inkOf(pen, track), gapPx };
  });
}
