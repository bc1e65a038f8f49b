import { courseOf } from '../math/angles.js';
import { sum } from '../math/scalar.js';
import type { OwnGear, OwnPlant } from '../sim/belief/own-ship.js';
import { chargesLeft, willBeOn } from '../sim/command/orders/gear.js';
import { pendingOf, type Situation } from '../sim/command/orders/situation.js';
import { offer } from './offer.js';
import type { GearView, PlantView, ShieldView } from './types.js';

function viewGear(item: OwnGear, situation: Situation): GearView {
  const { id, name, gear, working, wrecked, halt, temperatureK, limitK, performance, supply } = item;
  const { kind, power, heat } = gear;
  const on = willBeOn(item, situation);
  const toggle = offer(situation, 'order:switch', { item: id, on: !on });
  return {
    id,
    name,
    kind,
    power,
    heat,
    on,
    working: working && !item.isOverRated,
    wrecked,
    halt: halt ?? (item.isOverRated ? 'hot' : null),
    temperatureK,
    limitK,
    performance,
    supply,
    toggle,
  };
}

function stateOfShield(
  { item: id, isBroken }: OwnPlant['shields'][number],
  situation: Situation,
): ShieldView['state'] {
  const item = situation.ship.gear.find((other) => other.id === id);
  if (!item || item.wrecked) return 'wrecked';
  if (!willBeOn(item, situation)) return 'off';
  if (item.halt === 'hot') return 'overheated';
  if (item.halt !== null || (item.on && !item.working)) return 'stopped';
  return isBroken ? 'recharging' : 'up';
}

function viewSweep({ book: { sweep }, tick }: Situation): PlantView['sweep'] {
  if (!sweep) return null;
  const range = sweep.reachNm * Math.sqrt((tick - sweep.startTick) / (sweep.endTick - sweep.startTick));
  return { range, bearing: courseOf(sweep.toward.x, sweep.toward.y), beam: sweep.beamDeg };
}

const radiatorsOf = ({ ship }: Situation): OwnGear[] =>
  ship.gear.filter(({ switchable, gear }) => switchable && gear.kind === 'radiator');

/** False for a ship that has none. */
export function areRadiatorsShut(situation: Situation): boolean {
  const radiators = radiatorsOf(situation);
  return radiators.length > 0 && !radiators.some((item) => willBeOn(item, situation));
}

export function viewPlant(plant: OwnPlant, situation: Situation): PlantView {
  const { cellsK, signature, trackedAtNm, output, demand, stored, capacity, shields } = plant;
  const fitted = situation.ship.gear.filter(({ switchable }) => switchable);
  const vents = fitted.filter(({ gear }) => gear.kind === 'vent');
  const [pinger] = fitted.flatMap(({ gear }) => (gear.kind === 'pinger' ? gear : []));
  const open = !areRadiatorsShut(situation);
  return {
    cellsK: Array.from(cellsK),
    signature,
    trackedAtNm,
    output,
    demand,
    stored,
    capacity,
    shields: shields.map((shield) => ({
      charge: shield.charge,
      up: shield.up,
      state: stateOfShield(shield, situation),
    })),
    gear: fitted.map((item) => viewGear(item, situation)),
    radiators:
      radiatorsOf(situation).length > 0
        ? { ...offer(situation, 'order:radiators', { open: !open }), open }
        : null,
    ping: pinger
      ? { ...offer(situation, 'order:ping', {}), reach: pinger.reachNm, beam: pinger.beamDeg }
      : null,
    vent:
      vents.length > 0
        ? {
            ...offer(situation, 'order:vent', {}),
            charges: sum(vents.map(chargesLeft)) - pendingOf(situation, 'vent').length,
          }
        : null,
    sweep: viewSweep(situation),
  };
}
