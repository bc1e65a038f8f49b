/** Logs what gave the player's ship away to each enemy: first her bearing, and then her place. */
import { mediumOf } from '../content/model/channels.js';
import type { Gear } from '../content/schema/gear.js';
import { formatNm } from '../math/format.js';
import { distanceNm } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import type { GameState } from '../narrative/state.js';
import { searchGain } from '../sim/sensing/detect/search.js';
import type { Sensor } from '../sim/sensing/detect/sensors.js';
import { lightsNmOf } from '../sim/sensing/detect/signal.js';
import type { Association, Observer } from '../sim/sensing/observer.js';
import type { Entity } from '../sim/world/entity.js';
import { steadyEmissionsOf } from '../sim/world/signature/emissions.js';
import type { World } from '../sim/world/world.js';
import { entryOf, type Roster } from './roster.js';

function nameOfEmitter(gear: Gear): string {
  if (gear.kind === 'sensor') return mediumOf(gear) === 'sound' ? 'sonar’s ping' : 'radar';
  if (gear.kind === 'instrument' || gear.kind === 'director') return 'fire control';
  return gear.kind === 'pinger' ? 'ping' : gear.kind === 'emitter' ? 'radar' : gear.kind;
}

function describeHearing({ track, revealed }: Association): string | null {
  const heard = track.reveals.flatMap(({ serial, channel }) => {
    const item = revealed[serial];
    return item && channel === 'emission' ? nameOfEmitter(item.fitting.gear) : [];
  });
  return heard.length > 0 ? `It heard your ${[...new Set(heard)].join(' and your ')}` : null;
}

function describeHold({ channel, gear, platform }: Sensor, ship: Entity, world: World): string {
  const who = platform.carrier ? 'Its helicopter' : 'It';
  switch (channel) {
    case 'sound':
      return gear?.pingNoise && steadyEmissionsOf(ship, world.tick).some((each) => each.channel === 'sound')
        ? `${who} placed you by your sonar’s ping`
        : `${who} placed you by the noise of your ${Math.round(ship.speedKt)} kt`;
    case 'sight':
      return `${who} saw ${distanceNm(platform, ship) <= lightsNmOf(ship, world) ? 'your lights' : 'you'}`;
    case 'beacon':
      return `${who} received your AIS`;
    default:
      return `${who} found you by ${channel}`;
  }
}

/** Null where it holds her by light, which the ship's own signature accounts for. */
function describeTracking(observer: Observer, ship: Entity, world: World): string | null {
  const sensor = [...observer.sensors.atOnce, ...observer.sensors.slow].find(
    (each) => searchGain(observer, [each], ship, world) >= 1,
  );
  return sensor ? describeHold(sensor, ship, world) : null;
}

/** Call the result about once a second. */
export function createFinds(state: GameState, roster: Roster): () => void {
  const stages = new Map<Entity, 'heard' | 'told' | 'held'>();
  return () => {
    const {
      world,
      player: { ship },
      seats,
    } = state;
    for (const { ship: enemy, observer } of seats) {
      const stage = stages.get(enemy);
      if (stage === 'held' || enemy.truth.allegiance !== 'hostile' || enemy.status !== 'present') continue;
      const association = observer.bySubject.get(ship);
      if (!association) continue;
      const { status, fix } = association.track;
      const hold = status === 'held' ? describeTracking(observer, ship, world) : null;
      const hearing = stage ? null : describeHearing(association);
      const isTold =
        stage !== 'told' &&
        fix !== null &&
        !hold &&
        observer.sensors.light.length === 0 &&
        enemy.faction !== null;
      const texts = [hearing, hold, isTold && 'It was told where you were by its own side'].filter(
        (text) => !!text,
      );
      if (hold ?? (isTold || hearing)) stages.set(enemy, hold ? 'held' : isTold ? 'told' : 'heard');
      for (const text of texts)
        (entryOf(roster, enemy).body.finds ??= []).push({
          time: ticksToSeconds(world.tick),
          text: `${text}, from ${formatNm(distanceNm(enemy, ship))}.`,
        });
    }
  };
}
