/** The mission as it starts, ready to draw. It is read from the text as it stands, sound or not. */
import type { Node } from 'jsonc-parser';
import { spotsIn, type Part, type Spot } from '../../authoring/parts.js';
import { childAt, find, membersOf, numberAt, wordsAt } from '../../authoring/tree.js';
import { shapeOf } from '../../math/shapes.js';
import type { Chart } from '../../picture/types.js';

export interface Piece {
  readonly part: Part;
  /** What to draw it from: its own text, with the changes of a selected deal. */
  readonly node: Node;
  /** Its own position, if it has one. */
  readonly pos: Spot | undefined;
  /** Its waypoints or its corners, or whatever other points it holds. */
  readonly others: readonly Spot[];
  readonly nm: number | undefined;
  readonly area: Chart['areas'][number] | undefined;
}

/** The points in these are shown only while they are selected. */
const OFFSTAGE = ['meta', 'speakers', 'nodes', 'outcomes', 'deals', 'waivers'];

function pieceOf(part: Part): Piece {
  const { section, node } = part;
  const spots = section === 'meta' ? [] : spotsIn(part);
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
  return { part, node, pos: pos ?? origin, others, nm, area };
}

const keyOf = (property: Node): string => String(property.children?.[0]?.value).toLowerCase();

/** As a deal has it: `truth` changes key by key, and the rest is replaced. */
function merged(own: Node, changes: Node): Node {
  const changed = (changes.children ?? []).map((property) => {
    const [key, value] = property.children ?? [];
    const truth = keyOf(property) === 'truth' && childAt(own, 'truth');
    return key && value && truth ? { ...property, children: [key, merged(truth, value)] } : property;
  });
  const kept = (own.children ?? []).filter((each) => !changed.some((other) => keyOf(other) === keyOf(each)));
  return { ...own, children: [...kept, ...changed] };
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
  return [{ ...piece, node: merged(piece.node, changes), pos: pos ?? piece.pos, others }];
}

export function planOf(parts: readonly Part[], selected: Part | undefined): Piece[] {
  const plan = parts.filter((part) => part === selected || !OFFSTAGE.includes(part.section)).map(pieceOf);
  const deal = plan.find(({ part }) => part.section === 'deals');
  return deal ? plan.flatMap((piece) => dealt(piece, deal)) : plan;
}

/** A coast has hundreds of corners, so an area's can be dragged only while it is selected. */
export const handlesOf = ({ part, pos, others }: Piece, selected: Part | undefined): Spot[] => [
  ...(pos ? [pos] : []),
  ...(part.section !== 'areas' || part === selected ? others : []),
];
