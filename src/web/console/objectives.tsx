import type { JSX } from 'preact';
import { formatClock } from '../../math/format.js';
import type { ObjectiveView } from '../../picture/types.js';

export const Objectives = ({
  objectives,
}: {
  objectives: readonly (Pick<ObjectiveView, 'text' | 'status' | 'optional'> & Partial<ObjectiveView>)[];
}): JSX.Element => (
  <ul class="objectives" aria-label="Objectives">
    {objectives.map(({ text, status, optional, progress }, index) => (
      <li key={index} class={status}>
        {text}
        {optional && <small> optional</small>}
        {status !== 'active' && <b> {status}</b>}
        {status === 'active' && progress && (
          <small>
            {' '}
            {formatClock(progress.seconds)} of {formatClock(progress.of)}
          </small>
        )}
      </li>
    ))}
  </ul>
);
