/** Words for a value that a schema has refused. */
import type { Node } from 'jsonc-parser';
import type * as z from 'zod';
import { formatList } from '../../math/format.js';
import { quote } from '../suggest.js';

export const TYPE_WORDS: Readonly<Record<Node['type'], string>> = {
  object: 'an object { … }',
  array: 'a list [ … ]',
  string: 'text in quotes',
  number: 'a number',
  boolean: 'true or false',
  null: 'null',
  property: 'a key',
};

const EXPECTED_WORDS: Readonly<Record<string, string>> = {
  ...TYPE_WORDS,
  int: 'a whole number',
  number: 'a finite number',
};

/** Completes a sentence that starts with the value's name, as in "must be at least 1". */
export function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.code === 'too_small') {
    if (issue.origin === 'array')
      return `needs at least ${issue.minimum} ${issue.minimum === 1 ? 'entry' : 'entries'}`;
    return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
  }
  if (issue.code === 'too_big') {
    if (issue.origin === 'array') return `can have at most ${issue.maximum} entries`;
    if (issue.origin === 'string') return `can have at most ${issue.maximum} characters`;
    return `must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
  }
  if (issue.code === 'invalid_type')
    return `must be ${EXPECTED_WORDS[issue.expected] ?? `of type ${issue.expected}`}`;
  if (issue.code === 'invalid_value') return `must be ${formatList(issue.values.map(String), 'or')}`;
  return issue.message;
}

/** The same, with the value that was found. The issue must come from a parse with `reportInput`. */
export function describeIssueAndValue(issue: z.core.$ZodIssue): string {
  const { input } = issue;
  if (input === undefined) return 'is missing';
  if (typeof input === 'string') return `${describeIssue(issue)}; it is ${quote(input)}`;
  const isShort = typeof input === 'number' || typeof input === 'boolean' || input === null;
  return isShort ? `${describeIssue(issue)}; it is ${String(input)}` : describeIssue(issue);
}
