import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, loadMission } from '../../src/index.js';

const text = readFileSync('missions/01-strait-transit.json', 'utf8');
const ODD_VALUES = [undefined, null, 0, -1, 1e6, 1e-9, '', 'ownship', '__proto__', true, [], {}, [null]];

const slotsOf = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
    : [];

test('a shipped mission with any one value changed is either refused or playable', () => {
  const count = slotsOf(JSON.parse(text)).length;
  const fates = new Set();
  for (const [slot, value] of fc.sample(fc.tuple(fc.nat(count - 1), fc.constantFrom(...ODD_VALUES)), {
    numRuns: 20,
    seed: 1,
  })) {
    const data = JSON.parse(text);
    const [holder, key] = slotsOf(data)[slot];
    holder[key] = value;
    const { mission, diagnostics } = loadMission(JSON.stringify(data));
    expect(
      diagnostics.some(({ severity }) => severity === 'error'),
      key,
    ).toBe(!mission);
    if (mission) expect(() => createGame(mission).step(1000), key).not.toThrow();
    fates.add(mission ? 'played' : 'refused');
  }
  expect(fates).toEqual(new Set(['played', 'refused']));
});
