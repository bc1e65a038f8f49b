/** What ties one thing on the map to another: where contacts are bound, and which of them the selected part names. */
import type { Node } from 'jsonc-parser';
import { effectsIn, type Part } from '../../authoring/parts.js';
import { childAt, find, membersOf, wordsAt } from '../../authoring/tree.js';
import { distanceNm, type Point } from '../../math/geometry.js';
import { nearestOnSegment } from '../../math/shapes.js';
import type { Piece } from './plan.js';

/** A group's members, or else the name itself. `whole` is the mission's tree. */
const contactsCalled = (name: string | undefined, whole: Node | undefined): (string | undefined)[] => {
  const group = membersOf(childAt(whole, 'groups')).find(([id]) => id === name)?.[1];
  return group ? membersOf(group).map(([, member]) => wordsAt(member)) : [name];
};

const placesOf = (names: readonly (string | undefined)[], plan: readonly Piece[]): Point[] =>
  plan.flatMap(({ part, contactId, pos }) => {
    const name = part.section === 'ownship' ? part.name : contactId;
    return pos && name !== undefined && names.includes(name) ? pos : [];
  });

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
function stopsOf(
  holder: Node,
  from: Point,
  waypoints: readonly Point[],
  plan: readonly Piece[],
  whole: Node | undefined,
): Point[] {
  const behavior = childAt(holder, 'behavior');
  const last = childAt(behavior, 'afterwards') ?? behavior;
  const aim = wordsAt(behavior, 'targetId');
  const target = (aim === undefined ? [] : placesOf(contactsCalled(aim, whole), plan))
    .sort((a, b) => distanceNm(from, a) - distanceNm(from, b))
    .slice(0, 1);
  const isLoop =
    [last, holder].some((each) => find(each, ['loop'])?.value === true) || childAt(holder, 'doctrine');
  const lane = childAt(last, 'area') ? laneAhead(last, target[0] ?? from, plan) : [];
  return [from, ...target, ...waypoints, ...(isLoop ? waypoints.slice(0, 1) : []), ...lane];
}

/** A contact's route, or the routes that a node or an event orders, each from where its contact starts. */
export function routesOf(piece: Piece, plan: readonly Piece[], whole: Node | undefined): Point[][] {
  const { part, node, contactId, pos, others } = piece;
  if (contactId !== undefined) return pos ? [stopsOf(node, pos, others, plan, whole)] : [];
  if (part.section !== 'nodes' && part.section !== 'events') return [];
  return effectsIn(part, 'orderContact').flatMap((order) => {
    const waypoints = others.filter(({ path }) => order.path.every((step, index) => path[index] === step));
    return placesOf(contactsCalled(wordsAt(order.node, 'id'), whole), plan).map((from) =>
      stopsOf(order.node, from, waypoints, plan, whole),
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
