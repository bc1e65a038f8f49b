import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { formatBearing, formatTrackNumber } from '../../../math/format.js';
import type { TrackView } from '../../../picture/types.js';
import { Control } from '../../ui/control.js';
import { select, type Session } from '../session.js';
import { describeClass, isFaded, sideOf, TrackSymbol } from '../../scope/symbols.js';
import { emittersOf } from './bearings.js';
import { abbreviateHeight, arrowOf, describeClimb } from './height.js';
import { COLUMNS, type Sorting } from './track-list.js';
import { useRows } from './use-rows.js';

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

/** What the first column holds at its narrowest. A longer label takes two lines of smaller type. */
const MOST_LETTERS_ON_A_LINE = 12;

const figure = (nm: number | null): string => (nm === null ? '–' : nm.toFixed(nm < 100 ? 1 : 0));

function Row({ session, track }: { session: Session; track: TrackView }): JSX.Element {
  const { selected, dialogue } = session.picture.value;
  const { number, displayedClass, status } = track;
  const isLive = status !== 'destroyed';
  const [height, climb] = [abbreviateHeight(track), session.climbs.get(number)];
  const [emitter] = track.range === null ? emittersOf(track) : [];
  const label =
    track.background ?? track.name ?? track.type ?? (track.range === null ? 'bearing only' : track.domain);
  const heightLabel = height ? height + arrowOf(climb) : '';
  const spokenHeight = height
    ? `, ${Math.round(track.altitude ?? 0)} ft ${describeClimb(track, climb)}`.trimEnd()
    : '';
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
          aria-label={`${formatTrackNumber(number)} ${track.name ?? ''}, ${isLive ? describeClass(displayedClass) : 'destroyed'}${spokenHeight}`}
        >
          <TrackSymbol of={track} />
          {formatTrackNumber(number)}{' '}
          <span class={`${label} ${heightLabel}`.trim().length > MOST_LETTERS_ON_A_LINE ? 'long' : ''}>
            {label} {height && <small>{heightLabel}</small>}
          </span>
        </button>
      </th>
      <td>{formatBearing(track.bearing)}</td>
      {emitter ? (
        <td class="emitter" colSpan={3} title={emitter}>
          {emitter}
        </td>
      ) : (
        <>
          <td>{figure(track.range)}</td>
          <td>{track.speed === null || !isLive ? '–' : Math.round(track.speed)}</td>
          <td>{figure(isLive ? track.closestRange : null)}</td>
        </>
      )}
    </tr>
  );
}

const GoneRow = ({ number }: { number: number }): JSX.Element => (
  <tr class="faded">
    <td colSpan={COLUMNS.length}>{formatTrackNumber(number)} is no longer on the scope</td>
  </tr>
);

export function TrackTable({ session }: { session: Session }): JSX.Element {
  const picture = session.picture.value;
  const [sorting, setSorting] = useState<Sorting>({ column: 0, way: 1 });
  const headings = useMemo(() => <Headings sorting={sorting} onSort={setSorting} />, [sorting]);
  const list = useRef<HTMLElement>(null);
  const { rows, holding, onScroll } = useRows(session, sorting, list);
  const unlisted = picture.tracks.length - rows.filter(({ track }) => track).length;
  return (
    <section ref={list} class="panel tracks" aria-label="Track list" onScroll={onScroll}>
      <table aria-label="Tracks">
        <thead>{headings}</thead>
        <tbody {...holding}>
          {rows.map(({ number, track }) =>
            track ? (
              <Row key={number} session={session} track={track} />
            ) : (
              <GoneRow key={number} number={number} />
            ),
          )}
        </tbody>
      </table>
      {picture.tracks.length === 0 && <p class="hint">Nothing is on the scope.</p>}
      {unlisted > 0 && <p class="hint">{unlisted} more on the scope.</p>}
    </section>
  );
}
