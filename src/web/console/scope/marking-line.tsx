import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatTrackNumber } from '../../../math/format.js';
import type { Picture } from '../../../picture/types.js';
import { describeMeasure, describeSpan, startOf, type Mark, type Marking } from '../orders/measure.js';
import { directedAircraft } from '../ship/flight.js';
import type { Session } from '../session.js';

function whatToChoose({ purpose }: Marking, picture: Picture): string {
  if (purpose === 'bearing') return 'the bearing to fire down';
  if (purpose === 'aircraft') return `where ${directedAircraft(picture)?.name} should go`;
  return typeof purpose === 'number' ? `where ${formatTrackNumber(purpose)} should go` : 'where to steer';
}

/** The ship's time to run there would mislead, where it is an aircraft or a weapon that goes. */
const describe = (marking: Marking, mark: Mark, picture: Picture): string =>
  marking.purpose === 'aircraft' || marking.purpose === 'bearing'
    ? describeSpan(startOf(marking, picture), mark)
    : describeMeasure(startOf(marking, picture), mark, picture);

/** What to do while a place is being chosen, and then what the line to it measures. */
export function MarkingLine({ session }: { session: Session }): JSX.Element | null {
  const [marking, picture] = [session.marking.value, session.picture.value];
  const measure = marking?.mark && describe(marking, marking.mark, picture);
  // It is read out when the mark is moved, and not anew as the ships go.
  const spoken = useMemo(() => measure, [marking]);
  if (!marking) return null;
  const { purpose, from } = marking;
  if (!measure)
    return (
      <p>
        {purpose === 'ruler'
          ? `Pick a place to measure to${from ? '' : ', drag between two,'} or use the arrows.`
          : `Choose ${whatToChoose(marking, picture)}: on the scope, or with the arrows.`}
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
