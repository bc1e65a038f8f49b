/** Selecting, moving, turning and selling gear on the hull grid. Pointer, touch and keys all come through here. */
import { cornerOf, keyOf, laidAt, type Hardpoint } from '../../content/model/hull.js';
import { isTool } from '../../content/model/place-gear.js';
import type { Point } from '../../math/geometry.js';
import { moveTool, quarterTurnFrom, remove, turnTool, type Edit } from '../../refit/placing.js';
import { gearOf, type PlannedItem } from '../../refit/plan.js';
import { kindOf, nameOfId } from './gear-words.js';
import { apply, refuse, type Held, type Workshop } from './workshop.js';

export interface Place {
  readonly hardpoint: Hardpoint | undefined;
  readonly item: PlannedItem | undefined;
  /** The item, if it can be moved. */
  readonly tool: PlannedItem | undefined;
  readonly cells: readonly Point[];
  readonly name: string;
}

export const includes = (cells: readonly Point[], cell: Point): boolean =>
  cells.some((other) => keyOf(other) === keyOf(cell));

export function placeAt({ yard, plan, design }: Workshop, cell: Point): Place {
  const { hull, fit } = design.value;
  const hardpoint = hull.hardpoints.find(({ cells }) => includes(cells, cell));
  const fitting = fit.find(({ id, points }) => (hardpoint ? id === hardpoint.id : includes(points, cell)));
  const item = plan.value.items.find(({ id }) => id === fitting?.id);
  const bare = includes(hull.interior, cell) ? 'A free cell' : 'Hull plating';
  return {
    hardpoint,
    item,
    tool: item && isTool(gearOf(yard, item)) ? item : undefined,
    cells: hardpoint?.cells ?? fitting?.points ?? [cell],
    name: hardpoint
      ? `${nameOfId(hardpoint.id)}: ${fitting?.gear.name ?? 'empty'}`
      : (fitting?.gear.name ?? bare),
  };
}

export const selectedPlace = (workshop: Workshop): Place | null =>
  workshop.cursor.value && placeAt(workshop, workshop.cursor.value);

export function select(workshop: Workshop, cell: Point | null): void {
  const { cursor, notice, tab, group, held, yard } = workshop;
  [cursor.value, notice.value, held.value] = [cell, null, null];
  // On a small screen the figures have a tab, which is left open so that they can be watched.
  if (tab.value === 'stores') tab.value = 'gear';
  const tool = selectedPlace(workshop)?.tool;
  if (tool) group.value = kindOf(gearOf(yard, tool)).group;
}

/** Goes to the first cell that way which is not part of what is selected. */
export function stepSelection(workshop: Workshop, step: Point): void {
  const { cells, longestSide } = workshop.design.value.hull;
  const from = workshop.cursor.value;
  if (!from) return select(workshop, cells[0] ?? null);
  const own = placeAt(workshop, from).cells;
  const line = Array.from({ length: longestSide }, (_, n) => ({
    x: from.x + n * step.x,
    y: from.y + n * step.y,
  }));
  select(workshop, line.find((cell) => includes(cells, cell) && !includes(own, cell)) ?? from);
}

export const cellsOfHeld = ({ yard }: Workshop, { item, corner, rotation }: Held): Point[] =>
  laidAt(gearOf(yard, item).shape ?? [], rotation, corner);

export const editOfHeld = ({ yard, plan }: Workshop, { item, corner, rotation }: Held): Edit =>
  moveTool(yard, plan.value, item, corner, rotation);

/** It says at once why the tool could not be put down there. */
function hold(workshop: Workshop, held: Held): void {
  workshop.held.value = held;
  const edit = editOfHeld(workshop, held);
  if ('refusal' in edit) return refuse(workshop, edit.refusal);
  workshop.notice.value = {
    text: `Moving ${gearOf(workshop.yard, held.item).name}. Choose a free cell for it.`,
    isRefusal: false,
  };
}

export function pickUp(workshop: Workshop): void {
  const place = selectedPlace(workshop);
  if (place?.tool)
    hold(workshop, { item: place.tool, corner: cornerOf(place.cells), rotation: place.tool.rotation ?? 0 });
}

/** Any of its cells may be the one that covers `cell`, if that lets it fit. */
export function holdOver(workshop: Workshop, held: Held, cell: Point): void {
  const ways = cellsOfHeld(workshop, held).map(({ x, y }) => ({
    ...held,
    corner: { x: held.corner.x + cell.x - x, y: held.corner.y + cell.y - y },
  }));
  hold(workshop, ways.find((way) => 'plan' in editOfHeld(workshop, way)) ?? ways[0] ?? held);
}

export function nudge(workshop: Workshop, held: Held, step: Point): void {
  const next = { ...held, corner: { x: held.corner.x + step.x, y: held.corner.y + step.y } };
  if (cellsOfHeld(workshop, next).some((cell) => includes(workshop.design.value.hull.cells, cell)))
    hold(workshop, next);
}

export function putDown(workshop: Workshop): void {
  const held = workshop.held.value;
  if (held)
    apply(workshop, editOfHeld(workshop, held), `${gearOf(workshop.yard, held.item).name} is in place.`);
}

export function putBack({ held, notice }: Workshop): void {
  [held.value, notice.value] = [null, null];
}

/** A tool that has no room to turn where it lies is picked up, turned, to be put down elsewhere. */
export function turn(workshop: Workshop): void {
  const { yard, plan, held } = workshop;
  const tool = selectedPlace(workshop)?.tool;
  if (!held.value && tool) {
    const edit = turnTool(yard, plan.value, tool);
    if ('plan' in edit) return apply(workshop, edit, `${gearOf(yard, tool).name} has been turned.`);
    pickUp(workshop);
  }
  if (held.value) hold(workshop, { ...held.value, rotation: quarterTurnFrom(held.value.rotation) });
}

export function sell(workshop: Workshop): void {
  const { yard, plan } = workshop;
  const item = selectedPlace(workshop)?.item;
  if (item) apply(workshop, remove(yard, plan.value, item), `${gearOf(yard, item).name} has been taken out.`);
}
