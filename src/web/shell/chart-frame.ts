/** What the briefing's chart takes in, where its names go, and the same in words. */
import { bearingDeg } from '../../math/angles.js';
import { formatBearing, formatNm } from '../../math/format.js';
import { distanceNm, type Point } from '../../math/geometry.js';
import { boundsOf, distanceOutsideNm, nearestOnOutline, type Shape } from '../../math/shapes.js';
import type { Chart, OwnShipView } from '../../picture/types.js';
import type { ObjectivePlace } from '../console/objective-places.js';
import { toChart, type Camera, type View } from '../console/scope/camera.js';

type Area = Chart['areas'][number];

const LEAST_RANGE_NM = 8;
const MARGIN = 1.18;
/** A coast is taken in if it is at most this many times as far off as all else. */
const COAST_REACH = 1.6;
/** So much of the way to a coast again is shown of the land behind it. */
const INLAND_SHARE = 0.2;
const NAME_GRID_PX = 22;
/** Farther than this from an edge, a name is no better placed. */
const DEEP_ENOUGH_PX = 34;

/** Land and airways run on for hundreds of miles, and a corridor may, so only the nearest part of those counts. */
function extentOf({ kind, shape }: Area, ship: Point): Point[] {
  const isEndless = kind === 'coast' || kind === 'airway' || (kind === 'lane' && !shape.closed);
  return isEndless ? [nearestOnOutline(shape, ship)] : boundsOf(shape);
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
  const reachNm = Math.max(
    ...points.map((point) => distanceNm(ship, point)),
    Math.min(...shores.map((shore) => distanceNm(ship, shore))),
  );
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

/** Points of the chart on or beside the shape, for its name: the farthest inside first. None if it is out of view. */
export function nameSpotsOf(view: View, shape: Shape): Point[] {
  const spots: (Point & { depthPx: number; offMiddlePx: number })[] = [];
  const middle = { x: view.widthPx / 2, y: view.heightPx / 2 };
  for (let x = NAME_GRID_PX; x < view.widthPx; x += NAME_GRID_PX)
    for (let y = NAME_GRID_PX; y < view.heightPx - NAME_GRID_PX / 2; y += NAME_GRID_PX / 2) {
      const depthPx = -distanceOutsideNm(shape, toChart(view, { x, y })) * view.pxPerNm;
      if (depthPx > -NAME_GRID_PX)
        spots.push({
          x,
          y,
          depthPx: Math.min(depthPx, DEEP_ENOUGH_PX),
          offMiddlePx: distanceNm(middle, { x, y }),
        });
    }
  return spots.sort((a, b) => b.depthPx - a.depthPx || a.offMiddlePx - b.offMiddlePx);
}

function describePlace(name: string, shape: Shape, ship: Point): string {
  const offNm = distanceOutsideNm(shape, ship);
  if (offNm <= 0) return `The ship is in ${name}.`;
  return `${name} is ${formatNm(offNm)} off, bearing ${formatBearing(bearingDeg(ship, nearestOnOutline(shape, ship)))}.`;
}

export function describeChart(
  ship: Pick<OwnShipView, 'name' | 'x' | 'y' | 'course' | 'speed'>,
  areas: readonly Area[],
  places: readonly ObjectivePlace[],
): string {
  const way =
    ship.speed > 0 ? `on course ${formatBearing(ship.course)} at ${Math.round(ship.speed)} kt` : 'at rest';
  return [
    `Chart. ${ship.name} starts ${way}.`,
    ...places.flatMap(({ number, shape }) =>
      shape ? describePlace(`Objective ${number}`, shape, ship) : [],
    ),
    ...areas.flatMap(({ label, shape }) => (label === null ? [] : describePlace(label, shape, ship))),
  ].join(' ');
}
