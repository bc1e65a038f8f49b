/** Finds a place for gear, and says why it cannot go in one. The rules are those that a theatre's own designs must meet. */
import { createDesign, type Design } from '../content/model/design.js';
import { cornerOf, type Hardpoint } from '../content/model/hull.js';
import { findRoom, freeCellsOf } from '../content/model/loadout.js';
import { fitsHardpoint, isTool, placeGear } from '../content/model/place-gear.js';
import { HULL_ZONE } from '../content/model/theatre.js';
import type { Gear } from '../content/schema/gear.js';
import { isSameWord, quote } from '../content/suggest.js';
import type { Point } from '../math/geometry.js';
import { gearOf, soldItems, withItem, withoutItem, type Plan, type PlannedItem } from './plan.js';
import type { Yard } from './yard.js';

/** A changed plan with the id of the item that changed, or the reason that the change cannot be made. */
export type Edit = { readonly plan: Plan; readonly id: string } | { readonly refusal: string };

export function layOut(yard: Yard, { items }: Plan): { design: Design; faults: string[] } {
  const { theatre } = yard.mission;
  const { hull, domain } = theatre.ownship.design;
  const faults: string[] = [];
  // The messages are written for authors, who know an item by its id.
  const withNames = (message: string): string =>
    items
      .filter((item) => isTool(gearOf(yard, item)))
      .reduce((text, item) => text.replaceAll(quote(item.id), () => gearOf(yard, item).name), message);
  const fit = placeGear(items, hull, theatre, (_, message) => faults.push(withNames(message)));
  return { design: createDesign(hull, domain, fit, theatre.rules), faults };
}

export const isKept = ({ offer }: Yard, { from }: PlannedItem): boolean =>
  from !== undefined && (offer.keeps?.includes(from) ?? false);

export const describeKept = (yard: Yard, item: PlannedItem): string =>
  `${gearOf(yard, item).name} must stay aboard for this mission.`;

export const suitsHardpoint = ({ hardpoint: type, shape }: Gear, hardpoint: Hardpoint): boolean =>
  type === hardpoint.type && shape !== undefined && fitsHardpoint(shape, hardpoint);

export function remove(yard: Yard, plan: Plan, item: PlannedItem): Edit {
  return isKept(yard, item)
    ? { refusal: describeKept(yard, item) }
    : { plan: withoutItem(plan, item.id), id: item.id };
}

export function moveTool(yard: Yard, plan: Plan, item: PlannedItem, corner: Point, rotation: number): Edit {
  const moved = { ...item, at: { column: corner.x, row: corner.y }, rotation };
  // It is placed last, so that an overlap is blamed on it.
  const [refusal] = layOut(yard, withItem(withoutItem(plan, item.id), moved)).faults;
  return refusal === undefined ? { plan: withItem(plan, moved), id: item.id } : { refusal };
}

/** One that was sold in this refit is taken back, with its wear, before another is bought. */
function acquire(yard: Yard, plan: Plan, gear: string): PlannedItem | undefined {
  const own = soldItems(yard, plan).find((item) => item.gear === gear);
  return own ?? (yard.catalog.some(({ id }) => id === gear) ? { id: '', gear } : undefined);
}

/** The id of a like item that has gone is used again, since a mission's lines and orders may name it. */
function idForTool(yard: Yard, plan: Plan, item: PlannedItem): string {
  const { kind } = gearOf(yard, item);
  const taken = [...plan.items, ...yard.mission.ownDesign.hull.hardpoints, { id: HULL_ZONE }];
  const isFree = (id: string): boolean => !taken.some((other) => isSameWord(other.id, id));
  const likes = yard.fit.filter((other) => gearOf(yard, other).kind === kind).map(({ id }) => id);
  const numbered = taken.map((_, index) => `${kind}${index + 2}`);
  return [item.from ?? [], likes, kind, numbered].flat().find(isFree) ?? kind;
}

function addTool(yard: Yard, plan: Plan, item: PlannedItem, near: Point | undefined): Edit {
  const { name, shape = [] } = gearOf(yard, item);
  const { hull, fit } = layOut(yard, plan).design;
  const free = freeCellsOf(
    hull,
    fit.flatMap(({ points }) => points),
  );
  const wanted = near ?? (item.at && { x: item.at.column, y: item.at.row });
  const room = findRoom(shape, hull, free, wanted);
  if (!room) return { refusal: `There is no room for ${name}. Sell something, or move things together.` };
  const id = idForTool(yard, plan, item);
  return { plan: withItem(plan, { ...item, ...room, id }), id };
}

/** Whose place gear takes by default: the first suitable hardpoint, an empty one if there is one, or for gear without a shape the item of its kind. */
function defaultPlace(yard: Yard, { items }: Plan, gear: Gear): string | undefined {
  if (!gear.shape)
    return items.find((item) => gearOf(yard, item).kind === gear.kind && !item.at)?.id ?? gear.kind;
  const suited = yard.mission.ownDesign.hull.hardpoints.filter((each) => suitsHardpoint(gear, each));
  return (suited.find(({ id }) => !items.some((item) => item.id === id)) ?? suited[0])?.id;
}

/** `where` is a hardpoint's id, or a cell near which a tool is put. Whatever was in a hardpoint is sold. */
export function fitGear(yard: Yard, plan: Plan, gearId: string, where?: string | Point): Edit {
  const gear = gearOf(yard, { gear: gearId });
  const unsold = { refusal: `${gear.name} is not for sale here.` };
  if (isTool(gear)) {
    const tool = acquire(yard, plan, gearId);
    return tool ? addTool(yard, plan, tool, typeof where === 'string' ? undefined : where) : unsold;
  }
  const id = typeof where === 'string' ? where : defaultPlace(yard, plan, gear);
  if (id === undefined) return { refusal: `No hardpoint on this hull takes ${gear.name}.` };
  const old = plan.items.find((item) => item.id === id);
  if (old?.gear === gearId) return { plan, id };
  if (old && isKept(yard, old)) return { refusal: describeKept(yard, old) };
  const item = acquire(yard, plan, gearId);
  if (!item) return unsold;
  const changed = withItem(plan, { ...item, id });
  const [refusal] = layOut(yard, changed).faults;
  return refusal === undefined ? { plan: changed, id } : { refusal };
}

/** Turns a tool a quarter turn clockwise, about whichever of its cells leaves it room. */
export function turnTool(yard: Yard, plan: Plan, item: PlannedItem): Edit {
  const points = layOut(yard, plan).design.fit.find(({ id }) => id === item.id)?.points ?? [];
  const corner = cornerOf(points);
  const shifts = points.map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y }));
  const corners = shifts.flatMap((to) =>
    shifts.map((from) => ({ x: corner.x + to.x - from.y, y: corner.y + to.y - from.x })),
  );
  const edits = corners.map((each) => moveTool(yard, plan, item, each, quarterTurnFrom(item.rotation)));
  return (
    edits.find((edit) => 'plan' in edit) ?? {
      refusal: `There is no room to turn ${gearOf(yard, item).name} here.`,
    }
  );
}

export const quarterTurnFrom = (rotationDeg = 0): number => (rotationDeg + 90) % 360;
