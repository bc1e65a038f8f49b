/** Fits a hull from the catalog. The same theatre, hull, sellers and seed always give the same ship. */
import { diceFor, pickWeighted, type Dice } from '../../math/dice.js';
import { distanceSquared, type Point } from '../../math/geometry.js';
import { createDesign, type Design, type Domain } from './design.js';
import { cellsOf, keyOf, laidAt, type Hardpoint, type Hull } from './hull.js';
import { fitsHardpoint, placeGear } from './place-gear.js';
import type { Gear } from '../schema/gear.js';
import type { FittingData } from '../schema/hull.js';
import type { Theatre } from './theatre.js';

export interface LoadoutRequest {
  readonly seed: string;
  /** The makers whose gear can be had. By default, all. */
  readonly sellers?: readonly string[] | undefined;
  readonly favours?: readonly string[] | undefined;
}

export interface Loadout {
  readonly design: Design;
  /** The gear, in the form that a design has in a theatre file. */
  readonly fit: readonly FittingData[];
  /** The hardpoint ids and kinds of gear that could not be filled. */
  readonly gaps: readonly {
    readonly missing: string;
    readonly isUnsold: boolean;
    readonly message: string;
  }[];
}

interface Product {
  readonly id: string;
  readonly gear: Gear;
  readonly shape: readonly string[];
}

/** How much likelier a favoured maker's gear is to be picked. */
const FAVOUR = 4;

const sizeOf = ({ shape }: Product): number => cellsOf(shape).length;

function pick(
  products: readonly Product[],
  { favours = [] }: LoadoutRequest,
  dice: Dice,
): Product | undefined {
  const weightOf = ({ gear }: Product): number =>
    (favours.includes(gear.maker ?? '') ? FAVOUR : 1) / Math.sqrt(gear.price);
  return products.length > 0 ? pickWeighted(products, weightOf, dice()) : undefined;
}

/** The largest products that fit. Those that the ship already carries are preferred, so that she is symmetrical. */
function choicesFor(
  hardpoint: Hardpoint,
  catalog: readonly Product[],
  picked: readonly Product[],
): Product[] {
  const fitting = catalog.filter(
    ({ gear, shape }) => gear.hardpoint === hardpoint.type && fitsHardpoint(shape, hardpoint),
  );
  const largest = fitting.filter((product) => sizeOf(product) === Math.max(...fitting.map(sizeOf)));
  const again = largest.filter((product) => picked.includes(product));
  return again.length > 0 ? again : largest;
}

/** The keys of the cells that a tool can lie on, apart from those that are `taken`. */
export function freeCellsOf({ interior, hardpoints }: Hull, taken: readonly Point[] = []): Set<string> {
  const keys = new Set([...taken, ...hardpoints.flatMap(({ cells }) => cells)].map(keyOf));
  return new Set(interior.map(keyOf).filter((key) => !keys.has(key)));
}

/** The first place, from the stern forward or else outward from `near`, in which the shape lies on free cells. */
export function findRoom(
  shape: readonly string[],
  { interior }: Hull,
  free: ReadonlySet<string>,
  near?: Point,
): Pick<FittingData, 'at' | 'rotation'> | undefined {
  const corners = near
    ? interior.toSorted((a, b) => distanceSquared(near, a) - distanceSquared(near, b))
    : interior.toReversed();
  for (const corner of corners)
    for (const rotation of [0, 90])
      if (laidAt(shape, rotation, corner).every((cell) => free.has(keyOf(cell))))
        return { at: { column: corner.x, row: corner.y }, rotation };
  return undefined;
}

/** An id that no hardpoint has, in any letter case, since orders ignore case. */
const freeId = (wanted: string, hull: Hull): string =>
  hull.hardpoints.some(({ id }) => id.toLowerCase() === wanted.toLowerCase())
    ? freeId(`${wanted}Tool`, hull)
    : wanted;

export function generateLoadout(
  theatre: Pick<Theatre, 'gear' | 'makers' | 'rules' | 'loadout'>,
  hull: Hull,
  domain: Domain,
  request: LoadoutRequest,
): Loadout {
  const { seed, sellers = [...theatre.makers.keys()] } = request;
  const dice = diceFor(seed, 'loadout', hull.id);
  // Sorted by id, so that reordering a theatre file changes no loadout.
  const catalog = [...theatre.gear]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([id, gear]) =>
      gear.shape && !gear.special && sellers.includes(gear.maker ?? '')
        ? { id, gear, shape: gear.shape }
        : [],
    );
  const fit: FittingData[] = [];
  const picked: Product[] = [];
  const gaps: Loadout['gaps'][number][] = [];

  for (const hardpoint of hull.hardpoints.toSorted((a, b) => b.cells.length - a.cells.length)) {
    const product = pick(choicesFor(hardpoint, catalog, picked), request, dice);
    if (product) {
      picked.push(product);
      fit.push({ id: hardpoint.id, gear: product.id });
    } else
      gaps.push({
        missing: hardpoint.id,
        isUnsold: true,
        message: `Nobody sells ${hardpoint.type} gear that fits ${hardpoint.id}, so it is empty.`,
      });
  }

  const free = freeCellsOf(hull);
  const isArmed = picked.some(({ gear }) => gear.kind === 'weapon');
  for (const kind of new Set([...(isArmed ? theatre.loadout.toolsIfArmed : []), ...theatre.loadout.tools])) {
    const sold = catalog.filter(({ gear }) => gear.kind === kind && gear.hardpoint === undefined);
    const product = pick(
      sold.filter((other) => findRoom(other.shape, hull, free)),
      request,
      dice,
    );
    const room = product && findRoom(product.shape, hull, free);
    if (!product || !room?.at) {
      const cause = sold.length === 0 ? `Nobody sells ${kind} gear` : `There is no room for ${kind} gear`;
      gaps.push({
        missing: kind,
        isUnsold: sold.length === 0,
        message: kind === 'targeting' ? `${cause}, so she fires unaided.` : `${cause}.`,
      });
      continue;
    }
    for (const cell of laidAt(product.shape, room.rotation ?? 0, { x: room.at.column, y: room.at.row }))
      free.delete(keyOf(cell));
    fit.push({
      id: freeId(kind, hull),
      gear: product.id,
      ...room,
    });
  }

  const fittings = placeGear(fit, hull, theatre, (index, message) => {
    throw new RangeError(`A generated fit is faulty at ${fit[index]?.id}: ${message}`);
  });
  return { design: createDesign(hull, domain, fittings, theatre.rules), fit, gaps };
}

/** Whether each of the hull's controller hardpoints, such as a cockpit, is filled. */
export const hasController = ({ design }: Loadout, { loadout }: Pick<Theatre, 'loadout'>): boolean =>
  design.hull.hardpoints.every(
    ({ id, type }) => type !== loadout.controller || design.fit.some((fitting) => fitting.id === id),
  );
