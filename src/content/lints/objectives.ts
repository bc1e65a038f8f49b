/** Objectives that the ship cannot meet, however she is handled. */
import { formatClock, formatNm } from '../../math/format.js';
import { distanceNm } from '../../math/geometry.js';
import { isAshore, shoreDistanceNm } from '../../math/land/shore.js';
import { hoursToSeconds } from '../../math/units.js';
import { designOfOwnship } from '../model/ship-designs.js';
import { warning } from '../diagnostic.js';
import { LIMITS } from '../schema/limits.js';
import type { MissionFile } from '../schema/mission.js';
import type { Objective } from '../schema/objective.js';
import { quote } from '../suggest.js';
import { named } from '../model/theatre.js';
import {
  allContacts,
  allEffects,
  contactOfObjective,
  entriesAt,
  groupOfObjective,
  preyOf,
} from '../model/walk.js';
import type { Lint } from './lint.js';
import { versionsIn } from '../model/deals.js';
import { createNameResolver } from '../model/roles.js';
import { isDisabled } from '../model/systems.js';
import { landOf } from '../model/terrain.js';
import { createPilot } from './land.js';
import { topSpeedKtOf } from './ship.js';

function soonest(
  objective: Objective,
  { ownship }: MissionFile,
  spawnTimes: ReadonlyMap<string | undefined, number>,
  topSpeedKt: number,
  pilot: ReturnType<typeof createPilot>,
): { seconds: number; why: string } {
  const { params, type } = objective;
  const stayS = 'seconds' in params ? (params.seconds ?? 0) : 0;
  if ('pos' in params && params.pos) {
    const straightNm = Math.max(0, distanceNm(ownship.pos, params.pos) - params.nm);
    const byWaterNm = pilot.toCircleNm(ownship.pos, params.pos, params.nm);
    // A place that no water leads to is for `overLand` to report.
    const runNm = byWaterNm === Infinity ? straightNm : byWaterNm;
    return {
      seconds: (runNm && hoursToSeconds(runNm / topSpeedKt)) + stayS,
      why: `It is ${formatNm(runNm)} off${runNm > straightNm ? ' by the way round the land' : ''}, and the ship makes ${topSpeedKt} kt`,
    };
  }
  const id = type === 'protect' ? undefined : contactOfObjective(objective);
  const spawnAt = spawnTimes.get(id) ?? 0;
  return {
    seconds: spawnAt + stayS,
    why: spawnAt > 0 ? `Its contact appears at ${formatClock(spawnAt)}` : 'It has that long to run',
  };
}

/** The objectives that no `completeObjective` effect names, so that only play can meet them. */
function leftToThePlayer({
  nodes,
  events,
  objectives,
}: MissionFile): ReturnType<typeof entriesAt<Objective>> {
  const granted = new Set(
    allEffects({ nodes, events }).flatMap(({ value }) =>
      value.name === 'completeObjective' ? value.args : [],
    ),
  );
  return entriesAt(['objectives'], objectives).filter(({ value }) => !granted.has(value.id));
}

export const outOfTime: Lint = (mission, { theatre }) => {
  const limitS = mission.meta.durationLimit ?? LIMITS.missionS;
  const topSpeedKt = topSpeedKtOf(theatre.ownship.design);
  const versionsOf = versionsIn(mission);
  const pilot = createPilot(landOf(mission.areas, theatre.rules));
  const spawnTimes = new Map(
    mission.contacts.map((contact) => {
      const times = versionsOf(contact).flatMap((version) => version?.spawnAt ?? []);
      return [contact.id, times.reduce((least, time) => Math.min(least, time), times[0] ?? 0)];
    }),
  );
  return leftToThePlayer(mission).flatMap(({ value, path }) => {
    const { seconds, why } = soonest(value, mission, spawnTimes, topSpeedKt, pilot);
    const needs =
      seconds === Infinity
        ? 'can never be met'
        : `needs ${formatClock(seconds)}, and the mission lasts ${formatClock(limitS)}`;
    return seconds > limitS
      ? warning(
          'outOfTime',
          [...path, 'id'],
          `${quote(value.id)} ${needs}. ${why}. Ease it, or raise "durationLimit".`,
        )
      : [];
  });
};

export const noWeapon: Lint = (mission, { theatre }) => {
  const targets = leftToThePlayer(mission).filter(({ value }) => value.type === 'destroy');
  if (targets.length === 0) return [];
  const { ownship } = mission;
  const idsFor = createNameResolver(mission);
  const versionsOf = versionsIn(mission);
  const cast = allContacts(mission).flatMap(({ value }) => versionsOf(value).flatMap((each) => each ?? []));
  const effects = allEffects(mission).map(({ value }) => value);
  const orders = effects.flatMap(({ name, args }) => (name === 'orderContact' ? args : []));
  const hunted = new Set(
    [
      ...[...cast, ...orders].flatMap(({ behavior }) => preyOf(behavior)),
      ...orders.flatMap(({ fire }) => fire?.targetId ?? []),
      ...effects.flatMap(({ name, args }) => (name === 'damageContact' ? args.id : [])),
    ].flatMap(idsFor),
  );
  const domains = new Map(cast.map(({ id, domain }) => [id, domain]));
  const hasArmedFriend = cast.some(({ doctrine, truth }) => doctrine && truth.allegiance === 'friendly');
  const weapons = designOfOwnship(ownship, theatre).fit.flatMap(({ gear }) => {
    if (gear.kind !== 'weapon' || gear.pointDefence) return [];
    const stock =
      gear.magazine === undefined
        ? Infinity
        : (ownship.magazines?.get(gear.magazine) ?? named(theatre.magazines, gear.magazine).stock);
    return stock >= gear.rounds && !isDisabled(gear, ownship.systemsDisabled) ? gear : [];
  });
  const land = landOf(mission.areas, theatre.rules);
  // The ship can come no nearer to something ashore than the water does.
  const inlandNm = new Map<string, number>();
  for (const { id, domain, pos } of cast) {
    const isInland = named(theatre.domains, domain).symbol === 'land' && isAshore(land, pos);
    inlandNm.set(id, Math.min(inlandNm.get(id) ?? Infinity, isInland ? shoreDistanceNm(land, pos) : 0));
  }
  function isOutOfReach(id: string): boolean {
    const domain = domains.get(id);
    return (
      domain !== undefined &&
      !hunted.has(id) &&
      !weapons.some(
        ({ killChance, reachNm }) => (killChance.get(domain) ?? 0) > 0 && reachNm >= (inlandNm.get(id) ?? 0),
      )
    );
  }
  return targets.flatMap(({ value, path }) => {
    const group = groupOfObjective(value);
    const ids = idsFor(group ?? contactOfObjective(value) ?? '');
    const safe = ids.filter(isOutOfReach);
    const [id] = safe;
    const needed = ('atLeast' in value.params ? value.params.atLeast : undefined) ?? ids.length;
    if (id === undefined || hasArmedFriend || ids.length - safe.length >= needed) return [];
    const nm = inlandNm.get(id) ?? 0;
    return warning(
      'noWeapon',
      [...path, 'params', group === undefined ? 'contactId' : 'groupId'],
      `No loaded, working weapon aboard can hit ${quote(id)}, whose domain is ${domains.get(id)}${nm > 0 ? `, ${formatNm(nm)} inland` : ''}. Add rounds under ownship.magazines, or check "systemsDisabled".`,
    );
  });
};
