import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gunzipSync, gzipSync } from 'node:zlib';
import {
  createGame,
  loadMission,
  packRecording,
  recordGame,
  RecordingError,
  replay,
  toAcmi,
  unpackRecording,
} from '../../src/index.js';
import * as any from '../properties/generators.js';
import * as space from '../properties/space-generators.js';
import { inLab } from '../support/lab.js';
import { contact, give, load, node, run, scene, start } from '../support/scene.js';

const throughFile = async (game) => unpackRecording(await packRecording(game.recording()));

function sail() {
  const game = start(
    { contacts: [contact('a')] },
    { isRecorded: true, script: [{ at: 5, intent: 'order:iff', payload: { id: 'a' } }] },
  );
  run(game, 35);
  give(game, 'setSpeed', { speed: 20 });
  run(game, 30);
  return game;
}

test.each([
  [
    'at sea',
    { mission: any.discreetMission, contacts: any.contacts(), plan: any.plan },
    ({ mission, contacts }) => ({ ...mission, contacts }),
  ],
  ['in space', { fields: space.skirmish, plan: space.planOf(16) }, ({ fields }) => inLab(fields)],
])(
  '%s, recording changes nothing, and a replay stops at the same hash with the same log',
  (_, cases, fieldsOf) => {
    any.check(10, { seed: any.seed, ...cases }, (picked) => {
      const mission = load(fieldsOf(picked));
      const [plain, recorded] = [createGame, recordGame].map((make) => make(mission, { seed: picked.seed }));
      for (const game of [plain, recorded])
        for (const { ticks, order } of picked.plan) [game.step(ticks), game.order(order)];
      const { game, difference } = replay(JSON.parse(JSON.stringify(recorded.recording())));
      expect([recorded.hash(), game.hash(), difference]).toEqual([plain.hash(), plain.hash(), null]);
      for (const each of [game, recorded]) each.step(1);
      expect(game.recording()).toEqual(recorded.recording());
    });
  },
);

test('a game that is stopped at a choice comes back at that choice, and one that has just answered it comes back answered', async () => {
  const game = start(
    { nodes: [node('ask', { trigger: { timeAfter: 10 }, options: [{ id: 'y', text: 'Yes.' }] })] },
    { isRecorded: true },
  );
  run(game, 60);
  for (const status of ['waiting', 'running']) {
    const again = replay(await throughFile(game));
    expect([again.difference, again.game.hash(), again.game.picture().status]).toEqual([
      null,
      game.hash(),
      status,
    ]);
    give(game, 'dialogue:choose', { optionId: 'y' });
  }
});

test('a script’s contact ids become track numbers', () => {
  expect(sail().recording().orders[0]).toEqual({ tick: 50, intent: 'order:iff', payload: { track: 1 } });
});

test('a branch starts before the orders of its moment, and is practice if asked', () => {
  const { game, difference } = replay(sail().recording(), { until: 35, isPractice: true });
  expect([game.time(), game.orders().length, game.recording().isPractice, difference]).toEqual([
    35,
    1,
    true,
    null,
  ]);
});

test('a changed rule is found at the first checkpoint that it touches, and the log still shows what was played', async () => {
  const recording = await throughFile(sail());
  const changed = {
    ...recording,
    theatre: recording.theatre.replace('"accelerationKtPerS":0.5', '"accelerationKtPerS":0.6'),
  };
  expect(replay(changed).difference).toEqual({ time: 40, agreedUntil: 30 });
  expect(replay(changed, { until: 33 }).difference).toBe(null);
  expect((await unpackRecording(await packRecording(changed))).log).toEqual(recording.log);
});

test('it carries a theatre that lay beside its mission', async () => {
  const theatre = readFileSync('theatres/sea.json', 'utf8').replace('"USS VALLEY FORGE"', '"HMS OWN"');
  const { mission } = loadMission(JSON.stringify(scene({ meta: { theatre: 'own.theatre.json' } })), {
    readBeside: () => theatre,
  });
  expect(replay(await throughFile(recordGame(mission))).game.picture().ownship.name).toBe('HMS OWN');
});

describe('a bad file is refused with its cause', async () => {
  const bytes = await packRecording(sail().recording());
  const edited = (change) => gzipSync(JSON.stringify({ ...JSON.parse(gunzipSync(bytes)), ...change }));
  test.each([
    ['empty', Buffer.alloc(0), /empty/],
    ['a mission', readFileSync('examples/cold-pass.json'), /not a Horizon Command recording/],
    ['another gzip', gzipSync('hello'), /not a Horizon Command recording/],
    ['unpacked', gunzipSync(bytes), /has been unpacked/],
    ['cut in half', bytes.slice(0, bytes.length / 2), /cut short/],
    ['short by one byte', bytes.slice(0, -1), /cut short/],
    [
      'with a flipped bit',
      bytes.map((byte, place) => (place === bytes.length - 6 ? byte ^ 1 : byte)),
      /damaged/,
    ],
    ['newer', edited({ version: 2, log: 7 }), /version 2.*newer/],
    ['with no log', edited({ log: null }), /damaged, at log/],
    [
      'out of order',
      edited({
        checkpoints: [
          [9, ''],
          [8, ''],
        ],
      }),
      /out of sequence/,
    ],
    ['endless', edited({ checkpoints: [[1e12, '']] }), /damaged, at checkpoints/],
    ['too large', Buffer.alloc(33 << 20), /32 MB at most/],
    ['a bomb', Buffer.concat(Array(130).fill(gzipSync(Buffer.alloc(1 << 20)))), /128 MB unpacked/],
  ])('%s', async (_, bad, message) => {
    await expect(unpackRecording(bad)).rejects.toSatisfy(
      (error) => error instanceof RecordingError && message.test(error.message),
    );
  });

  test.each([{ mission: '{}' }, { theatre: '{}' }, { deal: 'none' }])(
    '%j cannot be replayed',
    async (change) => {
      const recording = await unpackRecording(edited(change));
      expect(() => replay(recording)).toThrow(RecordingError);
    },
  );
});

// This file stands for every game that players have kept. Never write it again.
test('a version 1 recording opens whole, and can be played', async () => {
  const bytes = readFileSync('test/recording/version-1.horizon');
  const recording = await unpackRecording(bytes);
  expect(recording).toMatchObject(JSON.parse(gunzipSync(bytes)));
  expect(recording.log.ending.rating).toMatch(/[SAB]/);
  expect(toAcmi(recording.log)).toContain('INGRID VALE');
  expect(replay(recording).game.time()).toBeGreaterThan(60);
});
