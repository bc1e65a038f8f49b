/** Values to start from, for whatever the author adds. */
import { findIgnoringCase } from '../content/suggest.js';
import { keysOf, resolved, variantsOf, type Field } from './fields.js';
import { unusedId, wordsFor, type Lexicon } from './names.js';
import type { Step } from './tree.js';

/** Starting numbers by key. Other keys get 10, since 0 would make an empty circle or timer. */
const STARTING_NUMBERS: Readonly<Record<string, number>> = {
  x: 0,
  y: 0,
  course: 0,
  alt: 1000,
  difficulty: 1,
  nm: 5,
  chance: 0.5,
  seaState: 2,
  atLeast: 1,
};
const STARTING_NUMBER = 10;

function blankObject(field: Field, lexicon: Lexicon): object {
  const { required = [], minProperties = 0, properties = {} } = field;
  // Where a group can stand in for a contact, the schema requires neither, but one of them is needed.
  const least =
    'contactId' in properties && 'groupId' in properties
      ? ['contactId']
      : keysOf(field).slice(0, minProperties);
  const keys = required.length > 0 ? required : least;
  // `params` and `payload` are needed: they have defaults only so that errors name the key inside.
  const wanted = [
    ...keys,
    ...keysOf(field).filter((key) => (key === 'params' || key === 'payload') && !keys.includes(key)),
  ];
  return Object.fromEntries(wanted.map((key) => [key, blankFor(properties[key] ?? {}, key, lexicon)]));
}

/** The smallest valid value for the field. `step` is its key, which also serves as placeholder text. */
export function blankFor(field: Field, step: Step, lexicon: Lexicon): unknown {
  const [variant = {}] = variantsOf(field);
  const { type, minimum = -Infinity, maximum = Infinity, 'x-declares': kind } = variant;
  const usual = resolved(field).default;
  if (variant.const !== undefined) return variant.const;
  switch (type) {
    case 'object': {
      const blank = blankObject(variant, lexicon);
      // An option's id is declared nowhere else, and only has to differ from its neighbours'.
      return 'id' in blank && blank.id === 'id' ? { ...blank, id: `option${Number(step) + 1}` } : blank;
    }
    case 'array':
      return Array.from({ length: variant.minItems ?? 1 }, (_, index) =>
        blankFor(variant.items ?? {}, index, lexicon),
      );
    case 'string':
      return (
        usual ??
        (kind === undefined ? (wordsFor(variant, lexicon)?.[0] ?? String(step)) : unusedId(kind, lexicon.ids))
      );
    case 'number':
    case 'integer':
      return usual ?? Math.max(minimum, Math.min(maximum, STARTING_NUMBERS[step] ?? STARTING_NUMBER));
    default:
      return usual !== true || type === undefined;
  }
}

/** Converts an object to another variant, keeping the old keys that the new variant allows. */
export function converted(
  old: Record<string, unknown>,
  variant: Field,
  tagged: object,
  lexicon: Lexicon,
): object {
  const allowed = Object.keys(variant.properties ?? {});
  const fits = (key: string, value: unknown): boolean => {
    const inner = variant.properties?.[key]?.properties;
    return !inner || typeof value !== 'object' || Object.keys(value ?? {}).every((each) => each in inner);
  };
  const blank = blankObject(variant, lexicon) as Record<string, unknown>;
  const kept = Object.entries(old).flatMap(([written, value]): [string, unknown][] => {
    const key = findIgnoringCase(written, allowed);
    if (key === undefined || !fits(key, value)) return [];
    const isNested = variant.properties?.[key]?.type === 'object' && typeof value === 'object';
    return [[key, isNested ? { ...(blank[key] as object), ...value } : value]];
  });
  return { ...blank, ...Object.fromEntries(kept), ...tagged };
}
