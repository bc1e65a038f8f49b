import type { JSX } from 'preact';
import { mentionsOf } from '../../authoring/mentions.js';
import { partAt, type Part } from '../../authoring/parts.js';
import { LASTING_FLAG } from '../../content/schema/flags.js';
import type { EditorModel } from './editor-model.js';

const MOST_USES = 40;

/** The form of a flag or a counter, which has no fields: a link to each part that uses it. */
export function FlagUses({ model, flag: { name, path } }: { model: EditorModel; flag: Part }): JSX.Element {
  const root = model.parsed.value?.root;
  const mentions = root ? mentionsOf(root, { kind: 'flag', id: name, path }) : [];
  const users = [...new Set(mentions.flatMap(({ node }) => partAt(model.parts.value, node.offset) ?? []))];
  return (
    <div class="members">
      {name.startsWith(LASTING_FLAG) && (
        <small class="unknown">
          This flag is carried between missions. If you rename it, do the same in the campaign and its other
          missions.
        </small>
      )}
      <p class="faded">Typing above renames this flag in each of these:</p>
      {users.slice(0, MOST_USES).map((user) => (
        <button key={user.path.join()} type="button" class="link" onClick={() => model.select(user.path)}>
          {user.section}: {user.name}
        </button>
      ))}
      {users.length > MOST_USES && <small>…and {users.length - MOST_USES} more.</small>}
    </div>
  );
}
