import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { creditsText, noteCredits } from '../../scripts/credits.js';

const PACKAGE = '@stdlib/math-base-special-sin';
const NOTICE = readFileSync(`node_modules/${PACKAGE}/NOTICE`, 'utf8').trim();

test('the site’s credits hold a bundled package’s licence and its NOTICE', () => {
  noteCredits().renderChunk('', { moduleIds: [`node_modules/${PACKAGE}/lib/main.js`] });
  expect(creditsText()).toContain('Apache License');
  expect(creditsText()).toContain(`${PACKAGE}\n\n${NOTICE}`);
});

test('the library and the command are built with that NOTICE beside them', () => {
  const text = readFileSync('dist/NOTICE', 'utf8');
  expect([text.includes(PACKAGE), text.includes(NOTICE)]).toEqual([true, true]);
});
