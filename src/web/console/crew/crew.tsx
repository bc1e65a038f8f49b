/** The crew's log, and the choice that is open. */
import type { JSX } from 'preact';
import { useComputed } from '@preact/signals';
import { useCallback, useRef, useState } from 'preact/hooks';
import { formatClock } from '../../../math/format.js';
import { Choice, type Pressable } from './choice.js';
import { clickPress, isDeliberate } from './choice-guard.js';
import { withoutRepeated, type LogLine } from './log.js';
import { selectAndShow, type Session } from '../session.js';
import { speakerColourOf } from './speaker-style.js';

const PAGE_LINES = 150;

function Line({ session, pressOf, line }: Pressable & { line: LogLine }): JSX.Element {
  const { track, kind, time, who } = line;
  // The log takes the place of a choice that has closed.
  const find = (click: MouseEvent): void => {
    if (track !== null && isDeliberate(pressOf(click), session.choiceChangedMs))
      selectAndShow(session, track);
  };
  return (
    <p class="line" data-kind={kind} data-urgent={line.urgent} data-track={track ?? undefined} onClick={find}>
      <time>{formatClock(time)}</time>{' '}
      <b
        data-voice={kind === 'line' || kind === 'choice' ? speakerColourOf(who, line.color) : line.color}
        title={line.role ?? undefined}
      >
        {who}
      </b>{' '}
      <span>{line.text}</span>
      {line.times > 1 && <small> ({line.times} times)</small>}
    </p>
  );
}

function Log({ session, pressOf }: Pressable): JSX.Element {
  const [count, setCount] = useState(PAGE_LINES);
  const isChoiceOpen = useComputed(() => Boolean(session.picture.value.dialogue?.options.length)).value;
  const log = session.log.value;
  // The open choice has its own card.
  const asking = isChoiceOpen ? log.findLast(({ kind }) => kind === 'choice') : undefined;
  // A line never changes, so the same element is handed back and is not drawn again. Only those on show are kept.
  const drawn = useRef(new Map<LogLine, JSX.Element>());
  const draw = (line: LogLine): JSX.Element =>
    drawn.current.get(line) ?? <Line key={line.serial} session={session} pressOf={pressOf} line={line} />;
  const shown = withoutRepeated(log.slice(-count)).filter((line) => line !== asking);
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

export function Crew({ session }: { session: Session }): JSX.Element {
  const downMs = useRef(0);
  const pressOf = useCallback((click: MouseEvent) => clickPress(click, downMs.current), []);
  return (
    <section
      class="panel crew"
      aria-label="Crew"
      onPointerDown={({ timeStamp }) => (downMs.current = timeStamp)}
    >
      <Log session={session} pressOf={pressOf} />
      <Choice session={session} pressOf={pressOf} />
    </section>
  );
}
