/** What is laid over the foot of the scope: refusals, the clock's state, orders waiting and shots in flight. */
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { formatBearing, formatNm, formatTrackNumber, formatWait } from '../../../math/format.js';
import { distanceNm, wrapDegrees, type Point } from '../../../math/geometry.js';
import { radiansToDegrees } from '../../../math/units.js';
import { formatPercent } from '../../../picture/words.js';
import { Control } from '../control.js';
import { Unsaved } from '../unsaved.js';
import { answerWarning, take, type Session } from '../session.js';

const NOTICE_MS = 5000;
const MOST_SHOTS = 3;
const STATIONS = { shadow: 'Shadowing', close: 'Closing', arc: 'Keeping in arc:' };

const describeMark = (ship: Point, mark: Point): string =>
  `${formatBearing(wrapDegrees(radiansToDegrees(Math.atan2(mark.x - ship.x, mark.y - ship.y))))}°, ${formatNm(distanceNm(ship, mark))}`;

function Warning({ session }: { session: Session }): JSX.Element | null {
  const warning = session.warning.value;
  return (
    warning && (
      <div class="shot notice" role="alert">
        {warning.text}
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

function Plotting({ session: { plotting, picture } }: { session: Session }): JSX.Element | null {
  const { purpose, mark } = plotting.value ?? {};
  // From where the ship was when the mark last moved, so that this is not read out anew as she goes.
  const about = useMemo(() => mark && describeMark(picture.peek().ownship, mark), [mark]);
  if (purpose === undefined) return null;
  const what =
    typeof purpose === 'number' ? `where ${formatTrackNumber(purpose)} should go` : 'where to steer';
  return <p>{about ? `${about}. Enter sets it.` : `Choose ${what}: on the scope, or with the arrows.`}</p>;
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
        {warfare.jammed < 1 && <p class="notice">Jammed: radar is at {formatPercent(warfare.jammed)}</p>}

        {ownship.station && (
          <p>
            {STATIONS[ownship.station.kind]} {formatTrackNumber(ownship.station.track)}
          </p>
        )}
        {notice && <p class="notice">{notice.text}</p>}
        <Plotting session={session} />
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
