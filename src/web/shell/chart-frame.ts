/** What the briefing's chart takes in, where its names go, and the same in words. */
import { bearingDeg } from '../../math/angles.js';
import { formatBearing, formatNm } from '../../math/format.js';
import { distanceNm, type Point } from '../../math/geometry.js';
import { boundsOf, distanceOutsideNm, middleOf, nearestOnOutline, type Shape } from '../../math/shapes.js';
import type { Chart, OwnShipView } from '../../picture/types.js';
import type { ObjectivePlace } from '../scope/objective-places.js';
import { toChart, toScreen, type Camera, type View } from '../scope/camera.js';

export type Area = Chart['areas'][number];

const LEAST_RANGE_NM = 8;
const MARGIN = 1.18;
/** A coast is taken in if it is at most this many times as far off as the nearest. */
const COAST_REACH = 2.2;
/** How much land is shown behind a coast, as a share of the distance to that coast. */
const INLAND_SHARE = 0.2;
const NAME_GRID_PX = 10;
const BESIDE_PX = 24;
/** A pixel farther inside a shape is worth this many nearer to its middle. */
const DEPTH_WEIGHT = 12;
/** Farther than this from an edge, a name is no better placed. */
const DEEP_ENOUGH_PX = 24;

/** Land, lanes and belts can run on for hundreds of miles, so one point stands for each. */
function extentOf({ kind, shape }: Area, ship: Point): Point[] {
  if (kind === 'belt') return [middleOf(shape)];
  return kind === 'zone' || kind === 'basket' ? boundsOf(shape) : [nearestOnOutline(shape, ship)];
}

/** It takes in the ship, every objective's place, the named areas and the nearer coasts, on a chart of that shape. */
export function frameChart(
  ship: Point,
  areas: readonly Area[],
  places: readonly ObjectivePlace[],
  widthOverHeight: number,
): Camera {
  const named = areas.filter(({ label }) => label !== null);
  const points = [
    ship,
    ...places.flatMap(({ at, shape }) => (shape ? boundsOf(shape) : at)),
    ...named.filter(({ kind }) => kind !== 'coast').flatMap((area) => extentOf(area, ship)),
  ];
  const shores = named.filter(({ kind }) => kind === 'coast').flatMap((area) => extentOf(area, ship));
  const reachNm = Math.min(...shores.map((shore) => distanceNm(ship, shore)));
  const inland = shores
    .filter((shore) => distanceNm(ship, shore) <= COAST_REACH * reachNm)
    .map(({ x, y }) => ({ x: x + (x - ship.x) * INLAND_SHARE, y: y + (y - ship.y) * INLAND_SHARE }));
  const [low, high] = boundsOf({ points: [...points, ...inland], closed: false, marginNm: 0 });
  const halfHeightNm = Math.max((high.y - low.y) / 2, (high.x - low.x) / 2 / widthOverHeight, LEAST_RANGE_NM);
  return {
    rangeNm: halfHeightNm * MARGIN * Math.min(1, widthOverHeight),
    panNm: { x: (low.x + high.x) / 2 - ship.x, y: (low.y + high.y) / 2 - ship.y },
  };
}

/** Points of the canvas on or beside the shape, for its name: well inside and central first. None if it is out of view. */
export function nameSpotsOf(view: View, shape: Shape): Point[] {
  const spots: (Point & { depthPx: number })[] = [];
  const [low, high] = boundsOf(shape);
  const [from, to] = [toScreen(view, { x: low.x, y: high.y }), toScreen(view, { x: high.x, y: low.y })];
  const right = Math.min(view.widthPx, to.x + BESIDE_PX);
  const bottom = Math.min(view.heightPx, to.y + BESIDE_PX);
  for (let x = Math.max(0, from.x - BESIDE_PX); x < right; x += NAME_GRID_PX)
    for (let y = Math.max(0, from.y - BESIDE_PX); y < bottom; y += NAME_GRID_PX) {
      const depthPx = -distanceOutsideNm(shape, toChart(view, { x, y })) * view.pxPerNm;
      if (depthPx > -BESIDE_PX) spots.push({ x, y, depthPx });
    }
  if (!spots.some(({ depthPx }) => depthPx > -NAME_GRID_PX)) return [];
  const middle = middleOf({ points: spots });
  const costOf = (spot: Point & { depthPx: number }): number =>
    distanceNm(middle, spot) - DEPTH_WEIGHT * Math.min(spot.depthPx, DEEP_ENOUGH_PX);
  return spots.sort((a, b) => costOf(a) - costOf(b));
}

function describePlace(name: string, shape: Shape, ship: Point): string {
  const offNm = distanceOutsideNm(shape, ship);
  if (offNm <= 0) return `The ship is in ${name}.`;
  return `${name} is ${formatNm(offNm)} off, bearing ${formatBearing(bearingDeg(ship, nearestOnOutline(shape, ship)))}.`;
}

export const describeStart = ({
  name,
  course,
  speed,
}: Pick<OwnShipView, 'name' | 'course' | 'speed'>): string =>
  `${name} starts ${speed > 0 ? `on course ${formatBearing(course)}° at ${Math.round(speed)}\u00a0kt` : 'at rest'}.`;

export const describeChart = (
  ship: Point,
  areas: readonly Area[],
  places: readonly ObjectivePlace[],
): string =>
  [
    'Chart.',
    ...places.flatMap(({ number, shape }) =>
      shape ? describePlace(`Objective ${number}`, shape, ship) : [],
    ),
    ...areas.flatMap(({ label, shape }) => (label === null ? [] : describePlace(label, shape, ship))),
  ].join(' ');
