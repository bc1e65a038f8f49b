/** Builds the view of the ship's emissions. */
import { canEmit, channelOf, mediumOf, switchWordOf } from '../content/model/channels.js';
import { heightOf, horizonNm } from '../content/model/terrain.js';
import type { Gear } from '../content/schema/gear.js';
import type { OwnGear } from '../sim/belief/own-ship.js';
import { willBeOn } from '../sim/command/orders/gear.js';
import type { Situation } from '../sim/command/orders/situation.js';
import { offer } from './offer.js';
import type { EmissionsView, SwitchView } from './types/emissions.js';

function sortOf(gear: Gear): SwitchView['sort'] {
  if (gear.kind === 'sensor' && canEmit(gear)) return mediumOf(gear) === 'sound' ? 'sonar' : 'radar';
  return gear.kind === 'radio' || gear.kind === 'lamp' || gear.kind === 'transponder' ? gear.kind : 'other';
}

/** A sonar that listens is heard only when it is ordered to ping. */
const isSteady = (gear: Gear): boolean =>
  gear.kind === 'sensor'
    ? canEmit(gear) && channelOf(gear) !== 'sound'
    : gear.kind === 'emitter' || gear.kind === 'lamp' || isBeacon(gear);

const isBeacon = (gear: Gear): boolean => gear.kind === 'transponder' && gear.mode === 'civil';

function noticedAtNm(gear: Gear): number {
  if (gear.kind === 'sensor')
    return canEmit(gear) ? Math.max(gear.reachNm, gear.ping?.reachNm ?? 0) / gear.interceptFactor : 0;
  if (gear.kind === 'jammer' || gear.kind === 'director') return gear.reachNm / gear.interceptFactor;
  return gear.kind === 'lamp' ? gear.reachNm : 'heardAtNm' in gear ? gear.heardAtNm : 0;
}

const workedBy = (item: string, { ship }: Situation): OwnGear[] =>
  ship.gear.filter(({ gear }) => switchWordOf(gear) === item);

/** False for a ship that has no such switch. One that has a plant has none, since she switches each item by itself. */
export function isSwitchedOff(item: string, situation: Situation): boolean {
  const worked = workedBy(item, situation);
  return worked.length > 0 && !situation.ship.plant && !worked.some((each) => willBeOn(each, situation));
}

function viewSwitches(situation: Situation): SwitchView[] {
  const { plant, gear } = situation.ship;
  const words = new Set(plant ? [] : gear.map((item) => switchWordOf(item.gear)));
  return [...words].flatMap((item) => {
    if (item === undefined) return [];
    const worked = workedBy(item, situation);
    const sensors = worked.flatMap((each) => (each.gear.kind === 'sensor' ? each.gear : []));
    const on = !isSwitchedOff(item, situation);
    const { order, refusal } = offer(situation, 'order:switch', { item, on: !on });
    return {
      order,
      refusal,
      item,
      gear: worked.map(({ name }) => name),
      on,
      sort: worked.map((each) => sortOf(each.gear)).find((sort) => sort !== 'other') ?? 'other',
      finds: [...new Set(sensors.flatMap(({ domains }) => domains))],
      reach: Math.max(0, ...sensors.map(({ reachNm }) => reachNm)),
      noticedAt: Math.max(...worked.map((each) => noticedAtNm(each.gear))),
      givesAway: worked.some((each) => isSteady(each.gear)),
    };
  });
}

export function viewEmissions(situation: Situation): EmissionsView {
  const { ship, book, theatre, environment } = situation;
  const { horizon, weather } = theatre.rules.sensing;
  const { emissions } = ship;
  const farthestNm = (medium: string): number =>
    Math.max(0, ...emissions.map((each) => (each.medium === medium ? each.carriesNm : 0)));
  const running = ship.gear.filter(({ working }) => working);
  const farthestOfNm = (kind: Gear['kind']): number =>
    Math.max(0, ...running.map((item) => (item.kind === kind ? noticedAtNm(item.gear) : 0)));
  // A jammer and a director send pulses, which are not among her steady emissions.
  const radioNm = Math.max(
    farthestNm('radio'),
    farthestOfNm('jammer'),
    book.lock ? farthestOfNm('director') : 0,
  );
  const heightFt = heightOf(ship);
  const isDark = weather !== undefined && environment.light !== 'day';
  return {
    switches: viewSwitches(situation),
    heardByShips: Math.min(radioNm, horizonNm(horizon.radio, heightFt, heightFt)),
    heardByAircraft: radioNm,
    heardUnderWater: farthestNm('sound'),
    lightsSeenAt: isDark ? Math.min(environment.visibilityNm, farthestOfNm('lamp')) : 0,
    broadcast: running.find(({ gear }) => isBeacon(gear))?.name ?? null,
  };
}
