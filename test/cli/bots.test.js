import { expect, test } from 'vitest';
import { fleet } from '../support/ocean.js';
import { north } from '../support/scene.js';
import { folderWith, horizon, mission } from './support.js';

const FILES = {
  'race.json': mission('race', {
    meta: { theatre: 'ocean', durationLimit: 60 },
    ownship: { design: 'missileBoat', speed: 0 },
    contacts: [fleet('rival', 'missileBoat', { pos: north(3), faction: 'red' })],
    events: [
      {
        id: 'ours',
        trigger: { ownshipWithin: { pos: north(1), nm: 0.9 } },
        effects: [{ endMission: 'won' }],
      },
    ],
    outcomes: [
      { id: 'won', rating: 'A', title: 'Won', condition: { eventFired: 'ours' }, debrief: '.' },
      { id: 'over', rating: 'D', title: 'Over', condition: { always: true }, debrief: '.' },
    ],
  }),
  'fast.mjs': `export default (seat) => () => void seat.order({ intent: 'order:setSpeed', payload: { speed: 30 } });`,
  'still.mjs': 'export default () => () => {};',
  'faulty.mjs': 'export default () => (time) => {\n  if (time === 3) null.speed;\n};',
  'misspelt.mjs': `export default (seat) => () => {
    seat.order({ intent: 'order:setSped', payload: { speed: 30 } });
    seat.order({ intent: 'order:esm', payload: { track: 99 } });
  };`,
  'typo.mjs': 'export default ( => {',
  'nothing.mjs': 'export const bot = 1;',
};
const json = async (args, folder = folderWith(FILES)) =>
  JSON.parse((await horizon([...args, '--json'], folder)).stdout);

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

test('a duel is the same on one thread and on two', async () => {
  const args = ['duel', 'fast.mjs', 'still.mjs', '--mission', 'race.json', '--seeds', '3', '--workers'];
  const [one, two] = await Promise.all([json([...args, '1']), json([...args, '2'])]);
  expect(one).toMatchObject({ a: 3, b: 0, drawn: 3, share: 0.75 });
  expect(two).toEqual(one);
});

test('shards with a bot merge into the report that one explore gives', async () => {
  const args = ['explore', 'race.json', '--runs', '2', '--workers', '1', '--player', 'fast.mjs'];
  const [whole, first, second] = await Promise.all(
    [[], ['--shard', '1/2'], ['--shard', '2/2']].map((more) => json([...args, ...more])),
  );
  expect(whole.players.fast).toMatchObject({ runs: 2, wins: 2 });
  expect(await json(['merge', '1', '2', '--workers', '1'], folderWith({ 1: first, 2: second }))).toEqual(
    whole,
  );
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
