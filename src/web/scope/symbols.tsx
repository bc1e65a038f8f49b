/** Shape gives the side and the domain, so that colour is never the only sign. A broken outline means probable. */
import type { JSX } from 'preact';
import type { DisplayedClass, TrackView } from '../../picture/types.js';
import frames from './frames.json';

export type Side = 'unknown' | 'friendly' | 'neutral' | 'hostile' | 'clutter';

export const sideOf = (displayed: DisplayedClass): Side => displayed.split('-').at(-1) as Side;

export const isProbable = (displayed: DisplayedClass): boolean => displayed.startsWith('probable');

export const isClutter = ({ displayedClass }: TrackView): boolean => displayedClass === 'clutter';
export const isFaded = ({ ignored, status }: TrackView): boolean =>
  ignored || status === 'stale' || status === 'destroyed';

export const describeClass = (displayed: DisplayedClass): string => displayed.replace('-', ' ');

/** Every path is in milsymbol's square, which is this wide. */
export const FRAME_UNITS = 200;
export const FRAME_STROKE = 13;
export const PROBABLE_DASH = [26, 17];

const BEARING = 'M100 40L152 138H48Z';
const CHUNK = 'M90 90h20v20h-20Z';
const WRECK = 'M55 55L145 145M145 55L55 145';

export type Symbolic = Pick<TrackView, 'displayedClass' | 'symbol' | 'status'>;

/** The outline, and then any icon inside it. */
export function pathsOf({ displayedClass, symbol, status }: Symbolic): readonly string[] {
  const side = sideOf(displayedClass);
  if (status === 'destroyed' || status === 'bearing') return [status === 'bearing' ? BEARING : WRECK];
  return side === 'clutter' ? [CHUNK] : frames[side][symbol];
}

export function TrackSymbol({ of }: { of: Symbolic }): JSX.Element {
  const [outline, icon] = pathsOf(of);
  return (
    <svg
      class={`symbol ${sideOf(of.displayedClass)}`}
      viewBox={`0 0 ${FRAME_UNITS} ${FRAME_UNITS}`}
      aria-hidden="true"
    >
      <path
        d={outline}
        stroke-width={FRAME_STROKE}
        stroke-dasharray={isProbable(of.displayedClass) ? PROBABLE_DASH.join() : undefined}
      />
      {icon && <path d={icon} fill="currentColor" />}
    </svg>
  );
}
