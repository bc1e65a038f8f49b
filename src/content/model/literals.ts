/** A condition taken apart, for reasoning about it without playing. */
import type { Condition } from '../schema/condition.js';

/** One predicate, alone in its clause, that must hold or must fail. */
export interface Literal {
  readonly clause: Condition;
  readonly holds: boolean;
}

/** A conjunction holds when all its literals hold, and at least one branch of every fork. */
export interface Conjunction {
  readonly literals: Literal[];
  readonly forks: Conjunction[][];
}

function partsOf({ all = [], flag, is, atLeast, atMost, ...rest }: Condition): Condition[] {
  const singles = Object.entries(rest).map(([name, args]): Condition => ({ [name]: args }));
  return [...(flag === undefined ? [] : [{ flag, is, atLeast, atMost }]), ...singles, ...all];
}

function gather(into: Conjunction, condition: Condition, holds: boolean): Conjunction {
  const parts = partsOf(condition);
  const [only] = parts;
  const isMany = parts.length > 1 || condition.all !== undefined;
  const list = isMany ? parts : only?.any;
  if (list && isMany === holds) for (const part of list) gather(into, part, holds);
  else if (list) into.forks.push(list.map((part) => conjunctionOf(part, holds)));
  else if (only?.not) gather(into, only.not, !holds);
  else if (only) into.literals.push({ clause: only, holds });
  return into;
}

export const conjunctionOf = (condition: Condition, holds = true): Conjunction =>
  gather({ literals: [], forks: [] }, condition, holds);

export const isCount = ({ atLeast, atMost }: Condition): boolean => (atLeast ?? atMost) !== undefined;

/** Whether a flag with this value meets the clause's "is", or its "atLeast" and "atMost". */
export function flagMatches(clause: Condition, value: unknown): boolean {
  const { is, atLeast = -Infinity, atMost = Infinity } = clause;
  if (!isCount(clause)) return value === is || (is === false && value === undefined);
  const count = countIn(value);
  return count >= atLeast && count <= atMost;
}

export const countIn = (value: unknown): number => (typeof value === 'number' ? value : 0);

/** Whether every count that meets `inner` meets `outer`. */
const isWithin = (inner: Condition, outer: Condition): boolean =>
  (inner.atLeast ?? -Infinity) >= (outer.atLeast ?? -Infinity) &&
  (inner.atMost ?? Infinity) <= (outer.atMost ?? Infinity);

/** For each predicate with one figure: 1 if a greater figure is harder to meet, and -1 if it is easier. */
const STRICTER = {
  timeAfter: 1,
  timeBefore: -1,
  integrityBelow: -1,
  speedBelow: -1,
  temperatureAbove: 1,
} as const;
const THRESHOLDS = Object.keys(STRICTER) as (keyof typeof STRICTER)[];

/** Whether `wanted` must hold whenever `given` does. */
export function entails(given: Literal, wanted: Literal): boolean {
  if (given.holds !== wanted.holds) return false;
  const [narrow, wide] = given.holds ? [given.clause, wanted.clause] : [wanted.clause, given.clause];
  if (isCount(wide) && narrow.flag === wide.flag)
    return isCount(narrow) ? isWithin(narrow, wide) : flagMatches(wide, narrow.is);
  const [more, fewer] = [narrow.groupDestroyed, wide.groupDestroyed];
  if (more?.atLeast && fewer?.atLeast && more.id === fewer.id) return more.atLeast >= fewer.atLeast;
  for (const name of THRESHOLDS) {
    const [has, needs] = [given.clause[name], wanted.clause[name]];
    if (has !== undefined && needs !== undefined)
      return (has - needs) * STRICTER[name] * (given.holds ? 1 : -1) >= 0;
  }
  return JSON.stringify(given.clause) === JSON.stringify(wanted.clause);
}
