/** What one ship passes to another of what she believes. It goes to the other's inbox, and never says more than her book does. */
import { secondsToTicks } from '../../../math/units.js';
import { DATALINK, type Evidence, type Track } from '../../belief/track.js';
import { readInbox } from '../../sensing/inbox.js';
import { trackOf, type Association } from '../../sensing/observer.js';
import { areAllies } from '../../sensing/sides.js';
import { updateFix } from '../../sensing/tracks/fixes.js';
import type { Seat, Sim } from '../../state.js';
import { workingItem } from '../../world/items.js';
import { transmit } from '../../world/signature/emissions.js';
import type { Captain } from '../tactics/captain-state.js';

const MESSAGE_TICKS = secondsToTicks(5);

/** Keys the ship's radio, if she has one, for as long as a message takes. */
export function sendByRadio({ world }: Sim, { ship }: Seat): void {
  const radio = workingItem(ship, 'radio');
  if (radio) transmit(world, ship, radio, world.tick + MESSAGE_TICKS);
}

/** Gives a seat another's plot or bearing of a contact, and returns her own number for it. */
export function cue(
  { world }: Sim,
  { observer }: Seat,
  association: Association,
  opinion: Evidence | null = null,
): number {
  updateFix(association, world.tick);
  const {
    subject,
    track: { fix, strobe, altitudeFt },
  } = association;
  observer.inbox.push({ says: 'cue', subject, fix, strobe, altitudeFt, opinion });
  readInbox(observer, world);
  return trackOf(observer, subject)?.number ?? 0;
}

/** Her own evidence as one item. What she was told is left out, or two ships would talk each other into certainty. */
function opinionOf({ evidence }: Track, tick: number): Evidence {
  const own = evidence.filter(({ source }) => source !== DATALINK);
  return {
    source: DATALINK,
    tick,
    authority: own.find(({ allegiance }) => allegiance)?.authority ?? 0,
    answered: true,
    confidence: own.reduce((total, { confidence }) => total + confidence, 0),
    allegiance: own.find(({ allegiance }) => allegiance)?.allegiance ?? null,
    type: own.find(({ type }) => type)?.type ?? null,
  };
}

/** Tells the other captains of her faction, if they have a radio, of the enemy that she holds. */
export function reportEnemy(sim: Sim, seat: Seat, captain: Captain): void {
  const { tick, theatre } = sim.world;
  const association = seat.observer.byNumber.get(captain.target ?? 0);
  if (tick < captain.reportTick || association?.track.status !== 'held') return;
  if (captain.tasking.radiates === false || !workingItem(seat.ship, 'radio')) return;
  captain.reportTick = tick + secondsToTicks(theatre.rules.tactics.reportSeconds);
  sendByRadio(sim, seat);
  const opinion = opinionOf(association.track, tick);
  for (const other of sim.seats) {
    const { ship } = other;
    const isListening = other.captain && ship.status === 'present' && workingItem(ship, 'radio');
    if (isListening && other !== seat && ship !== association.subject && areAllies(seat.ship, ship))
      cue(sim, other, association, opinion);
  }
}
