/** The editor's top bar, and what it has to tell the author about keeping the text. */
import { redo, undo } from '@codemirror/commands';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { wordsAt } from '../../authoring/tree.js';
import { Control } from '../console/control.js';
import { download } from '../console/download.js';
import type { EditorModel } from './editor-model.js';
import type { Filing } from './filing.js';
import { Share } from './share.js';

function Alerts({
  model,
  filing: { fault, conflict, adopt, save },
}: {
  model: EditorModel;
  filing: Filing;
}): JSX.Element {
  const file = conflict.value;
  return (
    <div class="alerts" role="alert">
      {[model.notice.value, fault.value].map((text) => text && <p key={text}>{text}</p>)}
      {file && (
        <p>
          {file.name} has changed on disk, and you have changes of your own here.
          <Control label="Load the file" does="Undo brings your version back." onPress={() => adopt(file)} />
          <Control label="Save mine over it" onPress={() => void save(file)} />
        </p>
      )}
    </div>
  );
}

export function Toolbar({
  model,
  filing,
  isOnDisk,
  children,
}: {
  model: EditorModel;
  filing: Filing;
  isOnDisk: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  const title = wordsAt(model.parsed.value?.root, 'meta', 'title') ?? 'Untitled';

  function saveAs(): void {
    const { name, text } = filing.files();
    const id = wordsAt(model.parsed.value?.root, 'meta', 'id');
    download(id === undefined ? name : `${id}.json`, new Blob([text], { type: 'application/json' }));
  }

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = (event.ctrlKey || event.metaKey) && !event.defaultPrevented && event.key.toLowerCase();
      const back = key === 'y' || (key === 'z' && event.shiftKey) ? redo : key === 'z' && undo;
      if (key !== 's' && !back) return;
      event.preventDefault();
      // A box that is being typed in is not written to, and an id is taken only as its box is left.
      if (event.target instanceof HTMLElement && event.target.closest('.form')) event.target.blur();
      if (back) back(model.view);
      else if (isOnDisk) void filing.save();
      else saveAs();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  useEffect(() => void (document.title = `${title} · Editor`), [title]);

  return (
    <section class="toolbar" aria-label="Editor">
      <div class="top-bar">
        <a href="?edit">Drafts</a>
        <h1>{title}</h1>
        <small role="status">{filing.status}</small>
        {children}
        <div class="buttons">
          <Control label="Undo" onPress={() => undo(model.view)} />
          <Control label="Redo" onPress={() => redo(model.view)} />
          {isOnDisk ? (
            <Control label="Save" onPress={() => void filing.save()} />
          ) : (
            <Control label="Download" onPress={saveAs} />
          )}
          <Control label="Share" onPress={() => setSharing(true)} />
        </div>
      </div>
      <Alerts model={model} filing={filing} />
      {isSharing && <Share files={filing.files()} onClose={() => setSharing(false)} />}
    </section>
  );
}
