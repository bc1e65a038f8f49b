/** `{{kind:argument}}` placeholders in what the crew says. */
import type { PlaceholderUse } from './hints.js';
import { OWNSHIP } from './common.js';
import { findIgnoringCase, quote, suggest } from '../suggest.js';

export interface Placeholder {
  /** In lower case. */
  readonly kind: string;
  readonly argument: string;
}

const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;
const KINDS = ['contact', 'flag', 'ownship'];
const OWNSHIP_FIELDS = ['name', 'course', 'speed'];

function parse(inside: string): Placeholder {
  const [kind = '', ...rest] = inside.split(':');
  return { kind: kind.trim().toLowerCase(), argument: rest.join(':').trim() };
}

export const placeholdersIn = (text: string): Placeholder[] =>
  [...text.matchAll(PLACEHOLDER)].map(([, inside = '']) => parse(inside));

/** A placeholder for which `fill` gives null stays as it is spelt. */
export const expand = (text: string, fill: (placeholder: Placeholder) => string | null): string =>
  text.replace(PLACEHOLDER, (whole, inside: string) => fill(parse(inside)) ?? whole);

/** Rewrites the placeholders' arguments, and leaves all else as it is spelt. */
export const withArguments = (text: string, argumentOf: (placeholder: Placeholder) => string): string =>
  text.replace(PLACEHOLDER, (whole, inside: string) => {
    const placeholder = parse(inside);
    const start = whole.indexOf(placeholder.argument, whole.indexOf(':') + 1);
    return whole.slice(0, start) + argumentOf(placeholder) + whole.slice(start + placeholder.argument.length);
  });

const unknown = (what: string, name: string, known: readonly string[]): PlaceholderUse => ({
  code: 'interpolation',
  message: `There is no ${what} ${quote(name)}. ${suggest(name, known)}`,
});

export const checkNodeText = (text: string): PlaceholderUse[] =>
  placeholdersIn(text).flatMap(({ kind, argument }): PlaceholderUse | [] => {
    if (kind === 'truth')
      return {
        code: 'truthLeak',
        message: 'The crew cannot know the truth. Use {{contact:ID}}, which says what they believe.',
      };
    if (!KINDS.includes(kind)) return unknown('placeholder', kind, KINDS);
    if (argument === '')
      return {
        code: 'interpolation',
        message: `{{${kind}}} needs a name after a colon, as in {{${kind}:name}}.`,
      };
    if (kind === 'contact') return { refers: 'contact', id: argument, builtIn: OWNSHIP };
    return kind === 'ownship' && !findIgnoringCase(argument, OWNSHIP_FIELDS)
      ? unknown('ownship field', argument, OWNSHIP_FIELDS)
      : [];
  });

/** For a theatre's stock calls, whose placeholders are single words. */
export const checkCallText =
  (known: readonly string[]) =>
  (text: string): PlaceholderUse[] =>
    placeholdersIn(text).flatMap(({ kind }) =>
      known.includes(kind) ? [] : unknown('placeholder', kind, known),
    );
