/** Adds a part to the mission, and selects it. */
import { blankFor } from '../../authoring/blanks.js';
import { insertAt, setAt } from '../../authoring/edits.js';
import { fieldAt } from '../../authoring/fields.js';
import { unusedId } from '../../authoring/names.js';
import { isOptionalSingle, KEYED_SECTIONS, type Section } from '../../authoring/parts.js';
import type { Point } from '../../math/geometry.js';
import type { EditorModel } from './editor-model.js';

/** `fields` go over the least that the schema asks for. */
export function addPart(
  { parts, lexicon, change }: EditorModel,
  section: Section,
  fields: object = {},
): void {
  const count = parts.value.filter((part) => part.section === section).length;
  const keyKind = KEYED_SECTIONS[section];
  // The last outcome must stay the one that catches every ending.
  const step = keyKind
    ? unusedId(keyKind, lexicon.value.ids)
    : section === 'outcomes'
      ? Math.max(0, count - 1)
      : count;
  const path = isOptionalSingle(section) ? [section] : [section, step];
  change(
    (parsed) => {
      const blank = blankFor(fieldAt(parsed.root, path) ?? {}, step, lexicon.value) as object;
      return (section === 'outcomes' ? insertAt : setAt)(
        parsed,
        path,
        Array.isArray(blank) ? blank : { ...blank, ...fields },
      );
    },
    { selects: path },
  );
}

/** It has no more keys than it must, since any of its own would hide the template's. */
export function placeTemplate({ parts, lexicon, change }: EditorModel, like: string, pos: Point): void {
  const count = parts.value.filter(({ section }) => section === 'contacts').length;
  const id = unusedId(like, {
    [like]: [...(lexicon.value.ids.contact ?? []), ...(lexicon.value.ids.group ?? [])],
  });
  change((parsed) => setAt(parsed, ['contacts', count], { id, like, pos }), { selects: ['templates', like] });
}
