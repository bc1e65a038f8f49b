import { expect, test } from 'vitest';
import { FILES, json } from './race.js';
import { folderWith, horizon } from './support.js';

test('a game between two bots is recorded, and plays again without them', async () => {
  const folder = folderWith(FILES);
  const args = [
    'run',
    'race.json',
    '--player',
    'fast.mjs',
    '--seat',
    'rival=wanderer',
    '--record',
    'r.horizon',
  ];
  const { outcome, hash } = await json(args, folder);
  expect(outcome).toBe('won');
  expect(await json(['replay', 'r.horizon'], folder)).toMatchObject({ hash });
});

test.each([
  [
    'faulty.mjs',
    /^faulty\.mjs:2:\d+: The bot in the seat "ownship" failed at 00:03, on seed 1: Cannot read/m,
  ],
  ['typo.mjs', /^typo\.mjs does not load: .*\nTo see where: node --check typo\.mjs/m],
  ['nothing.mjs', /^nothing\.mjs is not a bot/m],
  ['huntr', /no file or shipped bot "huntr"\..*hunter/],
])('%s gets a message, and no stack trace', async (bot, message) => {
  const args = ['duel', bot, 'still.mjs', '--mission', 'race.json', '--seeds', '1', '--workers', '2'];
  const { status, stderr } = await horizon(args, folderWith(FILES));
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test.each([
  [['run', 'race.json', '--player', 'misspelt.mjs']],
  [['duel', 'misspelt.mjs', 'wanderer', '--mission', 'race.json', '--seeds', '1', '--workers', '1']],
])('%j warns once of a misspelt order, and not of an ordinary refusal', async (args) => {
  const { status, stdout, stderr } = await horizon([...args, '--json'], folderWith(FILES));
  expect([status, typeof JSON.parse(stdout)]).toEqual([0, 'object']);
  expect(stderr).toMatch(/^misspelt\.mjs:2:\d+: warning: .*Did you mean "order:setSpeed"\?\n$/);
});
