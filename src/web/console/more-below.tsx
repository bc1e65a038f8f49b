/** Says how much of a scrolling list is out of sight, since many browsers draw no scroll bar until it is used. */
import type { JSX, RefObject } from 'preact';
import { useState } from 'preact/hooks';
import { useListeners } from '../ui/use-listeners.js';

/** An item that has lost only its border can still be read. */
const SLACK_PX = 3;

interface Props {
  readonly box: RefObject<HTMLElement | null>;
  /** The selector of the items in `box`. */
  readonly items: string;
  /** How many items there are, so that new ones are watched too. */
  readonly total: number;
}

function itemsBelow(box: HTMLElement, items: string): Element[] {
  const footPx = box.getBoundingClientRect().bottom + SLACK_PX;
  return [...box.querySelectorAll(items)].filter((item) => item.getBoundingClientRect().bottom > footPx);
}

/** It is for the eye and the pointer alone. The keyboard scrolls the list itself, and a screen reader reads all of it. */
export function MoreBelow({ box, items, total }: Props): JSX.Element {
  const [count, setCount] = useState(0);
  useListeners(
    (signal) => {
      const list = box.current;
      if (!list) return;
      const recount = (): void => setCount(itemsBelow(list, items).length);
      const watcher = new ResizeObserver(recount);
      for (const element of [list, ...list.querySelectorAll(items)]) watcher.observe(element);
      list.addEventListener('scroll', recount, { signal });
      signal.addEventListener('abort', () => watcher.disconnect());
    },
    [box, items, total],
  );
  const showNext = (): void =>
    box.current ? itemsBelow(box.current, items)[0]?.scrollIntoView({ block: 'nearest' }) : undefined;
  return (
    <small class="more-below" aria-hidden data-count={count} onClick={showNext}>
      ▼{count} more
    </small>
  );
}
