/** A misspelt option would otherwise be ignored, and the caller would never know. */
import { isCompound } from '../math/plain-data.js';
import { quote, suggest } from './suggest.js';

/** `known` is a table rather than a list, so that the compiler sees that no option is left out. Throws a TypeError. */
export function checkOptions<Options extends object>(
  caller: string,
  options: Options,
  known: Record<keyof Options, true>,
): Options {
  if (!isCompound(options) || Array.isArray(options))
    throw new TypeError(`${caller} takes its options as an object, and not ${String(options)}.`);
  const unknown = Object.keys(options).find((key) => !Object.hasOwn(known, key));
  if (unknown !== undefined)
    throw new TypeError(`${caller} has no option ${quote(unknown)}. ${suggest(unknown, Object.keys(known))}`);
  return options;
}
