/** The after-action review. It reads the recording's log, and nothing of today's rules. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { formatClock } from '../../math/format.js';
import { describeConduct } from '../../picture/words.js';
import type { Review } from '../protocol.js';
import { Objectives } from '../scope/objective-list.js';
import { Markdown } from '../ui/markdown.js';
import { UnsavedWarning } from '../ui/unsaved-warning.js';
import type { WorkerPort } from '../ui/worker-port.js';
import { Contacts } from './contacts.js';
import { Decisions, Shots } from './decisions-and-shots.js';
import { Downloads } from './downloads.js';
import { createPlayback } from './playback.js';
import { Replay } from './replay.js';
import { WinningRun } from './winning-run.js';
import './debrief.css';

const PROVENANCE = { played: '', practice: ' of a practice game', opened: ' of a recording' };

/** A recording that was made before conduct was kept says nothing of it. */
const Conduct = ({ log: { conduct } }: Pick<Review, 'log'>): JSX.Element | null =>
  conduct ? (
    <section aria-label="Conduct">
      <h2>Conduct</h2>
      {describeConduct(conduct).map((sentence, index) => (
        <p key={index}>{sentence}</p>
      ))}
    </section>
  ) : null;

export function DebriefPage({
  review,
  send,
  notice,
  unsaved,
  children,
}: { review: Review; children?: ComponentChildren } & WorkerPort): JSX.Element {
  const { log, provenance, difficulty } = review;
  const { ending } = log;

  const playback = useMemo(() => createPlayback(log), [log]);

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <main class="page debrief">
      <header>
        <div>
          <p>
            {log.mission.title}: debrief{PROVENANCE[provenance]}
            {difficulty && `, at ${difficulty} difficulty`}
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
      <UnsavedWarning unsaved={unsaved} send={send} />
      {ending && (
        <div class="columns">
          <Markdown text={ending.text} />
          <div>
            <h2>Objectives</h2>
            <Objectives objectives={ending.objectives} noteOn={({ reason }) => reason ?? ''} />
            <Conduct log={log} />
            {ending.exposure && (
              <section aria-label="Your disguise">
                <h2>Your disguise</h2>
                <p>{ending.exposure}</p>
              </section>
            )}
          </div>
        </div>
      )}
      {!ending && <Conduct log={log} />}
      {children}
      {review.winningRun && <WinningRun own={playback} log={review.winningRun} />}
      {review.winningRun && <h2>Your game</h2>}
      <Replay playback={playback} onBranch={(time) => send({ type: 'branch', time })} />
      {notice.value && (
        <p class="fault" role="alert">
          {notice.value.text}
        </p>
      )}
      <Contacts playback={playback} />
      <Decisions playback={playback} />
      <Shots playback={playback} />
      <Downloads review={review} send={send} />
    </main>
  );
}
