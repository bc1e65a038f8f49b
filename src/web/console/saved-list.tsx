/** Parts of a list of things that the browser keeps. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

export const SavedAt = ({ savedMs }: { savedMs: number }): JSX.Element => (
  <small>{new Date(savedMs).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}</small>
);

export function DeleteButton({ onDelete }: { onDelete: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <button
      type="button"
      class={isAsking ? 'link hostile' : 'link'}
      onClick={() => (isAsking ? onDelete() : setAsking(true))}
      onBlur={() => setAsking(false)}
    >
      {isAsking ? 'Delete for good?' : 'Delete'}
    </button>
  );
}
