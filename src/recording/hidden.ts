/** Logs why the player did not hold an enemy that was there. */
import { reachFor } from '../content/model/signal.js';
import { isBehindLand } from '../content/model/terrain.js';
import type { Environment } from '../content/schema/environment.js';
import { isInArc } from '../math/angles.js';
import { formatNm } from '../math/format.js';
import { distanceNm } from '../math/geometry.js';
import { secondsToTicks, ticksToSeconds } from '../math/units.js';
import type { GameState } from '../narrative/state.js';
import type { Sensor } from '../sim/sensing/detect/sensors.js';
import { limitNmOf, signalOf } from '../sim/sensing/detect/signal.js';
import { trackOf } from '../sim/sensing/observer.js';
import type { Entity } from '../sim/world/entity.js';
import { entryOf, type Roster } from './roster.js';

const EVERY_TICKS = secondsToTicks(5);

/** Each reason is found by asking the engine whether the sensor would have reached her without it. */
function reasonFor(
  sensor: Sensor,
  subject: Entity,
  { world, player: { ship, observer } }: GameState,
): string | null {
  const { gear, channel, falloff, reachNm } = sensor;
  if (!gear?.domains.includes(subject.design.domain.id) || gear.reachNm === 0) return null;
  const rangeNm = distanceNm(ship, subject);
  const reaches = (change: Partial<Environment> = {}, from = sensor): boolean => {
    const supposed = { ...world, environment: { ...world.environment, ...change } };
    return rangeNm <= reachFor(signalOf(observer, from, subject, supposed), gear.reachNm, falloff);
  };
  if (rangeNm > limitNmOf(sensor, subject, world)) return 'It was below your radar horizon';
  if (reaches()) {
    if (isBehindLand(world.land, world.theatre.rules, ship, subject)) return 'It was behind land';
    if (gear.deafAsternDeg && isInArc(ship, subject, 180, gear.deafAsternDeg))
      return 'It was astern, where your sonar is deaf';
    const isOff = reachNm === 0 && ship.items.some(({ fitting, on }) => fitting.gear === gear && !on);
    return isOff
      ? `Your ${channel === 'radar' ? 'radar' : 'active sonar'} was off, and would have held it`
      : null;
  }
  if (reachNm === 0) return null;
  if (channel === 'radar')
    return reaches({ seaState: 0 }) ? 'Its echo was lost in the clutter of the waves' : null;
  if (reaches({ layerFt: 0 })) return 'It was under the layer';
  if (reaches({}, { ...sensor, platform: { ...ship, speedKt: 0 } }))
    return 'Your own speed deafened your sonar to it';
  return channel === 'sound' && rangeNm <= reachNm ? 'It was too quiet for your passive sonar' : null;
}

export function noteHidden(state: GameState, roster: Roster): void {
  const { world, player, scripted } = state;
  const { ship, observer } = player;
  if (world.tick % EVERY_TICKS !== 0 || ship.status !== 'present') return;
  const sensors = [...observer.sensors.atOnce, ...observer.sensors.slow].filter(
    ({ channel, platform }) =>
      platform === ship && (channel === 'radar' || channel === 'sonar' || channel === 'sound'),
  );
  if (sensors.length === 0) return;
  for (const { entity } of scripted) {
    const isMissed =
      entity.status === 'present' &&
      entity.truth.allegiance === 'hostile' &&
      trackOf(observer, entity)?.status !== 'held';
    if (!isMissed) continue;
    const { body } = entryOf(roster, entity);
    for (const sensor of sensors) {
      const reason = reasonFor(sensor, entity, state);
      if (reason && !body.hidden?.some(({ text }) => text.startsWith(reason)))
        (body.hidden ??= []).push({
          time: ticksToSeconds(world.tick),
          text: `${reason}, ${formatNm(distanceNm(ship, entity))} off.`,
        });
    }
  }
}
