/** Where the land will make a ship do something other than what the file says. */
import { headingOf } from '../../math/angles.js';
import { formatNm } from '../../math/format.js';
import { distanceNm, pointAlong, type Point } from '../../math/geometry.js';
import type { Land } from '../../math/land/land.js';
import { entersLand, isClear } from '../../math/land/legs.js';
import { isAshore } from '../../math/land/shore.js';
import { buildTree } from '../../math/land/tree.js';
import { sum } from '../../math/scalar.js';
import { distanceOutsideNm } from '../../math/shapes.js';
import { warning, type Path } from '../diagnostic.js';
import { versionsIn } from '../model/deals.js';
import { onWater, routeThrough } from '../model/routes.js';
import { hasLand, isAfloat, landOf } from '../model/terrain.js';
import { named } from '../model/theatre.js';
import { allContacts, entriesAt } from '../model/walk.js';
import { shownAreas } from '../schema/area.js';
import { OWNSHIP } from '../schema/common.js';
import type { Contact } from '../schema/contact.js';
import { quote } from '../suggest.js';
import type { Lint } from './lint.js';
import { helmOrders, routeOf } from './routes.js';

/** Planning is slow on a detailed coast. Past this many routes, a lint takes the way to be open and straight. */
const MOST_PLANS = 200;
const RIM_POINTS = 12;

interface Pilot {
  /** How far it is by water to that point, or to the water nearest it. Infinity if there is no way. */
  toPointNm(from: Point, to: Point): number;
  /** The same to any part of a circle. It errs on the short side. */
  toCircleNm(from: Point, centre: Point, nm: number): number;
}

export function createPilot(land: Land): Pilot {
  let plansLeft = MOST_PLANS;
  function toPointNm(from: Point, to: Point): number {
    if (!hasLand(land) || isClear(land, from, to) || plansLeft-- <= 0) return distanceNm(from, to);
    const route = routeThrough(land, from, [to]);
    return route ? sum(route.map((point, index) => distanceNm(route[index - 1] ?? from, point))) : Infinity;
  }
  return {
    toPointNm,
    toCircleNm(from, centre, nm) {
      const straightNm = Math.max(0, distanceNm(from, centre) - nm);
      if (straightNm === 0 || !hasLand(land) || isClear(land, from, centre)) return straightNm;
      const rim = Array.from({ length: RIM_POINTS }, (_, index) =>
        pointAlong(centre, headingOf((360 * index) / RIM_POINTS), nm),
      );
      const halfGapNm = (Math.PI * nm) / RIM_POINTS;
      const ways = rim.flatMap((point) => (isAshore(land, point) ? [] : toPointNm(from, point) - halfGapNm));
      return Math.max(straightNm, Math.min(toPointNm(from, centre) - nm, ...ways));
    },
  };
}

/** `start` is null for an order, which finds her wherever she then is. `isSteered` is false for a bare course. */
interface Voyage {
  readonly start: Point | null;
  readonly points: readonly Point[];
  readonly isSteered: boolean;
}

const formatPoint = ({ x, y }: Point): string => `(${x}, ${y})`;

