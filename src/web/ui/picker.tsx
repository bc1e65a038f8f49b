/** Takes files from the user's disk, picked or dropped. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';

/** Anywhere on the page, or the browser would leave it for the file. */
function acceptDrops(onOpen: (files: File[]) => void): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  addEventListener(
    'drop',
    (event) => {
      event.preventDefault();
      if (event.dataTransfer?.files.length) onOpen([...event.dataTransfer.files]);
    },
    { signal },
  );
  return () => stop.abort();
}

export function Picker({ label, onOpen }: { label: string; onOpen: (files: File[]) => void }): JSX.Element {
  useEffect(() => acceptDrops(onOpen), [onOpen]);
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
