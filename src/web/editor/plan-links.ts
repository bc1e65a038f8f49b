/** What ties one thing on the map to another: where contacts are bound, and which of them the selected part names. */
import type { Node } from 'jsonc-parser';
import { effectsIn, type Part } from '../../authoring/parts.js';
import { childAt, find, membersOf, wordsAt } from '../../authoring/tree.js';
import { distanceNm, type Point } from '../../math/geometry.js';
import { nearestOnSegment } from '../../math/shapes.js';
import type { Piece } from './plan.js';

/** The contacts that an id, a role in any deal, or a group's name can stand for. `whole` is the mission's tree. */
function contactsCalled(name: string | undefined, whole: Node | undefined): (string | undefined)[] {
  const group = membersOf(childAt(whole, 'groups')).find(([id]) => id === name)?.[1];
  const deals = membersOf(childAt(whole, 'deals'));
  return (group ? membersOf(group).map(([, member]) => wordsAt(member)) : [name]).flatMap((each) => [
    each,
    ...deals.flatMap(([, deal]) => wordsAt(deal, 'roles', each ?? '') ?? []),
  ]);
}

/** A ship, and where she starts. */
interface Start {
  readonly id: string;
  readonly pos: Point;
}

function startsOf(name: string | undefined, plan: readonly Piece[], whole: Node | undefined): Start[] {
  const ids = contactsCalled(name, whole);
  return plan.flatMap(({ part, contactId, pos }) => {
    const id = part.section === 'ownship' ? part.name : contactId;
    return pos && id !== undefined && ids.includes(id) ? { id, pos } : [];
  });
}

interface Route {
  /** The ship that follows it. */
  readonly id: string;
  readonly stops: readonly Point[];
}

/** The lane's centre line, from the end of the leg that is nearest to `from`. */
function laneAhead(behavior: Node | undefined, from: Point, plan: readonly Piece[]): Point[] {
  const id = wordsAt(behavior, 'area');
  const lane = plan.find(({ part }) => part.section === 'areas' && part.name === id)?.others ?? [];
  const points = childAt(behavior, 'reverse')?.value === true ? lane.toReversed() : lane;
  const gapsNm = points.map((point, index) =>
    distanceNm(from, nearestOnSegment(from, points[index - 1] ?? point, point)),
  );
  return points.slice(gapsNm.indexOf(Math.min(...gapsNm)));
}

/** The stops of whatever has a "behavior": first its target, and then the route that it has, or has afterwards. */
function routeOf(
  holder: Node,
  { id, pos: from }: Start,
  waypoints: readonly Point[],
  plan: readonly Piece[],
  whole: Node | undefined,
): Route {
  const behavior = childAt(holder, 'behavior');
  const last = childAt(behavior, 'afterwards') ?? behavior;
  const aim = wordsAt(behavior, 'targetId');
  const target = (aim === undefined ? [] : startsOf(aim, plan, whole))
    .flatMap((other) => (other.id === id ? [] : other.pos))
    .sort((a, b) => distanceNm(from, a) - distanceNm(from, b))
    .slice(0, 1);
  const isLoop =
    [last, holder].some((each) => find(each, ['loop'])?.value === true) || childAt(holder, 'doctrine');
  const lane = childAt(last, 'area') ? laneAhead(last, target[0] ?? from, plan) : [];
  return { id, stops: [from, ...target, ...waypoints, ...(isLoop ? waypoints.slice(0, 1) : []), ...lane] };
}

/** A contact's route, or the routes that a node or an event orders, each from where its contact starts. */
export function routesOf(piece: Piece, plan: readonly Piece[], whole: Node | undefined): Route[] {
  const { part, node, contactId, pos, others } = piece;
  if (contactId !== undefined) return pos ? [routeOf(node, { id: contactId, pos }, others, plan, whole)] : [];
  if (part.section !== 'nodes' && part.section !== 'events') return [];
  return effectsIn(part, 'orderContact').flatMap((order) => {
    const waypoints = others.filter(({ path }) => order.path.every((step, index) => path[index] === step));
    return startsOf(wordsAt(order.node, 'id'), plan, whole).map((start) =>
      routeOf(order.node, start, waypoints, plan, whole),
    );
  });
}

const wordsIn = (node: Node): string[] =>
  node.type === 'string' ? [node.value as string] : membersOf(node).flatMap(([, member]) => wordsIn(member));

/** A group's members, a template's contacts, a lane's traffic, or the contacts that an event or an objective names. */
export function contactsTiedTo(
  part: Part | undefined,
  plan: readonly Piece[],
  whole: Node | undefined,
): Piece[] {
  if (!part) return [];
  const { section, name } = part;
  const names = ['groups', 'events', 'objectives'].includes(section)
    ? wordsIn(part.node).flatMap((word) => contactsCalled(word, whole))
    : [];
  const isTied = ({ node, contactId, like }: Piece): boolean =>
    section === 'templates'
      ? like === name
      : section === 'areas'
        ? (wordsAt(node, 'behavior', 'area') ?? wordsAt(node, 'behavior', 'afterwards', 'area')) === name
        : names.includes(contactId);
  return plan.filter((piece) => piece.contactId !== undefined && isTied(piece));
}
