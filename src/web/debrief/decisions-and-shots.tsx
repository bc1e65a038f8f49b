/** What was decided, on what knowledge, and what was fired, at what odds. */
import type { JSX } from 'preact';
import { formatBearing, formatPercent, formatTrack } from '../../math/format.js';
import type { Log } from '../../recording/format.js';
import { beliefBehind } from '../../recording/seek.js';
import { Believed, nameOf, Rows, When } from './list-parts.js';
import type { Playback } from './playback.js';

function Decision({
  playback,
  decision,
}: {
  playback: Playback;
  decision: Log['decisions'][number];
}): JSX.Element {
  const { time, question, answer, timedOut, about } = decision;
  const bodies = about.flatMap((index) => playback.log.bodies[index] ?? []);
  return (
    <div class="dated">
      <When playback={playback} time={time} body={bodies[0]} />
      <div>
        {question !== null && <p class="faded">{question}</p>}
        <p>
          <b>{answer ?? 'Never answered'}</b> {timedOut && <span class="unknown">(timed out)</span>}
        </p>
        {bodies.map((body, index) => {
          const belief = beliefBehind(body, decision);
          return (
            belief && (
              <p key={index}>
                <small>{formatTrack(belief.track)} read</small> <Believed belief={belief} />.{' '}
                <small>It was</small> <span class={body.allegiance}>{body.allegiance}</span>.
              </p>
            )
          );
        })}
      </div>
    </div>
  );
}

export const Decisions = ({ playback }: { playback: Playback }): JSX.Element => (
  <Rows
    title="Decisions"
    entries={playback.log.decisions}
    row={(decision) => <Decision playback={playback} decision={decision} />}
  />
);

function Shot({ playback, shot }: { playback: Playback; shot: Log['shots'][number] }): JSX.Element {
  const { time, shooter, target, aimedAt, bearing, weapon, reckoned, chance, result } = shot;
  const { bodies } = playback.log;
  const [struck, meant] = [bodies[target ?? -1], bodies[aimedAt ?? target ?? -1]];
  const isBlind = bearing !== undefined || !meant;
  const found = struck ? `, and found ${nameOf(struck, time)}` : '';
  const aim = isBlind
    ? `down ${bearing === undefined ? 'a bearing' : `bearing ${formatBearing(bearing)}`}${found}`
    : `at ${nameOf(meant, time)}`;
  const odds = [
    reckoned !== null && `shown ${formatPercent(reckoned)}`,
    chance !== null && `true odds ${formatPercent(chance)}`,
  ].filter(Boolean);
  return (
    <div class="dated">
      <When playback={playback} time={time} body={struck ?? bodies[shooter]} />
      <p>
        {nameOf(bodies[shooter], time)}: {weapon} {aim}
        {aimedAt !== undefined && `, drawn off to ${nameOf(struck, time)}`}.{' '}
        <b class={result === 'hit' ? 'hostile' : 'faded'}>
          {result === 'miss' && !struck ? 'found nothing' : (result ?? 'had not landed')}
        </b>{' '}
        <small>{odds.join(', ')}</small>
      </p>
    </div>
  );
}

export const Shots = ({ playback }: { playback: Playback }): JSX.Element => (
  <Rows title="Shots" entries={playback.log.shots} row={(shot) => <Shot playback={playback} shot={shot} />} />
);
