/** The mission as it starts, ready to draw. It is read from the text as it stands, sound or not. */
import { spotsIn, type Part, type Spot } from '../../authoring/parts.js';
import { childAt, find, numberAt, wordsAt } from '../../authoring/tree.js';
import { shapeOf } from '../../math/shapes.js';
import type { Chart } from '../../picture/types.js';

export interface Piece {
  readonly part: Part;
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
  return { part, pos: pos ?? origin, others, nm, area };
}

export const planOf = (parts: readonly Part[], selected: Part | undefined): Piece[] =>
  parts.filter((part) => part === selected || !OFFSTAGE.includes(part.section)).map(pieceOf);

/** A coast has hundreds of corners, so an area's can be dragged only while it is selected. */
export const handlesOf = ({ part, pos, others }: Piece, selected: Part | undefined): Spot[] => [
  ...(pos ? [pos] : []),
  ...(part.section !== 'areas' || part === selected ? others : []),
];
