/** The editor's map at time zero: the truth, with a handle on everything that can be dragged. */
import { withDetours } from '../../authoring/legs.js';
import type { Spot } from '../../authoring/parts.js';
import type { Ring } from '../../authoring/reaches.js';
import { childAt, numberAt, wordsAt } from '../../authoring/tree.js';
import { formatNm } from '../../math/format.js';
import type { Point } from '../../math/geometry.js';
import { place, toScreen } from '../scope/camera.js';
import { drawAreas, drawRings } from '../scope/draw-chart.js';
import { drawSun } from '../scope/draw-sky.js';
import { leaderOf } from '../scope/leader.js';
import { drawLabels, type Label } from '../scope/labels.js';
import { along, setStroke, line, ring, type Pen } from '../scope/pen.js';
import { spriteOf, stamp } from '../scope/sprites.js';
import type { EditorModel } from './editor-model.js';
import { contactsTiedTo, routesOf } from './plan-links.js';
import { handlesOf, type Piece } from './plan.js';

const SIDES = ['friendly', 'neutral', 'hostile'] as const;
const [HANDLE_PX, SELECTED_PX, GAP_PX] = [6, 17, 16];
const MOST_LABELS = 60;

/** A spot that is being dragged, and where it has got to. */
export interface Carried {
  readonly spot: Spot;
  readonly to: Point;
}

const sideOf = ({ node }: Piece): (typeof SIDES)[number] | undefined =>
  SIDES.find((side) => side === wordsAt(node, 'truth', 'allegiance')?.toLowerCase());

function moved(piece: Piece, carried: Carried | null): Piece {
  if (!carried) return piece;
  const move = <Each extends Point>(point: Each): Each =>
    point === (carried.spot as Point) ? { ...point, ...carried.to } : point;
  const { pos, others, area } = piece;
  return {
    ...piece,
    pos: pos && move(pos),
    others: others.map(move),
    area: area && { ...area, shape: { ...area.shape, points: area.shape.points.map(move) } },
  };
}

function drawRoutes(pen: Pen, piece: Piece, plan: readonly Piece[], { outline, whole }: EditorModel): void {
  for (const { id, stops } of routesOf(piece, plan, whole.value))
    line(
      pen,
      withDetours(stops, outline.value?.detours.get(id)).map((point) => toScreen(pen.view, point)),
    );
}

function drawShip(pen: Pen, piece: Piece, at: Point, { outline }: EditorModel): void {
  const { node, part } = piece;
  const side = sideOf(piece);
  line(
    pen,
    leaderOf(pen, at, { course: numberAt(node, 'course') ?? 0, speed: numberAt(node, 'speed') ?? 0 }),
  );
  if (part.section === 'ownship') return ring(pen, at, 8);
  const symbol = outline.value?.symbols.get(wordsAt(node, 'domain')?.toLowerCase() ?? '') ?? 'surface';
  stamp(
    pen,
    spriteOf(pen, { displayedClass: side ? `confirmed-${side}` : 'unknown', symbol, status: 'held' }),
    at,
  );
}

function drawPiece(pen: Pen, piece: Piece, plan: readonly Piece[], model: EditorModel): Label[] {
  const { part, contactId, pos, nm } = piece;
  const isSelected = part === model.part.value;
  const isShip = contactId !== undefined || part.section === 'ownship';
  const ink =
    contactId !== undefined ? pen.inks[sideOf(piece) ?? 'unknown'] : isShip ? pen.inks.bright : pen.inks.dim;
  setStroke(pen, { ink, alpha: isSelected ? 0.9 : 0.35, dash: [4, 4] });
  drawRoutes(pen, piece, plan, model);
  if (part.section === 'objectives' && pos && nm) ring(pen, toScreen(pen.view, pos), nm * pen.view.pxPerNm);
  setStroke(pen, { ink: isSelected ? pen.inks.bright : ink, alpha: isSelected ? 1 : 0.6 });
  for (const spot of handlesOf(piece, model.part.value).slice(isShip && pos ? 1 : 0)) {
    const { x, y } = toScreen(pen.view, spot);
    pen.context.fillRect(x - HANDLE_PX / 2, y - HANDLE_PX / 2, HANDLE_PX, HANDLE_PX);
  }
  if (!pos || part.section === 'areas') return [];
  const at = toScreen(pen.view, pos);
  if (isSelected) ring(pen, at, SELECTED_PX);
  if (part.section === 'suns') return [drawSun(pen, { pos, label: wordsAt(piece.node, 'label') })];
  setStroke(pen, { ink, widthPx: 1.5 });
  if (isShip) drawShip(pen, piece, at, model);
  const notes = [
    ...(contactId !== undefined && part.section !== 'contacts' ? [`from ${part.name}`] : []),
    ...(childAt(piece.node, 'deception')?.type === 'object' ? ['disguised'] : []),
  ];
  const text = (contactId ?? part.name) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
  return place(pen.view, pos).isOffScope ? [] : [{ at, text, ink, gapPx: GAP_PX + (isSelected ? 5 : 0) }];
}

function drawReaches(pen: Pen, centre: Point, rings: readonly Ring[] = []): Label[] {
  const at = toScreen(pen.view, centre);
  // A label that would cross the map's edge is dropped, so those of a contact on the left lean to the right.
  const lean = at.x < pen.view.widthPx / 3 ? 1 : -1;
  return rings.map(({ name, nm, isWeapon }, index) => {
    const ink = isWeapon ? pen.inks.hostile : pen.inks.friendly;
    setStroke(pen, { ink, alpha: 0.4, dash: isWeapon ? [] : [2, 4] });
    ring(pen, at, nm * pen.view.pxPerNm);
    return {
      at: along(at, lean * (15 + 12 * (index % 4)), nm * pen.view.pxPerNm + 10),
      text: `${name} ${formatNm(nm)}`,
      ink,
      gapPx: 0,
    };
  });
}

export function drawPlan(
  pen: Pen,
  model: EditorModel,
  still: readonly Piece[],
  carried: Carried | null,
): void {
  const plan = still.map((piece) => moved(piece, carried));
  const ship = plan.find(({ part }) => part.section === 'ownship')?.pos ?? { x: 0, y: 0 };
  const chartLabels = [
    ...drawAreas(pen, { areas: plan.flatMap(({ area }) => area ?? []) }),
    ...drawRings(pen, ship),
  ];
  const offCentrePx = ({ at }: Label): number => Math.abs(at.x - pen.view.widthPx / 2);
  const reaches = [
    // A flight of like aircraft has like rings, and the label that is nearest the middle does for them all.
    ...new Map(
      plan
        .flatMap(({ contactId = '', pos }) =>
          pos ? drawReaches(pen, pos, model.rings.value?.contacts.get(contactId)) : [],
        )
        .sort((a, b) => offCentrePx(b) - offCentrePx(a))
        .map((label) => [label.text, label]),
    ).values(),
    ...drawReaches(pen, ship, model.rings.value?.ship),
  ];
  setStroke(pen, { ink: pen.inks.bright, dash: [3, 3] });
  for (const { pos } of contactsTiedTo(model.part.value, plan, model.whole.value))
    if (pos) ring(pen, toScreen(pen.view, pos), SELECTED_PX);
  const labels = plan.flatMap((piece) => drawPiece(pen, piece, plan, model));
  drawLabels(pen, [...labels.slice(0, MOST_LABELS), ...reaches, ...chartLabels]);
}
