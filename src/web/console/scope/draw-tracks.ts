import { formatTrackNumber } from '../../../math/format.js';
import type { Point } from '../../../math/geometry.js';
import { clamp } from '../../../math/scalar.js';
import { secondsToHours } from '../../../math/units.js';
import type { TrackView } from '../../../picture/types.js';
import { mostPressing } from '../attention.js';
import type { Session } from '../session.js';
import { isProbable, pathOf, sideOf } from '../symbols.js';
import { place, toScreen } from './camera.js';
import type { Label } from './labels.js';
import { along, dip, line, ring, type Pen } from './pen.js';

/** Only so many tracks get a label, a trail, or a mark at the edge. */
const MOST_DETAILED = 40;
const LEADER_S = 300;
const [SHORTEST_LEADER_PX, LONGEST_LEADER_PX] = [9, 80];
const SYMBOL_PX = 8;
const BRACKET_PX = 16;
const LABEL_GAP_PX = 14;

const outlines = new Map<string, Path2D>();

function stamp({ context }: Pen, at: Point, path: string): void {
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

const isFaded = ({ ignored, status }: TrackView): boolean => ignored || status !== 'held';

const inkOf = ({ inks }: Pen, track: TrackView): string => inks[sideOf(track.displayedClass)];

function drawSymbol(pen: Pen, track: TrackView, at: Point, hasLeader: boolean): void {
  const stroke = { ink: inkOf(pen, track), alpha: isFaded(track) ? 0.45 : 1 };
  dip(pen, stroke);
  if (hasLeader && track.status !== 'destroyed') drawLeader(pen, at, track);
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

export function drawTracks(pen: Pen, session: Session): Label[] {
  const picture = session.picture.value;
  for (const track of picture.tracks) {
    const at = place(pen.view, track);
    if (!at.isOffScope) drawSymbol(pen, track, at, true);
  }
  return mostPressing(picture, MOST_DETAILED).flatMap((track) => {
    const at = place(pen.view, track);
    if (at.isOffScope && track.status === 'destroyed') return [];
    if (at.isOffScope) drawSymbol(pen, track, at, false);
    else drawTrail(pen, track, session.trails.get(track.number) ?? []);
    const gapPx = drawMarks(pen, session, track, at);
    const number = formatTrackNumber(track.number);
    const text = at.isOffScope
      ? `${number} · ${Math.round(track.range)} nm`
      : `${number} ${track.name ?? ''}`.trim();
    return { at, text, ink: isFaded(track) ? pen.inks.dim : inkOf(pen, track), gapPx };
  });
}
