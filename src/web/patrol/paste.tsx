import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** A few lines to send to a friend. They are on the page too, since a site on plain HTTP has no clipboard. */
export function Paste({ text }: { text: string }): JSX.Element {
  const [said, setSaid] = useState('');
  const shown = useRef<HTMLPreElement>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setSaid('Copied.');
    } catch {
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setSaid('This browser would not copy it. It is selected, so that you can.');
    }
  }
  return (
    <div class="paste">
      <pre ref={shown}>{text}</pre>
      <p class="actions">
        <button type="button" class="primary" onClick={() => void copy()}>
          Copy your result
        </button>
        <span role="status">{said}</span>
      </p>
    </div>
  );
}

/** A whole address on this site. */
export const linkTo = (query: string): string => new URL(query, location.href).href;
