/** Keeps the track list still under a pointer, and otherwise shows the tracks that the crew is speaking of. */
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TrackView } from '../../../picture/types.js';
import { trackIn } from '../../scope/find-track.js';
import type { Session } from '../session.js';
import { holdOrder, listed, topRowShowing, type Sorting } from './track-list.js';

/** A pointer that has rested this long is not about to click. */
const HOLD_MS = 3000;

interface Rows {
  /** A row has no track if that has gone while the list was held. */
  readonly rows: readonly { readonly number: number; readonly track: TrackView | undefined }[];
  /** To be spread on the table's body. */
  readonly holding: Record<
    'onPointerMove' | 'onPointerDown' | 'onPointerLeave',
    (event: PointerEvent) => void
  >;
}

function useHold(): [isHeld: boolean, holding: Rows['holding']] {
  const [isHeld, setHeld] = useState(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  function hold(): void {
    setHeld(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setHeld(false), HOLD_MS);
  }
  // Touch fires a leave event whenever the finger is lifted.
  const onPointerLeave = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'touch') setHeld(false);
  };
  return [isHeld, { onPointerMove: hold, onPointerDown: hold, onPointerLeave }];
}

/** False if they cannot all be shown at once. `scrollIntoView` would move a phone's whole page as well. */
function scrollToRows(list: HTMLElement, rows: readonly number[]): boolean {
  const heightOf = (part: string): number => list.querySelector(part)?.getBoundingClientRect().height ?? 0;
  const rowPx = heightOf('tbody tr');
  const top = topRowShowing(rows, list.scrollTop / rowPx, (list.clientHeight - heightOf('thead')) / rowPx);
  if (top !== null) list.scrollTop = top * rowPx;
  return top !== null;
}

export function useRows(session: Session, sorting: Sorting, list: RefObject<HTMLElement | null>): Rows {
  const picture = session.picture.value;
  const { serial, focus, options } = picture.dialogue ?? {};
  const spokenOf = focus?.tracks ?? [];
  const [isHeld, holding] = useHold();
  /** These two are serials of what the crew has said. */
  const [gatheredFor, setGatheredFor] = useState<number>();
  const scrolledFor = useRef<number>(undefined);

  const tracks = listed(picture, sorting, gatheredFor === serial ? spokenOf : []);
  const byNumber = new Map(tracks.map((track) => [track.number, track]));
  const shown = useRef<readonly number[]>([]);
  shown.current = holdOrder(isHeld ? shown.current : [], [...byNumber.keys()]);

  // On a small screen the list has no height until its tab is opened.
  useLayoutEffect(() => {
    if (isHeld || scrolledFor.current === serial || !list.current?.clientHeight) return;
    scrolledFor.current = serial;
    const rows = shown.current.flatMap((number, row) => (spokenOf.includes(number) ? row : []));
    if (rows.length === 0 || scrollToRows(list.current, rows)) return;
    // Rows are reordered only for an open choice, and not for an ordinary line.
    if (options?.length) setGatheredFor(serial);
    scrollToRows(list.current, options?.length ? [0] : rows.slice(0, 1));
  }, [serial, isHeld, session.tab.value]);

  return {
    rows: shown.current.map((number) => ({
      number,
      track: byNumber.get(number) ?? trackIn(picture, number),
    })),
    holding,
  };
}
