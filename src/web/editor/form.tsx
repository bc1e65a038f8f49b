/** The form for whatever is selected, and the ways to select and add things that are not on the map. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { removeAt } from '../../authoring/edits.js';
import { fieldAt } from '../../authoring/fields.js';
import type { Lexicon } from '../../authoring/names.js';
import {
  isOptionalSingle,
  clearPlace,
  CONTACT_OFF_NM,
  KEYED_SECTIONS,
  type Part,
  type Section,
} from '../../authoring/parts.js';
import { ActionMenu } from './action-menu.js';
import { addPart, placeTemplate } from './add-part.js';
import type { EditorModel } from './editor-model.js';
import { Members } from './fields.js';
import { FlagUses } from './flag-uses.js';
import { IdBox } from './id-box.js';

const SUN_OFF_NM = 300;

/** Each with what it needs, beyond the schema's least, to do something. */
const ADDITIONS: [name: string, Section, fields?: (parts: readonly Part[], lexicon: Lexicon) => object][] = [
  ['Contact', 'contacts', (parts) => ({ pos: clearPlace(parts, CONTACT_OFF_NM) })],
  ['Node: a line or a choice', 'nodes', () => ({ trigger: { always: true } })],
  ['Speaker', 'speakers'],
  ['Objective', 'objectives'],
  ['Outcome', 'outcomes'],
  ['Deal', 'deals'],
  ['Sun', 'suns', (parts) => ({ pos: clearPlace(parts, SUN_OFF_NM), nm: 4000 })],
  ['Waiver', 'waivers'],
  ['Event', 'events', () => ({ trigger: { always: true }, effects: [] })],
  ['Group of contacts', 'groups'],
  [
    'Template of a contact',
    'templates',
    (_, { terms }) => ({
      name: 'UNNAMED',
      domain: terms?.['domain']?.[0],
      truth: { allegiance: 'neutral', type: 'ship' },
      course: 0,
      speed: 10,
      behavior: { kind: 'cruise' },
    }),
  ],
  ['Environment: light and weather', 'environment', () => ({ light: 'day' })],
  ['Refit: a budget before the briefing', 'refit', () => ({ budget: 500 })],
];

function Index({ model }: { model: EditorModel }): JSX.Element {
  const parts = model.parts.value;
  const keyOf = (part: Part | undefined): string => JSON.stringify(part?.path);
  return (
    <select
      aria-label="Selected"
      value={keyOf(model.part.value)}
      onChange={({ currentTarget }) => model.select(JSON.parse(currentTarget.value) as Part['path'])}
    >
      {[...new Set(parts.map(({ section }) => section))].map((section) => (
        <optgroup key={section} label={section}>
          {parts
            .filter((part) => part.section === section)
            .map((part) => (
              <option key={keyOf(part)} value={keyOf(part)}>
                {part.name}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

export function Form({ model }: { model: EditorModel }): JSX.Element {
  const part = model.part.value;
  const keyKind = part && KEYED_SECTIONS[part.section];
  const has = (section: Section): boolean => model.parts.value.some((each) => each.section === section);
  const fields = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => fields.current?.scrollTo(0, 0), [part && model.parts.value.indexOf(part)]);
  return (
    <section class="form" aria-label="Form">
      <div class="buttons">
        <Index model={model} />
        <ActionMenu
          label="New"
          disabled={!model.checked.value}
          actions={ADDITIONS.filter(([, section]) => !isOptionalSingle(section) || !has(section)).map(
            ([name, section, fieldsFor]) => ({
              name,
              run: () => addPart(model, section, fieldsFor?.(model.parts.value, model.lexicon.value)),
            }),
          )}
        />
      </div>
      {part && (
        // Not keyed by its path, which can change under the caret.
        <fieldset key={part.section} ref={fields} disabled={model.isBroken.value} aria-label={part.name}>
          {keyKind && (
            <div class="row">
              <label for={`${keyKind}-id`}>id</label>
              <IdBox
                id={`${keyKind}-id`}
                model={model}
                declaration={{ kind: keyKind, id: part.name, path: part.path }}
              />
            </div>
          )}
          {part.section === 'flags' ? (
            <FlagUses model={model} flag={part} />
          ) : (
            <Members
              model={model}
              field={fieldAt(model.parsed.value?.root, part.path) ?? {}}
              node={part.node}
              path={part.path}
            />
          )}
          {part.section === 'templates' && (
            <button
              type="button"
              class="link"
              onClick={() => placeTemplate(model, part.name, clearPlace(model.parts.value, CONTACT_OFF_NM))}
            >
              Place a contact like it
            </button>
          )}
          {part.section !== 'flags' && (part.path.length > 1 || isOptionalSingle(part.section)) && (
            <button
              type="button"
              class="link hostile"
              onClick={() => model.change((parsed) => removeAt(parsed, part.path), { selects: ['meta'] })}
            >
              Delete {part.name}
            </button>
          )}
        </fieldset>
      )}
    </section>
  );
}
