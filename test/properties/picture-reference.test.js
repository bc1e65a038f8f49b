// It is among the long tests because it starts the type checker.
import { expect, test } from 'vitest';
import { pictureReference } from '../../scripts/picture-reference.js';

test('docs/picture.md is current (npm run schemas)', { timeout: 120_000 }, async () => {
  await expect(pictureReference()).toMatchFileSnapshot('../../docs/picture.md');
});
