/** A form for any value in a mission, built from its schema. It shows what the text holds, and offers the rest. */
import { getNodeValue } from 'jsonc-parser';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { blankFor, converted } from '../../authoring/blanks.js';
import { removeAt, setAt } from '../../authoring/edits.js';
import {
  descriptionOf,
  fieldIn,
  keysOf,
  tagOf,
  variantFor,
  variantsOf,
  variantTagged,
} from '../../authoring/fields.js';
import { itemsIn, namesAFlag, optionIdsOf, unusedId, wordsFor } from '../../authoring/names.js';
import { clearPlace, CONTACT_OFF_NM, partNamed } from '../../authoring/parts.js';
import { childAt, membersOf, wordsAt, type Step } from '../../authoring/tree.js';
import { ActionMenu } from './action-menu.js';
import { Input, Menu, type Place } from './inputs.js';

/** A coast's corners are for the map. */
const MOST_MEMBERS = 40;

/** An objective names one or the other, so adding one takes the other out. */
const RIVAL_KEYS: Partial<Record<Step, string>> = { groupId: 'contactId', contactId: 'groupId' };

const titleOf = (step: Step): string => (typeof step === 'number' ? String(step + 1) : step);

/** A behaviour's kind, or an effect's one key: picking another replaces the whole object. */
function Kind({
  id,
  place: { model, field, node, path },
  step,
}: {
  id: string;
  place: Place;
  step: string;
}): JSX.Element {
  const [lexicon, variant] = [model.lexicon.value, variantFor(field, node)];
  const replace = (value: object): void => model.change((parsed) => setAt(parsed, path, value));
  if (variant['x-alone']) {
    function pickKey(key: string): void {
      const blank = blankFor(variant.properties?.[key] ?? {}, key, lexicon);
      const pos = key === 'spawnContact' && clearPlace(model.parts.value, CONTACT_OFF_NM);
      replace({ [key]: pos ? { ...(blank as object), pos } : blank });
    }
    return <Menu id={id} value={step} words={keysOf(variant)} onPick={pickKey} />;
  }
  function pickTag(word: string): void {
    const before = getNodeValue(node) as Record<string, unknown>;
    replace(converted(before, variantTagged(field, step, word) ?? {}, { [step]: word }, lexicon));
  }
  const words = wordsFor(fieldIn(field, node, step) ?? {}, lexicon) ?? [];
  return <Menu id={id} value={String(childAt(node, step)?.value)} words={words} onPick={pickTag} />;
}

function Adder({ model, field, node, path }: Place): JSX.Element | null {
  const [lexicon, variant, name] = [model.lexicon.value, variantFor(field, node), titleOf(path.at(-1) ?? '')];
  const unlisted = (key: Step): string | undefined =>
    wordsFor(fieldIn(field, node, key) ?? {}, lexicon)?.find(
      (word) => !node.children?.some(({ value }) => value === word),
    );
  const blank = (key: Step): unknown =>
    (typeof key === 'number' ? unlisted(key) : undefined) ??
    (key === 'defaultOption' ? optionIdsOf(node).at(-1) : undefined) ??
    blankFor(fieldIn(field, node, key) ?? {}, key, lexicon);
  /** A new contact's starting values would hide its template's. */
  const isUntouched = (): boolean =>
    membersOf(node).every(
      ([key, value]) =>
        key === 'id' || key === 'pos' || JSON.stringify(getNodeValue(value)) === JSON.stringify(blank(key)),
    );
  /** With any key that must go beside it. A condition that always holds is only a place to start from, and gives way. */
  function add(step: Step): void {
    const keys = [step, ...(variant.dependentRequired?.[step] ?? [])].filter((key) => !childAt(node, key));
    if (node.children?.length === 1 && childAt(node, 'always'))
      return model.change((parsed) =>
        setAt(parsed, path, Object.fromEntries(keys.map((key) => [key, blank(key)]))),
      );
    if (step === 'like' && childAt(node, 'id') && childAt(node, 'pos') && isUntouched()) {
      const { id, pos } = getNodeValue(node) as Record<string, unknown>;
      return model.change((parsed) => setAt(parsed, path, { id, like: blank(step), pos }));
    }
    const rival = RIVAL_KEYS[step];
    if (rival && childAt(node, rival)) model.change((parsed) => removeAt(parsed, [...path, rival]));
    if (step === 'everySeconds') model.change((parsed) => setAt(parsed, [...path, 'once'], false));
    for (const key of keys) model.change((parsed) => setAt(parsed, [...path, key], blank(key)));
  }
  function addItem(): void {
    const id = unusedId('item', {
      item: [...itemsIn(lexicon), ...membersOf(node).map(([key]) => String(key))],
    });
    const { gear: all = [], weapon = [] } = lexicon.terms ?? {};
    const gear = all.find((each) => weapon.includes(each)) ?? all[0] ?? '';
    model.change((parsed) => setAt(parsed, [...path, id], { gear }));
  }
  if (node.type === 'array')
    return (
      <button type="button" class="link" onClick={() => add(membersOf(node).length)}>
        Add to {name}
      </button>
    );
  const keys = variant.propertyNames
    ? (wordsFor(variant.propertyNames, lexicon) ??
      (name === 'fit' ? itemsIn(lexicon) : lexicon.ids.flag) ??
      [])
    : keysOf(variant);
  const missing = keys.filter((key) => !childAt(node, key));
  if (missing.length === 0 || (variant['x-alone'] && node.children?.length)) return null;
  // Several of these stand one under another, so each says whose it is.
  const owner = typeof path.at(-1) === 'number' ? wordsAt(node, 'id') || `entry ${name}` : name;
  return (
    <ActionMenu
      class="adder"
      label={`Add to ${owner}`}
      actions={[
        ...(name === 'fit' ? [{ name: 'A new item', run: addItem }] : []),
        ...missing.map((key) => ({
          name: key,
          about: descriptionOf(fieldIn(field, node, key) ?? {}),
          run: () => add(key),
        })),
      ]}
    />
  );
}

