import { expect, test } from 'vitest';
import { describeProgress } from '../../../src/web/scope/objective-list.js';

test.each(['survive', 'protect'])('a %s objective is not given the mission’s time limit', (type) => {
  const objective = { type, place: null, progress: null, status: 'active' };
  expect(describeProgress(objective, { ownship: { x: 0, y: 0 }, tracks: [] })).toBe('to the end');
});
