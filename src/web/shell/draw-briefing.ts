/** The briefing's chart. It is drawn from the chart and the first picture, and so shows only what the ship knows. */
import { bearingDeg } from '../../math/angles.js';
import { distanceNm, type Point } from '../../math/geometry.js';
import { boundsOf, distanceOutsideNm, middleOf } from '../../math/shapes.js';
import type { Chart, OwnShipView } from '../../picture/types.js';
import type { ObjectivePlace } from '../scope/objective-places.js';
import { toChart, toScreen } from '../scope/camera.js';
import { drawArea, isCorridor, roundStepNm, traceShape } from '../scope/draw-chart.js';
import { drawObjectives } from '../scope/draw-objectives.js';
import { drawShip } from '../scope/draw-ship.js';
import { drawSun } from '../scope/draw-sky.js';
import { drawLabels, type Label } from '../scope/labels.js';
import { along, setStroke, disc, line, lines, type Pen } from '../scope/pen.js';
import { nameSpotsOf, type Area } from './chart-frame.js';

const LEAST_GRID_PX = 56;
const INSET_PX = 14;
const ARROW_PX = 46;
const SMALL_AREA_PX = 20;
const CLEARANCE_STEP_PX = 20;
/** In square pixels, to each speck of a belt. */
const SPECK_ROOM_PX2 = 260;
const AREA_BOLDNESS = 1.6;

function drawArrowhead(pen: Pen, tip: Point, bearing: number): void {
  line(pen, [along(tip, bearing - 150, 9), tip, along(tip, bearing + 150, 9)]);
}

function drawGrid(pen: Pen, through: Point, stepPx: number): void {
  const { widthPx, heightPx } = pen.view;
  const stops = (atPx: number, sizePx: number): number[] =>
    Array.from({ length: Math.ceil(sizePx / stepPx) + 1 }, (_, index) => (atPx % stepPx) + index * stepPx);
  const down = (x: number): [Point, Point] => [
    { x, y: 0 },
    { x, y: heightPx },
  ];
  const across = (y: number): [Point, Point] => [
    { x: 0, y },
    { x: widthPx, y },
  ];
  setStroke(pen, { ink: pen.inks.rule, alpha: 0.6 });
  lines(pen, [...stops(through.x, widthPx).map(down), ...stops(through.y, heightPx).map(across)]);
}

/** One square of the grid as a scale bar, and an arrow for north. */
function drawScaleAndNorth(pen: Pen, stepNm: number): Label[] {
  const { view, inks } = pen;
  const start = { x: INSET_PX, y: view.heightPx - INSET_PX };
  const end = along(start, 90, stepNm * view.pxPerNm);
  const north = { x: INSET_PX + 4, y: INSET_PX };
  setStroke(pen, { ink: inks.dim, widthPx: 1.5 });
  line(pen, [along(start, 0, 6), start, end, along(end, 0, 6)]);
  line(pen, [along(north, 180, 22), north]);
  drawArrowhead(pen, north, 0);
  return [
    {
      at: { x: (start.x + end.x) / 2, y: start.y - 10 * pen.scale },
      text: `${stepNm} nm`,
      ink: inks.dim,
      gapPx: 0,
    },
    { at: along(north, 180, 22 + 10 * pen.scale), text: 'N', ink: inks.dim, gapPx: 0 },
  ];
}

function drawStart(pen: Pen, ship: OwnShipView): Label[] {
  const symbol = drawShip(pen, { ...ship, speed: 0 });
  const name = { ...symbol, text: ship.name, gapPx: 13, isTag: true };
  if (ship.speed === 0) return [symbol, name];
  const tip = along(symbol.at, ship.course, ARROW_PX);
  line(pen, [along(symbol.at, ship.course, 8), tip]);
  drawArrowhead(pen, tip, ship.course);
  const shaft = { ...symbol, at: along(symbol.at, ship.course, ARROW_PX / 2), gapPx: 8 };
  return [symbol, shaft, name, { ...symbol, at: tip, gapPx: 7 }];
}

