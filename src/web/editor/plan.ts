/** The mission as it starts, ready to draw. It is read from the text as it stands, sound or not. */
import type { Node } from 'jsonc-parser';
import { partsOf, spawnsOf, spotsIn, type Part, type Spot } from '../../authoring/parts.js';
import { childAt, find, membersOf, numberAt, wordsAt, type Step } from '../../authoring/tree.js';
import { createPlacer, overlaid } from '../../content/read/templates.js';
import { isSameWord } from '../../content/suggest.js';
import { shapeOf } from '../../math/shapes.js';
import type { Chart } from '../../picture/types.js';

export interface Piece {
  readonly part: Part;
  /** What to draw it from: its own text, with the changes of a selected deal. */
  readonly node: Node;
  /** The id of the contact that it is, whether listed or spawned. A spawned one's `part` is the node or event that spawns it. */
  readonly contactId: string | undefined;
  /** Its own position, if it has one. */
  readonly pos: Spot | undefined;
  /** Its waypoints or its corners, or whatever other points it holds. */
  readonly others: readonly Spot[];
  readonly nm: number | undefined;
  readonly area: Chart['areas'][number] | undefined;
  /** It comes from another file, so it cannot be selected or moved. */
  readonly isIncluded?: boolean;
  /** The template that it is placed from. */
  readonly like?: string | undefined;
  /** Its waypoints are its template's. */
  readonly hasBorrowedRoute?: boolean;
}

/** The points in these are shown only while they are selected. */
const OFFSTAGE = [
  'meta',
  'templates',
  'speakers',
  'nodes',
  'events',
  'outcomes',
  'deals',
  'waivers',
  'flags',
];

const isSpawn = (step: Step): boolean => isSameWord(String(step), 'spawnContact');

function pieceOf(part: Part): Piece {
  const { section, node } = part;
  const spots =
    section === 'meta'
      ? []
      : spotsIn(part).filter((spot) => !spot.path.slice(part.path.length).some(isSpawn));
  const pos = OFFSTAGE.includes(section) ? undefined : spots.find(({ path }) => path.at(-1) === 'pos');
  const others = spots.filter((spot) => spot !== pos);
  const nm = numberAt(childAt(node, 'params') ?? node, 'nm');
  const area =
    section === 'areas' && spots.length > 0
      ? {
          kind: (wordsAt(node, 'kind')?.toLowerCase() ?? 'zone') as Chart['areas'][number]['kind'],
          label: wordsAt(node, 'label') ?? null,
          shape: shapeOf({ pos, nm, points: others, widthNm: numberAt(node, 'widthNm') }),
        }
      : undefined;
  // A ship that is given no position starts at the origin.
  const origin =
    section === 'ownship' && !find(node, ['pos']) ? { x: 0, y: 0, path: [section, 'pos'] } : undefined;
  return {
    part,
    node,
    contactId: section === 'contacts' ? part.name : undefined,
    pos: pos ?? origin,
    others,
    nm,
    area,
  };
}

/** A position that comes from the template has its path in the contact, so dragging it moves only that one. */
function placed(piece: Piece, place: (contact: Node) => Node | undefined): Piece {
  const node = piece.part.section === 'contacts' ? place(piece.node) : undefined;
  if (!node || node === piece.node) return piece;
  const { pos, others } = pieceOf({ ...piece.part, node });
  return {
    ...piece,
    node,
    pos,
    others,
    like: wordsAt(piece.node, 'like'),
    hasBorrowedRoute: others.length > piece.others.length,
  };
}

/** A point that the deal changes has its path in the deal. */
function dealt(piece: Piece, deal: Piece): Piece[] {
  const { section, name } = piece.part;
  const changes = membersOf(childAt(deal.node, 'contacts')).find(([id]) => id === name)?.[1];
  if (section !== 'contacts' || changes?.type !== 'object') return [piece];
  if (childAt(changes, 'absent')?.value === true) return [];
  const spots = deal.others.filter(({ path }) => path[deal.part.path.length + 1] === name);
  const pos = spots.find(({ path }) => path.at(-1) === 'pos');
  const isRerouted = childAt(changes, 'behavior') ?? childAt(changes, 'doctrine');
  const others = isRerouted ? spots.filter((spot) => spot !== pos) : piece.others;
  return [{ ...piece, node: overlaid(piece.node, changes), pos: pos ?? piece.pos, others }];
}

/** `whole` is the mission's tree with the files that it includes. */
export function planOf(parts: readonly Part[], selected: Part | undefined, whole?: Node): Piece[] {
  const isShown = (part: Part): boolean => part === selected || !OFFSTAGE.includes(part.section);
  const own = new Set(parts.map(({ node }) => node));
  const included = whole ? partsOf(whole).filter((part) => !own.has(part.node)) : [];
  const place = createPlacer(childAt(whole, 'templates'), []);
  const deal = selected?.section === 'deals' ? pieceOf(selected) : undefined;
  return [...included, ...parts].flatMap((owner) =>
    [...(isShown(owner) ? [owner] : []), ...spawnsOf(owner)]
      .map((part) => placed(pieceOf(part), place))
      .flatMap((piece) => (deal ? dealt(piece, deal) : piece))
      .map((piece) => ({ ...piece, part: owner, isIncluded: !own.has(owner.node) })),
  );
}

/** A coast has hundreds of corners, so an area's can be dragged only while it is selected. */
export function handlesOf(piece: Piece, selected: Part | undefined): Spot[] {
  const { part, pos, others, isIncluded, hasBorrowedRoute } = piece;
  if (isIncluded) return [];
  const showsOthers = !hasBorrowedRoute && (part.section !== 'areas' || part === selected);
  return [...(pos ? [pos] : []), ...(showsOthers ? others : [])];
}