export const overLand: Lint = (mission, { theatre }) => {
  const { areas, ownship, objectives, meta } = mission;
  const shown = new Set(shownAreas(areas));
  const coasts = areas
    .filter(({ kind }) => kind === 'coast')
    .map((area) => ({
      name: quote(area.id),
      shape: area.shape,
      isSolid: shown.has(area),
      tree: buildTree([area.shape]),
    }));
  if (coasts.length === 0) return [];
  const land = landOf(areas, theatre.rules);
  const pilot = createPilot(land);
  const coastOn = (route: readonly Point[], isSolid = true): string | undefined =>
    coasts.find((coast) => coast.isSolid === isSolid && entersLand(coast.tree, route))?.name;

  function surpriseOn({ start, points, isSteered }: Voyage): string | undefined {
    const route = [...(start ? [start] : []), ...points];
    const port = start && coastOn([start]);
    if (port)
      return `starts on the land of ${port}, and sails through it until she reaches water. Move her, unless she is in port`;
    const ahead = isSteered ? undefined : coastOn(route);
    if (ahead)
      return `holds a course for the land of ${ahead}, and will stop short of it. Turn her, or give her waypoints`;
    for (const [index, point] of isSteered ? route.entries() : []) {
      const movedNm = distanceNm(point, onWater(land, point));
      // The water that a point is moved to lies a clearance off the shore.
      if (movedNm > 2 * land.clearanceNm)
        return `has a waypoint at ${formatPoint(point)}, on the land of ${coastOn([point]) ?? 'a coast'}, and will go to the water ${formatNm(movedNm)} from it. Move the point`;
      if (pilot.toPointNm(onWater(land, route[index - 1] ?? point), point) === Infinity)
        return `has a waypoint at ${formatPoint(point)}, which no water leads to. Move the point, or open a channel`;
    }
    const hidden = coastOn(route, false);
    return (
      hidden &&
      `lies or passes over ${hidden}, which is not solid because it is hidden. Show it, or keep her off it`
    );
  }

  const afloat = allContacts(mission).filter(({ value }) => isAfloat(named(theatre.domains, value.domain)));
  const ids = new Set([OWNSHIP, ...afloat.map(({ value }) => value.id)]);
  const versionsOf = versionsIn(mission);
  const orders = helmOrders(mission).filter(({ id }) => ids.has(id));
  const steered = new Set(orders.map(({ id }) => id));

  function voyageOf(contact: Contact): Voyage {
    const { id, pos: start, doctrine, behavior } = contact;
    if (doctrine)
      return {
        start,
        points: [...doctrine.waypoints, ...(doctrine.home ? [doctrine.home] : [])],
        isSteered: true,
      };
    if (behavior.kind === 'lane') {
      const points = areas.find((area) => area.id === behavior.area)?.shape.points ?? [];
      // She joins the lane wherever it is nearest, so only its end is sure to be on her way.
      return { start, points: behavior.reverse ? points.slice(0, 1) : points.slice(-1), isSteered: true };
    }
    // One that is given new orders later may never finish its first course.
    const route = routeOf(contact, steered.has(id) ? 0 : (meta.durationLimit ?? 0));
    return { start, points: route?.slice(1) ?? [], isSteered: behavior.kind !== 'cruise' };
  }

  const ships: { who: string; path: Path; voyages: Voyage[] }[] = [
    { who: 'The ship', path: ['ownship'], voyages: [{ start: ownship.pos, points: [], isSteered: true }] },
    ...orders.map(({ id, routes, path }) => ({
      who: quote(id),
      path,
      voyages: routes.map((points) => ({ start: null, points, isSteered: true })),
    })),
    ...afloat.map(({ value, path }) => ({
      who: quote(value.id),
      path: [...path, 'id'],
      voyages: versionsOf(value).flatMap((version) => (version ? voyageOf(version) : [])),
    })),
  ];
  const places = entriesAt(['objectives'], objectives).flatMap(({ value: { id, params }, path }) => {
    if (!('pos' in params) || !params.pos) return [];
    const { pos, nm } = params;
    const inland = coasts.find(({ isSolid, shape }) => isSolid && distanceOutsideNm(shape, pos) < -nm);
    if (!inland && pilot.toCircleNm(ownship.pos, pos, nm) < Infinity) return [];
    const cause = inland
      ? `All of ${quote(id)} is on the land of ${inland.name}`
      : `No water leads to ${quote(id)}`;
    return warning(
      'overLand',
      [...path, 'id'],
      `${cause}, so the ship cannot get there. Move it, or widen it.`,
    );
  });
  return [
    ...places,
    ...ships.flatMap(({ who, path, voyages }) => {
      const surprise = voyages.map(surpriseOn).find(Boolean);
      return surprise ? warning('overLand', path, `${who} ${surprise}.`) : [];
    }),
  ];
};
