/** Writes docs/fields.md, docs/theatre-fields.md and docs/orders.md from the JSON Schemas. */
import * as z from 'zod';
import {
  descriptionOf,
  fieldIn,
  keysOf,
  MISSION,
  resolved,
  tagOf,
  variantsOf,
  variantTagged,
  type Field,
} from '../src/authoring/fields.js';
import type { Path } from '../src/content/diagnostic.js';
import { LIMITS } from '../src/content/schema/limits.js';
import { CLOCK_INTENTS, PAYLOADS, RUNG_PAYLOAD } from '../src/content/schema/order.js';

interface Section {
  readonly title: string;
  readonly field: Field;
  readonly preface: string;
  /** The title of a section that lists most of its keys already. */
  readonly extends?: string;
}

const within = (root: Field, path: Path): Field =>
  path.reduce<Field>((field, step) => fieldIn(field, undefined, step) ?? {}, root);

const sectionsIn =
  (root: Field) =>
  (title: string, path: Path, preface = ''): Section => ({ title, field: within(root, path), preface });

const section = sectionsIn(MISSION);

/** An object that is not listed here gets its rows in the table of the one that holds it. */
const MISSION_SECTIONS: readonly Section[] = [
  section('Mission', []),
  section('Meta', ['meta']),
  section('Ownship', ['ownship']),
  section('Contact', ['contacts', 0]),
  {
    ...section(
      'Template',
      ['templates', 'id'],
      'A contact that is written once. It takes these keys of a [contact](#contact), and needs none of them.',
    ),
    extends: 'Contact',
  },
  section('Behaviour', ['contacts', 0, 'behavior'], 'A contact without one is `static`.'),
  section(
    'Deception',
    ['contacts', 0, 'deception'],
    'Every rung short of a close look believes it. In space, a [disguise in the design](electronic-warfare.md#the-judge) sets its limits.',
  ),
  section(
    'Doctrine',
    ['contacts', 0, 'doctrine'],
    'A temperament’s name alone means a patrol. The tasks and temperaments are described for [the ocean](captains-at-sea.md) and for [space](electronic-warfare.md#captains).',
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
      'What a deal changes about a contact: any key of a [contact](#contact) but `id`, `domain` and `like`, or this one. `"deception": null` removes a disguise.',
    ),
    extends: 'Contact',
  },
  section('Waiver', ['waivers', 0], 'See [waivers](proving.md#waivers).'),
  section('Point', ['ownship', 'pos']),
];

function theatreSections(theatre: Field): Section[] {
  const part = sectionsIn(theatre);
  return [
    part('Theatre', []),
    part('Rules', ['rules']),
    part('Heat', ['rules', 'heat'], '[Theatres](theatres.md#heat-and-power) has the formulas.'),
    part('Sensing', ['rules', 'sensing'], '[Theatres](theatres.md#sensing) explains the channels.'),
    part('Fire', ['rules', 'fire'], '[Fire control](fire-control.md) says how these make the odds.'),
    part('Tactics', ['rules', 'tactics']),
    part('Domain', ['domains', 'id']),
    part('Rung', ['ladder', 0], '[Theatres](theatres.md#the-ladder) says what each probe learns.'),
    part('Hull', ['hulls', 'id']),
    part('Design', ['designs', 'id']),
    part('Gear', ['gear', 'id'], 'Every kind takes the keys of the first table, and then its own.'),
    {
      ...part(
        'Stat',
        [],
        'A plain number, or an object of these keys. [Theatres](theatres.md#stats) has the formula.',
      ),
      field:
        variantTagged(within(theatre, ['gear', 'id']), 'kind', 'imager')?.properties?.['sensitivity'] ?? {},
    },
    part('Temperament', ['temperaments', 'id'], 'See [captains](electronic-warfare.md#captains).'),
    part('Crew', ['crew']),
    part(
      'Wording',
      ['crew', 'calls', 'newTrack', 0],
      'One way to make a call. A call’s wordings are used in turn.',
    ),
  ];
}

