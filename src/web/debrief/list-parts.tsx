/** Small parts that the debrief's lists share. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatClock, formatTrack } from '../../math/format.js';
import type { Belief, Body } from '../../recording/format.js';
import { isOwn } from '../../recording/seek.js';
import { describeClass, sideOf } from '../scope/symbols.js';
import { numberAt } from './track-numbers.js';
import { show, type Playback } from './playback.js';

const FIRST_ROWS = 30;

export const When = ({
  playback,
  time,
  body,
}: {
  playback: Playback;
  time: number;
  body?: Body | undefined;
}): JSX.Element => (
  <button type="button" class="link when" title="Show this moment" onClick={() => show(playback, time, body)}>
    {formatClock(time)}
  </button>
);

export const Believed = ({ belief }: { belief: Belief }): JSX.Element => (
  <>
    <b class={sideOf(belief.displayedClass)}>{describeClass(belief.displayedClass)}</b>, {belief.confidence}%
    {[belief.name, belief.type].map((word) => word && `, ${word}`)}
  </>
);

export function nameOf(body: Body | undefined, time: number): string {
  if (!body) return 'Something';
  if (body.role === 'ownship') return 'Your ship';
  if (isOwn(body)) return 'Your helicopter';
  const track = numberAt(body, time);
  return track === undefined ? body.name : `${formatTrack(track)} ${body.name}`;
}

/** A titled list that shows its first rows, and the rest when asked. Nothing, if it is empty. */
export function Rows<Entry>({
  title,
  entries,
  row,
}: {
  title: string;
  entries: readonly Entry[];
  row: (entry: Entry) => JSX.Element;
}): JSX.Element | null {
  const [count, setCount] = useState(FIRST_ROWS);
  if (entries.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <ul class="rows">
        {entries.slice(0, count).map((entry, index) => (
          <li key={index}>{row(entry)}</li>
        ))}
      </ul>
      {entries.length > count && (
        <button type="button" class="link" onClick={() => setCount(4 * count)}>
          Show more of the {entries.length}
        </button>
      )}
    </section>
  );
}
