/** What a click and a drag do on the map. */
import type { Signal } from '@preact/signals';
import { unusedId } from '../../authoring/names.js';
import {
  extending,
  moving,
  movingInDeal,
  targetedBehaviorOf,
  type Part,
  type Spot,
} from '../../authoring/parts.js';
import { childAt, numberAt, wordsAt } from '../../authoring/tree.js';
import { quote } from '../../content/suggest.js';
import { distanceNm as distance, type Point } from '../../math/geometry.js';
import { distanceOutsideNm } from '../../math/shapes.js';
import { toChart, toScreen, type View } from '../scope/camera.js';
import type { Pointing } from '../scope/navigate.js';
import { addPart, placeTemplate } from './add-part.js';
import type { EditorModel } from './editor-model.js';
import type { Carried } from './draw-plan.js';
import { handlesOf, type Piece } from './plan.js';
import { tellWhereWritten } from './shared-files.js';

export const TOOLS = {
  Select: 'Click to select, and drag to move. Drag elsewhere to pan.',
  Contact: 'Click where the new contact starts. While a template is selected, it is like that.',
  Waypoint: 'Each click adds a waypoint to the selected contact, or a corner to the selected area.',
  Circle: 'Click the middle of a new round area.',
  Polygon: 'Click where a new area goes. Then drag its corners, and add more with Waypoint.',
};
export type Tool = keyof typeof TOOLS;

const [PICK_PX, NEW_AREA_PX] = [14, 60];
/** The selected part counts as this much nearer, so that it can be dragged out of a heap and its neighbours still picked. */
const FAVOUR_PX = 5;
const NEW_SPEED_KT = 10;

/** No finer than the eye can place it, so that the text gets short figures. */
function rounded({ pxPerNm }: View, nm: number): number {
  return Number(nm.toFixed(Math.max(0, Math.min(3, Math.ceil(Math.log10(pxPerNm / 6)))))) + 0;
}

function pointUnder(view: View, at: Point): Point {
  const { x, y } = toChart(view, at);
  return { x: rounded(view, x), y: rounded(view, y) };
}

function handleUnder(
  view: View,
  at: Point,
  plan: readonly Piece[],
  selected: Part | undefined,
): { part: Part; spot: Spot } | undefined {
  // A deal's points lie under those of the contacts that it moves, and must not hide them.
  const favoured = selected?.section === 'deals' ? undefined : selected;
  return plan
    .flatMap((piece) =>
      handlesOf(piece, selected).map((spot) => ({
        part: piece.part,
        spot,
        offPx: distance(toScreen(view, spot), at),
      })),
    )
    .filter(({ offPx }) => offPx < PICK_PX)
    .sort(
      (a, b) => FAVOUR_PX * (Number(b.part === favoured) - Number(a.part === favoured)) + a.offPx - b.offPx,
    )[0];
}

function addWaypoint(
  { part: { value: part }, notice, change }: EditorModel,
  pos: Point,
  plan: readonly Piece[],
): void {
  if (part?.section !== 'contacts' && !(part?.section === 'areas' && childAt(part.node, 'points')))
    return void (notice.value = 'First select a contact, or an area that has corners.');
  const placed = plan.find((piece) => piece.part === part) ?? part;
  const inherited = childAt(part.node, 'behavior') ? undefined : wordsAt(placed.node, 'behavior', 'kind');
  if (inherited !== undefined && !['static', 'cruise'].includes(inherited.toLowerCase()))
    return void (notice.value = `${quote(part.name)} takes the behaviour ${quote(inherited)} from its template. Change it there, or add a "behavior" of its own.`);
  const behavior = targetedBehaviorOf(part);
  if (behavior === undefined) change((parsed) => extending(parsed, part, pos));
  else
    notice.value = `${quote(part.name)} has the behaviour ${quote(behavior)}, which a route would replace. To give it one, first change its "kind" to "patrol".`;
}

/** While a deal is shown, a contact is moved in that deal, and the deal stays selected. */
function drop(model: EditorModel, { part, spot }: { part: Part; spot: Spot }, to: Point): void {
  const deal =
    model.part.value?.section === 'deals' && part.section === 'contacts' ? model.part.value : undefined;
  const isListedPoint = spot.path[0] === 'contacts';
  model.change(
    (parsed) =>
      deal && isListedPoint ? movingInDeal(parsed, deal, part, spot.path, to) : moving(parsed, spot.path, to),
    { selects: (deal ?? part).path },
  );
}

function use(
  tool: Exclude<Tool, 'Select'>,
  model: EditorModel,
  view: View,
  at: Point,
  plan: readonly Piece[],
): void {
  const pos = pointUnder(view, at);
  switch (tool) {
    case 'Contact': {
      if (model.part.value?.section === 'templates') return placeTemplate(model, model.part.value.name, pos);
      const name = unusedId('contact', model.lexicon.value.ids).toUpperCase();
      return addPart(model, 'contacts', {
        name,
        truth: { allegiance: 'neutral', type: 'ship' },
        pos,
        // A speed that suits one theatre is a standstill in another.
        speed: numberAt(model.parsed.value?.root, 'ownship', 'speed') || NEW_SPEED_KT,
        behavior: { kind: 'cruise' },
      });
    }
    case 'Circle':
      return addPart(model, 'areas', { kind: 'zone', pos, nm: rounded(view, NEW_AREA_PX / view.pxPerNm) });
    case 'Polygon': {
      const corner = (dx: number, dy: number): Point =>
        pointUnder(view, { x: at.x + dx * NEW_AREA_PX, y: at.y + dy * NEW_AREA_PX });
      return addPart(model, 'areas', {
        kind: 'zone',
        points: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)],
      });
    }
    case 'Waypoint':
      return addWaypoint(model, pos, plan);
  }
}

export function pointingOf(
  model: EditorModel,
  plan: () => readonly Piece[],
  tool: Signal<Tool>,
  carried: Signal<Carried | null>,
): Omit<Pointing, 'centre'> {
  return {
    onTap(view, at) {
      if (tool.value !== 'Select') {
        use(tool.value, model, view, at, plan());
        return void (tool.value = tool.value === 'Waypoint' ? 'Waypoint' : 'Select');
      }
      const handle = handleUnder(view, at, plan(), model.part.value);
      const zone = plan().findLast(
        ({ area, isIncluded }) =>
          !isIncluded && area && distanceOutsideNm(area.shape, toChart(view, at)) <= 0,
      );
      const included = plan().find(
        ({ isIncluded, contactId, pos }) =>
          isIncluded && contactId !== undefined && pos && distance(toScreen(view, pos), at) < PICK_PX,
      );
      if (handle) model.select(handle.part.path);
      else if (included) tellWhereWritten(model, included.part.section, included.part.name);
      else if (zone) model.select(zone.part.path);
    },
    onGrab(view, at) {
      const found = handleUnder(view, at, plan(), model.part.value);
      if (!found) return undefined;
      return (to, isDropped) => {
        carried.value = isDropped ? null : { spot: found.spot, to: pointUnder(view, to) };
        if (isDropped) drop(model, found, pointUnder(view, to));
      };
    },
  };
}
