import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { formatClock } from '../../math/format.js';
import { describeEnd } from '../../picture/words.js';
import { Markdown } from '../console/markdown.js';
import { Objectives } from '../console/objectives.js';
import type { Ending } from '../protocol.js';
import { Contacts } from './contacts.js';
import './debrief.css';

const linkTo = (query: Record<string, string>): string => `?${new URLSearchParams(query)}`;

export function DebriefPage({
  mission,
  title,
  ending,
}: {
  mission: string;
  title: string;
  ending: Ending;
}): JSX.Element {
  const { debrief, seed, deal, hash, orders } = ending;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const script = useMemo(
    () => URL.createObjectURL(new Blob([JSON.stringify(orders, null, 2)], { type: 'application/json' })),
    [orders],
  );
  return (
    <main class="page debrief">
      <header>
        <div>
          <p>{title}: debrief</p>
          <h1 ref={heading} tabIndex={-1}>
            {debrief.title}
          </h1>
          <p>
            {describeEnd(debrief.reason)} at {formatClock(debrief.time)}.
          </p>
        </div>
        <p class="rating" data-rating={debrief.rating}>
          <small>Rating</small> <b>{debrief.rating}</b>
        </p>
      </header>
      <div class="columns">
        <Markdown text={debrief.text} />
        <div>
          <h2>Objectives</h2>
          <Objectives objectives={debrief.objectives} />
        </div>
      </div>
      <nav class="actions" aria-label="What next">
        <a class="primary" href={linkTo({ mission })}>
          Play again
        </a>
        <a href={linkTo({ mission, seed, ...(deal === null ? {} : { deal }) })}>Retry the same game</a>
        <a href="./">Missions</a>
      </nav>
      <Contacts contacts={debrief.contacts} />
      <p class="colophon">
        Seed {seed}
        {deal !== null && `, deal ${deal}`}, hash <code>{hash}</code>.{' '}
        <a href={script} download={`${mission}.script.json`}>
          Download your orders
        </a>
      </p>
    </main>
  );
}
