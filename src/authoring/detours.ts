/** The ways that ships take round land, as the game plans them. */
import type { Mission } from '../content/model/mission.js';
import { createNameResolver } from '../content/model/roles.js';
import { routeThrough } from '../content/model/routes.js';
import { hasLand, isAfloat } from '../content/model/terrain.js';
import { named } from '../content/model/theatre.js';
import { allContacts, allEffects, stagesOf } from '../content/model/walk.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { EffectArgs } from '../content/schema/effect.js';
import { distanceNm, type Point } from '../math/geometry.js';
import type { Land } from '../math/land/land.js';
import { legKey, type Detours } from './legs.js';

/** What a contact has at its start, or what an effect gives it. */
type Directions = Pick<EffectArgs['orderContact'], 'behavior' | 'doctrine' | 'waypoints' | 'loop'>;

const roundTrip = (waypoints: readonly Point[], isLoop = true): Point[] => [
  ...waypoints,
  ...waypoints.slice(0, Number(isLoop)),
];

/** `nearest` gives the start of a target, which may be a group. */
function stopsOf(
  { behavior, doctrine, waypoints = [], loop = false }: Directions,
  nearest: (name: string) => Point[],
): Point[] {
  if (doctrine) return roundTrip(doctrine.waypoints);
  if (!behavior) return roundTrip(waypoints, loop);
  const last = stagesOf(behavior).at(-1) ?? behavior;
  return [
    ...('targetId' in behavior && behavior.kind !== 'evade' ? nearest(behavior.targetId) : []),
    ...roundTrip(('waypoints' in last && last.waypoints) || [], 'loop' in last && last.loop),
  ];
}

function planLegs(land: Land, start: Point, stops: readonly Point[], detours: Map<string, Point[]>): void {
  let reached = start;
  for (const [index, stop] of stops.entries()) {
    const key = legKey(stops[index - 1] ?? start, stop);
    const way = detours.get(key) ?? routeThrough(land, reached, [stop]) ?? [stop];
    detours.set(key, way);
    reached = way.at(-1) ?? stop;
  }
}

/** By the ship's id: her own route, and each that an effect orders, from where she starts. Aircraft have none. */
export function detoursOf(mission: Mission): Map<string, Detours> {
  const { land, theatre, ownship, ownDesign } = mission;
  if (!hasLand(land)) return new Map();
  const idsFor = createNameResolver(mission);
  const contacts = allContacts(mission).map(({ value }) => value);
  const ships = [{ id: OWNSHIP, pos: ownship.pos, domain: ownDesign.domain.id }, ...contacts];
  const starts = new Map(ships.map(({ id, pos }) => [id, pos]));
  const afloat = ships.filter(({ domain }) => isAfloat(named(theatre.domains, domain)));
  const planned = new Map(afloat.map(({ id }) => [id, new Map<string, Point[]>()]));
  const orders = allEffects(mission).flatMap(({ value: { name, args } }) =>
    name === 'orderContact' ? args : [],
  );
  for (const directions of [...contacts, ...orders])
    for (const id of idsFor(directions.id)) {
      const [start, detours] = [starts.get(id), planned.get(id)];
      if (!start || !detours) continue;
      const nearest = (name: string): Point[] =>
        idsFor(name)
          .flatMap((other) => (other === id ? [] : (starts.get(other) ?? [])))
          .sort((a, b) => distanceNm(start, a) - distanceNm(start, b))
          .slice(0, 1);
      planLegs(land, start, stopsOf(directions, nearest), detours);
    }
  return planned;
}
