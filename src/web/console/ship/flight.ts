/** What the ship's aircraft is doing, in words. */
import { formatClock, formatTrackNumber } from '../../../math/format.js';
import type { FlightView, OwnShipView, Picture } from '../../../picture/types.js';

type Aircraft = OwnShipView['aircraft'][number];

/** The one that can be sent to a place. */
export const directedAircraft = ({ ownship }: Picture): Aircraft | undefined =>
  ownship.aircraft.find(({ send }) => send);

export function describeTask({ task, speed }: FlightView): string {
  if (task.kind === 'look') return `looking at ${formatTrackNumber(task.track)}`;
  return task.kind === 'home' ? 'coming home' : speed > 0 ? 'flying out' : 'hovering';
}

export function describeAircraft({ flight, lost, orderedTo, readyIn, sortiesLeft }: Aircraft): string {
  if (lost) return 'lost';
  if (flight) return `${describeTask(flight)}, fuel ${formatClock(flight.fuel)}`;
  if (orderedTo) return 'about to launch';
  if (sortiesLeft === 0) return 'on deck, with no sorties left';
  return readyIn > 0 ? `refuelling, ready in ${formatClock(Math.ceil(readyIn))}` : 'on deck, ready';
}
