import type { Condition, PredicateArgs, PredicateName } from '../../content/schema/condition.js';
import type { GameState, Test } from '../state.js';
import { newWatch } from './alarm.js';
import { negate, PREDICATES } from './predicates.js';
import { TRUTH, type Viewpoint } from './viewpoints.js';

/** Stops at the first decisive clause. That is safe: the result cannot change until that clause does. */
function combine(tests: readonly Test[], decisive: boolean): Test {
  const [only] = tests;
  if (only && tests.length === 1) return only;
  return (state, watch) => {
    for (const test of tests) if (test(state, watch) === decisive) return decisive;
    return !decisive;
  };
}

export const allOf = (tests: readonly Test[]): Test => combine(tests, false);

export function compilePredicate<Name extends PredicateName>(
  name: Name,
  clause: Condition,
  view: Viewpoint,
): Test {
  return PREDICATES[name]((clause as PredicateArgs)[name], view, clause);
}

export const predicatesIn = (clause: Condition): PredicateName[] =>
  Object.keys(clause).filter((key): key is PredicateName => Object.hasOwn(PREDICATES, key));

export function compile(condition: Condition, view: Viewpoint = TRUTH): Test {
  const { all = [], any, not } = condition;
  const each = (parts: readonly Condition[]): Test[] => parts.map((part) => compile(part, view));
  return allOf([
    ...predicatesIn(condition).map((name) => compilePredicate(name, condition, view)),
    ...each(all),
    ...(any ? [combine(each(any), true)] : []),
    ...(not ? [negate(compile(not, view))] : []),
  ]);
}

/** Tests a condition once, with no alarm. */
export const holds = (condition: Condition, state: GameState, view: Viewpoint = TRUTH): boolean =>
  compile(condition, view)(state, newWatch());
