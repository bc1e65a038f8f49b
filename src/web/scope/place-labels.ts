/** Finds room for the scope's labels, each where it covers nothing and cannot be read as part of another. */
import { lengthOf, type Point } from '../../math/geometry.js';

export interface Label {
  readonly at: Point;
  readonly text: string;
  readonly ink: string;
  /** From the point to the text. With 0 the text is centred on it. */
  readonly gapPx: number;
  /** Other points on which centred text would do as well, best first. */
  readonly orAt?: readonly Point[];
  /** Centred text that may move up or down to find room, with a line back to its point. */
  readonly isLoose?: boolean;
  /** With no room beside its point, it stands farther off, at the end of a line. */
  readonly isTethered?: boolean;
  /** Dark text on a bar of its ink. It goes above its point if it can, which leaves the side for a track's name. */
  readonly isTag?: boolean;
  /** It names a track. */
  readonly isName?: boolean;
  /** A name that must not be left out, and so may stand a little way off. */
  readonly isUrgent?: boolean;
  /** Centred text about the ship herself. It keeps clear of every track and name, or it would be read as theirs. */
  readonly isOwn?: boolean;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Sheet {
  readonly widthPx: number;
  readonly heightPx: number;
  readonly letterPx: number;
  readonly linePx: number;
  /** What the page lays over the scope. */
  readonly covered: readonly Box[];
}

export interface Placed {
  readonly label: Label;
  readonly box: Box;
  /** It stands away from its point, or as near to another track, and needs a line back to its point. */
  readonly isAway: boolean;
}

/** How many lines farther off a tethered label, and a tag or an urgent name, may stand. */
const [MOST_TETHER_LINES, MOST_SPARE_LINES] = [10, 3];
/** A name is plainly a track's own only if every other track is at least this much farther from it. */
const PLAINLY_NEARER_PX = 6;
const LOOSE_LINES = [0, 2.5, -2.5, 4, -4];

/** Which way from its point a label may stand, and by how many lines it is then shifted down. */
type Side = readonly [right: number, down: number, lines: number];
const SIDES: readonly Side[] = [
  [1, 0, -0.5],
  [-1, 0, -0.5],
  [0, 1, 0],
  [0, -1, 0],
  [1, 1, 0],
  [-1, 1, 0],
];
const TAG_SIDES: readonly Side[] = [
  [0, -1, 0],
  [0, 1, 0],
  [-1, 0, 0],
  [1, 0, 0],
  [-1, -1, 0],
  [1, -1, 0],
  [-1, 1, 0],
  [1, 1, 0],
];

const overlap = (a: Box, b: Box, marginPx = 0): boolean =>
  a.x - marginPx < b.x + b.width &&
  b.x - marginPx < a.x + a.width &&
  a.y - marginPx < b.y + b.height &&
  b.y - marginPx < a.y + a.height;

const boxAround = (x: number, y: number, width: number, height: number): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** It runs for every pair of names in each frame, and `Math.hypot` is several times slower. */
function distanceTo({ x, y, width, height }: Box, at: Point): number {
  const dx = Math.max(x - at.x, 0, at.x - x - width);
  const dy = Math.max(y - at.y, 0, at.y - y - height);
  return lengthOf(dx, dy);
}

function isMistakable(box: Box, own: Point, symbols: readonly Point[]): boolean {
  const withinPx = distanceTo(box, own) + PLAINLY_NEARER_PX;
  return symbols.some((at) => at !== own && distanceTo(box, at) < withinPx);
}

type Room = Omit<Placed, 'label'>;
type IsFree = (box: Box) => boolean;

/** `symbols` are those that the label could be taken to name. */
function findBeside(
  { at, gapPx, isTag, isUrgent, isTethered }: Label,
  width: number,
  height: number,
  isFree: IsFree,
  symbols: readonly Point[],
): Room | undefined {
  const mostLines = isTethered ? MOST_TETHER_LINES : isTag || isUrgent ? MOST_SPARE_LINES : 0;
  let mistakable: Room | undefined;
  for (let outPx = gapPx, lines = 0; lines <= mostLines && !mistakable; lines++, outPx += height)
    for (const [right, down, shift] of isTag ? TAG_SIDES : SIDES) {
      const [x, y] = [
        at.x + right * (outPx + width / 2),
        at.y + down * (outPx + height / 2) + shift * height,
      ];
      const box = boxAround(x, y, width, height);
      if (!isFree(box)) continue;
      if (!isMistakable(box, at, symbols)) return { box, isAway: lines > 0 };
      mistakable ??= { box, isAway: true };
    }
  return mistakable;
}

function findCentred(
  { at, orAt = [], isLoose }: Label,
  width: number,
  height: number,
  isFree: IsFree,
): Room | undefined {
  for (const lines of isLoose ? LOOSE_LINES : [0])
    for (const { x, y } of lines === 0 ? [at, ...orAt] : [at]) {
      const box = boxAround(x, y + lines * height, width, height);
      if (isFree(box)) return { box, isAway: lines !== 0 };
    }
  return undefined;
}

/** Earlier labels have first pick, and one with no room is left out. */
export function placeLabels(
  labels: readonly Label[],
  { widthPx, heightPx, letterPx, linePx, covered }: Sheet,
): Placed[] {
  const taken = [...covered];
  const tracks: Box[] = [];
  const symbols = labels.filter(({ isName }) => isName).map(({ at }) => at);
  for (const { at, gapPx, isName, isTag } of labels) {
    if (gapPx === 0 || (isTag && !isName)) continue;
    const symbol = boxAround(at.x, at.y, 2 * gapPx - 2, 2 * gapPx - 2);
    taken.push(symbol);
    if (isName) tracks.push(symbol);
  }
  const isFree: IsFree = (box) =>
    box.x >= 0 &&
    box.y >= 0 &&
    box.x + box.width <= widthPx &&
    box.y + box.height <= heightPx &&
    !taken.some((other) => overlap(box, other));
  const isClear: IsFree = (box) => isFree(box) && !tracks.some((other) => overlap(box, other, linePx));

  const placed: Placed[] = [];
  for (const label of labels) {
    const { text, gapPx, isTag, isName } = label;
    if (text === '') continue;
    const [width, height] = [(text.length + (isTag ? 1.2 : 0)) * letterPx, linePx * (isTag ? 1.25 : 1)];
    const room =
      gapPx > 0
        ? findBeside(label, width, height, isFree, isName ? symbols : [])
        : findCentred(label, width, height, label.isOwn ? isClear : isFree);
    if (!room) continue;
    const { box, isAway } = room;
    taken.push(box);
    if (isName) tracks.push(box);
    placed.push({ label, box, isAway });
  }
  return placed;
}
