/** Cuts a chart's coastline from Natural Earth's 1:10,000,000 land, which is in the public domain. */
import { createRequire } from 'node:module';
import { geoArea, geoPath, geoProjection } from 'd3-geo';
import simplify from 'simplify-js';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import type { Point } from '../math/geometry.js';
import { degreesFromOrigin, pointFromDegrees, wrapLongitude, type LatLon } from '../math/globe.js';
import { sum } from '../math/scalar.js';
import { distanceOutsideNm } from '../math/shapes.js';
import { radiansToDegrees } from '../math/units.js';

/** From the origin to each side of the chart. */
const HALF_WIDTH_NM = 250;
/** How far the outline may stray at the origin. It may stray more farther out, where it is seen zoomed out. */
const TOLERANCE_NM = 0.08;
const FINE_WITHIN_NM = 40;
const SEARCH_STEP_NM = 2;
export const SEARCH_NM = 60;

const HEMISPHERE_SR = 2 * Math.PI;

type Atlas = Topology<{ land: GeometryCollection }>;

const atlas = createRequire(import.meta.url)('world-atlas/land-10m.json') as Atlas;
const land = {
  type: 'MultiPolygon' as const,
  coordinates: feature(atlas, atlas.objects.land)
    .features.flatMap(({ geometry }) => (geometry.type === 'MultiPolygon' ? geometry.coordinates : []))
    // Three islets in the atlas are wound backwards, which makes each of them cover the globe.
    .filter((coordinates) => geoArea({ type: 'Polygon', coordinates }) < HEMISPHERE_SR),
};

function simplified(ring: readonly Point[]): Point[] {
  const squeezed = ring.map((point) => {
    const share = 1 / (1 + Math.hypot(point.x, point.y) / FINE_WITHIN_NM);
    return { x: point.x * share, y: point.y * share, point };
  });
  const tenths = (nm: number): number => Math.round(nm * 10) / 10 + 0;
  const kept = new Set(simplify(squeezed, TOLERANCE_NM, true));
  return squeezed
    .filter((each) => kept.has(each))
    .map(({ point }) => ({ x: tenths(point.x), y: tenths(point.y) }));
}

const isClockwise = (ring: readonly Point[]): boolean =>
  sum(
    ring.map((to, index) => (to.x - (ring.at(index - 1) ?? to).x) * (to.y + (ring.at(index - 1) ?? to).y)),
  ) > 0;

/** The outline of each piece of land. Lakes that lie wholly inside the chart are left out. */
export function coastAround(origin: LatLon): Point[][] {
  const project = (lon: number, lat: number): [number, number] => {
    const { x, y } = pointFromDegrees(
      { lat: radiansToDegrees(lat) - origin.lat, lon: radiansToDegrees(lon) },
      origin.lat,
    );
    return [x, y];
  };
  const projection = geoProjection(project)
    .rotate([-origin.lon, 0])
    .center([0, origin.lat])
    .scale(1)
    .translate([0, 0])
    .clipExtent([
      [-HALF_WIDTH_NM, -HALF_WIDTH_NM],
      [HALF_WIDTH_NM, HALF_WIDTH_NM],
    ]);
  const rings: Point[][] = [];
  const unused = (): void => undefined;
  // The projection is made for screens, where y runs down.
  geoPath(projection, {
    moveTo: (x, y) => void rings.push([{ x, y: -y }]),
    lineTo: (x, y) => void rings.at(-1)?.push({ x, y: -y }),
    beginPath: unused,
    closePath: unused,
    arc: unused,
  })(land);
  return rings.map(simplified).filter((ring) => ring.length > 2 && isClockwise(ring));
}

/** The nearest place with that much water all round, if there is one within `SEARCH_NM`. */
export function openWaterNear(place: LatLon, roomNm: number): LatLon | undefined {
  const shapes = coastAround(place).map((points) => ({ points, closed: true, marginNm: 0 }));
  const steps = Array.from(
    { length: (2 * SEARCH_NM) / SEARCH_STEP_NM + 1 },
    (_, index) => index * SEARCH_STEP_NM - SEARCH_NM,
  );
  const found = steps
    .flatMap((x) => steps.map((y) => ({ x, y, awayNm: Math.hypot(x, y) })))
    .sort((a, b) => a.awayNm - b.awayNm)
    .find(
      (point) =>
        point.awayNm <= SEARCH_NM && shapes.every((shape) => distanceOutsideNm(shape, point) > roomNm),
    );
  if (!found || found.awayNm === 0) return found && place;
  const { lat, lon } = degreesFromOrigin(found, place.lat);
  const rounded = (degrees: number): number => Number(degrees.toFixed(3));
  return { lat: rounded(place.lat + lat), lon: rounded(wrapLongitude(place.lon + lon)) };
}
