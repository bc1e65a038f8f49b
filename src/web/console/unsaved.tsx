import type { JSX } from 'preact';
import type { Session } from './session.js';

export function Unsaved({ unsaved, send }: Pick<Session, 'unsaved' | 'send'>): JSX.Element | null {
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
