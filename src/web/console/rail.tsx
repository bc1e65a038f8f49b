import type { ComponentChildren, JSX } from 'preact';
import {
  chosenWeapon,
  commitCommands,
  fireCommands,
  describeOdds,
  issue,
  resolveCommands,
  type Command,
} from './commands.js';
import { Control } from './control.js';
import { trackIn, type Session } from './session.js';

export function Buttons({
  session,
  commands,
  children,
}: {
  session: Session;
  commands: Command[];
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="buttons">
      {commands.map((command) => (
        <Control
          key={command.label}
          {...command}
          class={command.isLethal ? 'lethal' : ''}
          refusal={command.offer.refusal}
          onPress={() => issue(session, command)}
        >
          {command.label}
          {command.note && !command.offer.refusal && <small>{command.note}</small>}
        </Control>
      ))}
      {children}
    </div>
  );
}

function WeaponChoice({ session }: { session: Session }): JSX.Element {
  const { engage, weapons } = session.picture.value.rail;
  return (
    <select
      aria-label="Weapon"
      value={session.weapon.value ?? ''}
      onChange={({ currentTarget }) => (session.weapon.value = currentTarget.value || null)}
    >
      <option value="">{engage.name ? `Auto: ${engage.name}` : 'Auto'}</option>
      {weapons.map((offer) => (
        <option key={offer.weapon} value={offer.weapon ?? ''}>
          {offer.name}
        </option>
      ))}
    </select>
  );
}

export const Rail = ({ session }: { session: Session }): JSX.Element => (
  <section class="panel rail" aria-label="Orders">
    <h2>
      Resolve <span>{trackIn(session.picture.value, session.picture.value.selected)?.label}</span>
    </h2>
    <Buttons session={session} commands={resolveCommands(session)} />
    <h2>
      Commit <WeaponChoice session={session} />
    </h2>
    <Buttons session={session} commands={[...commitCommands(session), ...fireCommands(session)]} />
    <p class="odds">
      <small>Hit chance</small> {describeOdds(chosenWeapon(session)) || '–'}
    </p>
  </section>
);
