/** Writes docs/fields.md from the mission's JSON Schema. */
import {
  descriptionOf,
  fieldAt,
  keysOf,
  MISSION,
  resolved,
  tagOf,
  variantsOf,
  type Field,
} from '../src/authoring/fields.js';
import type { Path } from '../src/content/diagnostic.js';
import { LIMITS } from '../src/content/schema/limits.js';

interface Section {
  readonly title: string;
  readonly field: Field;
  readonly preface: string;
  /** The title of a section that lists most of its keys already. */
  readonly extends?: string;
}

const at = (...path: Path): Field => fieldAt(undefined, path) ?? {};
const section = (title: string, path: Path, preface = ''): Section => ({
  title,
  field: at(...path),
  preface,
});

/** An object that is not listed here gets its rows in the table of the one that holds it. */
const SECTIONS: readonly Section[] = [
  section('Mission', []),
  section('Meta', ['meta']),
  section('Ownship', ['ownship']),
  section('Contact', ['contacts', 0]),
  section('Behaviour', ['contacts', 0, 'behavior'], 'A contact without one is `static`.'),
  section(
    'Deception',
    ['contacts', 0, 'deception'],
    'Every rung short of a close look believes it. In space, a [disguise in the design](electronic-warfare.md#the-judge) sets its limits.',
  ),
  section(
    'Doctrine',
    ['contacts', 0, 'doctrine'],
    'A temperament’s name alone means a patrol. [Captains](electronic-warfare.md#captains) describes the tasks and temperaments.',
  ),
  section('Speaker', ['speakers', 'id']),
  section('Node', ['nodes', 0], '[Missions](missions.md#nodes) has the queue and the placeholders.'),
  section('Option', ['nodes', 0, 'options', 0]),
  section(
    'Condition',
    ['nodes', 0, 'trigger'],
    'All of its keys must hold, and it needs at least one. A lone contact id may also be written `{ "id": … }`.',
  ),
  section(
    'Effect',
    ['nodes', 0, 'effects', 0],
    'It has exactly one key. A lone contact or objective id may also be written `{ "id": … }`, and an outcome id `{ "outcomeId": … }`.',
  ),
  section(
    'Objective',
    ['objectives', 0],
    '[Missions](missions.md#objectives-and-outcomes) says how they end a game.',
  ),
  section('Outcome', ['outcomes', 0]),
  section('Area', ['areas', 0], 'It has one shape: a circle, a corridor or a polygon.'),
  section('Sun', ['suns', 0]),
  section('Deal', ['deals', 0]),
  {
    ...section(
      'Change',
      ['deals', 0, 'contacts', 'id'],
      'What a deal changes about a contact: any key of a [contact](#contact) but `id` and `domain`, or this one. `"deception": null` removes a disguise.',
    ),
    extends: 'Contact',
  },
  section('Waiver', ['waivers', 0], 'See [waivers](proving.md#waivers).'),
  section('Point', ['ownship', 'pos']),
];

const ORDER = at('nodes', 0, 'effects', 0, 'order');
const MOST_WORDS = 10;
const TERM_NAMES: Readonly<Record<string, string>> = { ownItem: 'item', roe: 'ROE' };

const code = (text: string | number): string => `\`${text}\``;
const objectsIn = (field: Field): Field[] => variantsOf(field).filter(({ properties }) => properties);
const shapeOf = (field: Field): string =>
  JSON.stringify(objectsIn(field).map(({ properties }) => properties));
const anchorOf = (title: string): string => `#${title.toLowerCase()}`;

function linkTo(field: Field): string | undefined {
  if (shapeOf(field) === shapeOf(ORDER)) return '[order](command-line.md#orders), as `{ intent, payload }`';
  const title = SECTIONS.find((each) => shapeOf(each.field) === shapeOf(field))?.title;
  return title && `[${title.toLowerCase()}](${anchorOf(title)})`;
}

/** The bounds that every figure has are in docs/missions.md. */
function rangeOf({ minimum = -Infinity, maximum = Infinity, exclusiveMinimum }: Field): string {
  const isPositive = exclusiveMinimum === 0 || minimum === LIMITS.smallest;
  if (maximum < LIMITS.magnitude)
    return isPositive ? ` above 0, to ${maximum}` : `, ${minimum} to ${maximum}`;
  return isPositive ? ' above 0' : minimum >= 0 ? ` from ${minimum}` : '';
}

function plainTypeOf(field: Field): string {
  const { type, items, propertyNames, additionalProperties, 'x-term': term, 'x-refers': kind } = field;
  const words = field.const === undefined ? field.enum : [field.const];
  if (words) return words.length > MOST_WORDS ? 'text' : words.map(code).join(', ');
  if (Array.isArray(type)) return 'text or object';
  if (term) return `[${TERM_NAMES[term] ?? term}](missions.md#words)`;
  if (kind) return `${kind} id`;
  if (items) return `list of ${typeOf(items)}`;
  if (propertyNames)
    return `${typeOf(additionalProperties || {})}, by ${propertyNames['x-term'] ? typeOf(propertyNames) : 'name'}`;
  if (type === 'number' || type === 'integer') return type + rangeOf(field);
  return type === 'string' ? 'text' : (linkTo(field) ?? type ?? 'anything');
}

