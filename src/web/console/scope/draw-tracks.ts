import { wrapDegrees, type Point } from '../../../math/geometry.js';
import { clamp } from '../../../math/scalar.js';
import type { Picture, PlottedView, TrackView } from '../../../picture/types.js';
import { mostPressing } from '../tracks/attention.js';
import { linedBearings } from '../tracks/bearings.js';
import { trackIn } from '../../scope/find-track.js';
import type { Session } from '../session.js';
import { isClutter, isFaded, sideOf } from '../../scope/symbols.js';
import { placeTrack, toScreen } from '../../scope/camera.js';
import { leaderOf } from '../../scope/leader.js';
import type { Label } from '../../scope/labels.js';
import {
  along,
  setStroke,
  disc,
  line,
  pointOffScope,
  ring,
  sector,
  type Inks,
  type Pen,
} from '../../scope/pen.js';
import { bearingLineOf } from './hit-test.js';
import { spriteOf, stamp } from '../../scope/sprites.js';
import { nameTrack } from './track-name.js';

const BRACKET_PX = 17;
const STROBE_FADES_S = 80;
/** A bearing that gets no line across the scope has this much of one, at the edge. */
const STUB_PX = 36;
const LABEL_GAP_PX = 15;
const FADED = 0.5;
/** A return glows for this much of the sweep's turn. */
const AFTERGLOW_DEG = 140;
/** A jammer that was heard this lately is drawn as still jamming. */
const JAMMING_S = 4;
const JAM_STROBE_DEG = 5;

const inkOf = ({ inks }: Pen, track: TrackView): string => inks[sideOf(track.displayedClass)];

interface Flock {
  readonly ink: string;
  readonly alpha: number;
  readonly sprite: HTMLCanvasElement;
  readonly isDrift: boolean;
  readonly members: PlottedView[];
}

const flocked = new WeakMap<Picture, { inks: Inks; flocks: Flock[] }>();

/** Tracks that look alike are drawn together. They are sorted once for each picture, and not for each frame. */
function flocksOf(pen: Pen, picture: Picture): Flock[] {
  const known = flocked.get(picture);
  if (known?.inks === pen.inks) return known.flocks;
  const byLook = new Map<string, Flock>();
  for (const track of picture.tracks) {
    if (track.range === null) continue;
    const look = `${track.displayedClass}${track.symbol}${track.status}${track.ignored}`;
    if (!byLook.has(look))
      byLook.set(look, {
        ink: inkOf(pen, track),
        alpha: isFaded(track) ? FADED : 1,
        sprite: spriteOf(pen, track),
        isDrift: isClutter(track),
        members: [],
      });
    byLook.get(look)?.members.push(track);
  }
  const flocks = [...byLook.values()];
  flocked.set(picture, { inks: pen.inks, flocks });
  return flocks;
}

