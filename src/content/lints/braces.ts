import { warning } from '../diagnostic.js';
import { expand } from '../schema/placeholders.js';
import { allSpeech } from '../model/walk.js';
import type { Lint } from './lint.js';

const HALF_A_PLACEHOLDER = /\{\{|\}\}|\{ *(contact|flag|ownship) *:/i;

/** Only a warning, since braces are also ordinary text. */
export const brokenPlaceholders: Lint = ({ nodes }) =>
  allSpeech(nodes)
    .filter(({ value }) => HALF_A_PLACEHOLDER.test(expand(value, () => ' ')))
    .map(({ path }) =>
      warning(
        'interpolation',
        path,
        'These braces will be shown as they are. A placeholder has two on each side, as in {{contact:ID}}.',
      ),
    );
