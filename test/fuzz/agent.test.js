// Thousands of lines, most of them nearly right, go to one `horizon agent`. `npm run fuzz` sends ten times as many, from a fresh seed.
import { randomInt } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS, FEATURES } from '../../src/index.js';
import { converse, folderWith, mission } from '../cli/support.js';
import { fleet } from '../support/ocean.js';

const isLong = import.meta.env.MODE === 'fuzz';
const seed = isLong ? Number(process.env.FUZZ_SEED ?? randomInt(2 ** 31)) : 1988;

const DUEL = mission('duel', {
  meta: { theatre: 'ocean', initialRoe: 'free', durationLimit: 120 },
  contacts: [fleet('red', 'frigate', { doctrine: { temperament: 'wary', roe: 'free' } })],
});

const oneOf = fc.constantFrom;
const mostly = (usual, odd) => fc.oneof({ weight: 12, arbitrary: usual }, odd);
// No text may hold a slash, so that no request names a file outside the test's own folder.
const word = fc.oneof(
  oneOf('__proto__', 'constructor', '', '\0', '\u2028', '\ud800'),
  fc.stringMatching(/^[\w .-]{0,12}$/),
);
const junk = fc.oneof(word, oneOf(null, true, -1, 0.5, 1e308, [], [[]], {}, { op: 'step' }), fc.integer());
const action = fc.oneof(fc.nat(ACTIONS.indexOf('track1.rung0')), fc.nat(ACTIONS.length));
const game = fc.nat(2);

// Each mission takes a second or so to generate, so only a few of these requests are both sound and different.
const generate = fc.record(
  {
    theatre: mostly(fc.constant('space'), junk),
    difficulty: fc.oneof(fc.constant(1), junk),
    situation: junk,
  },
  { requiredKeys: ['theatre', 'difficulty'] },
);

const requestOf = (op, fields, requiredKeys = []) =>
  fc.record(
    {
      op: fc.constant(op),
      ...Object.fromEntries(
        Object.entries({ game, ...fields }).map(([key, value]) => [key, mostly(value, junk)]),
      ),
    },
    { requiredKeys: ['op', ...requiredKeys] },
  );

const request = fc.oneof(
  {
    weight: 10,
    arbitrary: requestOf('step', {
      actions: fc.dictionary(mostly(oneOf('ownship', 'red'), word), action, { maxKeys: 2 }),
    }),
  },
  { weight: 4, arbitrary: requestOf('step', { action }) },
  {
    weight: 2,
    arbitrary: requestOf(
      'reset',
      {
        mission: fc.constant('duel.json'),
        seed: fc.oneof(word, fc.double()),
        difficulty: oneOf('easy', 'normal', 'hard'),
        seats: mostly(fc.shuffledSubarray(['ownship', 'red']), fc.array(word)),
        stepSeconds: oneOf(0.1, 1, 7.33, 30),
        maxSeconds: oneOf(0.1, 45, 1000),
        record: fc.boolean(),
        encoding: oneOf('json', 'base64'),
      },
      ['mission'],
    ),
  },
  fc.oneof(
    requestOf('picture', { seat: oneOf('ownship', 'red') }),
    requestOf('reset', { mission: fc.constant('duel.json'), deal: word, generate }),
    fc.constant({ op: 'version' }),
    requestOf('result', {}),
    requestOf('close', {}),
    requestOf('save', { file: word }),
  ),
  fc.oneof(
    junk,
    fc.record({ op: junk }),
    fc.tuple(word, junk).map(([key, value]) => ({ op: 'step', [key]: value })),
  ),
);

const whole = fc
  .oneof({ weight: 4, arbitrary: request }, fc.array(request, { maxLength: 4 }))
  .map((value) => JSON.stringify(value));
const line = mostly(
  whole,
  fc.oneof(
    fc.tuple(whole, fc.nat(40)).map(([text, length]) => text.slice(0, length)),
    fc.uint8Array().map((bytes) => Buffer.from(bytes.filter((byte) => byte !== 0x0a))),
    fc.constant('['.repeat(50_000) + ']'.repeat(50_000)),
  ),
);

const numbersIn = (encoded, Kind) =>
  Array.isArray(encoded) ? encoded : [...new Kind(new Uint8Array(Buffer.from(encoded, 'base64')).buffer)];

function isSound({ observation, mask, reward }) {
  const [figures, flags] = [numbersIn(observation, Float32Array), numbersIn(mask, Uint8Array)];
  return (
    figures.length === FEATURES.length &&
    figures.every((value) => value !== null && Math.abs(value) <= 1) &&
    flags.length === ACTIONS.length &&
    flags[0] === 1 &&
    Number.isFinite(reward)
  );
}

test(`any line gets one reply, and a game that it does not name plays on unchanged (seed ${seed})`, async () => {
  const folder = folderWith({ 'duel.json': DUEL });
  const lines = fc.sample(line, { seed, numRuns: isLong ? 20_000 : 2000 });
  const [start, step, end] = [{ op: 'reset', mission: 'duel.json' }, { op: 'step' }, { op: 'result' }].map(
    (each) => ({ ...each, game: 4000 }),
  );
  const [noisy, quiet] = await Promise.all(
    [lines, []].map((noise) => converse([start, step, ...noise, step, end], folder)),
  );

  expect([noisy.status, noisy.stderr, noisy.replies.length]).toEqual([0, '', lines.length + 4]);
  expect(noisy.replies.slice(-2)).toEqual(quiet.replies.slice(-2));
  const replies = noisy.replies.flat();
  const transitions = replies.flatMap(({ seats = {} }) => Object.values(seats));
  expect(transitions.filter((each) => !isSound(each))).toEqual([]);
  const counts = [transitions, replies.filter(({ error }) => error), replies.filter(({ ending }) => ending)];
  expect(Math.min(...counts.map(({ length }) => length))).toBeGreaterThan(30);
}, 600_000);
