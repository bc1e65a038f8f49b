import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createEnvironment, loadMission } from '../../src/index.js';

const FILES = [
  ...readdirSync('missions').flatMap((name) => (name.endsWith('.json') ? `missions/${name}` : [])),
  'examples/duel-ocean.json',
  'examples/duel-space.json',
];

test.each(FILES)('in %s, observations stay in bounds and the mask foretells each answer', (file) => {
  const { mission } = loadMission(readFileSync(file, 'utf8'));
  const seats = file.includes('duel') ? ['ownship', 'rival'] : ['ownship'];
  const environment = createEnvironment(mission, { seats, stepSeconds: 2, maxSeconds: 400 });
  const answers = new Set();
  for (let [step, seen] = [0, environment.start]; !environment.isDone(); step++) {
    const actions = {};
    for (const [seat, { observation, mask, reward }] of Object.entries(seen)) {
      expect(observation.every((value) => Math.abs(value) <= 1) && Number.isFinite(reward)).toBe(true);
      // Allowed and refused actions take turns.
      const meant = [...mask.keys()].filter((each) => mask[each] === step % 2 && each <= mask.lastIndexOf(1));
      actions[seat] = meant[(step * 31) % meant.length] ?? 0;
    }
    const after = environment.step(actions);
    for (const [seat, { refusal }] of Object.entries(after)) {
      expect([step, seat, refusal === null]).toEqual([step, seat, seen[seat].mask[actions[seat]] === 1]);
      answers.add(refusal === null);
    }
    seen = after;
  }
  expect(answers.size).toBe(2);
});
