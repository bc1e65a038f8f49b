/** Whether the ship's own gear can be switched or used. */
import type { OwnGear } from '../belief/own-ship.js';
import { believedMotion, isPlotted, type Track } from '../belief/track.js';
import { isCalled } from '../content/design.js';
import type { Gear } from '../content/schema/gear.js';
import { formatTrack, formatWait } from '../math/format.js';
import { distanceNm } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import type { Order } from './order.js';
import { noRange, outOfReach, refuse, type Refusal } from './refusal.js';
import { pendingOf, type Situation } from './situation.js';

/** As it will be once the pending orders are carried out. */
export const willBeOn = (item: OwnGear, { pending }: Situation): boolean =>
  pending.reduce((on, order) => {
    if (order.kind === 'jam' && item.gear.kind === 'jammer') return order.toward !== null;
    return order.kind === 'switch' && isCalled(item, order.item) ? order.on : on;
  }, item.on);

export function refuseSwitch({ item: name, on }: Order<'switch'>, situation: Situation): Refusal | null {
  const items = situation.ship.gear.filter((item) => item.switchable && isCalled(item, name));
  const [first] = items;
  if (!first) return refuse('out-of-action', `The ship has no ${name} to switch.`);
  if (items.every(({ wrecked }) => wrecked)) return refuse('destroyed', `${first.gear.name} is wrecked.`);
  if (items.some((item) => willBeOn(item, situation) !== on)) return null;
  return refuse('done', `${first.gear.name} is already ${on ? 'on' : 'off'}.`);
}

export function refuseIdle(item: OwnGear, situation: Situation): Refusal | null {
  const { gear, wrecked, halt, temperatureK, working, on } = item;
  const because = (cause: string): Refusal => refuse('out-of-action', `${gear.name} is ${cause}.`);
  if (wrecked) return because('wrecked');
  if (!willBeOn(item, situation)) return because('switched off');
  if (halt === 'thermotoggle') return because('held off by its thermotoggle');
  if (halt) return because(`too ${halt} to work, at ${Math.round(temperatureK)} K`);
  return working || !on ? null : because('out of action');
}

/** Null if any item of the kind is working and passes `refuseItem`. */
export function refuseAll(
  kind: Gear['kind'],
  situation: Situation,
  refuseItem: (item: OwnGear) => Refusal | null,
  id: string | null = null,
): Refusal | null {
  const refusals = situation.ship.gear.flatMap((item) =>
    item.kind === kind && (id ?? item.id) === item.id
      ? [refuseIdle(item, situation) ?? refuseItem(item)]
      : [],
  );
  if (refusals.includes(null)) return null;
  return refusals[0] ?? refuse('out-of-action', `The ship has no ${kind}.`);
}

export const refusePing = (situation: Situation): Refusal | null =>
  refuseAll('pinger', situation, ({ gear, readyTick }) => {
    if (pendingOf(situation, 'ping').length > 0) return refuse('under-way', 'A ping is already ordered.');
    const readyInS = ticksToSeconds(readyTick - situation.tick);
    return readyInS > 0
      ? refuse('not-ready', `${gear.name} is ready in ${formatWait(readyInS)}.`, { readyInS })
      : null;
  });

export const chargesLeft = ({ gear, uses }: OwnGear): number => ('charges' in gear ? gear.charges - uses : 0);

export function refuseVent(situation: Situation): Refusal | null {
  if (pendingOf(situation, 'vent').length > 0) return refuse('under-way', 'A cloud is already ordered.');
  return refuseAll('vent', situation, (item) =>
    chargesLeft(item) > 0 ? null : refuse('none-left', `${item.gear.name} is empty.`),
  );
}

/** The track that the lock will be on once the pending orders are carried out. */
export const lockedTrack = (situation: Situation): number | null => {
  const last = pendingOf(situation, 'lock').at(-1);
  return last ? last.track : (situation.book.lock?.track ?? null);
};

export function refuseLock(track: Track, situation: Situation): Refusal | null {
  const label = formatTrack(track.number);
  return refuseAll('director', situation, ({ gear }) => {
    if (!isPlotted(track)) return noRange(track.number);
    if (track.status !== 'held')
      return refuse('no-range', `${label} is lost, and a lock needs a live track.`);
    if (lockedTrack(situation) === track.number) return refuse('done', `The lock is already on ${label}.`);
    const rangeNm = distanceNm(situation.ship, believedMotion(track, situation.tick));
    return outOfReach(track.number, rangeNm, gear.name, gear.kind === 'director' ? gear.reachNm : 0);
  });
}
