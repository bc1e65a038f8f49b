/** A condition taken apart, for reasoning about it without playing. */
import type { Condition } from './schema/condition.js';

/** One predicate, alone in its clause, that must hold or must fail. */
export interface Literal {
  readonly clause: Condition;
  readonly holds: boolean;
}

/** It holds when every literal does, and one branch of every fork. */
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

export const isSameClause = (one: Literal, other: Literal): boolean =>
  JSON.stringify(one.clause) === JSON.stringify(other.clause);
