/** Whether the ship's own gear can be switched or used. */
import { isCalled } from '../../../content/model/design.js';
import type { Gear } from '../../../content/schema/gear.js';
import { formatWait } from '../../../math/format.js';
import { ticksToSeconds } from '../../../math/units.js';
import type { OwnGear } from '../../belief/own-ship.js';
import { refuse, type Refusal } from './refusal.js';
import { pendingOf, type Situation } from './situation.js';

/** As it will be once the pending orders are carried out. */
export const willBeOn = (item: OwnGear, { pending }: Situation): boolean =>
  pending.reduce((on, order) => {
    if (order.kind === 'jam' && item.kind === 'jammer') return order.toward !== null;
    return order.kind === 'switch' && isCalled(item, order.item) ? order.on : on;
  }, item.on);

export function refuseIdle(item: OwnGear, situation: Situation): Refusal | null {
  const { gear, wrecked, halt, temperatureK, working, on } = item;
  const because = (cause: string): Refusal => refuse('out-of-action', `${gear.name} is ${cause}.`);
  if (wrecked) return because('wrecked');
  if (!willBeOn(item, situation)) return because('switched off');
  if (halt === 'thermotoggle') return because('held off by its thermotoggle');
  if (halt) return because(`too ${halt} to work, at ${Math.round(temperatureK)} K`);
  return working || !on ? null : because('out of action');
}

export function refuseCooldown(name: string, readyTick: number, { tick }: Situation): Refusal | null {
  const readyInS = ticksToSeconds(readyTick - tick);
  return readyInS > 0
    ? refuse('not-ready', `${name} is ready in ${formatWait(readyInS)}.`, { readyInS })
    : null;
}

/** Null if any item of the kind is working and passes `refuseItem`. */
export function refuseAll(
  kind: Gear['kind'],
  situation: Situation,
  refuseItem: (item: OwnGear) => Refusal | null,
  id: string | null = null,
): Refusal | null {
  let first: Refusal | undefined;
  for (const item of situation.ship.gear) {
    if (item.kind !== kind || (id ?? item.id) !== item.id) continue;
    const refusal = refuseIdle(item, situation) ?? refuseItem(item);
    if (!refusal) return null;
    first ??= refusal;
  }
  return first ?? refuse('out-of-action', `The ship has no ${kind}.`);
}

export const chargesLeft = ({ gear, uses }: OwnGear): number => ('charges' in gear ? gear.charges - uses : 0);

/** The track that the lock will be on once the pending orders are carried out. */
export const lockedTrack = (situation: Situation): number | null => {
  const last = pendingOf(situation, 'lock').at(-1);
  return last ? last.track : (situation.book.lock?.track ?? null);
};
