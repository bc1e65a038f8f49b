/** How the console is laid out in the room that it has, and which panel a small screen shows. */

/** `wide` has three columns. In the others the panels take turns on tabs, and `cramped` folds its bars into more rows. */
export type Layout = 'wide' | 'compact' | 'cramped';

/** These are at the usual text size. */
const LEAST_WIDE = { widthPx: 1100, heightPx: 520 };
const LEAST_COMPACT_WIDTH_PX = 350;

export function layoutFor(widthPx: number, heightPx: number, textScale: number): Layout {
  if (widthPx < LEAST_COMPACT_WIDTH_PX * textScale) return 'cramped';
  const fits = widthPx >= LEAST_WIDE.widthPx * textScale && heightPx >= LEAST_WIDE.heightPx * textScale;
  return fits ? 'wide' : 'compact';
}

export const TABS = {
  crew: 'Crew',
  tracks: 'Tracks',
  detail: 'Detail',
  orders: 'Orders',
  ship: 'Ship',
  status: 'Status',
};

export type Tab = keyof typeof TABS;

/** A new choice changes the tab only from Detail. The others have controls that the player may be about to tap. */
export const tabOnChoice = (tab: Tab): Tab => (tab === 'detail' ? 'crew' : tab);
