/** What is laid over the foot of the scope: refusals, the clock's state, orders waiting and shots in flight. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatTrackNumber, formatWait } from '../../../math/format.js';
import { formatPercent } from '../../../picture/words.js';
import { Control } from '../control.js';
import { Unsaved } from '../unsaved.js';
import { answerWarning, take, type Session } from '../session.js';
import { InboundLine } from './inbound-line.js';
import { PlottingLine } from './plotting-line.js';

const NOTICE_MS = 5000;
const MOST_SHOTS = 3;
const STATIONS = { shadow: 'Shadowing', close: 'Closing', arc: 'Keeping in arc:' };

function Warning({ session }: { session: Session }): JSX.Element | null {
  const warning = session.warning.value;
  return (
    warning && (
      <div class="shot notice" role="alert">
        {warning.summary}? {warning.reasons.join(' ')}
        <Control
          label="Do it"
          does="Gives the order, whatever it does to the story."
          shortcut="Enter"
          class="lethal"
          onPress={() => answerWarning(session, true)}
        />
        <Control
          label="Belay"
          does="Takes the order back."
          shortcut="Esc"
          onPress={() => answerWarning(session, false)}
        />
      </div>
    )
  );
}

export function Status({ session }: { session: Session }): JSX.Element {
  const { shots, pending, tracks, ownship, warfare } = session.picture.value;
  const painting = (kind: 'search' | 'track'): string =>
    tracks.flatMap(({ number, paint }) => (paint?.kind === kind ? formatTrackNumber(number) : [])).join(', ');
  const { paused } = session.pace.value;
  const notice = session.notice.value;
  useEffect(() => {
    const timer = setTimeout(() => (session.notice.value = null), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [session, notice]);
  return (
    <div class="status">
      {shots
        .filter(({ arrivesIn }) => arrivesIn > 0)
        .slice(-MOST_SHOTS)
        .map(({ id, weapon, track, arrivesIn, abort, abortableFor }) => (
          <div key={id} class="shot">
            {weapon} › {formatTrackNumber(track)} arrives in {formatWait(arrivesIn)}
            {!abort.refusal && (
              <Control
                label="Abort"
                does="Destroys the shot in flight. The round is spent."
                onPress={() => take(session, abort)}
              >
                Abort ({formatWait(abortableFor)} left)
              </Control>
            )}
          </div>
        ))}
      <Unsaved {...session} />
      <Warning session={session} />
      <div role="status">
        <InboundLine picture={session.picture.value} />
        {painting('track') && <p class="alarm">Fire control on us from {painting('track')}</p>}
        {painting('search') && <p class="notice">Pinged by {painting('search')}</p>}
        {warfare.jammed < 1 && <p class="notice">Jammed: radar is at {formatPercent(warfare.jammed)}</p>}

        {ownship.station && (
          <p>
            {STATIONS[ownship.station.kind]} {formatTrackNumber(ownship.station.track)}
          </p>
        )}
        {notice && <p class="notice">{notice.text}</p>}
        <PlottingLine session={session} />
        {!paused && pending.length > 0 && <p class="belated">Waiting: {[...new Set(pending)].join(', ')}</p>}
        {paused && (
          <p>
            <b>Paused</b>
            {pending.length > 0 && ` · waiting: ${[...new Set(pending)].join(', ')}`}
          </p>
        )}
      </div>
    </div>
  );
}
