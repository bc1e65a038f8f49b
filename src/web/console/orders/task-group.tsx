/** The panel that lists the consorts, with what each has been told and the orders that she can be given. */
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { formatTrackNumber } from '../../../math/format.js';
import type { ConsortView } from '../../../picture/types.js';
import { trackIn } from '../../scope/find-track.js';
import { Chooser } from '../../ui/control.js';
import { giveOrder, type Session } from '../session.js';
import { withheld, type Command } from './commands.js';
import { CommandButtons } from './order-panel.js';
import { describeErrand, EMISSION_ORDERS, POSTURES } from './tasking.js';

const BY_RADIO = 'The order goes by radio, which can be heard.';

function errandCommands(session: Session, consort: ConsortView, task: (change: object) => void): Command[] {
  const { attack, look, errand, refusal } = consort;
  const unselected = withheld('Select a track first.');
  const send = (offer: ConsortView['attack']): Pick<Command, 'offer' | 'begin' | 'shortcut' | 'costs'> => ({
    offer: offer ?? unselected,
    shortcut: null,
    costs: BY_RADIO,
    // The offer names the track that was selected when the picture was made, which may be a moment old.
    begin: () => offer && session.selecting === undefined && giveOrder(session, offer.order),
  });
  return [
    {
      ...send(attack),
      label: 'Attack',
      isLethal: true,
      does: 'Sends her to attack the selected track. Your rules of engagement must clear it.',
      risks: 'She fires with no further word from you.',
    },
    {
      ...send(look),
      label: 'Look at',
      does: 'Sends her to identify the selected track.',
      risks: 'She leaves her station.',
    },
    {
      label: 'Call off',
      shortcut: null,
      offer: withheld(refusal?.reason ?? (errand ? null : 'She has not been sent after anything.')),
      does: 'Ends her attack or her look, and sends her back.',
      costs: BY_RADIO,
      begin: () => task({ attack: null }),
    },
  ];
}

function Consort({ session, consort }: { session: Session; consort: ConsortView }): JSX.Element {
  const picture = session.picture.value;
  const { track, posture, radiates, refusal } = consort;
  const name = trackIn(picture, track)?.name ?? formatTrackNumber(track);
  const task = (change: object): void =>
    giveOrder(session, { intent: 'order:task', payload: { track, ...change } });
  return (
    <div class="consort" role="group" aria-label={name}>
      <p>
        <b class="friendly">{name}</b> <span aria-live="polite">{describeErrand(consort, picture)}</span>
      </p>
      <CommandButtons session={session} commands={errandCommands(session, consort, task)} />
      <div class="buttons">
        <Chooser
          label="Weapons posture"
          does="Free, she fires as her own rules allow. Defending, she fires only on what has attacked. Holding, she uses only point defence."
          costs={BY_RADIO}
          refusal={refusal}
          value={posture}
          options={Object.entries(POSTURES)}
          onChange={(value) => task({ posture: value })}
        />
        <Chooser
          label="Her emissions"
          does="Has her run her radars and sonar, keep them off, or decide for herself."
          costs={BY_RADIO}
          risks="Radiating, she can be heard. Silent, she sees little."
          refusal={refusal}
          value={String(radiates)}
          options={Object.entries(EMISSION_ORDERS)}
          onChange={(value) => task({ radiates: value === 'null' ? null : value === 'true' })}
        />
      </div>
    </div>
  );
}

export function TaskGroup({ session }: { session: Session }): JSX.Element {
  const picture = session.picture.value;
  const { consorts, selected } = picture;
  const panel = useRef<HTMLElement>(null);
  // Tab on the scope steps through the tracks, and would be a long way round to here.
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);
  const target = trackIn(picture, selected);
  return (
    <section ref={panel} class="task-group" aria-label="Task group" tabIndex={-1}>
      <h2>Task group</h2>
      <p class={consorts[0]?.refusal ? 'unknown' : ''}>
        {consorts.length === 0
          ? 'No consort is in company.'
          : (consorts[0]?.refusal?.reason ??
            (target && !target.consort ? `Target: ${target.label}` : 'Select a track for a target.'))}
      </p>
      {consorts.map((consort) => (
        <Consort key={consort.track} session={session} consort={consort} />
      ))}
    </section>
  );
}
