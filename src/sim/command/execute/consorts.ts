/** A ship's orders to her consorts, which go out by radio. */
import { secondsToTicks } from '../../../math/units.js';
import { seatOf } from '../../seats.js';
import { readInbox } from '../../sensing/inbox.js';
import { trackOf } from '../../sensing/observer.js';
import type { Seat, Sim } from '../../state.js';
import { workingItem } from '../../world/items.js';
import { transmit } from '../../world/signature/emissions.js';
import { NO_TASKING } from '../orders/command.js';
import { describeTasking } from '../orders/kinds/group.js';
import type { Order } from '../orders/order.js';
import { associationOf } from './shoot.js';

const ORDER_TICKS = secondsToTicks(5);

/** The consort's seat, once the order has been sent to her. */
function callConsort(sim: Sim, seat: Seat, track: number): Seat | undefined {
  const radio = workingItem(seat.ship, 'radio');
  if (radio) transmit(sim.world, seat.ship, radio, sim.world.tick + ORDER_TICKS);
  return seatOf(sim, associationOf(seat, track).subject);
}

export function stationConsort(sim: Sim, seat: Seat, { track, place }: Order<'station'>): void {
  const captain = callConsort(sim, seat, track)?.captain;
  if (captain) captain.place = place;
  if (place) seat.command.consortStations.set(track, place);
  else seat.command.consortStations.delete(track);
  seat.log?.push({ type: place ? 'consort-stationed' : 'consort-released', track });
}

/** Passes the ship's belief of a track to her consort, and returns the consort's own number for it. */
function cue({ world }: Sim, seat: Seat, { observer }: Seat, number: number): number {
  const { subject, track } = associationOf(seat, number);
  observer.inbox.push({ says: 'cue', subject, fix: track.fix, strobe: track.strobe });
  readInbox(observer, world);
  return trackOf(observer, subject)?.number ?? 0;
}

export function taskConsort(sim: Sim, seat: Seat, { track, change }: Order<'task'>): void {
  const { consortTaskings } = seat.command;
  const consort = callConsort(sim, seat, track);
  consortTaskings.set(track, { ...(consortTaskings.get(track) ?? NO_TASKING), ...change });
  seat.log?.push({ type: 'consort-tasked', track, order: describeTasking(change) });
  if (!consort?.captain) return;
  const errand = change.errand && {
    kind: change.errand.kind,
    track: cue(sim, seat, consort, change.errand.track),
  };
  consort.captain.tasking = { ...consort.captain.tasking, ...change, ...(errand && { errand }) };
  if (change.errand === undefined) return;
  // An order to attack is her authority to fire, on that contact alone.
  const { id } =
    change.errand?.kind === 'attack' ? associationOf(seat, change.errand.track).subject : { id: null };
  consort.released.clear();
  if (id !== null) consort.released.add(id);
}
