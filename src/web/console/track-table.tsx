import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatBearing, formatTrackNumber } from '../../math/format.js';
import type { Picture, TrackView } from '../../picture/types.js';
import { mostPressing } from './attention.js';
import { Control } from './control.js';
import { select, type Session } from './session.js';
import { describeClass, isClutter, isFaded, sideOf, TrackSymbol } from './symbols.js';

const isInbound = ({ munition, status }: TrackView): number => Number(munition && status !== 'destroyed');

const COLUMNS = [
  { name: 'Track', about: 'Track number', figure: ({ number }: TrackView) => number },
  { name: 'Brg', about: 'Bearing, in degrees true', figure: ({ bearing }: TrackView) => bearing },
  { name: 'Rng', about: 'Range, in nautical miles', figure: ({ range }: TrackView) => range },
  { name: 'Kt', about: 'Speed, in knots', figure: ({ speed }: TrackView) => speed },
  {
    name: 'CPA',
    about: 'Closest point of approach, in nautical miles',
    figure: ({ closestRange }: TrackView) => closestRange,
  },
];
const UNKNOWN = Number.MAX_SAFE_INTEGER;

interface Sorting {
  readonly column: number;
  readonly way: 1 | -1;
}

/** Weapons come first, and what is faded, wrecked or clutter last, however it is sorted. */
function listed(picture: Picture, { column, way }: Sorting): TrackView[] {
  const figureOf = (track: TrackView): number => way * (COLUMNS[column]?.figure(track) ?? way * UNKNOWN);
  return mostPressing(picture).toSorted(
    (a, b) =>
      isInbound(b) - isInbound(a) ||
      Number(isClutter(a)) - Number(isClutter(b)) ||
      Number(a.status === 'destroyed') - Number(b.status === 'destroyed') ||
      Number(isFaded(a)) - Number(isFaded(b)) ||
      figureOf(a) - figureOf(b) ||
      a.number - b.number,
  );
}

function Headings({
  sorting: { column, way },
  onSort,
}: {
  sorting: Sorting;
  onSort: (sorting: Sorting) => void;
}): JSX.Element {
  return (
    <tr>
      {COLUMNS.map(({ name, about }, index) => (
        <th
          key={name}
          scope="col"
          aria-sort={index === column ? (way > 0 ? 'ascending' : 'descending') : undefined}
        >
          <Control
            label={name}
            class="heading"
            does={`${about}. Sorts the list by this.`}
            onPress={() => onSort({ column: index, way: index === column && way > 0 ? -1 : 1 })}
          >
            {name}
            {index === column && (way > 0 ? '↑' : '↓')}
          </Control>
        </th>
      ))}
    </tr>
  );
}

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
            {track.background ??
              track.name ??
              track.type ??
              (track.range === null ? 'bearing only' : track.domain)}
          </span>
        </button>
      </th>
      <td>{formatBearing(track.bearing)}</td>
      <td>{figure(track.range)}</td>
      <td>{track.speed === null || !isLive ? '–' : Math.round(track.speed)}</td>
      <td>{figure(isLive ? track.closestRange : null)}</td>
    </tr>
  );
}

/** `scrollIntoView` would move a phone's whole page as well. */
function showFocus(list: HTMLElement | null): void {
  const row = list?.querySelector('[data-focus="true"]')?.getBoundingClientRect();
  if (!list || !row) return;
  const { top, bottom } = list.getBoundingClientRect();
  // The headings cover the first row's worth.
  if (row.bottom > bottom || row.top < top + row.height) list.scrollTop += row.top - top - 2 * row.height;
}

export function TrackTable({ session }: { session: Session }): JSX.Element {
  const picture = session.picture.value;
  const [sorting, setSorting] = useState<Sorting>({ column: 0, way: 1 });
  const headings = useMemo(() => <Headings sorting={sorting} onSort={setSorting} />, [sorting]);
  const list = useRef<HTMLElement>(null);
  // Not while the pointer is there, or a click could land on another track.
  useEffect(
    () => showFocus(list.current?.matches(':hover') ? null : list.current),
    [picture.dialogue?.serial],
  );
  const rows = listed(picture, sorting);
  const unlisted = picture.tracks.length - rows.length;
  return (
    <section ref={list} class="panel tracks" aria-label="Track list">
      <table aria-label="Tracks">
        <thead>{headings}</thead>
        <tbody>
          {rows.map((track) => (
            <Row key={track.number} session={session} track={track} />
          ))}
        </tbody>
      </table>
      {picture.tracks.length === 0 && <p class="hint">Nothing is on the scope.</p>}
      {unlisted > 0 && <p class="hint">{unlisted} more on the scope.</p>}
    </section>
  );
}
