/** The editor's top bar. */
import { redo, undo } from '@codemirror/commands';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { wordsAt } from '../../authoring/tree.js';
import { Control } from '../ui/control.js';
import { download } from '../ui/download.js';
import { useListeners } from '../ui/use-listeners.js';
import { Alerts } from './alerts.js';
import type { EditorModel } from './editor-model.js';
import type { Saving } from './saving.js';
import { Share } from './share.js';
import { listenForShortcuts } from './shortcuts.js';

export function Toolbar({
  model,
  saving,
  children,
}: {
  model: EditorModel;
  saving: Saving;
  children: ComponentChildren;
}): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  const [title, { disk }] = [model.title() ?? 'Untitled', saving];

  function downloadText(): void {
    const { name, text } = model.text.files();
    const id = wordsAt(model.parsed.value?.root, 'meta', 'id');
    download(disk || id === undefined ? name : `${id}.json`, new Blob([text], { type: 'application/json' }));
  }

  useListeners((signal) =>
    listenForShortcuts(model.view, disk ? () => void disk.save() : downloadText, signal),
  );
  useEffect(() => void (document.title = `${title} · Editor`), [title]);

  return (
    <section class="toolbar" aria-label="Editor">
      <div class="editor-bar">
        <a href="?edit">Drafts</a>
        <h1>{title}</h1>
        <small role="status">{saving.status}</small>
        {children}
        <div class="buttons">
          <Control label="Undo" onPress={() => undo(model.view)} />
          <Control label="Redo" onPress={() => redo(model.view)} />
          {disk && <Control label="Save" onPress={() => void disk.save()} />}
          <Control label="Download" onPress={downloadText} />
          <Control label="Share" onPress={() => setSharing(true)} />
        </div>
      </div>
      <Alerts model={model} saving={saving} />
      {isSharing && <Share model={model} onClose={() => setSharing(false)} />}
    </section>
  );
}
