import { warning } from '../diagnostic.js';
import { quote } from '../suggest.js';
import { expand } from '../schema/placeholders.js';
import { entriesAt } from '../model/walk.js';
import type { Lint } from './lint.js';

/** A bearing, range or speed written into a line goes stale when the player manoeuvres, and belongs on the scope. */
export const spokenFigures: Lint = ({ nodes }, { theatre: { crew } }) => {
  if (!crew.figures) return [];
  const [numbers, before, after] = [crew.figures.numbers, crew.figures.before, crew.figures.after].map(
    (list) => new Set(list.map((word) => word.toLowerCase())),
  );
  const isNumber = (word = ''): boolean => /^\d/.test(word) || numbers?.has(word) === true;
  return entriesAt(['nodes'], nodes).flatMap(({ value, path }) => {
    // Punctuation is kept, so that no pair of words runs across it. A "twelve-mile limit" is a name, not a range.
    const words =
      expand(value.text, () => '?')
        .toLowerCase()
        .match(/\d+(?:[.,]\d+)*|\bof course\b|\p{L}+|\b-\b|[.,;!?°]/gu) ?? [];
    const at = words.findIndex((word, index) =>
      isNumber(word) ? after?.has(words[index + 1] ?? '') : before?.has(word) && isNumber(words[index + 1]),
    );
    return at < 0
      ? []
      : warning(
          'spokenFigure',
          [...path, 'text'],
          `${quote(words.slice(at, at + 2).join(' '))} is for the scope to say. Have the crew say what they think, and put the contact in "focus".`,
        );
  });
};
