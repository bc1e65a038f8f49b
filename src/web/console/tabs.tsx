/** On a small screen, the panels take turns below the scope. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { formatWait } from '../../math/format.js';
import type { Session, Tab } from './session.js';

const TABS: Record<Tab, string> = {
  crew: 'Crew',
  tracks: 'Tracks',
  detail: 'Detail',
  orders: 'Orders',
  ship: 'Ship',
};

export function Tabs({ session: { tab, log, picture } }: { session: Session }): JSX.Element {
  const read = useRef(0);
  if (tab.value === 'crew') read.current = log.value.length;
  const { dialogue } = picture.value;
  const isAsking = !!dialogue?.options.length && tab.value !== 'crew';
  const unread = log.value.length - read.current;
  const badge = isAsking
    ? dialogue.secondsLeft === null
      ? '?'
      : formatWait(dialogue.secondsLeft)
    : unread > 0 && Math.min(unread, 99);
  return (
    <nav class="tabs" aria-label="Panels">
      {(Object.keys(TABS) as Tab[]).map((name) => (
        <button
          key={name}
          type="button"
          class={isAsking && name === 'crew' ? 'unknown' : ''}
          aria-current={tab.value === name}
          onClick={() => (tab.value = name)}
        >
          {TABS[name]} {name === 'crew' && badge && <b>{badge}</b>}
        </button>
      ))}
    </nav>
  );
}
