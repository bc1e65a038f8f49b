/** On a small screen, the panels take turns below the scope. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { formatWait } from '../../math/format.js';
import { describeVital } from './ship/damage.js';
import { TABS, type Tab } from './layout.js';
import { closeSheets, type Session } from './session.js';

const MOST_UNREAD = 99;

interface Badge {
  readonly text: string;
  readonly tone: string;
}

export function Tabs({ session }: { session: Session }): JSX.Element {
  const { tab, log, picture } = session;
  const read = useRef(0);
  if (tab.value === 'crew') read.current = log.value.length;
  const { dialogue, ownship } = picture.value;
  const unread = Math.min(log.value.length - read.current, MOST_UNREAD);
  const vital = describeVital(ownship.weakestVital);
  const isAsking = !!dialogue?.options.length && tab.value !== 'crew';
  const badges: Partial<Record<Tab, Badge | false>> = {
    crew: isAsking
      ? { text: dialogue.secondsLeft === null ? '?' : formatWait(dialogue.secondsLeft), tone: 'unknown' }
      : unread > 0 && { text: String(unread), tone: '' },
    status: vital.tone !== 'neutral' && { text: vital.percent, tone: vital.tone },
  };
  return (
    <nav class="tabs" aria-label="Panels">
      {(Object.keys(TABS) as Tab[]).map((name) => (
        <button
          key={name}
          type="button"
          data-asking={isAsking && name === 'crew'}
          aria-current={tab.value === name}
          onClick={() => {
            closeSheets(session);
            tab.value = name;
          }}
        >
          {TABS[name]} {badges[name] && <b class={badges[name].tone}>{badges[name].text}</b>}
        </button>
      ))}
    </nav>
  );
}
