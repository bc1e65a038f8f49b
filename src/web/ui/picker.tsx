/** Takes files from the user's disk, picked or dropped. */
import type { JSX } from 'preact';
import { useListeners } from './use-listeners.js';

/** Anywhere on the page, or the browser would leave it for the file. */
function acceptDrops(onOpen: (files: File[]) => void, signal: AbortSignal): void {
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  addEventListener(
    'drop',
    (event) => {
      event.preventDefault();
      if (event.dataTransfer?.files.length) onOpen([...event.dataTransfer.files]);
    },
    { signal },
  );
}

export function Picker({ label, onOpen }: { label: string; onOpen: (files: File[]) => void }): JSX.Element {
  useListeners((signal) => acceptDrops(onOpen, signal), [onOpen]);
  return (
    <label class="picker">
      <input
        type="file"
        multiple
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onOpen([...currentTarget.files]);
          // Or the same file, once mended, could not be picked again.
          currentTarget.value = '';
        }}
      />
      <span class="link">{label}</span> <small>or drop one on this page</small>
    </label>
  );
}
