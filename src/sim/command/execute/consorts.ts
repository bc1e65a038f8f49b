/** A ship's orders to her consorts, which go out by radio, and their replies. */
import { seatOf, situationOf } from '../../seats.js';
import { readInbox } from '../../sensing/inbox.js';
import { notice, trackOf } from '../../sensing/observer.js';
import type { Seat, Sim } from '../../state.js';
import { NO_TASKING } from '../orders/command.js';
import { describeTasking } from '../orders/kinds/group.js';
import type { Order, Tasking } from '../orders/order.js';
import { mayFireOn } from '../tactics/assess.js';
import type { Captain } from '../tactics/captain-state.js';
import { canRadiate } from '../tactics/emissions.js';
import { cue, sendByRadio } from './datalink.js';
import { associationOf } from './shoot.js';

/** Sends an order. Returns the consort's seat and captain, unless she has none to hear it. */
function callConsort(sim: Sim, seat: Seat, track: number): { consort: Seat; captain: Captain } | null {
  sendByRadio(sim, seat);
  const consort = seatOf(sim, associationOf(seat, track).subject);
  const captain = consort?.captain;
  if (!consort || !captain) {
    notice(seat.observer, { type: 'consort-unable', track, why: 'no-captain' });
    return null;
  }
  captain.restTick = 0;
  return { consort, captain };
}

export function stationConsort(sim: Sim, seat: Seat, { track, place }: Order<'station'>): void {
  const called = callConsort(sim, seat, track);
  if (!called) return;
  called.captain.place = place;
  called.captain.flagshipId = seat.ship.id;
  if (place) seat.command.consortStations.set(track, place);
  else seat.command.consortStations.delete(track);
  seat.log?.push({ type: place ? 'consort-stationed' : 'consort-released', track });
}

/** Changes her orders, and at once ends the engagements that they end. By her next thought a shot could be away. */
function retask({ command, observer }: Seat, captain: Captain, change: Partial<Tasking>): void {
  const before = captain.tasking.errand;
  const calledOff = change.errand !== undefined && before?.kind === 'attack' ? before.track : null;
  captain.tasking = { ...captain.tasking, ...change };
  command.engagements = command.engagements.filter(({ track }) => {
    const target = observer.book.tracks.get(track);
    return target && track !== calledOff && mayFireOn(captain.tasking, target);
  });
}

function amendTasking({ command: { consortTaskings } }: Seat, track: number, change: Partial<Tasking>): void {
  consortTaskings.set(track, { ...(consortTaskings.get(track) ?? NO_TASKING), ...change });
}

export function taskConsort(sim: Sim, seat: Seat, { track, change }: Order<'task'>): void {
  const called = callConsort(sim, seat, track);
  if (!called) return;
  const { consort, captain } = called;
  const isCalledOff = change.posture === 'hold' && captain.tasking.errand?.kind === 'attack';
  const { errand = isCalledOff ? null : undefined, ...settings } = change;
  amendTasking(seat, track, { ...settings, ...(errand !== undefined && { errand }) });
  seat.log?.push({ type: 'consort-tasked', track, order: describeTasking(change) });
  const own = errand && { kind: errand.kind, track: cue(sim, consort, associationOf(seat, errand.track)) };
  retask(consort, captain, { ...settings, ...(own !== undefined && { errand: own }) });
  if (own && captain.away) captain.away = { ...captain.away, sinceTick: sim.world.tick, closeTick: null };
  if (change.radiates && !canRadiate(situationOf(sim, consort, [])))
    notice(seat.observer, { type: 'consort-unable', track, why: 'no-emitters' });
}

/** The seat that gave a consort her errand, with its own tracks of her and of the errand's contact. */
function flagshipOf(sim: Sim, { ship }: Seat): { flagship: Seat; track: number; target: number } | null {
  for (const flagship of sim.seats) {
    const track = trackOf(flagship.observer, ship)?.number ?? 0;
    const errand = flagship.command.consortTaskings.get(track)?.errand;
    if (errand) return { flagship, track, target: errand.track };
  }
  return null;
}

/** Keeps a consort on an errand up to date with what her flagship knows of its contact. */
export function briefConsort(sim: Sim, consort: Seat, captain: Captain): void {
  const link = flagshipOf(sim, consort);
  const association = link?.flagship.observer.byNumber.get(link.target);
  if (!link || !association) return;
  if (association.track.status !== 'destroyed') return void cue(sim, consort, association);
  retask(consort, captain, { errand: null });
  amendTasking(link.flagship, link.track, { errand: null });
}

/** Tells the flagship how an errand ended. Only an identity that the consort has settled becomes evidence. */
export function passOnReply(sim: Sim, consort: Seat, captain: Captain): void {
  const { reply } = captain;
  const link = flagshipOf(sim, consort);
  captain.reply = null;
  retask(consort, captain, { errand: null });
  if (!link || !reply) return;
  const { flagship, track, target } = link;
  const { observer } = flagship;
  amendTasking(flagship, track, { errand: null });
  if ('why' in reply) return notice(observer, { type: 'consort-unable', track, why: reply.why });
  const subject = observer.byNumber.get(target)?.subject;
  if (subject && reply.finding === 'settled') {
    observer.inbox.push({ says: 'settled', subject });
    readInbox(observer, sim.world);
  }
  const belief = consort.observer.book.tracks.get(reply.track);
  const identity = [belief?.type, belief?.allegiance].filter(Boolean).join(', ');
  notice(observer, { type: 'consort-reported', track, target, finding: reply.finding, identity });
}
