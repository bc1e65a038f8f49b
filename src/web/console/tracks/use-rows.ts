/** Keeps the track list still while the player uses it, and otherwise shows weapons and what the crew is speaking of. */
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TrackView } from '../../../picture/types.js';
import { trackIn } from '../../scope/find-track.js';
import type { Session } from '../session.js';
import {
  concernsOf,
  holdOrder,
  isTopDue,
  listed,
  topRowShowing,
  type Concerns,
  type Sorting,
} from './track-list.js';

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
  /** For the list itself. */
  readonly onScroll: () => void;
}

function useHold(): [isHeld: boolean, hold: () => void, holding: Rows['holding']] {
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
  return [isHeld, hold, { onPointerMove: hold, onPointerDown: hold, onPointerLeave }];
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
  const concerns = concernsOf(picture);
  const { line, isQuestion, weapons } = concerns;
  const spokenOf = picture.dialogue?.focus.tracks ?? [];
  const [isHeld, hold, holding] = useHold();
  const [gatheredFor, setGatheredFor] = useState<Concerns['line']>();
  const scrolledFor = useRef<Concerns>({ line: undefined, isQuestion: false, weapons: [] });
  /** Where the list last put itself. A scroll to anywhere else is the player's. */
  const scrolledToPx = useRef(0);

  const tracks = listed(picture, sorting, gatheredFor === line ? spokenOf : []);
  const byNumber = new Map(tracks.map((track) => [track.number, track]));
  const shown = useRef<readonly number[]>([]);
  shown.current = holdOrder(isHeld ? shown.current : [], [...byNumber.keys()]);

  // On a small screen the list has no height until its tab is opened.
  useLayoutEffect(() => {
    if (isHeld || !list.current?.clientHeight) return;
    const before = scrolledFor.current;
    scrolledFor.current = concerns;
    const isDue = isTopDue(before, concerns);
    const rows = shown.current.flatMap((number, row) => (spokenOf.includes(number) ? row : []));
    if (!isDue && (before.line === line || rows.length === 0)) return;
    // Nothing that the crew says may scroll a weapon out of view.
    const wanted = isDue || weapons.length > 0 ? [0, ...rows] : rows;
    if (!scrollToRows(list.current, wanted)) {
      // Rows are reordered only for an open choice, and not for an ordinary line.
      if (isQuestion) setGatheredFor(line);
      scrollToRows(list.current, isQuestion ? [0] : wanted.slice(0, 1));
    }
    scrolledToPx.current = list.current.scrollTop;
  }, [line, isQuestion, weapons.join(), isHeld, session.tab.value]);

  function onScroll(): void {
    const topPx = list.current?.scrollTop ?? 0;
    list.current?.toggleAttribute('data-scrolled', topPx > 0);
    if (topPx !== scrolledToPx.current) hold();
  }

  return {
    rows: shown.current.map((number) => ({
      number,
      track: byNumber.get(number) ?? trackIn(picture, number),
    })),
    holding,
    onScroll,
  };
}