/** The straight way to a place, with its length. Empty labels keep the names off it. */
function drawRun(pen: Pen, ship: Point, { at, shape }: ObjectivePlace): Label[] {
  const offNm = shape ? distanceOutsideNm(shape, ship) : distanceNm(ship, at);
  const from = toScreen(pen.view, ship);
  const bearing = bearingDeg(ship, at);
  const lengthPx = offNm * pen.view.pxPerNm;
  if (lengthPx < 3 * ARROW_PX) return [];
  setStroke(pen, { ink: pen.inks.objective, alpha: 0.7, dash: [2, 5], widthPx: 1.5 });
  line(pen, [from, along(from, bearing, lengthPx)]);
  const figure = {
    at: along(from, bearing, 0.7 * lengthPx),
    text: `${Math.round(offNm)} nm`,
    ink: pen.inks.objective,
    gapPx: 6,
  };
  const clearances = Array.from({ length: Math.floor(lengthPx / CLEARANCE_STEP_PX) }, (_, index) => ({
    ...figure,
    at: along(from, bearing, index * CLEARANCE_STEP_PX),
    text: '',
    gapPx: 3,
  }));
  return [figure, ...clearances];
}

/** A belt is speckled, and a lane has a centre line, so that neither is taken for land. The specks are not its real rocks. */
function drawTexture(pen: Pen, { kind, shape }: Area): void {
  const { view, inks } = pen;
  if (kind === 'belt') {
    // The fractions of n³√2 look random, and are the same at every redraw.
    let count = 0;
    const scatter = (): number => (++count * count * count * Math.SQRT2) % 1;
    setStroke(pen, { ink: inks.clutter, alpha: 0.55 });
    for (let left = (view.widthPx * view.heightPx) / SPECK_ROOM_PX2; left > 0; left--) {
      const at = { x: scatter() * view.widthPx, y: scatter() * view.heightPx };
      if (distanceOutsideNm(shape, toChart(view, at)) < 0) disc(pen, at, 0.5 + scatter());
    }
  } else if (isCorridor(shape) && traceShape(pen, shape)) {
    setStroke(pen, { ink: kind === 'airway' ? inks.friendly : inks.neutral, alpha: 0.25, dash: [12, 8] });
    pen.context.stroke();
  }
}

/** The name of an area that is too small to hold it goes beside it. */
function nameOf({ view, inks }: Pen, { kind, label, shape }: Area): Label | [] {
  const [at, ...orAt] = label === null ? [] : nameSpotsOf(view, shape);
  if (!at || label === null) return [];
  const ink = kind === 'coast' ? inks.dim : kind === 'airway' ? inks.friendly : inks.text;
  const [low, high] = boundsOf(shape);
  const halfPx = (Math.max(high.x - low.x, high.y - low.y) * view.pxPerNm) / 2;
  if (halfPx > SMALL_AREA_PX) return { at, orAt, text: label, ink, gapPx: 0 };
  return {
    at: toScreen(view, middleOf({ points: [low, high] })),
    text: label,
    ink,
    gapPx: halfPx + 2,
    isTethered: true,
  };
}

export function drawBriefing(
  pen: Pen,
  { areas, suns }: Chart,
  ship: OwnShipView,
  places: readonly ObjectivePlace[],
): void {
  const { view } = pen;
  const stepNm = roundStepNm(view, LEAST_GRID_PX);
  drawGrid(pen, toScreen(view, ship), stepNm * view.pxPerNm);
  for (const area of areas) drawArea(pen, area, AREA_BOLDNESS);
  for (const area of areas) drawTexture(pen, area);
  const names = areas.flatMap((area) => nameOf(pen, area));
  const runs = places.slice(0, 1).flatMap((place) => drawRun(pen, ship, place));
  drawLabels(pen, [
    ...drawScaleAndNorth(pen, stepNm),
    ...drawObjectives(pen, places, ship),
    ...drawStart(pen, ship),
    ...suns.map((sun) => drawSun(pen, sun)),
    ...runs,
    ...names,
  ]);
}