/** A whole theatre, as opposed to one that extends another. Its references are written out, since `resolved` knows only a mission's. */
export function wholeTheatre(schema: Field & { $defs: Readonly<Record<string, Field>> }): Field {
  const inlined = (field: Field | undefined): Field =>
    JSON.parse(JSON.stringify(field), (_, value: Field | null) => {
      if (typeof value?.$ref !== 'string') return value;
      const { $ref, ...own } = value;
      return { ...inlined(schema.$defs[$ref.replace('#/$defs/', '')]), ...own };
    }) as Field;
  return inlined(schema.else);
}

const ORDER = within(MISSION, ['nodes', 0, 'effects', 0, 'order']);
const MOST_WORDS = 12;
const TERM_NAMES: Readonly<Record<string, string>> = {
  anyWeapon: 'weapon',
  ownItem: 'item',
  roe: 'ROE',
  hardpointType: 'hardpoint type',
};

const code = (text: string | number): string => `\`${text}\``;
const objectsIn = (field: Field): Field[] => variantsOf(field).filter(({ properties }) => properties);
/** Objects whose keys have the same meanings share a section, even if their bounds differ. */
const shapeOf = (field: Field): string =>
  JSON.stringify(
    objectsIn(field).map((each) => keysOf(each).map((key) => [key, each.properties?.[key]?.description])),
  );
const anchorOf = (title: string): string => `#${title.toLowerCase()}`;

/** Some of a section's kinds, as an attack's `afterwards` is of the behaviours. */
function isAmongKinds(field: Field, whole: Field): boolean {
  const kinds = objectsIn(whole).map(shapeOf);
  return tagOf(field) !== undefined && objectsIn(field).every((each) => kinds.includes(shapeOf(each)));
}

function linkTo(field: Field, sections: readonly Section[]): string | undefined {
  if (shapeOf(field) === shapeOf(ORDER)) return '[order](orders.md), as `{ intent, payload }`';
  const title = sections.find(
    (each) => shapeOf(each.field) === shapeOf(field) || isAmongKinds(field, each.field),
  )?.title;
  return title && `[${title.toLowerCase()}](${anchorOf(title)})`;
}

/** The bounds that every figure has are in docs/missions.md. */
function rangeOf({ minimum = -Infinity, maximum = Infinity, exclusiveMinimum }: Field): string {
  const isPositive = exclusiveMinimum === 0 || minimum === LIMITS.smallest;
  if (maximum < LIMITS.magnitude)
    return isPositive ? ` above 0, to ${maximum}` : `, ${minimum} to ${maximum}`;
  return isPositive ? ' above 0' : minimum >= 0 ? ` from ${minimum}` : '';
}

function plainTypeOf(field: Field, sections: readonly Section[]): string {
  const { type, items, propertyNames, additionalProperties, 'x-term': term, 'x-refers': kind } = field;
  const words = field.const === undefined ? field.enum : [field.const];
  if (words) return words.length > MOST_WORDS ? 'text' : words.map(code).join(', ');
  if (Array.isArray(type)) return type.join(' or ').replace('string', 'text');
  if (term) return `[${TERM_NAMES[term] ?? term}](missions.md#words)`;
  if (kind) return `${TERM_NAMES[kind] ?? kind} id`;
  if (items) return `list of ${typeOf(items, sections)}`;
  if (propertyNames)
    return `${typeOf(additionalProperties || {}, sections)}, by ${propertyNames['x-term'] ? typeOf(propertyNames, sections) : 'name'}`;
  if (type === 'number' || type === 'integer') return type + rangeOf(field);
  return type === 'string' ? 'text' : (linkTo(field, sections) ?? type ?? 'anything');
}

/** An id that may also be written as an object of that one key. */
const isBareId = (field: Field): boolean =>
  variantsOf(field)[0]?.type === 'string' && objectsIn(field).every((each) => keysOf(each).length === 1);

