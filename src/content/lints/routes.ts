/** Where contacts go, as far as the file alone can tell. */
import { headingOf } from '../../math/angles.js';
import { formatNm } from '../../math/format.js';
import { distanceNm, type Point } from '../../math/geometry.js';
import { distanceOutsideNm } from '../../math/shapes.js';
import { secondsToHours } from '../../math/units.js';
import { error, warning, type Path } from '../diagnostic.js';
import { versionsIn } from '../model/deals.js';
import { createNameResolver } from '../model/roles.js';
import { designOfOwnship } from '../model/ship-designs.js';
import { allContacts, allEffects } from '../model/walk.js';
import type { Contact } from '../schema/contact.js';
import { LIMITS } from '../schema/limits.js';
import type { MissionFile } from '../schema/mission.js';
import { quote } from '../suggest.js';
import type { Lint } from './lint.js';
import { createSensing } from './sensing.js';
import { topSpeedKtOf } from './ship.js';

const patrolOf = (waypoints: readonly Point[], loop = false): Point[] => [
  ...waypoints,
  ...waypoints.slice(0, Number(loop)),
];

/** The points that it passes through in that time. Null if they depend on how the game goes. */
export function routeOf(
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
export function helmOrders(mission: MissionFile): { id: string; routes: Point[][]; path: Path }[] {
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
  const sensing = createSensing(mission, theatre);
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
    const versions = versionsOf(value).flatMap((version) => version ?? []);
    const isAlly = ({ faction, spawnAt }: Contact): boolean =>
      faction !== undefined && faction === ownship.faction && spawnAt <= limitS;
    if (versions.some(isAlly)) return [];
    const reachNm = versions.reduce((most, version) => Math.max(most, sensing.mostNm(version)), 0);
    const leastNm = versions.reduce((least, version) => Math.min(least, nearestNm(version)), Infinity);
    if (reachNm > 0 && leastNm < Infinity && leastNm <= reachNm + roamNm) return [];
    const absence =
      versions.length === 0
        ? 'Every deal leaves it out. Keep it in one'
        : 'It does not appear before the mission ends. Lower its "spawnAt"';
    const distance =
      reachNm === 0
        ? `No sensor aboard holds the ${value.domain} domain. Give one a reach`
        : `It stays ${formatNm(leastNm)} off or more, the sensors find it at ${formatNm(reachNm)} at best, and the ship can go ${formatNm(roamNm)}. Move it nearer`;
    const cause = leastNm === Infinity ? absence : distance;
    return warning(
      'neverSensed',
      [...path, 'id'],
      `${quote(value.id)} never comes into sensor range. ${cause}.`,
    );
  });
};

/** In a polygon or a circle she would follow the outline, or leave the mission at once. */
export const laneWithoutCorridor: Lint = (mission) => {
  const others = new Set(
    mission.areas.flatMap(({ id, shape }) => (shape.closed || shape.points.length < 2 ? id : [])),
  );
  const holders = [
    ...allContacts(mission),
    ...mission.deals.flatMap(({ contacts }, index) =>
      [...(contacts ?? [])].map(([id, value]) => ({ value, path: ['deals', index, 'contacts', id] })),
    ),
    ...allEffects(mission).flatMap(({ value, path }) =>
      value.name === 'orderContact' ? { value: value.args, path: [...path, 'orderContact'] } : [],
    ),
  ];
  return holders.flatMap(({ value: { behavior }, path }) => {
    const [last, keys] = behavior?.kind === 'attack' ? [behavior.afterwards, ['afterwards']] : [behavior, []];
    return last?.kind === 'lane' && others.has(last.area)
      ? error(
          'behavior',
          [...path, 'behavior', ...keys, 'area'],
          `${quote(last.area)} is not a corridor, so it has no way along it. Give it "points" and "widthNm".`,
        )
      : [];
  });
};
