/** Fills in a template: JSON in which "<name>" stands for something, and a key that starts with "$" is an operator. */
import type { Path } from '../content/diagnostic.js';
import { LEVELS } from '../content/schema/generator.js';
import { inKeyOrder } from '../content/schema/key-order.js';
import { findIgnoringCase, quote, suggest } from '../content/suggest.js';
import { bearingDeg, headingOf } from '../math/angles.js';
import { pickFrom, type Dice } from '../math/dice.js';
import { ORIGIN, pointAlong, type Point } from '../math/geometry.js';
import { isCompound } from '../math/plain-data.js';
import { lerp, sum } from '../math/scalar.js';
import { shuffled } from './deck.js';

export type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  isCompound(value) && !Array.isArray(value) && !(value instanceof Map);

export const isPoint = (value: unknown): value is Point =>
  isFields(value) && typeof value['x'] === 'number' && typeof value['y'] === 'number';

/** A fault in the generator's data. `within` is the innermost list or object of the data that holds it. */
export class TemplateError extends Error {
  within: object | undefined;
}

/** What names mean at one place in a template. */
export interface Scope {
  readonly roll: Dice;
  readonly difficulty: number;
  /** Throws a TemplateError for a name that means nothing here. */
  readonly lookUp: (name: string, from: Scope) => unknown;
  /** The ids of a group's contacts, or undefined if it is not a group. */
  readonly members: (group: string) => readonly string[] | undefined;
  /** The scope of a contact, and that of whoever holds a post. */
  readonly ofContact: (id: string) => Scope;
  readonly ofSpeaker: (post: string, from: Scope) => Scope;
  /** The list or object of the data from which each filled one came. */
  readonly origins: WeakMap<object, object>;
  /** How many names are being looked up, one inside another. */
  readonly depth: number;
}

const NAME = /<([A-Za-z][\w.]*)>/g;
const LONE_NAME = /^<([A-Za-z][\w.]*)>$/;
const MOST_DEPTH = 40;
/** These stand beside an object's other keys. */
const GUARDS = ['$if', '$unless', '$each', '$most'];

/** Figures that are drawn or worked out keep two decimals, so that the mission is easy to read. */
export const rounded = (figure: number): number => Math.round(100 * figure) / 100 + 0;

/** A mission may have quotes round a number, so a template may too. */
const unquoted = (value: unknown): unknown =>
  typeof value === 'string' && value.trim() && Number.isFinite(Number(value)) ? Number(value) : value;

/** The loader forgives the spelling of these, and the stage must find them however they are typed. */
const FIGURES = ['x', 'y', 'course', 'speed'];

function tidied(key: string, value: unknown): [string, unknown] {
  const figure = findIgnoringCase(key.trim(), FIGURES);
  return figure ? [figure, unquoted(value)] : [key, value];
}

function fail(message: string): never {
  throw new TemplateError(message);
}

export function fillNumber(template: unknown, scope: Scope, what: string): number {
  const value = unquoted(fill(template, scope));
  return typeof value === 'number'
    ? value
    : fail(`${what} needs a number, and has ${JSON.stringify(value)}.`);
}

function listOf(template: unknown, what: string, length?: number): unknown[] {
  const isSound = Array.isArray(template) && template.length === (length ?? Math.max(1, template.length));
  return isSound ? template : fail(`${what} needs a list of ${length ?? 'one or more'} entries.`);
}

function fillPoint(template: unknown, scope: Scope, what: string): Point {
  const value = fill(template, scope);
  return isPoint(value) ? value : fail(`${what} needs a point, with "x" and "y".`);
}

function fieldsOf(template: unknown, what: string, keys: readonly string[]): Fields {
  if (!isFields(template)) return fail(`${what} needs an object, with ${keys.map(quote).join(', ')}.`);
  const unknown = Object.keys(template).find((key) => !keys.includes(key));
  return unknown === undefined
    ? template
    : fail(`${what} has no key ${quote(unknown)}. ${suggest(unknown, keys)}`);
}

