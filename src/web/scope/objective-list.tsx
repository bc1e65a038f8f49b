import type { JSX } from 'preact';
import { formatClock, formatNm } from '../../math/format.js';
import { distanceNm } from '../../math/geometry.js';
import type { ObjectiveView, Picture } from '../../picture/types.js';
import type { ObjectivePlace } from './objective-places.js';
import './objective-list.css';

type Listed = Pick<ObjectiveView, 'text' | 'status' | 'optional'>;

function describeCount(
  type: ObjectiveView['type'],
  { destroyed, atLeast }: NonNullable<ObjectiveView['count']>,
): string {
  if (type === 'protect') return `${destroyed} lost`;
  return atLeast === null ? `${destroyed} destroyed` : `${destroyed} of ${atLeast} destroyed`;
}

/** What is still to do, so that it is clear why the mission goes on. */
export function describeProgress(
  { type, place, progress, count, reason, status }: ObjectiveView,
  { ownship, tracks }: Picture,
): string {
  const centre = place && ('pos' in place ? place.pos : tracks.find(({ number }) => number === place.track));
  const offNm = place && centre && centre.x !== null ? distanceNm(ownship, centre) - place.nm : 0;
  const parts = [
    // A hold of one second is only a place to get to.
    progress && progress.of > 1 && `${formatClock(progress.seconds)} of ${formatClock(progress.of)}`,
    count && describeCount(type, count),
    offNm > 0 && `${formatNm(offNm)} ${type === 'hold' ? 'off station' : 'to go'}`,
    (type === 'protect' || (type === 'survive' && !progress)) && 'to the end',
  ];
  return status === 'active' ? parts.filter(Boolean).join(', ') : (reason ?? '');
}

/** The number that marks the objective's place on the scope or the chart. */
const PlaceNumber = ({ place }: { place: ObjectivePlace | undefined }): JSX.Element | null =>
  place ? <span class="place-number">{place.number}</span> : null;

export const Objectives = <Each extends Listed>({
  objectives,
  noteOn,
  places = [],
}: {
  objectives: readonly Each[];
  noteOn?: (objective: Each) => string;
  places?: readonly ObjectivePlace[];
}): JSX.Element => (
  <ul class="objectives" aria-label="Objectives">
    {objectives.map((objective, index) => (
      <li key={index} class={objective.status}>
        <PlaceNumber place={places.find((place) => place.objective === (objective as Listed))} />
        {objective.text}
        {objective.status !== 'active' && <b> {objective.status}</b>}
        <small> {[objective.optional && 'optional', noteOn?.(objective)].filter(Boolean).join(', ')}</small>
      </li>
    ))}
  </ul>
);
