/** Shape gives the side and the domain, so that colour is never the only sign. A broken outline means probable. */
import type { JSX } from 'preact';
import type { DisplayedClass, TrackView } from '../../picture/types.js';

export type Side = 'unknown' | 'friendly' | 'neutral' | 'hostile' | 'clutter';

export const sideOf = (displayed: DisplayedClass): Side => displayed.split('-').at(-1) as Side;

export const isProbable = (displayed: DisplayedClass): boolean => displayed.startsWith('probable');

export const isClutter = ({ displayedClass }: TrackView): boolean => displayedClass === 'clutter';
export const isFaded = ({ ignored, status }: TrackView): boolean =>
  ignored || status === 'stale' || status === 'destroyed';

export const describeClass = (displayed: DisplayedClass): string => displayed.replace('-', ' ');

/** SVG paths about the origin, in pixels. What flies is the top half of a frame, and what dives is the bottom. */
const FRAMES: Record<Exclude<Side, 'clutter'>, { whole: string; top: string; bottom: string }> = {
  friendly: {
    whole: 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0Z',
    top: 'M-8 4V0a8 8 0 0 1 16 0V4',
    bottom: 'M-8-4V0a8 8 0 0 0 16 0V-4',
  },
  neutral: { whole: 'M-7-7H7V7H-7Z', top: 'M-7 4V-8H7V4', bottom: 'M-7-4V8H7V-4' },
  hostile: { whole: 'M0-10L10 0L0 10L-10 0Z', top: 'M-8 4V-2L0-10L8-2V4', bottom: 'M-8-4V2L0 10L8 2V-4' },
  unknown: {
    whole: 'M-4.5-4.5a4.5 4.5 0 0 1 9 0a4.5 4.5 0 0 1 0 9a4.5 4.5 0 0 1-9 0a4.5 4.5 0 0 1 0-9Z',
    top: 'M-4.5 4.5a4.5 4.5 0 0 1 0-9a4.5 4.5 0 0 1 9 0a4.5 4.5 0 0 1 0 9',
    bottom: 'M-4.5-4.5a4.5 4.5 0 0 0 0 9a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0 0-9',
  },
};

const BEARING = 'M0-8L7 5H-7Z';
const CHUNK = 'M-1.5-1.5h3v3h-3Z';
const WRECK = 'M-6-6L6 6M6-6L-6 6';

export type Symbolic = Pick<TrackView, 'displayedClass' | 'symbol' | 'status'>;

export function pathOf({ displayedClass, symbol, status }: Symbolic): string {
  if (status === 'destroyed') return WRECK;
  if (status === 'bearing') return BEARING;
  const side = sideOf(displayedClass);
  if (side === 'clutter') return CHUNK;
  const { whole, top, bottom } = FRAMES[side];
  switch (symbol) {
    case 'air':
      return top;
    case 'missile':
      return `${top}M0-4V7`;
    case 'subsurface':
      return bottom;
    case 'land':
      return `${whole}M-10 11H10`;
    default:
      return whole;
  }
}

export const TrackSymbol = ({ of }: { of: Symbolic }): JSX.Element => (
  <svg class={`symbol ${sideOf(of.displayedClass)}`} viewBox="-12 -12 24 24" aria-hidden="true">
    <path d={pathOf(of)} stroke-dasharray={isProbable(of.displayedClass) ? '3 2' : undefined} />
  </svg>
);