function typeOf(field: Field, sections: readonly Section[]): string {
  const variants = variantsOf(field).filter(({ properties }) => !(properties && isBareId(field)));
  return (
    linkTo(field, sections) ?? [...new Set(variants.map((each) => plainTypeOf(each, sections)))].join(' or ')
  );
}

function defaultOf(owner: Field, key: string): string {
  const usual = resolved(owner.properties?.[key] ?? {}).default;
  if (owner.required?.includes(key)) return '**required**';
  const isWordList = Array.isArray(usual) && typeof usual[0] === 'string';
  if (usual === undefined || (typeof usual === 'object' && !isWordList)) return '';
  return code(typeof usual === 'string' ? usual : JSON.stringify(usual));
}

const prose = (text = ''): string => text.replace(/"([^"]+)"|(\{\{.*?\}\})/g, '`$1$2`');
const row = (...cells: string[]): string => `| ${cells.join(' | ')} |`;
const table = (heads: string[], rows: string[]): string =>
  [row(...heads), row(...heads.map(() => '---')), ...rows].join('\n');

function rowsOf(owner: Field, sections: readonly Section[], keys = keysOf(owner), prefix = ''): string[] {
  return keys.flatMap((key) => {
    const field = owner.properties?.[key] ?? {};
    const { items, propertyNames, additionalProperties } = resolved(field);
    const [inner, step] = items
      ? [items, '[]']
      : propertyNames && additionalProperties
        ? [additionalProperties, '.*']
        : [field, ''];
    const parts =
      linkTo(inner, sections) || isBareId(inner)
        ? []
        : objectsIn(inner).filter((each) => !each.propertyNames);
    return [
      row(code(prefix + key), typeOf(field, sections), defaultOf(owner, key), prose(descriptionOf(field))),
      ...parts.flatMap((part) => rowsOf(part, sections, keysOf(part), `${prefix}${key}${step}.`)),
    ];
  });
}

const HEADS = ['Key', 'Value', 'Default', 'Meaning'];

/** The keys that all kinds share, and then each kind with its own. */
function tablesOfKinds(variants: Field[], tag: string, sections: readonly Section[]): string[] {
  const [first = {}] = variants;
  const spelling = ({ properties }: Field, key: string): string => JSON.stringify(properties?.[key]);
  const shared = keysOf(first).filter((key) =>
    variants.every((each) => spelling(each, key) === spelling(first, key)),
  );
  const kinds = variants.flatMap((variant) => {
    const own = keysOf(variant).filter((key) => key !== tag && !shared.includes(key));
    const word = code(variant.properties?.[tag]?.const ?? '');
    const rows = rowsOf(variant, sections, own).filter((line) => !line.startsWith('| `params` |'));
    return [row(word, '', '', '', prose(variant.description)), ...rows.map((line) => `| ${line}`)];
  });
  return [
    table(HEADS, [
      row(code(tag), 'see below', '**required**', 'Which kind it is.'),
      ...rowsOf(first, sections, shared),
    ]),
    table([code(tag), ...HEADS], kinds),
  ];
}

function textOf({ title, field, preface, extends: base }: Section, sections: readonly Section[]): string {
  const [variants, tag] = [objectsIn(field), tagOf(field)];
  const [only = {}] = variants;
  const listed = keysOf(resolved(sections.find((each) => each.title === base)?.field ?? {}));
  const keys = keysOf(only).filter((key) => !listed.includes(key));
  const own =
    keys.length > 0 ? table(HEADS, rowsOf(only, sections, keys)) : keysOf(only).map(code).join(', ');
  const tables = tag ? tablesOfKinds(variants, tag, sections) : [own];
  return [`## ${title}`, preface, ...tables].filter(Boolean).join('\n\n');
}

const NOTATION =
  'A key that is not marked **required** may be left out. `a.b` is the key `b` inside `a`, `a[].b` is inside each entry of a list, and `a.*.b` is inside each named entry.';

