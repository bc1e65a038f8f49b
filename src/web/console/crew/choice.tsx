/** The choice that is open: its card, and the banner that stands for it on a small screen's other tabs. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatWait } from '../../../math/format.js';
import type { DialogueView } from '../../../picture/types.js';
import { CHOICE_GUARD_MS, type Press } from './choice-guard.js';
import { choose } from '../keys.js';
import { MoreBelow } from '../more-below.js';
import type { Session } from '../session.js';
import { speakerColourOf } from './speaker-style.js';

export interface Pressable {
  readonly session: Session;
  readonly pressOf: (click: MouseEvent) => Press;
}

interface Asked {
  readonly session: Session;
  readonly dialogue: DialogueView;
}

const Question = ({ dialogue: { speaker, text } }: Pick<Asked, 'dialogue'>): JSX.Element => (
  <p role="alert">
    <b data-voice={speakerColourOf(speaker.name, speaker.color)}>{speaker.name}</b>{' '}
    <small>{speaker.role}</small> <span>{text}</span>
  </p>
);

/** The time that is left, and what happens when it runs out. */
function Countdown({
  session: { pace, picture },
  dialogue,
  children,
}: Asked & { children?: ComponentChildren }): JSX.Element {
  const { options, secondsLeft, secondsAllowed, waiting } = dialogue;
  const byDefault = options.find(({ isDefault }) => isDefault);
  return (
    <span class="countdown">
      {pace.value.paused && picture.value.waiting.some(({ answers }) => answers) ? (
        <span>Your answer goes out when the clock runs</span>
      ) : secondsLeft === null || secondsAllowed === null ? (
        <span>Waiting for your answer</span>
      ) : (
        <>
          <progress aria-label="Time to answer" max={secondsAllowed} value={secondsLeft} />
          <b>{formatWait(secondsLeft)}</b>
          <span>{byDefault && `Default: ${byDefault.text}`}</span>
        </>
      )}
      {waiting > 0 && <small title="More are waiting to speak.">+{waiting}</small>}
      {children}
    </span>
  );
}

/** Starts the guard on mounting, on unmounting and whenever `shape` changes. True while it lasts. */
function useGuard(session: Session, shape: number): boolean {
  const [settled, setSettled] = useState<number | null>(null);
  useLayoutEffect(() => {
    session.choiceChangedMs = performance.now();
    const timer = setTimeout(() => setSettled(shape), CHOICE_GUARD_MS);
    return () => {
      clearTimeout(timer);
      session.choiceChangedMs = performance.now();
    };
  }, [session, shape]);
  return settled !== shape;
}

function Card({ session, pressOf, dialogue }: Pressable & Asked): JSX.Element {
  // A reason keeps its room once it has been shown, so that the options below do not move up.
  const reasons = useRef(new Map<string, string>()).current;
  for (const { id, refusal } of dialogue.options) if (refusal) reasons.set(id, refusal.reason);
  const list = useRef<HTMLDivElement>(null);
  const isGuarded = useGuard(session, reasons.size);
  return (
    <div class="choice-card" role="group" aria-label="Decision" data-guarded={isGuarded}>
      <div ref={list} class="options">
        <Question dialogue={dialogue} />
        {dialogue.options.map(({ id, text, isDefault, refusal }, index) => (
          <button
            key={id}
            type="button"
            class="control option"
            aria-disabled={refusal || isGuarded ? true : undefined}
            onClick={(click) => choose(session, id, pressOf(click))}
          >
            <kbd>{index + 1}</kbd>
            <span>
              {text}
              {isDefault && <em> (default)</em>}
              {reasons.has(id) && <small data-lifted={!refusal}>{reasons.get(id)}</small>}
            </span>
          </button>
        ))}
      </div>
      <Countdown session={session} dialogue={dialogue}>
        <MoreBelow box={list} items=".option" total={dialogue.options.length} />
      </Countdown>
    </div>
  );
}

export function Choice(props: Pressable): JSX.Element | null {
  const { dialogue } = props.session.picture.value;
  return dialogue?.options.length ? <Card key={dialogue.serial} {...props} dialogue={dialogue} /> : null;
}

/** The banner covers the objectives. A tap only opens the Crew tab, so a stray tap cannot answer the choice. */
export function ChoiceBanner({ session }: { session: Session }): JSX.Element | null {
  const { dialogue } = session.picture.value;
  if (!dialogue?.options.length || session.tab.value === 'crew') return null;
  return (
    <div
      key={dialogue.serial}
      class="choice-banner"
      role="group"
      aria-label="Decision"
      onClick={() => (session.tab.value = 'crew')}
    >
      <Question dialogue={dialogue} />
      <Countdown session={session} dialogue={dialogue} />
    </div>
  );
}
