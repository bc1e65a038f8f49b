/** Each contact as it was believed over time, beside what it was, and when that could have been known. */
import type { JSX, TargetedMouseEvent } from 'preact';
import { formatTrack } from '../../math/format.js';
import type { Body, Log } from '../../recording/format.js';
import { isOwn } from '../../recording/seek.js';
import { sideOf } from '../scope/symbols.js';
import { climbsOf } from './heights.js';
import { describeNumbers, numberingsOf } from './track-numbers.js';
import { Believed, Rows, When } from './list-parts.js';
import { show, type Playback } from './playback.js';

const LEAST_HEIGHT = 8;

const Cursor = ({ playback: { time, log } }: { playback: Playback }): JSX.Element => (
  <i style={{ left: `${(100 * time.value) / Math.max(log.time, 1)}%` }} />
);

/** Colour is the believed side, height the confidence, and a faint stretch is one in which it was not held. */
function Strip({ playback, body }: { playback: Playback; body: Body }): JSX.Element {
  const { beliefs, evidence, contradiction } = body;
  const { time: wholeS } = playback.log;
  const seek = ({ currentTarget, clientX }: TargetedMouseEvent<HTMLElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    show(playback, (wholeS * (clientX - left)) / width, body);
  };
  return (
    <div class="belief-strip" onClick={seek}>
      <svg
        viewBox={`0 0 ${Math.max(wholeS, 1)} 100`}
        preserveAspectRatio="none"
        role="img"
        aria-label="Believed class and confidence over time"
      >
        {beliefs.map(({ time, status, confidence, displayedClass }, index) => {
          const height = Math.max(LEAST_HEIGHT, confidence);
          return (
            status !== 'dropped' &&
            status !== 'destroyed' && (
              <rect
                key={index}
                class={sideOf(displayedClass)}
                opacity={status === 'held' ? 0.7 : 0.3}
                x={time}
                width={(beliefs[index + 1]?.time ?? wholeS) - time}
                y={100 - height}
                height={height}
              />
            )
          );
        })}
        {evidence.map(({ time, isUntrue }, index) => (
          <path key={index} class={isUntrue ? 'hostile' : 'faded'} d={`M${time} 0V35`} />
        ))}
        {contradiction && <path class="unknown" d={`M${contradiction.time} 0V100`} />}
      </svg>
      <Cursor playback={playback} />
    </div>
  );
}

/** In order of time. What the player could have acted on is bright, and what the scope could not show is plain. */
function Hindsight({ playback, body }: { playback: Playback; body: Body }): JSX.Element {
  const {
    role,
    covers,
    beliefs,
    contradiction,
    opening,
    tells = [],
    hidden = [],
    finds = [],
    end,
    carrier,
  } = body;
  const chances = [contradiction, opening, ...tells].filter((moment) => moment !== null);
  const left = end?.hasLeft
    ? [{ time: end.time, text: carrier === undefined ? 'It left the area.' : 'It landed on its ship.' }]
    : [];
  const moments = [...chances, ...hidden, ...finds, ...climbsOf(body), ...left].sort(
    (a, b) => a.time - b.time,
  );
  return (
    <>
      {chances.length === 0 && role === 'contact' && covers.length > 0 && beliefs.length > 0 && (
        <p class="hindsight">It was never within reach of an order that would have settled what it was.</p>
      )}
      {moments.map((moment, index) => (
        <p key={index} class={chances.includes(moment) ? 'hindsight' : undefined}>
          <When playback={playback} time={moment.time} body={body} /> {moment.text}
        </p>
      ))}
    </>
  );
}

function Contact({ playback, body }: { playback: Playback; body: Body }): JSX.Element {
  const { name, allegiance, type, covers, end, evidence, beliefs, opinions } = body;
  const last = beliefs.at(-1);
  const [first, ...later] = numberingsOf(body);
  const heading = first && describeNumbers(body);
  const disguises = [...new Set(covers.map(({ text }) => text).filter(Boolean))];
  return (
    <article class="contact" aria-label={heading ?? name}>
      <div>
        <h3>{heading ?? 'Never detected'}</h3>
        <p>
          <small>It was</small> <b class={allegiance}>{allegiance}</b>,{' '}
          {[name, type, end?.isDestroyed && 'destroyed'].filter(Boolean).join(', ')}
        </p>
        {later.map(({ time, track }) => (
          <p key={track}>
            <When playback={playback} time={time} body={body} /> Found again, as {formatTrack(track)}
          </p>
        ))}
        {disguises.length > 0 && <p class="unknown">Passing as {disguises.join(', then ')}</p>}
        {last && (
          <p>
            <small>You last had</small> <Believed belief={last} />
          </p>
        )}
        <Hindsight playback={playback} body={body} />
      </div>
      <div>
        {last && <Strip playback={playback} body={body} />}
        <ul>
          {evidence.map(({ time, source, says, isUntrue }, index) => (
            <li key={index}>
              <When playback={playback} time={time} body={body} /> {source}: {says}{' '}
              {isUntrue && <b class="hostile">(untrue)</b>}
            </li>
          ))}
        </ul>
        {opinions?.some(({ hold }) => hold !== 'none') && (
          <details>
            <summary>What it believed of you</summary>
            {opinions.map(({ time, text }, index) => (
              <p key={index}>
                <When playback={playback} time={time} body={body} /> It {text}
              </p>
            ))}
          </details>
        )}
      </div>
    </article>
  );
}

const firstTrack = ({ beliefs }: Body): number => beliefs[0]?.track ?? Number.MAX_SAFE_INTEGER;

/** A decoy that was tracked is among them, since it was taken for a ship. */
const contactsOf = ({ bodies }: Log): Body[] =>
  bodies
    .filter((body) => !isOwn(body))
    .filter(({ role, beliefs }) => role === 'contact' || (role === 'decoy' && beliefs.length > 0))
    .sort((a, b) => firstTrack(a) - firstTrack(b));

export const Contacts = ({ playback }: { playback: Playback }): JSX.Element => (
  <Rows
    title="Contacts"
    entries={contactsOf(playback.log)}
    row={(body) => <Contact playback={playback} body={body} />}
  />
);
