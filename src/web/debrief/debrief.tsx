/** The after-action review. It reads the recording's log, and nothing of today's rules. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ListedMission } from '../../content/catalogue.js';
import { isWin } from '../../content/ratings.js';
import { formatClock } from '../../math/format.js';
import { Markdown } from '../console/markdown.js';
import { Objectives } from '../console/objectives.js';
import type { Session } from '../console/session.js';
import { Unsaved } from '../console/unsaved.js';
import type { Download, Review } from '../protocol.js';
import { addressOfMission, fetchCatalogue, missionsFolder } from '../site.js';
import { Decisions, Shots } from './actions.js';
import { Contacts } from './contacts.js';
import './debrief.css';
import { createPlayback } from './playback.js';
import { Replay } from './replay.js';

const DOWNLOADS: Record<Download, string> = {
  recording: 'Download the recording',
  script: 'Download your orders',
  truth: 'Tacview: the truth',
  belief: 'Tacview: your belief',
};
const PROVENANCE = { played: '', practice: ' of a practice game', opened: ' of a recording' };

const linkTo = (query: Record<string, string>): string => `?${new URLSearchParams(query)}`;

/** After a win, the one that follows in the menu. */
function useNextMission({ mission, ending }: Review['log']): ListedMission | undefined {
  const [listed, setListed] = useState<ListedMission[]>([]);
  useEffect(() => {
    fetchCatalogue(missionsFolder()).then(
      (catalogue) => setListed(catalogue.filter((entry) => 'id' in entry)),
      () => undefined,
    );
  }, []);
  const index = listed.findIndex(({ id }) => id === mission.id);
  return index >= 0 && ending && isWin(ending.rating) ? listed[index + 1] : undefined;
}

export function DebriefPage({
  review,
  send,
  notice,
  unsaved,
  savedId,
}: { review: Review; savedId: string | null } & Pick<Session, 'send' | 'notice' | 'unsaved'>): JSX.Element {
  const { log, seed, deal, hash, provenance } = review;
  const { ending } = log;
  const again = { mission: log.mission.id, ...(savedId !== null && { from: savedId }) };
  const playback = useMemo(() => createPlayback(log), [log]);
  const next = useNextMission(log);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <main class="page debrief">
      <header>
        <div>
          <p>
            {log.mission.title}: debrief{PROVENANCE[provenance]}
          </p>
          <h1 ref={heading} tabIndex={-1}>
            {ending?.title ?? 'Unfinished'}
          </h1>
          <p>
            {formatClock(log.time)}. {ending?.why}
          </p>
        </div>
        {ending && (
          <p class="rating" data-rating={ending.rating}>
            <small>Rating</small> <b>{ending.rating}</b>
          </p>
        )}
      </header>
      <Unsaved unsaved={unsaved} send={send} />
      {ending && (
        <div class="columns">
          <Markdown text={ending.text} />
          <div>
            <h2>Objectives</h2>
            <Objectives objectives={ending.objectives} />
          </div>
        </div>
      )}
      <nav class="actions" aria-label="What next">
        {next && (
          <a class="primary" href={addressOfMission(next)}>
            Next: {next.title}
          </a>
        )}
        <a class={next ? '' : 'primary'} href={linkTo(again)}>
          Play again
        </a>
        <a href={linkTo({ ...again, seed, ...(deal === null ? {} : { deal }) })}>Retry the same game</a>
        <a href="./">Missions</a>
      </nav>
      <Replay playback={playback} onBranch={(time) => send({ type: 'branch', time })} />
      {notice.value && (
        <p class="fault" role="alert">
          {notice.value.text}
        </p>
      )}
      <Contacts playback={playback} />
      <Decisions playback={playback} />
      <Shots playback={playback} />
      <p class="actions">
        {(Object.keys(DOWNLOADS) as Download[]).map((what) => (
          <button key={what} type="button" class="link" onClick={() => send({ type: 'download', what })}>
            {DOWNLOADS[what]}
          </button>
        ))}
      </p>
      <p class="colophon">
        Seed {seed}
        {hash !== null && (
          <>
            , hash <code>{hash}</code>
          </>
        )}
        .
      </p>
    </main>
  );
}
