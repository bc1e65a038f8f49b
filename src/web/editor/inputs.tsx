/** The control for one plain value. */
import type { Node } from 'jsonc-parser';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { setAt } from '../../authoring/edits.js';
import { variantFor, type Field } from '../../authoring/fields.js';
import { namesAFlag, optionIdsOf, wordsFor } from '../../authoring/names.js';
import { declarationAt } from '../../authoring/rename.js';
import type { Path } from '../../content/diagnostic.js';
import type { EditorModel } from './editor-model.js';
import { IdBox } from './id-box.js';
import { TextBox } from './text-box.js';

export interface Place {
  readonly model: EditorModel;
  readonly field: Field;
  readonly node: Node;
  readonly path: Path;
}

const PROSE = ['text', 'briefing', 'debrief', 'subtitle', 'reason', 'unavailable'];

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

/** A flag's value is typed bare: `true`, `3` and `left` are a boolean, a number and a word. */
function literal(typed: string): unknown {
  return /^(true|false|null|-?(0|[1-9]\d{0,14})(\.\d+)?|"[^"\\]*")$/.test(typed) ? JSON.parse(typed) : typed;
}

export function Input({ id, model, field, node, path }: Place & { id: string }): JSX.Element {
  const list = useId();
  const { type } = variantFor(field, node);
  const [value, step, lexicon] = [String(node.value), path.at(-1), model.lexicon.value];
  const set = (fresh: unknown, isTyping = true): void =>
    model.change((parsed) => setAt(parsed, path, fresh), { isTyping });
  const words = step === 'defaultOption' ? optionIdsOf(node.parent?.parent) : wordsFor(field, lexicon);
  if (words) return <Menu id={id} value={value} words={words} onPick={(word) => set(word, false)} />;
  const declaration = model.parsed.value && declarationAt(model.parsed.value.root, path);
  if (declaration) return <IdBox id={id} model={model} declaration={declaration} />;
  const box = { id, text: model.text };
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
      return <TextBox {...box} type="number" value={value} onType={(typed) => typed && set(Number(typed))} />;
    case 'string':
      return (
        <>
          <TextBox
            {...box}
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
        <TextBox
          {...box}
          value={literal(value) === node.value ? value : JSON.stringify(node.value)}
          onType={(typed) => set(literal(typed))}
        />
      );
  }
}
