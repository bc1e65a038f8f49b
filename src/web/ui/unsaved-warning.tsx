import type { JSX } from 'preact';
import type { WorkerPort } from './worker-port.js';

export function UnsavedWarning({ unsaved, send }: Pick<WorkerPort, 'unsaved' | 'send'>): JSX.Element | null {
  if (unsaved.value === null) return null;
  return (
    <p class="notice unsaved" role="alert">
      This game is not being saved. {unsaved.value}{' '}
      <button type="button" class="control" onClick={() => send({ type: 'download', what: 'recording' })}>
        Download it
      </button>
    </p>
  );
}
