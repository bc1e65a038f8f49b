import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AimChoice } from './aiming.js';
import {
  chosenWeapon,
  commitCommands,
  fireCommands,
  issue,
  resolveCommands,
  stationCommands,
  type Command,
} from './commands.js';
import { describeOdds } from './odds.js';
import { Chooser, Control } from '../../ui/control.js';
import { trackIn } from '../../scope/find-track.js';
import type { Session } from '../session.js';

/** A short label leaves room for a longer one to take its place, as "Stop jam" does that of "Jam". */
const LEAST_LETTERS = 8;

const lettersOf = ({ label, caption = label, note }: Command): number =>
  Math.max(LEAST_LETTERS, caption.length + (note ? note.length + 1 : 0));

/** Buttons are keyed by position and not by label, so each keeps its width and the focus when the label changes. */
export function CommandButtons(props: {
  session: Session;
  commands: Command[];
  class?: string;
  children?: ComponentChildren;
}): JSX.Element {
  const { session, commands, children } = props;
  const [letters] = useState(() => commands.map(lettersOf));
  return (
    <div class={`buttons ${props.class ?? ''}`}>
      {commands.map((command, place) => (
        <Control
          key={place}
          {...command}
          class={command.isLethal ? 'lethal' : command.isUrged ? 'urged' : ''}
          letters={letters[place]}
          isOnce
          refusal={command.offer.refusal}
          onPress={() => issue(session, command)}
        >
          <span>{command.caption ?? command.label}</span>
          {command.note && <small>{command.note}</small>}
        </Control>
      ))}
      {children}
    </div>
  );
}

function WeaponChoice({ session }: { session: Session }): JSX.Element {
  const { engage, weapons } = session.picture.value.rail;
  return (
    <Chooser
      label="Weapon"
      does="Chooses what to fire. Its reach is drawn on the scope."
      value={session.weapon.value ?? ''}
      options={[
        ['', engage.name ? `Auto: ${engage.name}` : 'Weapon: auto'],
        ...weapons.map(({ weapon, name }) => [weapon ?? '', name ?? ''] as const),
      ]}
      onChange={(weapon) => (session.weapon.value = weapon || null)}
    />
  );
}

export const OrderPanel = ({ session }: { session: Session }): JSX.Element => (
  <section class="panel order-panel" aria-label="Orders">
    <h2>
      Resolve <span>{trackIn(session.picture.value, session.picture.value.selected)?.label}</span>
    </h2>
    <CommandButtons session={session} commands={resolveCommands(session)} />
    <CommandButtons session={session} commands={stationCommands(session)} />
    <CommandButtons session={session} class="commit" commands={commitCommands(session)} />
    <div class="lists">
      <WeaponChoice session={session} />
      <AimChoice session={session} />
    </div>
    <CommandButtons session={session} class="fire" commands={fireCommands(session)} />
    <p class="odds">
      <small>Hit chance</small> {describeOdds(chosenWeapon(session)) || '–'}
    </p>
  </section>
);
