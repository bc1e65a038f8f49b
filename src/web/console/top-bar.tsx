import type { JSX } from 'preact';
import { formatClock } from '../../math/format.js';
import { boundTo, SPACE } from '../ui/key-bindings.js';
import { Control, Toggle } from '../ui/control.js';
import { COMPRESSIONS } from './keys.js';
import { setPace, type Session } from './session.js';
import { showsTips } from '../ui/settings.js';

export type Aside = 'briefing' | 'settings';

function Clock({ session }: { session: Session }): JSX.Element {
  const { durationLimit } = session.chart;
  return (
    <p class="clock" role="timer" aria-label="Mission time">
      <b>{formatClock(session.picture.value.time)}</b>
      {durationLimit !== null && <small> of {formatClock(durationLimit)}</small>}
    </p>
  );
}

function Rules({ session }: { session: Session }): JSX.Element {
  const { id, name, summary } = session.picture.value.roe;
  return (
    <Control
      key={id}
      label={name}
      class="roe"
      does={summary}
      onPress={() => (session.notice.value = { text: summary })}
    >
      <span>{name}</span>
    </Control>
  );
}

function Rates({ session }: { session: Session }): JSX.Element {
  const { paused, compression, isSkipping } = session.pace.value;
  return (
    <div class="buttons rates" role="group" aria-label="Time">
      <Control
        label="Pause"
        does={`Stops the clock (${boundTo(SPACE)}). Orders can still be given, and go out when it runs again.`}
        pressed={paused}
        onPress={() => setPace(session, { paused: !paused })}
      />
      {COMPRESSIONS.map((rate, index) => (
        <Control
          key={rate}
          label={`${rate}×`}
          does={`Runs the clock at ${rate}× (key ${index + 1}). It drops to 1× for a decision, a shot, damage or a close contact.`}
          pressed={!paused && rate === compression}
          // The clock drops to 1× by itself, and a player in a hurry keeps clicking.
          isOnce={false}
          onPress={() => setPace(session, { compression: rate, paused: false })}
        />
      ))}
      <Control
        label="Skip"
        shortcut="N"
        does="Runs until something happens: a word from the crew, a new track, or a report."
        pressed={isSkipping}
        onPress={() => setPace(session, { isSkipping: true, paused: false })}
      />
    </div>
  );
}

export const TopBar = ({
  session,
  onOpen,
}: {
  session: Session;
  onOpen: (aside: Aside) => void;
}): JSX.Element => (
  <header class="top-bar">
    <h1>
      {session.chart.title}
      {session.isPractice && <small> practice</small>}
    </h1>
    <Rules session={session} />
    <Clock session={session} />
    <Rates session={session} />
    <div class="buttons asides">
      <Toggle label="Tips" class="tips" does="Turns these explanations off and on." of={showsTips} />
      <Control
        label="Briefing"
        does="Pauses, and shows the briefing, the symbols and the keys."
        onPress={() => onOpen('briefing')}
      />
      <Control
        label="Settings"
        does="Pauses, and sets text size, contrast, sound and keys."
        onPress={() => onOpen('settings')}
      />
    </div>
  </header>
);