/** An id that may also be written as an object of that one key. */
const isBareId = (field: Field): boolean =>
  variantsOf(field)[0]?.type === 'string' && objectsIn(field).every((each) => keysOf(each).length === 1);

function typeOf(field: Field): string {
  const variants = variantsOf(field).filter(({ properties }) => !(properties && isBareId(field)));
  return linkTo(field) ?? [...new Set(variants.map(plainTypeOf))].join(' or ');
}

function defaultOf(owner: Field, key: string): string {
  const usual = resolved(owner.properties?.[key] ?? {}).default;
  if (owner.required?.includes(key)) return '**required**';
  if (usual === undefined || typeof usual === 'object') return '';
  return code(typeof usual === 'string' ? usual : JSON.stringify(usual));
}

const prose = (text = ''): string => text.replace(/"([^"]+)"|(\{\{.*?\}\})/g, '`$1$2`');
const row = (...cells: string[]): string => `| ${cells.join(' | ')} |`;
const table = (heads: string[], rows: string[]): string =>
  [row(...heads), row(...heads.map(() => '---')), ...rows].join('\n');

function rowsOf(owner: Field, keys = keysOf(owner), prefix = ''): string[] {
  return keys.flatMap((key) => {
    const field = owner.properties?.[key] ?? {};
    const inner = resolved(field).items ?? field;
    const parts =
      linkTo(inner) || isBareId(inner) ? [] : objectsIn(inner).filter((each) => !each.propertyNames);
    return [
      row(code(prefix + key), typeOf(field), defaultOf(owner, key), prose(descriptionOf(field))),
      ...parts.flatMap((part) =>
        rowsOf(part, keysOf(part), `${prefix}${key}${inner === field ? '' : '[]'}.`),
      ),
    ];
  });
}

const HEADS = ['Key', 'Value', 'Default', 'Meaning'];

/** The keys that all kinds share, and then each kind with its own. */
function tablesOfKinds(variants: Field[], tag: string): string[] {
  const [first = {}] = variants;
  const spelling = ({ properties }: Field, key: string): string => JSON.stringify(properties?.[key]);
  const shared = keysOf(first).filter((key) =>
    variants.every((each) => spelling(each, key) === spelling(first, key)),
  );
  const kinds = variants.flatMap((variant) => {
    const own = keysOf(variant).filter((key) => key !== tag && !shared.includes(key));
    const word = code(variant.properties?.[tag]?.const ?? '');
    const rows = rowsOf(variant, own).filter((line) => !line.startsWith('| `params` |'));
    return [row(word, '', '', '', prose(variant.description)), ...rows.map((line) => `| ${line}`)];
  });
  return [
    table(HEADS, [
      row(code(tag), 'see below', '**required**', 'Which kind it is.'),
      ...rowsOf(first, shared),
    ]),
    table([code(tag), ...HEADS], kinds),
  ];
}

function textOf({ title, field, preface, extends: base }: Section): string {
  const [variants, tag] = [objectsIn(field), tagOf(field)];
  const [only = {}] = variants;
  const listed = keysOf(resolved(SECTIONS.find((each) => each.title === base)?.field ?? {}));
  const keys = keysOf(only).filter((key) => !listed.includes(key));
  const tables = tag ? tablesOfKinds(variants, tag) : [table(HEADS, rowsOf(only, keys))];
  return [`## ${title}`, preface, ...tables].filter(Boolean).join('\n\n');
}

export const fieldReference = (): string =>
  `${[
    '# Mission fields',
    'Every key of a mission file. `npm run schemas` writes this page from `src/content/schema/`, so change it there. [Missions](missions.md) has the rules that span several keys, and [Writing missions](writing-missions.md) is the tutorial.',
    'A key that is not marked **required** may be left out. `a.b` is the key `b` inside `a`. Wherever a contact id is asked for, `ownship` means the player’s ship.',
    SECTIONS.map(({ title }) => `[${title}](${anchorOf(title)})`).join(' · '),
    ...SECTIONS.map(textOf),
  ].join('\n\n')}\n`;

/** The paths of the keys that have no description. A tag, or the key of an id written as an object, needs none. */
export function undescribed(field: Field = MISSION, path = '', seen = new Set<string>()): string[] {
  if (field.$ref !== undefined && seen.has(field.$ref)) return [];
  if (field.$ref !== undefined) seen.add(field.$ref);
  if (isBareId(field)) return [];
  return variantsOf(field).flatMap((variant) => {
    const member = variant.items ?? variant.additionalProperties;
    if (member) return undescribed(member, `${path}[]`, seen);
    return keysOf(variant).flatMap((key) => {
      const inner = variant.properties?.[key] ?? {};
      const about = descriptionOf(inner) ?? (key === tagOf(field) ? variant.description : undefined);
      return [...(about ? [] : [`${path}.${key}`]), ...undescribed(inner, `${path}.${key}`, seen)];
    });
  });
}
