/** What a schema cannot say in zod's own terms: rule codes, and which strings are names of other things. */
import * as z from 'zod';

/** Things that a file gives ids to. Ids are matched exactly. */
export type IdKind =
  | 'contact'
  | 'group'
  | 'template'
  | 'node'
  | 'event'
  | 'speaker'
  | 'objective'
  | 'outcome'
  | 'area'
  | 'deal'
  | TheatreIdKind;
type TheatreIdKind =
  | 'hull'
  | 'gear'
  | 'design'
  | 'background'
  | 'maker'
  | 'hardpointType'
  | 'domain'
  | 'system'
  | 'magazine'
  | 'rung';

/** Words that a theatre defines. Like keywords, they match in any letter case. */
export type TermKind =
  | 'domain'
  | 'roe'
  | 'magazine'
  | 'weapon'
  | 'anyWeapon'
  | 'zone'
  | 'system'
  | 'sensor'
  | 'rung'
  | 'rungIntent'
  | 'design'
  | 'background'
  | 'hull'
  | 'maker'
  | 'temperament'
  | 'gear'
  | 'item'
  | 'ownItem';

export type Vocabulary = Readonly<Record<TermKind, readonly string[]>>;

export interface Hint {
  /** The rule code for faults inside this value. */
  readonly code?: string;
  /** The rule code when this value is missing or of the wrong type, if not the one that applies around it. */
  readonly shapeCode?: string;
  /** Explains an unknown key of this object; other keys get the usual message. */
  readonly unknownKey?: (key: string) => { code: string; message?: string } | undefined;
  /** An id that this value introduces. `again` allows an id that was introduced already. */
  readonly declares?: { readonly kind: IdKind; readonly again?: boolean };
  readonly refers?: IdKind;
  /** A second kind of id that `refers` accepts. */
  readonly alsoRefers?: IdKind;
  /** A name that `refers` accepts although nothing declares it. */
  readonly builtIn?: string;
  readonly term?: TermKind;
  /** Text whose `{{…}}` placeholders are checked by this function. */
  readonly placeholders?: (text: string) => readonly PlaceholderUse[];
  /** A limit on a list's length, which is checked before its entries are read. */
  readonly limit?: number;
}

export type PlaceholderUse =
  | { readonly code: string; readonly message: string }
  | { readonly refers: IdKind; readonly id: string; readonly builtIn?: string };

const hints = z.registry<{ hint: Hint }>();

export const hintOf = (schema: z.core.$ZodType): Hint => hints.get(schema)?.hint ?? {};

/** Returns a copy, so that a shared schema can carry different hints in different places. */
export function hinted<Schema extends z.ZodType>(schema: Schema, hint: Hint): Schema {
  const copy = schema.clone();
  hints.add(copy, { hint: { ...hintOf(schema), ...hint } });
  return copy;
}

/** What a rule on several fields is given. A key that is there, but with a faulty value, holds null. */
export type Partly<Value> = { readonly [Key in keyof Value]?: Value[Key] | null };

/** The code that `reject`, or a refinement's `params`, gave to a fault. */
export function ruleOf(issue: z.core.$ZodIssue): string | undefined {
  const code: unknown = issue.code === 'custom' ? issue.params?.['code'] : undefined;
  return typeof code === 'string' ? code : undefined;
}

/** Reports a fault that involves several fields, from inside `superRefine`. */
export function reject(
  context: z.RefinementCtx,
  code: string,
  path: (string | number)[],
  message: string,
): void {
  context.addIssue({ code: 'custom', path, message, params: { code }, continue: true });
}
