import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { brief, campaign, ending } from '../support/campaign.js';
import { folderWith, horizon } from './support.js';

const EXAMPLE = 'examples/campaign/salt-run.campaign.json';

const FILES = {
  'won.json': brief('won', 'A'),
  'lost.json': brief('lost', 'D'),
  'a.campaign.json': campaign({
    steps: [
      {
        id: 'one',
        missions: [{ file: 'won.json' }, { file: 'lost.json' }],
        next: [{ won: false, to: 'shame' }],
      },
    ],
    endings: [ending('home'), ending('shame')],
  }),
};

test.concurrent(
  'the example is won by its scripts, and the rounds of the first day are paid for on the second',
  async () => {
    const { stdout } = await horizon(['run', EXAMPLE, '--script', 'examples/campaign', '--json']);
    const { ending: reached, score, legs, carry } = JSON.parse(stdout);
    expect([reached, score, carry.flags]).toEqual(['home', 200, { 'campaign.scoutSunk': true }]);
    expect(legs[1].spent).toBeGreaterThan(0);
  },
);

test('run takes the missions that it is told to, and explore tries them all', async () => {
  const folder = folderWith(FILES);
  const [ran, explored] = await Promise.all([
    horizon(['run', 'a.campaign.json', '--choose', '2'], folder),
    horizon(['explore', 'a.campaign.json', '--runs', '1', '--workers', '1', '--json'], folder),
  ]);
  expect(ran.stdout).toContain('shame (shame), with 10 points');
  expect(JSON.parse(explored.stdout).endings).toEqual({ home: true, shame: true });
});

const GENERATOR = JSON.parse(readFileSync('test/generate/version-1.generator.json', 'utf8'));

function folderDrawingFrom(generator) {
  const generate = { theatre: 'ocean', difficulty: 1, generator: 'own.generator.json' };
  return folderWith({
    'own.generator.json': generator,
    'a.campaign.json': campaign({ steps: [{ id: 'one', missions: [{ generate }] }] }),
  });
}

test('a fault that only a draw would find is reported where the campaign names its generator', async () => {
  const folder = folderDrawingFrom({ ...GENERATOR, mission: { ...GENERATOR.mission, groups: '<nothing>' } });
  expect(await horizon(['validate', 'a.campaign.json'], folder)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^a\.campaign\.json:.* own\.generator\.json:.*Nothing is called "nothing"/),
  });
});

test('a generator that has no fair draw ends a tour with a message', async () => {
  const { mission } = GENERATOR;
  const meta = { ...mission.meta, durationLimit: 6 };
  const folder = folderDrawingFrom({ ...GENERATOR, mission: { ...mission, meta } });
  expect(await horizon(['run', 'a.campaign.json'], folder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^None of \d+ draws was fair\.\n$/),
  });
});

test('options that do not suit are refused', async () => {
  const folder = folderWith(FILES);
  const results = await Promise.all(
    [
      ['run', 'a.campaign.json', '--deal', 'x'],
      ['run', 'won.json', '--choose', '1'],
      ['run', 'a.campaign.json', '--choose', '3'],
    ].map((args) => horizon(args, folder)),
  );
  expect(results.map(({ status, stderr }) => [status, stderr])).toEqual([
    [2, expect.stringContaining('--deal')],
    [2, expect.stringContaining('--choose')],
    [1, expect.stringContaining('has 2 missions')],
  ]);
});
