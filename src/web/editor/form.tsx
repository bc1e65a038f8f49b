/** The form for whatever is selected, and the ways to select and add things that are not on the map. */
import type { JSX } from 'preact';
import { removeAt } from '../../authoring/edits.js';
import { fieldAt } from '../../authoring/fields.js';
import { clearPlace, type Part, type Section } from '../../authoring/parts.js';
import { addPart } from './adding.js';
import type { Desk } from './desk.js';
import { Members } from './fields.js';
import { Entry, rename } from './inputs.js';

const [CONTACT_OFF_NM, SUN_OFF_NM] = [10, 300];

/** Each with what it needs, beyond the schema's least, to do something. */
const ADDITIONS: [name: string, Section, fields?: (parts: readonly Part[]) => object][] = [
  ['Contact', 'contacts', (parts) => ({ pos: clearPlace(parts, CONTACT_OFF_NM) })],
  ['Node: a line or a choice', 'nodes', () => ({ trigger: { always: true } })],
  ['Speaker', 'speakers'],
  ['Objective', 'objectives'],
  ['Outcome', 'outcomes'],
  ['Deal', 'deals'],
  ['Sun', 'suns', (parts) => ({ pos: clearPlace(parts, SUN_OFF_NM), nm: 4000 })],
  ['Waiver', 'waivers'],
];

function Index({ desk }: { desk: Desk }): JSX.Element {
  const parts = desk.parts.value;
  const keyOf = (part: Part | undefined): string => JSON.stringify(part?.path);
  return (
    <select
      aria-label="Selected"
      value={keyOf(desk.part.value)}
      onChange={({ currentTarget }) => desk.select(JSON.parse(currentTarget.value) as Part['path'])}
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

export function Form({ desk }: { desk: Desk }): JSX.Element {
  const part = desk.part.value;
  return (
    <section class="form" aria-label="Form">
      <div class="buttons">
        <Index desk={desk} />
        <select
          aria-label="New"
          disabled={!desk.checked.value}
          onChange={({ currentTarget }) => {
            const [, section, fields] = ADDITIONS[currentTarget.selectedIndex - 1] ?? [];
            if (section) addPart(desk, section, fields?.(desk.parts.value));
            currentTarget.selectedIndex = 0;
          }}
        >
          <option>New…</option>
          {ADDITIONS.map(([name]) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      {part && (
        <fieldset key={part.path.join()} disabled={desk.isBroken.value} aria-label={part.name}>
          {part.section === 'speakers' && (
            <div class="row">
              <label for="speaker-id">id</label>
              <Entry
                id="speaker-id"
                value={part.name}
                onCommit={(typed) => rename(desk, 'speaker', part.name, typed, ['speakers', typed.trim()])}
              />
            </div>
          )}
          <Members
            desk={desk}
            field={fieldAt(desk.parsed.value?.root, part.path) ?? {}}
            node={part.node}
            path={part.path}
          />
          {part.path.length > 1 && (
            <button
              type="button"
              class="link hostile"
              onClick={() => desk.change((parsed) => removeAt(parsed, part.path), { selects: ['meta'] })}
            >
              Delete {part.name}
            </button>
          )}
        </fieldset>
      )}
    </section>
  );
}
