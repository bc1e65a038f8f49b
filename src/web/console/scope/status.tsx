/** What is laid over the foot of the scope: refusals, the clock's state, orders waiting and shots in flight. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatTrackNumber, formatWait } from '../../../math/format.js';
import { Control } from '../control.js';
import { Unsaved } from '../unsaved.js';
import { answerWarning, take, type Session } from '../session.js';

const NOTICE_MS = 5000;
const MOST_SHOTS = 3;
const STATIONS = { shadow: 'Shadowing', close: 'Closing', arc: 'Keeping in arc:' };

function Warning({ session }: { session: Session }): JSX.Element | null {
  const warning = session.warning.value;
  return (
    warning && (
      <div class="shot notice" role="alert">
        {warning.text}
        <Control label="Do it" shortcut="Enter" class="lethal" onPress={() => answerWarning(session, true)} />
        <Control label="Belay" shortcut="Esc" onPress={() => answerWarning(session, false)} />
      </div>
    )
  );
}

export function Status({ session }: { session: Session }): JSX.Element {
  const { shots, pending, tracks, ownship, warfare } = session.picture.value;
  const inbound = tracks.filter(({ munition, status }) => munition && status !== 'destroyed').length;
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
        {inbound > 0 && (
          <p class="alarm">{inbound === 1 ? 'A weapon is' : `${inbound} weapons are`} in flight</p>
        )}
        {painting('track') && <p class="alarm">Fire control on us from {painting('track')}</p>}
        {painting('search') && <p class="notice">Pinged by {painting('search')}</p>}
        {warfare.jammed < 1 && <p class="notice">Jammed: radar is at {Math.round(100 * warfare.jammed)}%</p>}
        {session.stationing.value !== null && (
          <p>Click where {formatTrackNumber(session.stationing.value)} should go.</p>
        )}
        {ownship.station && (
          <p>
            {STATIONS[ownship.station.kind]} {formatTrackNumber(ownship.station.track)}
          </p>
        )}
        {notice && <p class="notice">{notice.text}</p>}
        {session.isPlotting.value && <p>Click where to steer. Shift-click adds a waypoint.</p>}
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
