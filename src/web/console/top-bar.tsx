import type { JSX } from 'preact';
import { formatClock } from '../../math/format.js';
import { Control } from './control.js';
import { COMPRESSIONS } from './keys.js';
import { setPace, type Session } from './session.js';

export function TopBar({ session, onHelp }: { session: Session; onHelp: () => void }): JSX.Element {
  const { time, roe } = session.picture.value;
  const { paused, compression } = session.pace.value;
  const { title, durationLimit } = session.chart;
  return (
    <header class="top-bar">
      <h1>
        {title}
        {session.isPractice && <small> practice</small>}
      </h1>
      <Control
        key={roe.id}
        label={roe.name}
        class="roe"
        does={roe.summary}
        onPress={() => (session.notice.value = { text: roe.summary })}
      />
      <p class="clock" role="timer" aria-label="Mission time">
        <b>{formatClock(time)}</b>
        {durationLimit !== null && <small> of {formatClock(durationLimit)}</small>}
      </p>
      <div class="buttons" role="group" aria-label="Time">
        <Control
          label="Pause"
          does="Stops the clock (Space). Orders can still be given, and go out when it runs again."
          pressed={paused}
          onPress={() => setPace(session, { paused: !paused })}
        />
        {COMPRESSIONS.map((rate, index) => (
          <Control
            key={rate}
            label={`${rate}×`}
            does={`Runs the clock at ${rate}× (key ${index + 1}). It drops to 1× for a decision, a shot, damage or a close contact.`}
            pressed={!paused && rate === compression}
            onPress={() => setPace(session, { compression: rate, paused: false })}
          />
        ))}
      </div>
      <Control
        label="Help"
        does="Pauses, and shows the briefing, the symbols and the keys."
        onPress={onHelp}
      />
    </header>
  );
}
