import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { Status } from '../../../../src/web/console/scope/status.js';
import { pictureOf } from '../../../support/scope.js';

test('jamming is given as the range that is left, and not as the gain', () => {
  const picture = pictureOf([], { warfare: { jammed: 0.05, radarReach: 0.47 } });
  const values = { picture, pace: {}, notice: null, unsaved: null, marking: null };
  const session = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
  expect(render(h(Status, { session }))).toContain('Jammed: radar range is cut to 47%');
});
