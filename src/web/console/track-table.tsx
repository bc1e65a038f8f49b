import type { JSX } from 'preact';
import { formatBearing, formatTrackNumber } from '../../math/format.js';
import type { Picture, TrackView } from '../../picture/types.js';
import { mostPressing } from './attention.js';
import { select, type Session } from './session.js';
import { describeClass, isClutter, isFaded, sideOf, TrackSymbol } from './symbols.js';

/** Nobody reads more, and each row is redrawn ten times a second. */
const MOST_ROWS = 40;

const isInbound = ({ munition, status }: TrackView): number => Number(munition && status !== 'destroyed');

/** Weapons first and clutter last, and then by number, so that a row seldom moves from under the pointer. */
const listed = (picture: Picture): TrackView[] =>
  mostPressing(picture, MOST_ROWS).sort(
    (a, b) =>
      isInbound(b) - isInbound(a) || Number(isClutter(a)) - Number(isClutter(b)) || a.number - b.number,
  );

const figure = (nm: number | null): string => (nm === null ? '–' : nm.toFixed(nm < 100 ? 1 : 0));

function Row({ session, track }: { session: Session; track: TrackView }): JSX.Element {
  const { selected, dialogue } = session.picture.value;
  const { number, displayedClass, status } = track;
  const isLive = status !== 'destroyed';
  return (
    <tr
      class={isFaded(track) ? 'faded' : sideOf(displayedClass)}
      aria-current={number === selected}
      data-focus={dialogue?.focus.tracks.includes(number) ?? false}
      onClick={() => select(session, number)}
      // Only a real move counts: a row that slides under a resting pointer must not take over the readout.
      onPointerMove={({ movementX, movementY }) => {
        if (movementX || movementY) session.hovered.value = number;
      }}
      onPointerLeave={() => (session.hovered.value = null)}
    >
      <th scope="row">
        <button
          type="button"
          aria-label={`${formatTrackNumber(number)} ${track.name ?? ''}, ${describeClass(displayedClass)}`}
        >
          <TrackSymbol of={track} />
          {formatTrackNumber(number)}{' '}
          <span>
            {track.name ??
              track.type ??
              track.background ??
              (track.range === null ? 'bearing only' : track.domain)}
          </span>
        </button>
      </th>
      <td>{formatBearing(track.bearing)}</td>
      <td>{figure(track.range)}</td>
      <td>{figure(isLive ? track.closestRange : null)}</td>
    </tr>
  );
}

export function TrackTable({ session }: { session: Session }): JSX.Element {
  const picture = session.picture.value;
  const rows = listed(picture);
  const unlisted = picture.tracks.length - rows.length;
  return (
    <section class="panel tracks" aria-label="Track list">
      <table aria-label="Tracks">
        <thead>
          <tr>
            <th scope="col">Track</th>
            <th scope="col">
              <abbr title="Bearing, in degrees true">Brg</abbr>
            </th>
            <th scope="col">
              <abbr title="Range, in nautical miles">Rng</abbr>
            </th>
            <th scope="col">
              <abbr title="Closest point of approach, in nautical miles">CPA</abbr>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((track) => (
            <Row key={track.number} session={session} track={track} />
          ))}
        </tbody>
      </table>
      {picture.tracks.length === 0 && <p class="hint">Nothing is on the scope.</p>}
      {unlisted > 0 && <p class="hint">{unlisted} more are on the scope, farther out.</p>}
    </section>
  );
}