const asText = (value: unknown, what: string): string =>
  typeof value === 'string' || typeof value === 'number'
    ? String(value)
    : fail(`${what} is not text or a number, so it cannot go inside a text.`);

const numbersIn = (template: unknown, scope: Scope, what: string, length?: number): number[] =>
  listOf(fill(template, scope), what, length).map((each) => fillNumber(each, scope, what));

const OPERATORS: Readonly<Record<string, (given: unknown, scope: Scope, what: string) => unknown>> = {
  $between(given, scope, what) {
    const [least = 0, most = 0] = numbersIn(given, scope, what, 2);
    return rounded(lerp(least, most, scope.roll()));
  },
  $whole(given, scope, what) {
    const [least = 0, most = 0] = numbersIn(given, scope, what, 2);
    return Math.floor(lerp(least, most + 1, scope.roll()));
  },
  $oneOf: (given, scope, what) => fill(pickFrom(listOf(given, what), scope.roll), scope),
  $someOf(given, scope, what) {
    const { count, from } = fieldsOf(given, what, ['count', 'from']);
    return shuffled(listOf(fill(from, scope), what), scope.roll).slice(0, fillNumber(count, scope, what));
  },
  $byDifficulty: (given, scope, what) => fill(listOf(given, what, LEVELS.most)[scope.difficulty - 1], scope),
  $sum: (given, scope, what) => rounded(sum(numbersIn(given, scope, what))),
  $product: (given, scope, what) => rounded(numbersIn(given, scope, what).reduce((a, b) => a * b)),
  $offset(given, scope, what) {
    const { from = ORIGIN, bearing, nm } = fieldsOf(given, what, ['from', 'bearing', 'nm']);
    const heading = headingOf(fillNumber(bearing, scope, what));
    const { x, y } = pointAlong(fillPoint(from, scope, what), heading, fillNumber(nm, scope, what));
    return { x: rounded(x), y: rounded(y) };
  },
  $bearing(given, scope, what) {
    const [from = ORIGIN, to = ORIGIN] = listOf(given, what, 2).map((each) => fillPoint(each, scope, what));
    return rounded(bearingDeg(from, to));
  },
  $text: (given, scope, what) =>
    (fill(listOf(given, what), scope) as unknown[])
      .map((piece) => asText(piece, `An entry of ${what}`))
      .join(''),
  $first(given, scope, what) {
    for (const each of listOf(given, what)) {
      const value = fill(each, scope);
      if (value !== undefined) return value;
    }
    return undefined;
  },
  $value: (given, scope) => fill(given, scope),
};

function valueOf(dotted: string, scope: Scope): unknown {
  if (scope.depth > MOST_DEPTH) fail(`<${dotted}> is made of itself. Take it out of its own template.`);
  const [name = '', ...keys] = dotted.split('.');
  return keys.reduce(
    (value, key) =>
      isFields(value) && Object.hasOwn(value, key) ? value[key] : fail(`<${dotted}> has no ${quote(key)}.`),
    scope.lookUp(name, { ...scope, depth: scope.depth + 1 }),
  );
}

function fillText(text: string, scope: Scope): unknown {
  const [, lone] = LONE_NAME.exec(text) ?? [];
  if (lone !== undefined) return valueOf(lone, scope);
  return text.replace(NAME, (_, name: string) => asText(valueOf(name, scope) ?? '', `<${name}>`));
}

/** A group holds if it has members, and a value unless it is false, 0, empty or null. */
const holds = (name: unknown, scope: Scope): boolean =>
  typeof name === 'string'
    ? Boolean(scope.members(name)?.length ?? valueOf(name, scope))
    : fail('"$if" and "$unless" need the name of a group or a value.');

