/** The switches of emission control, and the aircraft that lets the ship see while they are off. */
import type { JSX } from 'preact';
import { emissionCommands, silenceCommands } from '../orders/emission-commands.js';
import { flightCommands } from '../orders/flight-commands.js';
import { CommandButtons } from '../orders/order-panel.js';
import type { Session } from '../session.js';
import { describeExposure, isSilent } from './exposure.js';
import { describeAircraft, directedAircraft } from './flight.js';

export function Emissions({ session }: { session: Session }): JSX.Element | null {
  const { emissions } = session.picture.value;
  if (emissions.switches.length === 0) return null;
  const text = describeExposure(emissions);
  return (
    <div class="emissions" role="group" aria-label="Emission control">
      <p class={isSilent(emissions) ? 'friendly' : 'unknown'} title={text}>
        {text}
      </p>
      <CommandButtons session={session} commands={silenceCommands(session)} />
      <CommandButtons session={session} class="switches" commands={emissionCommands(session)} />
    </div>
  );
}

export function Aircraft({ session }: { session: Session }): JSX.Element | null {
  const aircraft = directedAircraft(session.picture.value);
  if (!aircraft) return null;
  return (
    <div class="aircraft" role="group" aria-label={aircraft.name}>
      <p class={aircraft.lost ? 'hostile' : aircraft.flight ? 'friendly' : ''}>
        {aircraft.name}: {describeAircraft(aircraft)}
      </p>
      <CommandButtons session={session} class="switches" commands={flightCommands(session)} />
    </div>
  );
}
