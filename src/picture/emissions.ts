/** Builds the view of the ship's emissions. */
import { switchWordOf } from '../content/model/channels.js';
import { heightOf, horizonNm } from '../content/model/terrain.js';
import { willBeOn } from '../sim/command/orders/gear.js';
import type { Situation } from '../sim/command/orders/situation.js';
import { offer } from './offer.js';
import type { EmissionsView, SwitchView } from './types/emissions.js';

function viewSwitches(situation: Situation): SwitchView[] {
  const { plant, gear } = situation.ship;
  const words = new Set(plant ? [] : gear.map((item) => switchWordOf(item.gear)));
  return [...words].flatMap((item) => {
    const worked = gear.filter((each) => switchWordOf(each.gear) === item);
    if (item === undefined) return [];
    const on = worked.some((each) => willBeOn(each, situation));
    const { order, refusal } = offer(situation, 'order:switch', { item, on: !on });
    return { order, refusal, item, gear: worked.map(({ name }) => name), on };
  });
}

export function viewEmissions(situation: Situation): EmissionsView {
  const { ship, theatre, environment } = situation;
  const { horizon, weather } = theatre.rules.sensing;
  const farthestNm = (medium: string): number =>
    Math.max(0, ...ship.emissions.map((each) => (each.medium === medium ? each.carriesNm : 0)));
  const [radioNm, heightFt] = [farthestNm('radio'), heightOf(ship)];
  const lightsNm = ship.gear.map(({ gear, working }) => (working && gear.kind === 'lamp' ? gear.reachNm : 0));
  const isDark = weather !== undefined && environment.light !== 'day';
  return {
    switches: viewSwitches(situation),
    heardByShips: Math.min(radioNm, horizonNm(horizon.radio, heightFt, heightFt)),
    heardByAircraft: radioNm,
    heardUnderWater: farthestNm('sound'),
    lightsSeenAt: isDark ? Math.min(environment.visibilityNm, Math.max(0, ...lightsNm)) : 0,
  };
}
