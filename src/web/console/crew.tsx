/** The crew's log, and the choice that is open. */
import type { JSX } from 'preact';

import { useComputed } from '@preact/signals';
import { formatClock, formatWait } from '../../math/format.js';
import type { DialogueView } from '../../picture/types.js';
import { choose } from './keys.js';
import type { LogLine } from './log.js';
import { select, type Session } from './session.js';

function Line({ session, line }: { session: Session; line: LogLine }): JSX.Element {
  const { track } = line;
  return (
    <p
      class="line"
      data-kind={line.kind}
      data-urgent={line.urgent}
      data-track={track ?? undefined}
      onClick={track === null ? undefined : () => select(session, track)}
    >
      <time>{formatClock(line.time)}</time>{' '}
      <b data-voice={line.color} title={line.role ?? undefined}>
        {line.who}
      </b>{' '}
      <span>{line.text}</span>
    </p>
  );
}

function Log({ session }: { session: Session }): JSX.Element {
  const isChoiceOpen = useComputed(() => Boolean(session.picture.value.dialogue?.options.length)).value;
  const log = session.log.value;
  // The open choice has its own card.
  const asking = isChoiceOpen ? log.findLast(({ kind }) => kind === 'choice') : undefined;
  return (
    <div class="log" role="log" aria-label="Crew log" tabIndex={0}>
      <div>
        {log.map((line) => line !== asking && <Line key={line.serial} session={session} line={line} />)}
      </div>
    </div>
  );
}

function Options({ session, dialogue }: { session: Session; dialogue: DialogueView }): JSX.Element {
  return (
    <>
      {dialogue.options.map(({ id, text, isDefault, refusal }, index) => (
        <button
          key={id}
          type="button"
          class="control option"
          aria-disabled={refusal ? true : undefined}
          onClick={() => choose(session, id)}
        >
          <kbd>{index + 1}</kbd>
          <span>
            {text}
            {isDefault && <em> (default)</em>}
            {refusal && <small>{refusal.reason}</small>}
          </span>
        </button>
      ))}
    </>
  );
}

function Choice({ session }: { session: Session }): JSX.Element | null {
  const { dialogue } = session.picture.value;
  if (!dialogue?.options.length) return null;
  const { speaker, secondsLeft, secondsAllowed, waiting } = dialogue;
  return (
    <div class="choice-card" role="group" aria-label="Decision" key={dialogue.serial}>
      <p role="alert">
        <b data-voice={speaker.color?.toLowerCase()}>{speaker.name}</b> <small>{speaker.role}</small>
        <span>{dialogue.text}</span>
      </p>
      <Options session={session} dialogue={dialogue} />
      <p class="countdown">
        {secondsLeft === null || secondsAllowed === null ? (
          'Waiting for your answer'
        ) : (
          <>
            <progress aria-label="Time to answer" max={secondsAllowed} value={secondsLeft} />
            {formatWait(secondsLeft)}
          </>
        )}
        {waiting > 0 && <small>{waiting} more waiting</small>}
      </p>
    </div>
  );
}

export const Crew = ({ session }: { session: Session }): JSX.Element => (
  <section class="panel crew" aria-label="Crew">
    <Log session={session} />
    <Choice session={session} />
  </section>
);
