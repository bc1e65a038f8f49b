/** What may stand at each place in a mission, read from the published JSON Schema. */
import type { Node } from 'jsonc-parser';
import schema from '../../schemas/mission.schema.json' with { type: 'json' };
import type { Path } from '../content/diagnostic.js';
import { findIgnoringCase, isSameWord } from '../content/suggest.js';
import { childAt, wordsAt, type Step } from './tree.js';

export interface Field {
  readonly $ref?: string;
  readonly type?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: string | number;
  readonly enum?: readonly string[];
  readonly examples?: readonly string[];
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, Field>>;
  readonly additionalProperties?: Field | false;
  readonly propertyNames?: Field;
  readonly required?: readonly string[];
  readonly dependentRequired?: Readonly<Record<string, readonly string[]>>;
  /** With the key that `if` requires, such as "like", an object is excused from what `else` requires. */
  readonly if?: Field;
  readonly else?: Field;
  readonly minProperties?: number;
  /** The object must have exactly one of its keys. */
  readonly 'x-alone'?: boolean;
  readonly items?: Field;
  readonly minItems?: number;
  readonly anyOf?: readonly Field[];
  readonly oneOf?: readonly Field[];
  readonly 'x-declares'?: string;
  readonly 'x-refers'?: string;
  readonly 'x-alsoRefers'?: string;
  readonly 'x-builtIn'?: string;
  readonly 'x-term'?: string;
}

export const MISSION = schema as unknown as Field & { readonly $defs: Readonly<Record<string, Field>> };

/** Keys that are allowed everywhere, and that the game ignores. */
const IGNORED_KEYS = ['$schema', 'notes'];

function withRequirements(field: Field, { required, properties = {} }: Field): Field {
  const inner = Object.entries(properties).map(([key, more]): [string, Field] => [
    key,
    { ...field.properties?.[key], ...more },
  ]);
  return { ...field, required, properties: { ...field.properties, ...Object.fromEntries(inner) } };
}

/** The field with its definition, and with all that it requires unless it is excused. */
export function resolved({ $ref, ...own }: Field): Field {
  const field =
    $ref === undefined ? own : { ...resolved(MISSION.$defs[$ref.replace('#/$defs/', '')] ?? {}), ...own };
  return own.else ? withRequirements(field, own.else) : field;
}

export function variantsOf(field: Field): Field[] {
  const whole = resolved(field);
  return (whole.anyOf ?? whole.oneOf)?.flatMap(variantsOf) ?? [whole];
}

export const keysOf = ({ properties = {} }: Field): string[] =>
  Object.keys(properties).filter((key) => !IGNORED_KEYS.includes(key));

/** The key whose value says which kind of object this is, such as a behaviour's "kind". */
export function tagOf(field: Field): string | undefined {
  const [first = {}, ...rest] = variantsOf(field);
  return rest.length > 0
    ? keysOf(first).find((key) => first.properties?.[key]?.const !== undefined)
    : undefined;
}

export function variantTagged(field: Field, tag: string, word: string): Field | undefined {
  const tagIn = ({ properties }: Field): Field['const'] => properties?.[tag]?.const;
  const variants = variantsOf(field);
  return (
    variants.find((each) => isSameWord(String(tagIn(each)), word)) ??
    variants.find((each) => tagIn(each) === undefined)
  );
}

/** The variant of the field that the text uses, or else the first variant. */
export function variantFor(field: Field, node: Node | undefined): Field {
  const [variants, tag] = [variantsOf(field), tagOf(field)];
  const chosen =
    tag === undefined
      ? variants.find(({ type }) => type === node?.type)
      : variantTagged(field, tag, wordsAt(node, tag) ?? '');
  const variant = chosen ?? variants[0] ?? {};
  const isExcused = variant.if?.required?.includes('like') && childAt(node, 'like');
  return isExcused
    ? withRequirements(variant, { required: ['id'], properties: { truth: { required: [] } } })
    : variant;
}

export function fieldIn(field: Field, node: Node | undefined, step: Step): Field | undefined {
  const { items, properties = {}, additionalProperties, description } = variantFor(field, node);
  if (typeof step === 'number') return items;
  // The tag accepts every variant's word, but its help describes the variant now in use.
  if (step === tagOf(field))
    return {
      anyOf: variantsOf(field).map((each) => each.properties?.[step] ?? {}),
      description: properties[step]?.description ?? description,
    };
  const key = findIgnoringCase(step, Object.keys(properties));
  return key === undefined ? additionalProperties || undefined : properties[key];
}

export function fieldAt(root: Node | undefined, path: Path): Field | undefined {
  let [field, node]: [Field | undefined, Node | undefined] = [MISSION, root];
  for (const step of path) [field, node] = [field && fieldIn(field, node, step), childAt(node, step)];
  return field;
}

export const descriptionOf = (field: Field): string | undefined =>
  resolved(field).description ?? (tagOf(field) ? undefined : variantsOf(field)[0]?.description);
