/** The control for one plain value. */
import type { Node } from 'jsonc-parser';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { setAt } from '../../authoring/edits.js';
import { variantFor, type Field } from '../../authoring/fields.js';
import { namesAFlag, optionIdsOf, renaming, wordsFor } from '../../authoring/names.js';
import type { Path } from '../../content/diagnostic.js';
import { quote } from '../../content/suggest.js';
import type { EditorModel } from './editor-model.js';

export interface Place {
  readonly model: EditorModel;
  readonly field: Field;
  readonly node: Node;
  readonly path: Path;
}

const PROSE = ['text', 'briefing', 'debrief', 'subtitle', 'reason', 'unavailable'];

/** The text may lag behind, or spell a figure another way, so a box that is being typed in is never written to. */
export function Entry({
  id,
  value,
  type = 'text',
  list,
  onType,
  onCommit,
}: {
  id: string;
  value: string;
  type?: 'text' | 'number' | 'prose';
  list?: string | undefined;
  onType?: (typed: string) => void;
  onCommit?: (typed: string) => void;
}): JSX.Element {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  function show(): void {
    if (box.current) box.current.value = value;
  }
  useLayoutEffect(() => (box.current === document.activeElement ? undefined : show()));
  const shared = {
    id,
    ref: box,
    onInput: () => onType?.(box.current?.value ?? ''),
    onChange: () => onCommit?.(box.current?.value ?? ''),
    onBlur: show,
  };
  if (type === 'prose') return <textarea {...shared} />;
  return type === 'number' ? (
    <input {...shared} type="number" step="any" />
  ) : (
    <input {...shared} list={list} spellcheck={false} />
  );
}

export const Menu = ({
  id,
  value,
  words,
  onPick,
}: {
  id: string;
  value: string;
  words: readonly string[];
  onPick: (word: string) => void;
}): JSX.Element => (
  <select id={id} value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
    {[...new Set([...words, value])].map((word) => (
      <option key={word} value={word}>
        {word}
      </option>
    ))}
  </select>
);

export function rename(model: EditorModel, kind: string, old: string, typed: string, selects?: Path): void {
  const fresh = typed.trim();
  if (!fresh || fresh === old) return;
  if (model.lexicon.value.ids[kind]?.includes(fresh))
    model.notice.value = `Another ${kind} has the id ${quote(fresh)}.`;
  else model.change((parsed) => renaming(parsed, kind, old, fresh), selects && { selects });
}

/** A flag's value is typed bare: `true`, `3` and `left` are a boolean, a number and a word. */
function literal(typed: string): unknown {
  return /^(true|false|null|-?(0|[1-9]\d{0,14})(\.\d+)?|"[^"\\]*")$/.test(typed) ? JSON.parse(typed) : typed;
}

export function Input({ id, model, field, node, path }: Place & { id: string }): JSX.Element {
  const list = useId();
  const { type, 'x-declares': kind } = variantFor(field, node);
  const [value, step, lexicon] = [String(node.value), path.at(-1), model.lexicon.value];
  const set = (fresh: unknown, isTyping = true): void =>
    model.change((parsed) => setAt(parsed, path, fresh), { isTyping });
  const words = step === 'defaultOption' ? optionIdsOf(node.parent?.parent) : wordsFor(field, lexicon);
  if (words) return <Menu id={id} value={value} words={words} onPick={(word) => set(word, false)} />;
  if (kind !== undefined) {
    // A second contact of that id keeps its references, so only this one is given the new name.
    const isShared = lexicon.ids[kind]?.indexOf(value) !== lexicon.ids[kind]?.lastIndexOf(value);
    return (
      <Entry
        id={id}
        value={value}
        onCommit={(typed) => (isShared ? set(typed, false) : rename(model, kind, value, typed))}
      />
    );
  }
  switch (type) {
    case 'boolean':
      return (
        <input
          id={id}
          type="checkbox"
          checked={value.toLowerCase() === 'true'}
          onChange={({ currentTarget }) => set(currentTarget.checked, false)}
        />
      );
    case 'number':
    case 'integer':
      return <Entry id={id} type="number" value={value} onType={(typed) => typed && set(Number(typed))} />;
    case 'string':
      return (
        <>
          <Entry
            id={id}
            type={PROSE.includes(String(step)) ? 'prose' : 'text'}
            value={value}
            list={namesAFlag(step) ? list : undefined}
            onType={set}
          />
          {namesAFlag(step) && (
            <datalist id={list}>
              {lexicon.ids.flag?.map((flag) => (
                <option key={flag} value={flag} />
              ))}
            </datalist>
          )}
        </>
      );
    default:
      return (
        <Entry
          id={id}
          value={literal(value) === node.value ? value : JSON.stringify(node.value)}
          onType={(typed) => set(literal(typed))}
        />
      );
  }
}
