import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../console/dialog.js';
import type { MissionFiles } from '../mission-files.js';
import { packLink } from '../share-link.js';
import { LINK_PREFIX } from '../site.js';

/** Many messengers cut a link that is longer. */
const SHORT_CHARACTERS = 2000;

export function Share({ files, onClose }: { files: MissionFiles; onClose: () => void }): JSX.Element {
  const [link, setLink] = useState<string | Error>('');
  const [copied, setCopied] = useState('');
  useEffect(
    () =>
      void packLink(files).then(
        (packed) => setLink(new URL(`./${LINK_PREFIX}${packed}`, location.href).href),
        setLink,
      ),
    [],
  );
  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied('Copied.');
    } catch {
      setCopied('This browser would not copy it. Select it above, and copy it yourself.');
    }
  }
  return (
    <Dialog label="Share" onClose={onClose}>
      {link instanceof Error ? (
        <p class="fault" role="alert">
          {link.message}
        </p>
      ) : (
        <div class="share">
          <p>The link holds the whole mission, and nothing is uploaded.</p>
          <input
            readOnly
            aria-label="Link"
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <p class="actions">
            <button type="button" class="primary" onClick={() => void copy(link)}>
              Copy the link
            </button>
            <span role="status">{copied}</span>
          </p>
          {['127.0.0.1', 'localhost'].includes(location.hostname) && (
            <p class="unknown">
              It points at your own machine. For others, put a public copy of the game’s address before the #,
              or send the file.
            </p>
          )}
          {link.length > SHORT_CHARACTERS && (
            <p class="faded">
              It is {link.length.toLocaleString('en')} characters long, and some messengers will cut it.
            </p>
          )}
        </div>
      )}
    </Dialog>
  );
}
