/** Where contacts go, as far as the file alone can tell. */
import { headingOf } from '../../math/angles.js';
import { formatNm } from '../../math/format.js';
import { distanceNm, type Point } from '../../math/geometry.js';
import { entersLand } from '../../math/land/legs.js';
import { buildTree } from '../../math/land/tree.js';
import { distanceOutsideNm } from '../../math/shapes.js';
import { secondsToHours } from '../../math/units.js';
import { warning, type Path } from '../diagnostic.js';
import { versionsIn } from '../model/deals.js';
import { createNameResolver } from '../model/roles.js';
import { designOfOwnship } from '../model/ship-designs.js';
import { named } from '../model/theatre.js';
import { allContacts, allEffects, entriesAt } from '../model/walk.js';
import { OWNSHIP } from '../schema/common.js';
import type { Contact } from '../schema/contact.js';
import { LIMITS } from '../schema/limits.js';
import type { MissionFile } from '../schema/mission.js';
import { quote } from '../suggest.js';
import type { Lint } from './lint.js';
import { mostReachNm, topSpeedKtOf } from './ship.js';

const patrolOf = (waypoints: readonly Point[], loop = false): Point[] => [
  ...waypoints,
  ...waypoints.slice(0, Number(loop)),
];

/** The points that it passes through in that time. Null if they depend on how the game goes. */
function routeOf(
  { pos, course, speed, spawnAt, behavior, doctrine }: Contact,
  limitS: number,
): Point[] | null {
  if (doctrine || 'targetId' in behavior || behavior.kind === 'lane') return null;
  if (behavior.kind === 'static') return [pos];
  if (behavior.kind === 'patrol') return [pos, ...patrolOf(behavior.waypoints, behavior.loop)];
  if (behavior.kind === 'leave') return [pos, ...(behavior.waypoints ?? [])];
  const [way, runNm] = [headingOf(course), speed * secondsToHours(Math.max(0, limitS - spawnAt))];
  return [pos, { x: pos.x + way.x * runNm, y: pos.y + way.y * runNm }];
}

/** The `orderContact` effects that change how a contact moves. */
function helmOrders(mission: MissionFile): { id: string; routes: Point[][]; path: Path }[] {
  const idsFor = createNameResolver(mission);
  return allEffects(mission).flatMap(({ value, path }) => {
    if (value.name !== 'orderContact') return [];
    const { id, course, speed, behavior } = value.args;
    const { waypoints, loop } =
      behavior?.kind === 'patrol' || behavior?.kind === 'leave' ? { loop: false, ...behavior } : value.args;
    if ((course ?? speed ?? behavior ?? waypoints) === undefined) return [];
    const routes = waypoints ? [patrolOf(waypoints, loop)] : [];
    return idsFor(id).map((holder) => ({ id: holder, routes, path: [...path, 'orderContact'] }));
  });
}

export const neverSensed: Lint = (mission, { theatre }) => {
  const { ownship, meta } = mission;
  const limitS = meta.durationLimit ?? LIMITS.missionS;
  const design = designOfOwnship(ownship, theatre);
  const roamNm = topSpeedKtOf(design) * secondsToHours(limitS);
  const steered = new Set(helmOrders(mission).map(({ id }) => id));
  const reaches = new Map([...theatre.domains.keys()].map((domain) => [domain, mostReachNm(design, domain)]));

  const versionsOf = versionsIn(mission);

  function nearestNm(contact: Contact): number {
    if (contact.spawnAt > limitS) return Infinity;
    if (steered.has(contact.id)) return 0;
    const points = routeOf(contact, limitS);
    const asCrowFliesNm =
      distanceNm(ownship.pos, contact.pos) - contact.speed * secondsToHours(limitS - contact.spawnAt);
    return Math.max(
      contact.doctrine ? 0 : asCrowFliesNm,
      points ? distanceOutsideNm({ points, closed: false, marginNm: 0 }, ownship.pos) : 0,
    );
  }

  return allContacts(mission).flatMap(({ value, path }) => {
    const reachNm = named(reaches, value.domain);
    const versions = versionsOf(value).flatMap((version) => version ?? []);
    const isAlly = ({ faction, spawnAt }: Contact): boolean =>
      faction !== undefined && faction === ownship.faction && spawnAt <= limitS;
    if (versions.some(isAlly)) return [];
    const leastNm = versions.reduce((least, version) => Math.min(least, nearestNm(version)), Infinity);
    if (reachNm > 0 && leastNm < Infinity && leastNm <= reachNm + roamNm) return [];
    const absence =
      versions.length === 0
        ? 'Every deal leaves it out. Keep it in one'
        : 'It does not appear before the mission ends. Lower its "spawnAt"';
    const distance =
      reachNm === 0
        ? `No sensor aboard holds the ${value.domain} domain. Give one a reach`
        : `It stays ${formatNm(leastNm)} off or more, the sensors reach ${formatNm(reachNm)}, and the ship can go ${formatNm(roamNm)}. Move it nearer`;
    const cause = leastNm === Infinity ? absence : distance;
    return warning(
      'neverSensed',
      [...path, 'id'],
      `${quote(value.id)} never comes into sensor range. ${cause}.`,
    );
  });
};

export const overLand: Lint = (mission, { theatre }) => {
  const { areas, ownship, objectives, meta } = mission;
  const coasts = areas
    .filter(({ kind }) => kind === 'coast')
    .map(({ id, shape }) => ({ id, shape, land: buildTree([shape]) }));
  if (coasts.length === 0) return [];
  const afloat = allContacts(mission).filter(({ value }) =>
    ['surface', 'subsurface'].includes(named(theatre.domains, value.domain).symbol),
  );
  const ids = new Set([OWNSHIP, ...afloat.map(({ value }) => value.id)]);
  const versionsOf = versionsIn(mission);
  const orders = helmOrders(mission).filter(({ id }) => ids.has(id));
  const steered = new Set(orders.map(({ id }) => id));
  const movers = [
    { who: 'The ship', path: ['ownship'], routes: [[ownship.pos]] },
    ...entriesAt(['objectives'], objectives).flatMap(({ value: { id, params }, path }) =>
      'pos' in params &&
      params.pos &&
      coasts.some(({ shape }) => params.pos && distanceOutsideNm(shape, params.pos) < -params.nm)
        ? { who: quote(id), path: [...path, 'id'], routes: [[params.pos]] }
        : [],
    ),
    ...orders.map(({ id, routes, path }) => ({ who: quote(id), path, routes })),
    ...afloat.map(({ value, path }) => ({
      who: quote(value.id),
      path: [...path, 'id'],
      // One that is given new orders later may never finish its first course.
      routes: versionsOf(value).flatMap((version) =>
        version
          ? [routeOf(version, steered.has(value.id) ? 0 : (meta.durationLimit ?? 0)) ?? [version.pos]]
          : [],
      ),
    })),
  ];
  return movers.flatMap(({ who, path, routes }) => {
    const coast = coasts.find(({ land }) => routes.some((route) => entersLand(land, route)));
    return coast
      ? warning(
          'overLand',
          path,
          `${who} lies or passes over the land of ${quote(coast.id)}. Move it, or add waypoints to go round.`,
        )
      : [];
  });
};
