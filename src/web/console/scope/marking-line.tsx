import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatTrackNumber } from '../../../math/format.js';
import { describeMeasure, startOf } from '../orders/measure.js';
import type { Session } from '../session.js';

/** What to do while a place is being chosen, and then what the line to it measures. */
export function MarkingLine({ session }: { session: Session }): JSX.Element | null {
  const [marking, picture] = [session.marking.value, session.picture.value];
  const measure = marking?.mark && describeMeasure(startOf(marking, picture), marking.mark, picture);
  // It is read out when the mark is moved, and not anew as the ships go.
  const spoken = useMemo(() => measure, [marking]);
  if (!marking) return null;
  const { purpose, from } = marking;
  const what =
    typeof purpose === 'number' ? `where ${formatTrackNumber(purpose)} should go` : 'where to steer';
  if (!measure)
    return (
      <p>
        {purpose === 'ruler'
          ? `Pick a place to measure to${from ? '' : ', drag between two,'} or use the arrows.`
          : `Choose ${what}: on the scope, or with the arrows.`}
      </p>
    );
  return (
    <p>
      <span aria-hidden="true">{measure}.</span>
      <span class="unseen">{spoken}.</span>
      <small class="key-hint">
        {purpose === 'ruler' ? 'Enter measures on from there; Esc ends.' : 'Enter sets it.'}
      </small>
    </p>
  );
}
