import { expect, test } from 'vitest';
import { loadMission, loadScript } from '../../src/index.js';
import { textOf } from './support.js';

const { mission } = loadMission(textOf({ meta: { theatre: 'ocean' } }));
const recall = (home) => loadScript(JSON.stringify([{ intent: 'order:fly', payload: { home } }]), mission);

test.each([true, 'true'])('a script calls the helicopter home with "home": %j', (home) => {
  const { script, diagnostics } = recall(home);
  expect(diagnostics).toEqual([]);
  expect(script[0].payload).toEqual({ home: true });
});

test('a script with "home": false is told that it must be true', () => {
  expect(recall(false).diagnostics).toMatchObject([{ message: expect.stringContaining('must be true') }]);
});