function Member({ parent, step, node }: { parent: Place; step: Step; node: Place['node'] }): JSX.Element {
  const id = useId();
  const { model } = parent;
  const variant = variantFor(parent.field, parent.node);
  const field = fieldIn(parent.field, parent.node, step) ?? {};
  const path = [...parent.path, step];
  const [title, isTag] = [titleOf(step), step === tagOf(parent.field)];
  // A template may supply any key but the id.
  const isRequired = childAt(parent.node, 'like') ? title === 'id' : variant.required?.includes(title);
  const remover = !isRequired && !variant['x-alone'] && (
    <button
      type="button"
      class="remove"
      aria-label={`Remove ${title}`}
      onClick={() => model.change((parsed) => removeAt(parsed, path))}
    >
      ×
    </button>
  );
  const heading = variant['x-alone'] ? (
    <>
      <label class="unseen" for={id + 'kind'}>
        Effect
      </label>
      <Kind id={id + 'kind'} place={parent} step={title} />
    </>
  ) : undefined;
  if (node.children)
    return (
      <div class={childAt(node, 'x') ? 'group point' : 'group'} role="group" aria-label={title}>
        <p title={descriptionOf(field)}>
          {heading ?? title} {remover}
        </p>
        <Members model={model} field={field} node={node} path={path} />
      </div>
    );
  const flag = namesAFlag(step) && partNamed(model.parts.value, 'flags', String(node.value));
  // A doctrine, for one, may be a word or be written out.
  const longer =
    node.type === 'string' &&
    path.at(-1) === 'doctrine' &&
    variantsOf(field).find(({ type }) => type === 'object');
  return (
    <div class="row" title={descriptionOf(field)}>
      {heading}
      <label for={id} class={heading ? 'unseen' : ''}>
        {title}
      </label>
      {isTag ? (
        <Kind id={id} place={parent} step={title} />
      ) : (
        <Input id={id} model={model} field={field} node={node} path={path} />
      )}
      {remover}
      {path[0] === 'events' && path.length === 3 && step === 'afterSeconds' && node.type === 'number' && (
        <button
          type="button"
          class="link"
          onClick={() =>
            model.change((parsed) =>
              setAt(parsed, path, { min: Number(node.value), max: 2 * Number(node.value) }),
            )
          }
        >
          Let it vary
        </button>
      )}
      {flag && (
        <button
          type="button"
          class="link"
          aria-label={`Rename ${flag.name}`}
          onClick={() => model.select(flag.path)}
        >
          Rename
        </button>
      )}
      {longer && (
        <button
          type="button"
          class="link"
          onClick={() =>
            model.change((parsed) =>
              setAt(parsed, path, { [longer.required?.[0] ?? '']: node.value as string }),
            )
          }
        >
          Give it a task
        </button>
      )}
    </div>
  );
}

export function Members(place: Place): JSX.Element {
  const members = membersOf(place.node);
  return (
    <div class="members">
      {members.slice(0, MOST_MEMBERS).map(([step, node]) => (
        <Member key={step} parent={place} step={step} node={node} />
      ))}
      {members.length > MOST_MEMBERS && (
        <small>…and {members.length - MOST_MEMBERS} more, in the text.</small>
      )}
      <Adder {...place} />
    </div>
  );
}
