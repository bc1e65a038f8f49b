/** The things in a mission that can be selected, and where each lies on the map. */
import { getNodeValue, parseTree, type Node } from 'jsonc-parser';
import type { Path } from '../content/diagnostic.js';
import { isSameWord } from '../content/suggest.js';
import { distanceNm, type Point } from '../math/geometry.js';
import { applied, insertAt, setAt, type Edit } from './edits.js';
import { ownFlagsIn } from './names.js';
import { childAt, find, membersOf, numberAt, wordsAt, type Parsed } from './tree.js';

const OPTIONAL_SINGLES = ['environment', 'refit'] as const;
const SINGLES = ['meta', 'ownship', ...OPTIONAL_SINGLES] as const;
export const SECTIONS = [
  'contacts',
  'templates',
  'groups',
  'areas',
  'suns',
  'speakers',
  'nodes',
  'events',
  'objectives',
  'outcomes',
  'deals',
  'waivers',
] as const;
export type Section = (typeof SINGLES)[number] | (typeof SECTIONS)[number] | 'flags';

/** A mission has one such part, or none. */
export const isOptionalSingle = (section: Section): boolean =>
  OPTIONAL_SINGLES.some((each) => each === section);

/** The sections whose parts are keyed by id, each with the kind of that id. */
export const KEYED_SECTIONS: Partial<Record<Section, string>> = {
  speakers: 'speaker',
  templates: 'template',
  groups: 'group',
  flags: 'flag',
};

export interface Part {
  readonly section: Section;
  readonly path: Path;
  readonly node: Node;
  readonly name: string;
}

/** A point in the text, which can be dragged. Its path starts from the mission. */
export interface Spot extends Point {
  readonly path: Path;
}

export const partsOf = (root: Node): Part[] => [
  ...SINGLES.flatMap((section) => {
    const node = childAt(root, section);
    return node ? { section, path: [section], node, name: section } : [];
  }),
  ...SECTIONS.flatMap((section) =>
    membersOf(childAt(root, section)).map(([step, node]) => ({
      section,
      path: [section, step],
      node,
      name:
        wordsAt(node, 'id') ?? wordsAt(node, 'label') ?? (typeof step === 'number' ? String(step + 1) : step),
    })),
  ),
];

/** A flag is declared nowhere, so its path is not in the text, and its node is one of its uses. */
export const flagPartsOf = (root: Node): Part[] =>
  ownFlagsIn(root).map(([name, node]) => ({ section: 'flags', path: ['flags', name], node, name }));

export const partAt = (parts: readonly Part[], offset: number): Part | undefined =>
  parts.find(({ node }) => node.offset <= offset && offset <= node.offset + node.length);

export const partNamed = (parts: readonly Part[], section: string, name: string): Part | undefined =>
  parts.find((part) => part.section === section && part.name === name);

/** Every point inside the part, in the order of the text. */
export function spotsIn({ node, path }: Pick<Part, 'node' | 'path'>): Spot[] {
  if (!node.children) return [];
  const x = numberAt(node, 'x');
  const y = x === undefined ? undefined : numberAt(node, 'y');
  return x === undefined || y === undefined
    ? membersOf(node).flatMap(([step, member]) => spotsIn({ node: member, path: [...path, step] }))
    : [{ x, y, path }];
}

/** How far from the ship a new contact is put. */
export const CONTACT_OFF_NM = 10;

/** A free place: `offNm` north of the ship, then east in steps of `offNm` until clear of other parts. */
export function clearPlace(parts: readonly Part[], offNm: number): Point {
  const places = [...parts, ...parts.flatMap(spawnsOf)].flatMap(({ node, path }) => {
    const pos = childAt(node, 'pos');
    return pos ? spotsIn({ node: pos, path }) : [];
  });
  const ship = places.find(({ path }) => path[0] === 'ownship') ?? { x: 0, y: 0 };
  const place = { x: Math.round(ship.x), y: Math.round(ship.y) + offNm };
  const isTaken = (): boolean => places.some((other) => distanceNm(other, place) < offNm / 2);
  // The loop is bounded, since adding `offNm` to a huge coordinate may not change it.
  for (let left = places.length; left > 0 && isTaken(); left--) place.x += offNm;
  return place;
}

