/** The game's files, and the command that repeats it from them. */
import type { JSX } from 'preact';
import { formatList } from '../../math/format.js';
import type { Download } from '../../recording/file-names.js';
import type { Review } from '../protocol.js';
import type { WorkerPort } from '../ui/worker-port.js';
import { commandFor } from './repeat-command.js';

const LABELS: Record<Download, string> = {
  recording: 'Download the recording',
  script: 'Download your orders',
  mission: 'Download the mission',
  carry: 'Download the ship as she sailed',
  truth: 'Tacview: the truth',
  belief: 'Tacview: your belief',
};

function Repeat({ review }: { review: Review }): JSX.Element {
  const { seed, deal, hash, shippedName, hasCarry } = review;
  const needed = [
    'your orders',
    ...(shippedName === undefined ? ['the mission'] : []),
    ...(hasCarry ? ['the ship'] : []),
  ];
  const dealt = `Seed ${seed}${deal === null ? '' : `, deal ${deal}`}.`;
  if (hash === null)
    return <p>{dealt} Today’s rules play these orders differently, so no command repeats this game.</p>;
  return (
    <>
      <p>
        {dealt} To repeat this game, download {formatList(needed, 'and')}, and run:
      </p>
      <pre>{commandFor(review)}</pre>
      <p>It ends on the hash {hash === undefined ? 'that is being worked out…' : <code>{hash}</code>}</p>
    </>
  );
}

export const Downloads = ({ review, send }: { review: Review } & Pick<WorkerPort, 'send'>): JSX.Element => (
  <>
    <p class="actions">
      {(Object.keys(LABELS) as Download[])
        .filter((what) => what !== 'carry' || review.hasCarry)
        .map((what) => (
          <button key={what} type="button" class="link" onClick={() => send({ type: 'download', what })}>
            {LABELS[what]}
          </button>
        ))}
    </p>
    <div class="colophon">
      <Repeat review={review} />
    </div>
  </>
);
