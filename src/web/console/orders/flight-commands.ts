/** The orders to an aircraft that really flies. Sending her to a track is a rung of the ladder. */
import { formatNm } from '../../../math/format.js';
import type { Session } from '../session.js';
import { directedAircraft } from '../ship/flight.js';
import { withheld, type Command } from './commands.js';

export function flightCommands({ picture, marking }: Session): Command[] {
  const aircraft = directedAircraft(picture.value);
  if (!aircraft?.send) return [];
  const { name, send, flight, lost } = aircraft;
  const grounded = withheld(lost ? `${name} has been lost.` : `${name} is not in the air.`);
  const isMarking = marking.value?.purpose === 'aircraft';
  return [
    {
      label: `Send ${name}`,
      caption: 'Send',
      shortcut: 'Shift+V',
      offer: send,
      pressed: isMarking,
      does: 'Then choose a place on the scope. She flies there and hovers, and passes you all that she finds.',
      costs: `Fuel. She can go ${formatNm(send.reach)} from the ship and return.`,
      risks: 'She can be seen, and shot down.',
      begin: () => (marking.value = isMarking ? null : { purpose: 'aircraft', mark: null }),
    },
    {
      label: `${name} home`,
      caption: 'Home',
      shortcut: 'Shift+H',
      offer: flight?.home ?? grounded,
      does: 'Calls her back to land. She turns back by herself when her fuel is low.',
      costs: 'She must refuel before she flies again.',
    },
    {
      label: `${name} radar`,
      caption: 'Her radar',
      shortcut: 'Shift+E',
      offer: flight?.radar ?? grounded,
      pressed: flight?.radar.on ?? false,
      does: 'Her radar sees beyond the ship’s horizon, while the ship stays silent.',
      risks: 'It is heard far off, and gives a bearing on her.',
    },
  ];
}
