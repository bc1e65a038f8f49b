/** How far the ship's own search reaches now, after the horizon, jamming, her own noise and the dark. */
import { daylightIn, loudnessAt, visibilityNmIn } from '../content/model/signal.js';
import { heightOf, horizonNm } from '../content/model/terrain.js';
import { named } from '../content/model/theatre.js';
import { pow } from '../math/portable.js';
import type { SensorReach } from '../sim/belief/own-ship.js';
import type { Situation } from '../sim/command/orders/situation.js';
import type { Coverage } from './types/ship.js';

function coverageOf(sensor: SensorReach, { ship, theatre, environment }: Situation): Coverage[] {
  const { name, channel, domains, jammable } = sensor;
  const gear = ship.gear.find((item) => item.name === name && item.kind === 'sensor')?.gear;
  const { falloff, horizon } = theatre.rules.sensing;
  if (gear?.kind !== 'sensor' || sensor.reachNm === 0) return [];
  const ownNoise = loudnessAt(ship.speedKt, gear.deafAtKt);
  const reachNm = sensor.reachNm * pow((jammable ? ship.jammed : 1) / ownNoise, 1 / falloff[channel]);
  const heightFt = heightOf(ship);
  const cover = (of: Coverage['of'], limitNm = Infinity, share = 1): Coverage => ({
    of,
    reach: Math.min(reachNm * share, limitNm),
    deafAstern: gear.deafAsternDeg,
  });
  if (channel === 'sound' || channel === 'sonar')
    return [cover(channel === 'sound' ? 'listening' : 'pinging')];
  if (channel === 'sight') {
    const clearNm = visibilityNmIn(environment, theatre.rules);
    const daylight = daylightIn(environment, theatre.rules);
    return [cover('sight', Math.min(clearNm, horizonNm(horizon.sight, heightFt, heightFt)), daylight)];
  }
  if (channel !== 'radar') return [];
  const searches = (symbol: string): boolean =>
    domains.some((id) => theatre.domains.has(id) && named(theatre.domains, id).symbol === symbol);
  const seaLevelNm = horizonNm(horizon.radar, heightFt, 0);
  return [
    ...(searches('surface') ? [cover('ships', horizonNm(horizon.radar, heightFt, heightFt))] : []),
    ...(searches('air') ? [cover('aircraft')] : []),
    ...(searches('air') && seaLevelNm < reachNm ? [cover('sea-level', seaLevelNm)] : []),
  ];
}

/** Where two sensors do one job, only the one that reaches farther is given. */
export function viewCoverage(sensors: readonly SensorReach[], situation: Situation): Coverage[] {
  const all = sensors.flatMap((sensor) => coverageOf(sensor, situation)).sort((a, b) => a.reach - b.reach);
  return [...new Map(all.map((each) => [each.of, each])).values()];
}