const pageOf = (opening: readonly string[], sections: readonly Section[]): string =>
  `${[
    ...opening,
    sections.map(({ title }) => `[${title}](${anchorOf(title)})`).join(' · '),
    // Prettier would pad every cell to the width of the longest description.
    '<!-- prettier-ignore-start -->',
    ...sections.map((each) => textOf(each, sections)),
    '<!-- prettier-ignore-end -->',
  ].join('\n\n')}\n`;

export const fieldReference = (): string =>
  pageOf(
    [
      '# Mission fields',
      'Every key of a mission file. `npm run schemas` writes this page from `src/content/schema/`, so change it there. [Missions](missions.md) has the rules that span several keys, and [Writing missions](writing-missions.md) is the tutorial.',
      `${NOTATION} Wherever a contact id is asked for, \`ownship\` means the player’s ship.`,
    ],
    MISSION_SECTIONS,
  );

export const theatreReference = (theatre: Field): string =>
  pageOf(
    [
      '# Theatre fields',
      'Every key of a theatre file. `npm run schemas` writes this page from `src/content/schema/`, so change it there. [Theatres](theatres.md) explains how the parts work together.',
      `${NOTATION} A theatre that [extends](theatres.md#extending) another inherits the required keys too.`,
      'A key’s ending gives its unit: `Nm` is nautical miles, `Kt` knots, `Ft` feet, `Deg` degrees, `K` kelvin, `Seconds` seconds of game time, and `PerS` each second. A share or a chance runs from 0 to 1. Mass, heat, power, light, noise and cross-section are in units of the theatre’s own choosing.',
    ],
    theatreSections(theatre),
  );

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

const TARGET_KEYS = Object.keys(RUNG_PAYLOAD.shape);

function orderText([intent, schema]: [string, z.ZodType]): string {
  const payload = z.toJSONSchema(schema, { io: 'input' }) as Field;
  const hasTarget = TARGET_KEYS.every((key) => keysOf(payload).includes(key));
  const keys = keysOf(payload).filter((key) => !(hasTarget && TARGET_KEYS.includes(key)));
  const rows = rowsOf(payload, [section('Point', ['ownship', 'pos'])], keys);
  return [
    `### ${code(intent)}`,
    prose(payload.description) + (hasTarget ? ' It takes a [target](#targets).' : ''),
    ...(rows.length > 0 ? [table(HEADS, rows).replaceAll('(#point)', '(fields.md#point)')] : []),
  ].join('\n\n');
}

export const orderReference = (): string =>
  `${[
    '# Orders',
    'Every order that a [script](command-line.md#scripts), a mission or a program can give. `npm run schemas` writes this page from `src/content/schema/order.ts`, so change it there.',
    'An order has an `intent`, which says what to do, and a `payload`, which holds its keys. A key that is not marked **required** may be left out. [The rules](rules.md) say when an order is refused.',
    '```json\n{ "intent": "order:engage", "payload": { "track": 3, "untilDestroyed": true } }\n```',
    '## Targets',
    'An order about a track names it by its number, as `track`. A script or a mission’s `order` effect may give a contact’s `id` instead. With neither, the order is for the selected track.',
    '## Identifying a track',
    'Each way to identify a track has an order that takes only a target. They are `order:iff`, `order:esm`, `order:hail`, `order:illuminate` and `order:investigate`, which sends the helicopter. In space, `order:probe` sends a probe. A theatre’s [ladder](theatres.md#the-ladder) lists those that it has.',
    '## The clock',
    `A script may contain ${CLOCK_INTENTS.map(code).join(', ')}, with any payload. They do nothing there, and are refused anywhere else.`,
    '## All other orders',
    'A mission’s effect can give any of these but `dialogue:choose`.',
    ...Object.entries(PAYLOADS).map(orderText),
  ].join('\n\n')}\n`;