/** The edits that move a point. Only the coordinates that differ are rewritten. */
export const moving = (parsed: Parsed, path: Path, to: Point): Edit[] =>
  find(parsed.root, path)
    ? (['x', 'y'] as const).flatMap((axis) => setAt(parsed, [...path, axis], to[axis]))
    : setAt(parsed, path, { x: to.x, y: to.y });

/** A polygon's new corner goes into the side where it lengthens the outline least, so that no sides cross. */
function placeAmong(corners: readonly Point[], fresh: Point): number {
  const detoursNm = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    return distanceNm(from, fresh) + distanceNm(fresh, to) - distanceNm(from, to);
  });
  return detoursNm.lastIndexOf(Math.min(...detoursNm)) + 1;
}

/** The path in a contact to the behaviour that takes waypoints, if it has one. */
const routedBehaviorIn = (node: Node): Path | undefined =>
  [['behavior'], ['behavior', 'afterwards']].find((path) =>
    ['patrol', 'leave'].includes(wordsAt(node, ...path, 'kind')?.toLowerCase() ?? ''),
  );

/** The behaviour, such as "intercept", that steers a contact by a target or a lane. A route would take its place. */
export function targetedBehaviorOf({ node }: Pick<Part, 'node'>): string | undefined {
  const isSteered = find(node, ['behavior', 'targetId']) ?? find(node, ['behavior', 'area']);
  return isSteered && !childAt(node, 'doctrine') && !routedBehaviorIn(node)
    ? wordsAt(node, 'behavior', 'kind')
    : undefined;
}

/** The body of each effect of that name in a node or an event, with its path. */
export const effectsIn = (
  { node, path }: Pick<Part, 'node' | 'path'>,
  name: string,
): Pick<Part, 'node' | 'path'>[] =>
  membersOf(node).flatMap(([step, member]) => {
    const inner = { node: member, path: [...path, step] };
    return isSameWord(String(step), name) && member.type === 'object' ? inner : effectsIn(inner, name);
  });

/** The contacts that a node or an event spawns, each as if it were listed. */
export const spawnsOf = (owner: Part): Part[] =>
  owner.section === 'nodes' || owner.section === 'events'
    ? effectsIn(owner, 'spawnContact').map((spawn) => ({
        ...spawn,
        section: 'contacts',
        name: wordsAt(spawn.node, 'id') ?? '',
      }))
    : [];

/** Moves a contact's point in one deal only. A deal replaces a key whole, so the rest of a route is copied into it. */
export function movingInDeal(parsed: Parsed, deal: Part, contact: Part, path: Path, to: Point): Edit[] {
  const keyPath = path.slice(0, contact.path.length + 1);
  const moved = find(parseTree(applied(parsed.text, moving(parsed, path, to))), keyPath);
  const target = [...deal.path, 'contacts', contact.name, ...keyPath.slice(-1)];
  return moved ? setAt(parsed, target, getNodeValue(moved)) : [];
}

/** Adds a corner to an area, or a waypoint to a contact. One that has no route is sent on a patrol. */
export function extending(parsed: Parsed, { section, path, node }: Part, { x, y }: Point): Edit[] {
  const add = (...list: Path): Edit[] => setAt(parsed, [...path, ...list, Infinity], { x, y });
  if (section === 'areas' && childAt(node, 'widthNm')) return add('points');
  if (section === 'areas')
    return insertAt(parsed, [...path, 'points', placeAmong(spotsIn({ node, path }), { x, y })], { x, y });
  const temperament = wordsAt(node, 'doctrine');
  if (temperament !== undefined)
    return setAt(parsed, [...path, 'doctrine'], { temperament, waypoints: [{ x, y }] });
  if (childAt(node, 'doctrine')) return add('doctrine', 'waypoints');
  const routed = routedBehaviorIn(node);
  if (routed) return add(...routed, 'waypoints');
  if (find(node, ['behavior', 'waypoints'])) return add('behavior', 'waypoints');
  const weaponRange = numberAt(node, 'behavior', 'weaponRange');
  return setAt(parsed, [...path, 'behavior'], { kind: 'patrol', waypoints: [{ x, y }], weaponRange });
}