function fillFields(template: Fields, outer: Scope): unknown {
  const { $if, $unless, speaker } = template;
  if (($if !== undefined && !holds($if, outer)) || ($unless !== undefined && holds($unless, outer)))
    return undefined;
  const scope = typeof speaker === 'string' ? outer.ofSpeaker(speaker, outer) : outer;
  const keys = Object.keys(template).filter((key) => !GUARDS.includes(key) && key !== 'notes');
  const name = keys.find((key) => key.startsWith('$'));
  if (name === undefined) {
    const entries = keys.map((key) =>
      tidied(asText(fillText(key, scope), 'A key'), fill(template[key], scope)),
    );
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  const operator = Object.hasOwn(OPERATORS, name) ? OPERATORS[name] : undefined;
  if (!operator)
    fail(`There is no operator ${quote(name)}. ${suggest(name, [...Object.keys(OPERATORS), ...GUARDS])}`);
  if (keys.length > 1) fail(`${quote(name)} takes the place of its whole object, which has other keys too.`);
  return operator(template[name], scope, quote(name));
}

function fillEach(template: Fields, scope: Scope): unknown[] {
  const { $each, $most } = template;
  const members = typeof $each === 'string' ? scope.members($each) : undefined;
  if (!members) fail(`"$each" needs a group, and no part or cast joins ${JSON.stringify($each)}.`);
  const chosen =
    $most === undefined
      ? members
      : shuffled(members, scope.roll).slice(0, fillNumber($most, scope, '"$most"'));
  return chosen.flatMap((id) => {
    const filled = fillFields(template, { ...scope.ofContact(id), depth: scope.depth });
    return noteOrigin(filled, template, scope) ?? [];
  });
}

function noteOrigin(filled: unknown, template: object, { origins }: Scope): unknown {
  if (isCompound(filled) && !origins.has(filled)) origins.set(filled, template);
  return filled;
}

function fillCompound(template: object, scope: Scope): unknown {
  // A list inside a list is spliced in, so that one name can stand for several entries or for none.
  if (Array.isArray(template))
    return template.flatMap((entry) => fill(entry, scope)).filter((entry) => entry !== undefined);
  const fields =
    template instanceof Map
      ? Object.fromEntries(inKeyOrder(template as Map<string, unknown>))
      : (template as Fields);
  return '$each' in fields ? fillEach(fields, scope) : fillFields(fields, scope);
}

/** Undefined if "$if" or "$unless" leaves it out. */
export function fill(template: unknown, scope: Scope): unknown {
  if (typeof template === 'string') return fillText(template, scope);
  if (!isCompound(template)) return template;
  try {
    return noteOrigin(fillCompound(template, scope), template, scope);
  } catch (thrown) {
    if (thrown instanceof TemplateError) thrown.within ??= template;
    throw thrown;
  }
}

/** Objects are joined key by key, and lists end to end. Null takes a key out, and anything else replaces it. */
export function overlay(under: Fields, over: unknown, origins: Scope['origins']): Fields {
  if (!isFields(over)) return under;
  const joined = new Map(Object.entries(under));
  for (const [key, value] of Object.entries(over)) {
    const old = joined.get(key);
    if (value === null) joined.delete(key);
    else if (Array.isArray(old) && Array.isArray(value))
      joined.set(key, [...(old as unknown[]), ...(value as unknown[])]);
    else joined.set(key, isFields(old) && isFields(value) ? overlay(old, value, origins) : value);
  }
  const result = Object.fromEntries(joined);
  const origin = origins.get(under) ?? origins.get(over);
  if (origin) origins.set(result, origin);
  return result;
}

/** The part of the data from which the deepest thing along that path of a filled template came. */
export function originAt(filled: unknown, path: Path, origins: Scope['origins']): object | undefined {
  let [value, origin]: [unknown, object | undefined] = [filled, undefined];
  for (const step of path) {
    value = isCompound(value) ? (value as Fields)[step] : undefined;
    origin = (isCompound(value) ? origins.get(value) : undefined) ?? origin;
  }
  return origin;
}
