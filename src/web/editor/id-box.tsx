import type { Text } from '@codemirror/state';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Declaration } from '../../authoring/mentions.js';
import { KEYED_SECTIONS } from '../../authoring/parts.js';
import { startRenaming, type Renaming } from '../../authoring/rename.js';
import { quote } from '../../content/suggest.js';
import type { EditorModel } from './editor-model.js';
import { noteRename } from './shared-files.js';
import { TextBox } from './text-box.js';

/** Each keystroke renames the id throughout the text. While what is typed cannot be the id, the text has the old one. */
export function IdBox({
  id,
  model,
  declaration,
}: {
  id: string;
  model: EditorModel;
  declaration: Declaration;
}): JSX.Element {
  const last = useRef<{ renaming: Renaming; doc: Text; id: string }>(undefined);
  const [refused, setRefused] = useState<{ reason: string; keptId: string }>();

  function onType(typed: string): void {
    const [parsed, { doc }] = [model.parsed.value, model.text];
    if (!parsed) return;
    const renaming =
      last.current?.doc === doc.value && last.current.id === declaration.id
        ? last.current.renaming
        : startRenaming(parsed, declaration, model.text.beside.value);
    const reason = renaming.refusalOf(typed.trim());
    const fresh = reason === undefined ? typed.trim() : renaming.oldId;
    // An id that is a key is part of its own path.
    const section = Object.entries(KEYED_SECTIONS).find(([, kind]) => kind === declaration.kind)?.[0];
    const selection = section !== undefined && { selects: [section, fresh] };
    model.change(() => renaming.editsTo(fresh), { isTyping: true, ...selection });
    last.current = { renaming, doc: doc.value, id: fresh };
    if (fresh !== renaming.oldId)
      noteRename(model, { ...declaration, id: renaming.oldId }, fresh, renaming.unreached.length > 0);
    setRefused(reason === undefined ? undefined : { reason, keptId: fresh });
  }

  return (
    <span class="id-box" onFocusOut={() => (last.current = undefined)}>
      <TextBox id={id} text={model.text} value={declaration.id} onType={onType} />
      {refused?.keptId === declaration.id && (
        <small class="unknown" role="alert">
          {refused.reason} It stays {quote(refused.keptId)}.
        </small>
      )}
    </span>
  );
}
