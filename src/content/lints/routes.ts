/** Where contacts go, as far as the file alone can tell. */
import { formatNm } from '../../math/format.js';
import { distanceNm, headingOf, type Point } from '../../math/geometry.js';
import { boundsOf, crossesOutline, distanceOutsideNm, type Shape } from '../../math/shapes.js';
import { secondsToHours } from '../../math/units.js';
import { designOfOwnship } from '../designs.js';
import { warning, type Path } from '../diagnostic.js';
import { LIMITS } from '../limits.js';
import type { Contact } from '../schema/contact.js';
import type { MissionFile } from '../schema/mission.js';
import { quote } from '../suggest.js';
import { named } from '../theatre.js';
import { allContacts, allEffects, entriesAt } from '../walk.js';
import type { Lint } from './lint.js';
import { reachOf, topSpeedKtOf, versionsOf } from './ship.js';

/** The points that it passes through in that time. Null if they depend on how the game goes. */
function routeOf(
  { pos, course, speed, spawnAt, behavior, doctrine }: Contact,
  limitS: number,
): Point[] | null {
  if (doctrine || 'targetId' in behavior) return null;
  if (behavior.kind === 'static') return [pos];
  if (behavior.kind === 'patrol')
    return [pos, ...behavior.waypoints, ...behavior.waypoints.slice(0, Number(behavior.loop))];
  const [way, runNm] = [headingOf(course), speed * secondsToHours(Math.max(0, limitS - spawnAt))];
  return [pos, { x: pos.x + way.x * runNm, y: pos.y + way.y * runNm }];
}

const ordersToContacts = ({
  nodes,
}: MissionFile): { id: string; waypoints?: Point[] | undefined; path: Path }[] =>
  allEffects(nodes).flatMap(({ value, path }) =>
    value.name === 'orderContact'
      ? {
          id: value.args.id,
          waypoints:
            value.args.waypoints ??
            (value.args.behavior?.kind === 'patrol' ? value.args.behavior.waypoints : undefined),
          path: [...path, 'orderContact'],
        }
      : [],
  );

export const neverSensed: Lint = (mission, { theatre }) => {
  const { ownship, meta, contacts, nodes } = mission;
  const limitS = meta.durationLimit ?? LIMITS.missionS;
  const design = designOfOwnship(ownship, theatre);
  const roamNm = topSpeedKtOf(design) * secondsToHours(limitS);
  const steered = new Set(ordersToContacts(mission).map(({ id }) => id));
  const reaches = new Map(
    [...theatre.domains.keys()].map((domain) => [domain, reachOf(design, domain).mostNm]),
  );

  function nearestNm(contact: Contact): number {
    if (contact.spawnAt > limitS) return Infinity;
    const points = routeOf(contact, limitS);
    const asCrowFliesNm =
      distanceNm(ownship.pos, contact.pos) - contact.speed * secondsToHours(limitS - contact.spawnAt);
    return Math.max(
      contact.doctrine ? 0 : asCrowFliesNm,
      points ? distanceOutsideNm({ points, closed: false, marginNm: 0 }, ownship.pos) : 0,
    );
  }

  return allContacts(contacts, nodes).flatMap(({ value, path }) => {
    const reachNm = named(reaches, value.domain);
    if (value.faction !== undefined && value.faction === ownship.faction) return [];
    const leastNm = Math.min(
      ...versionsOf(value, mission).map((version) =>
        !version ? Infinity : steered.has(value.id) ? 0 : nearestNm(version),
      ),
    );
    if (reachNm > 0 && leastNm < Infinity && leastNm <= reachNm + roamNm) return [];
    const cause =
      reachNm === 0
        ? `No sensor aboard holds the ${value.domain} domain. Give one a reach`
        : leastNm === Infinity
          ? 'It does not appear before the mission ends. Lower its "spawnAt"'
          : `It stays ${formatNm(leastNm)} off or more, the sensors reach ${formatNm(reachNm)}, and the ship can go ${formatNm(roamNm)}. Move it nearer`;
    return warning(
      'neverSensed',
      [...path, 'id'],
      `${quote(value.id)} never comes into sensor range. ${cause}.`,
    );
  });
};

function touches(
  points: readonly Point[],
  { shape, box: [least, most] }: { shape: Shape; box: [Point, Point] },
): boolean {
  const [low, high] = boundsOf({ points, closed: false, marginNm: 0 });
  if (high.x < least.x || low.x > most.x || high.y < least.y || low.y > most.y) return false;
  return points.some(
    (point, index) =>
      (index === 0 || shape.marginNm > 0 ? distanceOutsideNm(shape, point) < 0 : false) ||
      crossesOutline(shape, points[index - 1] ?? point, point),
  );
}

export const overLand: Lint = (mission, { theatre }) => {
  const { areas, contacts, nodes, ownship, objectives, meta } = mission;
  const coasts = areas
    .filter(({ kind }) => kind === 'coast')
    .map(({ id, shape }) => ({ id, shape, box: boundsOf(shape) }));
  if (coasts.length === 0) return [];
  const afloat = allContacts(contacts, nodes).filter(({ value }) =>
    ['surface', 'subsurface'].includes(named(theatre.domains, value.domain).symbol),
  );
  const ids = new Set(afloat.map(({ value }) => value.id));
  const orders = ordersToContacts(mission).filter(({ id }) => ids.has(id));
  const steered = new Set(orders.map(({ id }) => id));
  const routes = [
    { who: 'The ship', path: ['ownship'], ways: [[ownship.pos]] },
    ...entriesAt(['objectives'], objectives).flatMap(({ value: { id, params }, path }) =>
      'pos' in params &&
      params.pos &&
      coasts.some(({ shape }) => params.pos && distanceOutsideNm(shape, params.pos) < -params.nm)
        ? { who: quote(id), path: [...path, 'id'], ways: [[params.pos]] }
        : [],
    ),
    ...orders.map(({ id, waypoints, path }) => ({
      who: quote(id),
      path,
      ways: waypoints ? [waypoints] : [],
    })),
    ...afloat.map(({ value, path }) => ({
      who: quote(value.id),
      path: [...path, 'id'],
      // One that is given new orders later may never finish its first course.
      ways: versionsOf(value, mission).flatMap((version) =>
        version
          ? [routeOf(version, steered.has(value.id) ? 0 : (meta.durationLimit ?? 0)) ?? [version.pos]]
          : [],
      ),
    })),
  ];
  return routes.flatMap(({ who, path, ways }) => {
    const coast = coasts.find((each) => ways.some((points) => touches(points, each)));
    return coast
      ? warning(
          'overLand',
          path,
          `${who} lies or passes over the land of ${quote(coast.id)}. Move it, or add waypoints to go round.`,
        )
      : [];
  });
};
