/** What a screen reader is told. The log itself is not live: at 64× it would talk for minutes. */
import { useSignal, useSignalEffect, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatBearing, formatNm } from '../../../math/format.js';
import { trackIn } from '../../scope/find-track.js';
import type { Session } from '../session.js';
import { describeClass } from '../../scope/symbols.js';

const EVERY_MS = 3000;
const MOST_LINES = 2;

export function Announcer({ session }: { session: Session }): JSX.Element {
  const [news, selection] = [useSignal(''), useSignal('')];
  useEffect(() => {
    let told = session.log.peek().length;
    const timer = setInterval(() => {
      // A choice announces itself, and so does a line that is said over one.
      const fresh = session.log
        .peek()
        .slice(told)
        .filter(({ kind, urgent }) => kind !== 'choice' && kind !== 'answer' && !(kind === 'line' && urgent));
      told = session.log.peek().length;
      const chosen = fresh.toSorted((a, b) => Number(a.urgent) - Number(b.urgent)).slice(-MOST_LINES);
      const more = fresh.length > chosen.length ? ` ${fresh.length - chosen.length} more in the log.` : '';
      if (fresh.length > 0) news.value = chosen.map(({ who, text }) => `${who}: ${text}`).join(' ') + more;
    }, EVERY_MS);
    return () => clearInterval(timer);
  }, [session]);
  const selected = useComputed(() => session.picture.value.selected);
  useSignalEffect(() => {
    const track = trackIn(session.picture.peek(), selected.value);
    selection.value = track
      ? `${track.label}, ${describeClass(track.displayedClass)}, bearing ${formatBearing(track.bearing)}, ${track.range === null ? 'no range' : formatNm(track.range)}.`
      : '';
  });
  return (
    <div class="unseen" aria-live="polite">
      <p>{selection}</p>
      <p>{news}</p>
    </div>
  );
}
