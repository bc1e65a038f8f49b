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

function partsOf({ all = [], flag, is, ...rest }: Condition): Condition[] {
  const singles = Object.entries(rest).map(([name, args]): Condition => ({ [name]: args }));
  return [...(flag === undefined ? [] : [{ flag, is }]), ...singles, ...all];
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

/** For each predicate with one figure: 1 if a greater figure is harder to meet, and -1 if it is easier. */
const STRICTER = { timeAfter: 1, timeBefore: -1, integrityBelow: -1, temperatureAbove: 1 } as const;
const THRESHOLDS = Object.keys(STRICTER) as (keyof typeof STRICTER)[];

/** Whether `wanted` must hold whenever `given` does. */
export function entails(given: Literal, wanted: Literal): boolean {
  if (given.holds !== wanted.holds) return false;
  for (const name of THRESHOLDS) {
    const [has, needs] = [given.clause[name], wanted.clause[name]];
    if (has !== undefined && needs !== undefined)
      return (has - needs) * STRICTER[name] * (given.holds ? 1 : -1) >= 0;
  }
  return JSON.stringify(given.clause) === JSON.stringify(wanted.clause);
}
