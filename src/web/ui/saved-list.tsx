/** Parts of a list of things that the browser keeps. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export const SavedAt = ({ savedMs }: { savedMs: number }): JSX.Element => (
  <small>{new Date(savedMs).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}</small>
);

/** The second half of a double click or a double tap comes sooner than this. */
const READING_MS = 500;

/** Asks first. No single gesture, whether a double click or a held key, can give the answer as well. */
export function DeleteButton({ onDelete }: { onDelete: () => void }): JSX.Element {
  const [step, setStep] = useState<'idle' | 'asked' | 'ready'>('idle');
  useEffect(() => {
    const timer = step === 'asked' ? setTimeout(() => setStep('ready'), READING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [step]);

  function press({ detail: clickCount }: MouseEvent): void {
    if (clickCount > 1) return;
    if (step === 'idle') setStep('asked');
    if (step === 'ready') onDelete();
  }

  return (
    <button
      type="button"
      class={step === 'idle' ? 'link' : 'link hostile'}
      aria-disabled={step === 'asked'}
      onClick={press}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onBlur={() => setStep('idle')}
    >
      {step === 'idle' ? 'Delete' : 'Delete for good?'}
    </button>
  );
}
