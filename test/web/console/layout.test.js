import { expect, test } from 'vitest';
import { layoutFor, tabOnChoice } from '../../../src/web/console/layout.js';

test.each([
  [1280, 800, 1, 'wide'],
  [1366, 650, 1, 'wide'],
  [1366, 650, 1.15, 'wide'],
  [1366, 450, 1, 'compact'],
  [1920, 650, 1.5, 'compact'],
  [1280, 800, 2, 'compact'],
  [844, 390, 1, 'compact'],
  [390, 844, 1, 'compact'],
  [390, 844, 1.3, 'cramped'],
  [390, 844, 2, 'cramped'],
])('%i by %i, with text at %f times the usual, is %s', (widthPx, heightPx, textScale, layout) => {
  expect(layoutFor(widthPx, heightPx, textScale)).toBe(layout);
});

test.each(['tracks', 'orders', 'ship', 'status'])(
  'a choice leaves the controls of the %s tab in place',
  (tab) => {
    expect(tabOnChoice(tab)).toBe(tab);
  },
);

test.each(['crew', 'detail'])('a choice is shown at once from the %s tab', (tab) => {
  expect(tabOnChoice(tab)).toBe('crew');
});
