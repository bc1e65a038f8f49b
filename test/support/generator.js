import { readFileSync } from 'node:fs';

/** The manual's small example, as data that a test may change. */
export const example = () =>
  JSON.parse(/```json\n([^]*?)```/.exec(readFileSync('docs/generator.md', 'utf8'))[1]);
