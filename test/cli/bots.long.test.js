import { expect, test } from 'vitest';
import { json } from './race.js';
import { folderWith } from './support.js';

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
