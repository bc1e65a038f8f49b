import type { JSX } from 'preact';
import { formatClock, formatNm } from '../../math/format.js';
import { distanceNm } from '../../math/geometry.js';
import type { ObjectiveView, Picture } from '../../picture/types.js';

type Listed = Pick<ObjectiveView, 'text' | 'status' | 'optional'>;

/** What is still to do, so that it is clear why the mission goes on. */
export function describeProgress(
  { type, place, progress, status }: ObjectiveView,
  { ownship, tracks }: Picture,
  limitS: number | null,
): string {
  const centre = place && ('pos' in place ? place.pos : tracks.find(({ number }) => number === place.track));
  const offNm = place && centre && centre.x !== null ? distanceNm(ownship, centre) - place.nm : 0;
  const parts = [
    // A hold of one second is only a place to get to.
    progress && progress.of > 1 && `${formatClock(progress.seconds)} of ${formatClock(progress.of)}`,
    offNm > 0 && `${formatNm(offNm)} ${type === 'hold' ? 'off station' : 'to go'}`,
    (type === 'protect' || (type === 'survive' && !progress)) &&
      (limitS === null ? 'to the end' : `until ${formatClock(limitS)} at most`),
  ];
  return status === 'active' ? parts.filter(Boolean).join(', ') : '';
}

export const Objectives = <Each extends Listed>({
  objectives,
  noteOn,
}: {
  objectives: readonly Each[];
  noteOn?: (objective: Each) => string;
}): JSX.Element => (
  <ul class="objectives" aria-label="Objectives">
    {objectives.map((objective, index) => (
      <li key={index} class={objective.status}>
        {objective.text}
        {objective.status !== 'active' && <b> {objective.status}</b>}
        <small> {[objective.optional && 'optional', noteOn?.(objective)].filter(Boolean).join(', ')}</small>
      </li>
    ))}
  </ul>
);