function drawFlock(pen: Pen, { ink, alpha, sprite, isDrift, members }: Flock): void {
  const { context, view } = pen;
  setStroke(pen, { ink, alpha });
  context.beginPath();
  for (const track of members) {
    const at = placeTrack(view, track);
    if (at.isOffScope) continue;
    stamp(pen, sprite, at);
    const [from, to] = leaderOf(pen, at, track, isDrift);
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  context.stroke();
}

/** The symbol at the scope's edge, with an arrow for the way that it lies. */
function drawEdgeMarker(pen: Pen, track: TrackView, at: Point): void {
  setStroke(pen, { ink: inkOf(pen, track), alpha: isFaded(track) ? FADED : 1, widthPx: 2 });
  stamp(pen, spriteOf(pen, track), at);
  if (track.range !== null) pointOffScope(pen, at);
}

/** It lies under the symbol, and only ever adds light. */
function drawAfterglow(pen: Pen, track: TrackView, at: Point, sweepDeg: number): void {
  const left = 1 - wrapDegrees(sweepDeg - track.bearing) / AFTERGLOW_DEG;
  if (left <= 0 || track.status !== 'held') return;
  pen.context.globalAlpha = 0.22 * left * left;
  disc(pen, at, BRACKET_PX * pen.scale - 2);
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
function drawMarks(pen: Pen, session: Session, { number }: TrackView, at: Point): number {
  const { selected, dialogue } = session.picture.value;
  const [isInFocus, bracketPx] = [dialogue?.focus.tracks.includes(number) ?? false, BRACKET_PX * pen.scale];
  if (number === selected || number === session.hovered.value) {
    setStroke(pen, { ink: pen.inks.bright, widthPx: 1.5, alpha: number === selected ? 1 : 0.4 });
    ring(pen, at, bracketPx);
  }
  if (isInFocus) {
    setStroke(pen, { ink: pen.inks.unknown, widthPx: 2 });
    drawBrackets(pen, at, bracketPx + 4);
  }
  return isInFocus || number === selected ? bracketPx + 8 : LABEL_GAP_PX * pen.scale;
}

function drawTrail({ context, view }: Pen, trail: readonly Point[]): void {
  context.globalAlpha = 0.4;
  context.beginPath();
  for (const point of trail) {
    const { x, y } = toScreen(view, point);
    context.rect(x - 1, y - 1, 2, 2);
  }
  context.fill();
}

/** A bearing fades as it ages. A paint and a lock are drawn between the two ships. */
function drawBearings(pen: Pen, track: TrackView, ship: Point, isPicked: boolean, isLined: boolean): void {
  const { view, inks } = pen;
  const { strobe, paint, lock } = track;
  const farPx = 2 * (view.widthPx + view.heightPx);
  const ends = bearingLineOf(view, track);
  if (strobe && ends) {
    setStroke(pen, {
      ink: inkOf(pen, track),
      alpha: isPicked ? 1 : clamp(0.8 - strobe.age / STROBE_FADES_S, 0.25, 0.8),
      widthPx: isPicked ? 2.5 : 1,
      dash: [10, 4],
    });
    if (isPicked || isLined) line(pen, ends);
    else if (track.range === null) {
      const at = placeTrack(view, track);
      line(pen, [along(at, strobe.bearing, -STUB_PX), along(at, strobe.bearing, -BRACKET_PX / 2)]);
    }
  }
  if (track.reveals.some(({ kind, age }) => kind === 'jammer' && age < JAMMING_S)) {
    setStroke(pen, { ink: inks.unknown, alpha: 0.18 });
    sector(pen, ship, farPx, track.bearing, JAM_STROBE_DEG);
  }
  if (!paint && lock === null) return;
  const toTrack = [
    ship,
    along(ship, track.bearing, Math.min(farPx, (track.range ?? Infinity) * view.pxPerNm)),
  ];
  setStroke(pen, { ink: paint?.kind === 'track' ? inks.hostile : inks.unknown, alpha: 0.35, widthPx: 4 });
  if (paint) line(pen, toTrack);
  setStroke(pen, { ink: inks.friendly, alpha: 0.7, dash: lock === 1 ? [] : [4, 4] });
  if (lock !== null) line(pen, toTrack);
}

/** Every track gets its symbol. Only the most pressing get a label, a trail, or a mark at the edge. */
export function drawTracks(pen: Pen, session: Session, sweepDeg: number | null): Label[] {
  const picture = session.picture.value;
  const ship = toScreen(pen.view, picture.ownship);
  const pressing = mostPressing(picture);
  // A signal is slow to read, so it is not read for each track.
  const hoveredNumber = session.hovered.value;
  const hovered = hoveredNumber === null ? undefined : trackIn(picture, hoveredNumber);
  const labels: Label[] = [];
  for (const track of hovered && !pressing.includes(hovered) ? [hovered, ...pressing] : pressing) {
    const at = placeTrack(pen.view, track);
    const isPicked = track.number === picture.selected || track.number === hoveredNumber;
    if ((at.isOffScope && track.status === 'destroyed') || (isClutter(track) && !isPicked)) continue;
    if (at.isOffScope) drawEdgeMarker(pen, track, at);
    else {
      pen.context.fillStyle = inkOf(pen, track);
      drawTrail(pen, session.trails.get(track.number) ?? []);
      if (sweepDeg !== null) drawAfterglow(pen, track, at, sweepDeg);
    }
    drawBearings(pen, track, ship, isPicked, linedBearings(picture).includes(track));
    const gapPx = drawMarks(pen, session, track, at);
    const { text, isTag, isUrgent } = nameTrack(track, picture, at.isOffScope, isPicked);
    const ink = isFaded(track) ? pen.inks.dim : inkOf(pen, track);
    labels.push({ at, text, ink, gapPx, isName: true, isTag, isUrgent });
  }
  for (const flock of flocksOf(pen, picture)) drawFlock(pen, flock);
  return labels;
}
