import type { ComponentChildren, JSX } from 'preact';
import {
  chosenWeapon,
  commitCommands,
  fireCommands,
  describeOdds,
  issue,
  resolveCommands,
  stationCommands,
  type Command,
} from './commands.js';
import { Chooser, Control } from './control.js';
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
    <Chooser
      label="Weapon"
      does="Chooses what to fire. Its reach is drawn on the scope."
      value={session.weapon.value ?? ''}
      options={[
        ['', engage.name ? `Auto: ${engage.name}` : 'Auto'],
        ...weapons.map(({ weapon, name }) => [weapon ?? '', name ?? ''] as const),
      ]}
      onChange={(weapon) => (session.weapon.value = weapon || null)}
    />
  );
}

export const Rail = ({ session }: { session: Session }): JSX.Element => (
  <section class="panel rail" aria-label="Orders">
    <h2>
      Resolve <span>{trackIn(session.picture.value, session.picture.value.selected)?.label}</span>
    </h2>
    <Buttons
      session={session}
      commands={[
        ...resolveCommands(session),
        ...(session.picture.value.rail.release ? stationCommands(session) : []),
      ]}
    />
    <h2>
      Commit <WeaponChoice session={session} />
    </h2>
    <Buttons session={session} commands={[...commitCommands(session), ...fireCommands(session)]} />
    <p class="odds">
      <small>Hit chance</small> {describeOdds(chosenWeapon(session)) || '–'}
    </p>
  </section>
);
