/** Puts a design's gear into its hull, and finds what does not fit. */
import type { Point } from '../../math/geometry.js';
import { error, type Path, type Problem } from '../diagnostic.js';
import type { Gear } from '../schema/gear.js';
import type { FittingData } from '../schema/hull.js';
import { quote, suggestId } from '../suggest.js';
import { createFitting, type Fitting } from './design.js';
import { cornerOf, keyOf, laidAt, type Hardpoint, type Hull } from './hull.js';
import { HULL_ZONE, named, type Theatre } from './theatre.js';

interface Spot {
  readonly cells: readonly Point[];
  readonly hardpoint?: Hardpoint;
}

/** `portMount1`, in a hardpoint of the type `mount`, is said as "port 1". */
const spokenId = (id: string, { hardpoint }: Gear): string =>
  id
    .split(/(?<=[a-z])(?=[A-Z\d])/)
    .map((word) => word.toLowerCase())
    .filter((word) => word !== hardpoint)
    .join(' ') || id;

const covers = (outer: readonly Point[], inner: readonly Point[]): boolean => {
  const keys = new Set(outer.map(keyOf));
  return inner.every((cell) => keys.has(keyOf(cell)));
};

const overlaps = (one: readonly Point[], other: readonly Point[]): boolean => {
  const keys = new Set(one.map(keyOf));
  return other.some((cell) => keys.has(keyOf(cell)));
};

const laidIn = (shape: readonly string[], { rotation, cells }: Hardpoint): Point[] =>
  laidAt(shape, rotation, cornerOf(cells));

export const fitsHardpoint = (shape: readonly string[], hardpoint: Hardpoint): boolean =>
  covers(hardpoint.cells, laidIn(shape, hardpoint));

/** Like `asTool` and `findSpot`, returns an error message if the gear cannot go there. */
function inHardpoint(
  { id, at, rotation }: FittingData,
  gear: Gear,
  shape: string[],
  hull: Hull,
): Spot | string {
  const suited = hull.hardpoints.filter(({ type }) => type === gear.hardpoint);
  const hardpoint = suited.find((other) => other.id === id);
  if (suited.length === 0) return `${gear.name} needs a ${gear.hardpoint} hardpoint, and this hull has none.`;
  if (!hardpoint)
    return `${gear.name} goes in a ${gear.hardpoint} hardpoint, so its id must be that of one. ${suggestId(id, suited)}`;
  if (at || rotation !== undefined) return 'Its hardpoint places and turns it. Remove "at" and "rotation".';
  return fitsHardpoint(shape, hardpoint)
    ? { cells: laidIn(shape, hardpoint), hardpoint }
    : `${gear.name} is too large for the hardpoint ${quote(id)}.`;
}

function asTool({ id, at, rotation = 0 }: FittingData, shape: string[], hull: Hull): Spot | string {
  if (!at) return 'A tool with a shape needs "at". Add its column and row.';
  const cells = laidAt(shape, rotation, { x: at.column, y: at.row });
  if (!covers(hull.interior, cells))
    return `${quote(id)} must lie on interior cells, which have hull on all eight sides. Move it.`;
  const hardpoint = hull.hardpoints.find((other) => overlaps(other.cells, cells));
  return hardpoint ? `${quote(id)} overlaps the hardpoint ${quote(hardpoint.id)}. Move it.` : { cells };
}

function findSpot(data: FittingData, gear: Gear, hull: Hull): Spot | string {
  if (!gear.shape) return data.at ? 'Gear without a shape takes no cells. Remove "at".' : { cells: [] };
  return gear.hardpoint === undefined
    ? asTool(data, gear.shape, hull)
    : inHardpoint(data, gear, gear.shape, hull);
}

export const qualityOf = ({ maker }: Gear, { makers }: Pick<Theatre, 'makers'>): number =>
  maker === undefined ? 1 : named(makers, maker).quality;

export function placeGear(
  fit: readonly FittingData[],
  hull: Hull,
  file: Pick<Theatre, 'gear' | 'makers' | 'rules'>,
  report: (index: number, message: string) => void,
): Fitting[] {
  const indices = new Map(hull.cells.map((cell, index) => [keyOf(cell), index]));
  const occupants = new Map<string, string>();
  // Orders name an item in any letter case.
  const ids = new Set([HULL_ZONE]);
  return fit.map((data, index) => {
    const gear = named(file.gear, data.gear);
    if (ids.has(data.id.toLowerCase()))
      report(index, `The id ${quote(data.id)} is taken in this design. Rename it.`);
    const spot = ids.has(data.id.toLowerCase()) ? { cells: [] } : findSpot(data, gear, hull);
    ids.add(data.id.toLowerCase());
    if (typeof spot === 'string') {
      report(index, spot);
      return createFitting(data.id, gear);
    }
    const keys = spot.cells.map(keyOf);
    const [other] = keys.flatMap((key) => occupants.get(key) ?? []);
    if (other !== undefined) report(index, `${quote(data.id)} overlaps ${quote(other)}. Move one of them.`);
    for (const key of keys) occupants.set(key, data.id);
    const hasTwin = fit.some((twin) => twin !== data && named(file.gear, twin.gear).name === gear.name);
    return createFitting(data.id, gear, {
      name: hasTwin ? `${gear.name} (${spokenId(data.id, gear)})` : gear.name,
      cells: Uint16Array.from(keys.flatMap((key) => indices.get(key) ?? [])),
      points: spot.cells,
      quality: data.quality ?? qualityOf(gear, file),
      rotationDeg: spot.hardpoint?.rotation ?? data.rotation ?? 0,
      arcDeg: spot.hardpoint?.arcDeg ?? file.rules.fire.arcDeg,
    });
  });
}

export function checkHardpoints({ cells, hardpoints }: Hull, path: Path): Problem[] {
  return hardpoints.flatMap((hardpoint, index) => {
    const fault = (message: string): Problem =>
      error('fit', [...path, index], `${quote(hardpoint.id)} ${message}`);
    const earlier = hardpoints.slice(0, index);
    const under = earlier.find((other) => overlaps(other.cells, hardpoint.cells));
    if (earlier.some(({ id }) => id === hardpoint.id))
      return fault('is the id of another hardpoint. Rename it.');
    if (under) return fault(`overlaps ${quote(under.id)}. Move one of them.`);
    return covers(cells, hardpoint.cells) ? [] : fault('hangs off the hull. Move it.');
  });
}

export const isTool = ({ shape, hardpoint }: Gear): boolean => shape !== undefined && hardpoint === undefined;

/** The item as a design would list it. */
export function dataOfFitting(
  { id, gear, points, rotationDeg, quality }: Fitting,
  theatre: Pick<Theatre, 'gear'>,
): FittingData {
  const [gearId = ''] = [...theatre.gear].find(([, other]) => other === gear) ?? [];
  if (!isTool(gear)) return { id, gear: gearId, quality };
  const { x: column, y: row } = cornerOf(points);
  return { id, gear: gearId, quality, at: { column, row }, rotation: rotationDeg };
}
