/** What is laid over the foot of the scope: alarms, refusals and the clock's state. None of it takes a tap. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatPercent, formatTrackNumber } from '../../../math/format.js';
import { AWAITING_SHOTS } from '../../../picture/words.js';
import { Interruption } from '../crew/interruption.js';
import type { Session } from '../session.js';
import { UnsavedWarning } from '../../ui/unsaved-warning.js';
import { InboundLine } from './inbound-line.js';
import { MarkingLine } from './marking-line.js';
const NOTICE_MS = 5000;
const STATIONS = { shadow: 'Shadowing', close: 'Closing', arc: 'Keeping in arc:' };

export function Status({ session }: { session: Session }): JSX.Element {
  const { tracks, ownship, warfare, awaitsShots } = session.picture.value;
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
      <UnsavedWarning {...session} />
      <div role="status">
        <InboundLine picture={session.picture.value} />
        <Interruption session={session} />
        {awaitsShots && <p class="notice">{AWAITING_SHOTS}</p>}
        {painting('track') && <p class="alarm">Fire control on us from {painting('track')}</p>}
        {painting('search') && <p class="notice">Pinged by {painting('search')}</p>}
        {warfare.radarReach < 1 && (
          <p class="notice">Jammed: radar range is cut to {formatPercent(warfare.radarReach)}</p>
        )}
        {ownship.station && (
          <p>
            {STATIONS[ownship.station.kind]} {formatTrackNumber(ownship.station.track)}
          </p>
        )}
        {notice && <p class="notice">{notice.text}</p>}
        <MarkingLine session={session} />
        {paused && (
          <p>
            <b>Paused</b>
          </p>
        )}
      </div>
    </div>
  );
}
