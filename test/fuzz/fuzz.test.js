// `npm run test:long` runs one fixed case of each property. `npm run fuzz` runs each for its share of FUZZ_SECONDS, from
// FUZZ_SEED or else a fresh seed.
import { randomInt } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Tally } from '../properties/tally.js';
import { MISSION_PROPERTIES } from './mission-properties.js';
import { TOUR_PROPERTIES } from './tour-properties.js';

/** Each has its generators and what must hold of them. `cheap` replaces some generators in the short run. */
const PROPERTIES = { ...MISSION_PROPERTIES, ...TOUR_PROPERTIES };

const isLong = import.meta.env.MODE === 'fuzz';
const seed = isLong ? Number(process.env.FUZZ_SEED ?? randomInt(2 ** 31)) : 1988;
const shareMs = (1000 * Number(process.env.FUZZ_SECONDS ?? 600)) / Object.keys(PROPERTIES).length;
if (!Number.isInteger(seed) || !(shareMs > 0))
  throw new RangeError('FUZZ_SEED must be a whole number, and FUZZ_SECONDS a positive one.');
if (isLong) console.log(`To play these cases again: FUZZ_SEED=${seed} npm run fuzz`);

const reached = new Set();

test.for(Object.entries(PROPERTIES))(
  '%s are refused with a reason, or else play soundly',
  isLong ? { timeout: 0 } : {},
  async ([name, { cases, cheap, holds }]) => {
    const tally = new Tally();
    const length = isLong ? { numRuns: Infinity, interruptAfterTimeLimit: shareMs } : { numRuns: 1 };
    await fc.assert(
      fc.asyncProperty(fc.record(isLong ? cases : { ...cases, ...cheap }), async (given) => {
        // Timers, the time limit among them, must get their turn.
        await new Promise(setImmediate);
        await holds(given, tally);
        tally.add('cases');
      }),
      { seed, unbiased: true, endOnFailure: true, ...length },
    );
    if (isLong)
      console.log(name, ...['cases', 'loaded', 'refused'].map((what) => `${what}: ${tally.count(what)}`));
    if (tally.count('loaded') > 0) reached.add(name);
  },
);

test('most kinds of mutant got past their loader', () => {
  expect(reached.size).toBeGreaterThan(Object.keys(PROPERTIES).length / 2);
});
