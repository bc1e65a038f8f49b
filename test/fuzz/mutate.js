// Edits to any JSON file. Most keep a value's type and meaning, so that the mutant gets past the loader.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';

const FIGURES = [0, 0, 1e-6, 1e-6, 0.01, 0.1, 0.5, 1, 1, 2, 10, 360, 86_400, 1e6, 1e6, 1e308, 5e-324, -1];
const FACTORS = [0.001, 0.1, 0.5, 2, 10, 1000];
const WORDS = ['ownship', '__proto__', 'constructor', 'x'];
const JUNK = [null, -1, 1e300, '', ' ', '__proto__', '{{', true, [], {}, [null], [[]], { x: 0 }];
const SCRAPS = ['', '"', ',', '{', '}', '[', ']', '\\', '/*', '//', '\0', '\ud800', '1e999', '-', ':'];
const PROSE = /^(\$schema|schemaVersion|notes|briefing|debrief|title|subtitle|does|risk|summary|character)$/;

export const isCompound = (value) => typeof value === 'object' && value !== null;
export const nth = (list, index) => list[index % list.length];

/** Every value's place. Places of one `kind` end in the same two keys, and so mostly take the same values. */
function slotsOf(holder, path = []) {
  if (!isCompound(holder)) return [];
  return Object.keys(holder).flatMap((key) => {
    if (PROSE.test(key)) return [];
    const here = [...path, Array.isArray(holder) ? '#' : key];
    const kind = here.slice(here.at(-1) === '#' || here.at(-2) === '#' ? -3 : -2).join('.');
    return [{ holder, key, path: here, kind, value: holder[key] }, ...slotsOf(holder[key], here)];
  });
}

function byKind(slots) {
  const kinds = new Map();
  for (const slot of slots) (kinds.get(slot.kind) ?? kinds.set(slot.kind, []).get(slot.kind)).push(slot);
  return kinds;
}

const fieldListsIn = (schema) =>
  isCompound(schema) ? [schema.properties ?? [], Object.values(schema).flatMap(fieldListsIn)].flat() : [];
const FIELD_LISTS = readdirSync('schemas').flatMap((name) =>
  fieldListsIn(JSON.parse(readFileSync(`schemas/${name}`, 'utf8'))),
);

/** The fields of the first object in the published schemas that this could be. */
const fieldsOf = (value) =>
  FIELD_LISTS.find((fields) =>
    Object.keys(value).every((key) => fields[key] && (fields[key].const ?? value[key]) === value[key]),
  ) ?? {};

/** The odd values that a field allows, so that a mutant can use a field which no shipped file does. */
function valuesOf({ type, enum: words, $ref, minimum = 0, maximum = Infinity } = {}) {
  if (type === 'boolean') return [true, false];
  if (type !== 'number' && type !== 'integer' && !/stat$/i.test($ref)) return words ?? [];
  const figures = FIGURES.map((figure) => Math.min(Math.max(figure, minimum), maximum));
  return type === 'integer' ? figures.map(Math.ceil) : figures;
}

function addField({ value }, pick) {
  const absent = Object.entries(fieldsOf(value)).filter(([key]) => !(key in value));
  const choices = absent.flatMap(([key, field]) => valuesOf(field).map((added) => ({ [key]: added })));
  Object.assign(value, nth(choices, pick));
}

function setFigure({ holder, key }, pick) {
  holder[key] = nth(valuesOf(fieldsOf(holder)[key]), pick) ?? nth(FIGURES, pick);
}

const isA = (type) => (slot) => typeof slot.value === type;
const isEntry = ({ holder }) => Array.isArray(holder);
const isObject = ({ value }) => isCompound(value) && !Array.isArray(value);
const put = ({ holder, key }, value) => (holder[key] = structuredClone(value));

/** Each has the slots that it suits, and what it does to one. `peer` is a value from another slot of that kind. */
const EDITS = {
  extreme: [isA('number'), setFigure],
  flood: [
    isA('number'),
    ({ key }, pick, _, all) =>
      all.forEach((slot) => slot.key === key && isA('number')(slot) && setFigure(slot, pick)),
  ],
  add: [isObject, addField],
  scale: [isA('number'), (slot, pick) => put(slot, slot.value * nth(FACTORS, pick))],
  flip: [isA('boolean'), (slot) => put(slot, !slot.value)],
  borrow: [({ key }) => key !== 'id', (slot, _, peer) => put(slot, peer)],
  graft: [isObject, (slot, _, peer) => put(slot, { ...peer, ...slot.value })],
  drop: [isEntry, ({ holder, key }) => holder.splice(key, 1)],
  repeat: [isEntry, ({ holder, value }) => holder.push(renamed(value))],
  recur: [({ value }) => value?.speaker !== undefined, ({ value }) => (value.once = false)],
  omit: [(slot) => !isEntry(slot), ({ holder, key }) => delete holder[key]],
  word: [isA('string'), (slot, pick) => put(slot, nth(WORDS, pick))],
  junk: [() => true, (slot, pick) => put(slot, nth(JUNK, pick))],
};

const renamed = (value) => structuredClone(value?.id ? { ...value, id: `${value.id}-again` } : value);

const WEIGHTS = {
  extreme: 12,
  flood: 6,
  add: 10,
  scale: 6,
  borrow: 6,
  graft: 4,
  flip: 2,
  drop: 2,
  repeat: 2,
  recur: 2,
};
export const index = fc.noBias(fc.nat(1_000_000));

const edit = fc.record({
  how: fc.constantFrom(...Object.keys(EDITS).flatMap((how) => Array(WEIGHTS[how] ?? 1).fill(how))),
  kind: index,
  slot: index,
  pick: index,
});
export const edits = (most) => fc.noBias(fc.array(edit, { minLength: 1, maxLength: most, size: 'max' }));

/**
 * The kind of place is drawn before the place, or a coast's hundreds of points would take most of the edits.
 * `matters` is given each slot's path, and narrows the edits to what will be played.
 */
export function mutate(original, list, matters = () => true) {
  const data = structuredClone(original);
  const all = slotsOf(data).filter(({ path }) => matters(path));
  const kinds = byKind(all);
  for (const { how, kind, slot, pick } of list) {
    const [suits, apply] = EDITS[how];
    const suited = [...kinds.values()].filter((slots) => slots.some(suits));
    if (suited.length === 0) continue;
    const slots = nth(suited, kind).filter(suits);
    apply(nth(slots, slot), pick, nth(slots, pick).value, all);
  }
  return data;
}

/** Damage to the text itself. */
export const scar = fc.record({ at: index, cut: fc.nat(40), scrap: fc.constantFrom(...SCRAPS) });

export function scarred(text, { at, cut, scrap }) {
  const from = at % text.length;
  return text.slice(0, from) + scrap + text.slice(from + cut);
}
