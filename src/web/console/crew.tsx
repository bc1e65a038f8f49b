/** The crew's log, and the choice that is open. */
import type { JSX } from 'preact';
import { useComputed } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import { formatClock, formatWait } from '../../math/format.js';
import type { DialogueView } from '../../picture/types.js';
import { ANSWER_PENDING } from '../../picture/words.js';
import { choose } from './keys.js';
import type { LogLine } from './log.js';
import { bringUp, type Session } from './session.js';

const PAGE_LINES = 150;
/** For a speaker whom the mission gives no colour. */
const VOICES = ['green', 'blue', 'violet', 'white', 'amber'];

const voiceOf = (name: string, color: string | null): string | undefined =>
  color?.toLowerCase() ??
  VOICES[Array.from(name).reduce((total, letter) => total + letter.charCodeAt(0), 0) % VOICES.length];

function Line({ session, line }: { session: Session; line: LogLine }): JSX.Element {
  const { track, kind, time, who } = line;
  return (
    <p
      class="line"
      data-kind={kind}
      data-urgent={line.urgent}
      data-track={track ?? undefined}
      onClick={track === null ? undefined : () => bringUp(session, track)}
    >
      <time>{formatClock(time)}</time>{' '}
      <b
        data-voice={kind === 'line' || kind === 'choice' ? voiceOf(who, line.color) : line.color}
        title={line.role ?? undefined}
      >
        {who}
      </b>{' '}
      <span>{line.text}</span>
    </p>
  );
}

function Log({ session }: { session: Session }): JSX.Element {
  const [count, setCount] = useState(PAGE_LINES);
  const isChoiceOpen = useComputed(() => Boolean(session.picture.value.dialogue?.options.length)).value;
  const log = session.log.value;
  // The open choice has its own card.
  const asking = isChoiceOpen ? log.findLast(({ kind }) => kind === 'choice') : undefined;
  // A line never changes, so the same element is handed back and is not drawn again. Only those on show are kept.
  const drawn = useRef(new Map<LogLine, JSX.Element>());
  const draw = (line: LogLine): JSX.Element =>
    drawn.current.get(line) ?? <Line key={line.serial} session={session} line={line} />;
  const shown = log.slice(-count).filter((line) => line !== asking);
  drawn.current = new Map(shown.map((line) => [line, draw(line)]));
  return (
    <div class="log" role="log" aria-live="off" aria-label="Crew log" tabIndex={0}>
      <div>
        {log.length > count && (
          <button type="button" class="link" onClick={() => setCount(2 * count)}>
            Earlier lines
          </button>
        )}
        {[...drawn.current.values()]}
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
  const { dialogue, pending } = session.picture.value;
  if (!dialogue?.options.length) return null;
  const { speaker, secondsLeft, secondsAllowed, waiting } = dialogue;
  return (
    <div class="choice-card" role="group" aria-label="Decision" key={dialogue.serial}>
      <p role="alert">
        <b data-voice={voiceOf(speaker.name, speaker.color)}>{speaker.name}</b> <small>{speaker.role}</small>
        <span>{dialogue.text}</span>
      </p>
      <Options session={session} dialogue={dialogue} />
      <p class="countdown">
        {session.pace.value.paused && pending.includes(ANSWER_PENDING) ? (
          'Your answer goes out when the clock runs'
        ) : secondsLeft === null || secondsAllowed === null ? (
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
