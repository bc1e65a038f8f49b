/** What the author is told about shared files, which the editor reads but cannot change. */
import { hasOwnFlag, type Declaration } from '../../authoring/mentions.js';
import { sharedFilesWhere } from '../../authoring/needed-files.js';
import { flagPartsOf, partNamed, partsOf } from '../../authoring/parts.js';
import { sharedFilesUsing, unfinishedAmong } from '../../authoring/rename.js';
import { quote } from '../../content/suggest.js';
import { formatList } from '../../math/format.js';
import type { EditorModel } from './editor-model.js';

/** Call it once the text has the new id. */
export function noteRename(
  model: EditorModel,
  declaration: Declaration,
  newId: string,
  isUsedInShared: boolean,
): void {
  const { parsed, renames, notice, text } = model;
  const { kind, id, path } = declaration;
  // An earlier rename of the same thing now leads to the new id too.
  const earlier = renames.value.filter((each) => each.kind === kind && each.newId === id);
  const fresh = [...earlier, ...(isUsedInShared ? [declaration] : [])].map((each) => ({ ...each, newId }));
  if (fresh.length > 0) renames.value = [...renames.value, ...fresh];
  if (!parsed.value || !(kind === 'flag' || hasOwnFlag(parsed.value.root, { kind, id: newId, path }))) return;
  const files = sharedFilesUsing(parsed.value, { kind: 'flag', id: newId, path }, text.beside.value);
  if (files.length > 0)
    notice.value = `The flag ${quote(newId)} is also used in ${formatList(files, 'and')}, so the two are now one flag. If you did not mean that, undo.`;
}

/** Only under `horizon edit` does the editor see a change to a shared file. */
export function unfinishedRenames({ parsed, renames, text }: EditorModel, isOnDisk: boolean): string[] {
  const reopen = isOnDisk ? '' : ' Then download the mission, and open all the files again together.';
  return (parsed.value ? unfinishedAmong(renames.value, parsed.value, text.beside.value) : []).map(
    ({ id, newId, files }) =>
      `The editor cannot change ${formatList(files, 'and')}. In a text editor, change ${quote(id)} to ${quote(newId)} there.${reopen} Or undo the rename.`,
  );
}

/** Says why a part that is drawn cannot be selected. */
export function tellWhereWritten({ text, notice }: EditorModel, section: string, name: string): void {
  const files = sharedFilesWhere(
    text.plain.value,
    text.beside.value,
    (root) => partNamed([...partsOf(root), ...flagPartsOf(root)], section, name) !== undefined,
  );
  if (files.length > 0)
    notice.value = `${quote(name)} is written in ${formatList(files, 'and')}, which the editor cannot change. Change or rename it in a text editor.`;
}
