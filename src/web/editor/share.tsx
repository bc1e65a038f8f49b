import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { withOnlyNeeded } from '../../authoring/needed-files.js';
import { hasErrors } from '../../content/diagnostic.js';
import { formatList } from '../../math/format.js';
import { Dialog } from '../ui/dialog.js';
import { packLink } from '../share-link.js';
import { LINK_PREFIX } from '../site.js';
import type { EditorModel } from './editor-model.js';

/** Many messengers cut a link that is longer. */
const SHORT_CHARACTERS = 2000;

export function Share({ model, onClose }: { model: EditorModel; onClose: () => void }): JSX.Element {
  const { text, checked } = model;
  const files = useMemo(() => withOnlyNeeded(text.files()), [text.doc.value, text.beside.value]);
  const names = [files.name, ...files.beside.map(([name]) => name)];
  const [link, setLink] = useState<string | Error>('');
  const [copied, setCopied] = useState('');
  useEffect(
    () =>
      void packLink(files).then(
        (packed) => setLink(new URL(`./${LINK_PREFIX}${packed}`, location.href).href),
        setLink,
      ),
    [files],
  );
  async function copy(address: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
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
          <p>
            The link holds {formatList(names, 'and')}, with any comments and notes, and no other file. Nothing
            is uploaded.
          </p>
          {hasErrors(checked.value?.diagnostics ?? []) && (
            <p class="hostile" role="alert">
              The mission has errors, so whoever opens the link cannot play it. They are listed under the
              text.
            </p>
          )}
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
