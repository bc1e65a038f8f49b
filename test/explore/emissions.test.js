// The search wishes for silence, and for radiating, where an ending turns on it.
import { expect, test } from 'vitest';
import { explore } from '../../src/index.js';
import { fleet } from '../support/ocean.js';
import { load, north, outcome } from '../support/scene.js';

const HEARD = { seenBy: { id: 'picket', level: 'detected' } };

test.each([
  ['goes silent to slip past a picket', [], { not: HEARD }],
  ['radiates to be heard by one', ['radar'], HEARD],
])('the search %s', async (_, off, condition) => {
  const mission = load({
    meta: { theatre: 'ocean', durationLimit: 20 },
    ownship: { off },
    contacts: [fleet('picket', 'frigate', { pos: north(30), spawnAt: 10, off: ['radar'] })],
    outcomes: [outcome('wanted', 'B', condition), outcome('other', 'D', { always: true })],
  });
  const { findings } = await explore(mission, { runs: 1 });
  expect(findings.filter(({ code }) => code === 'unreached-outcome')).toEqual([]);
});
