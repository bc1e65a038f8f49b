import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame, loadMission } from '../../src/index.js';
import { play } from '../../src/explore/run.js';
import { node } from '../support/scene.js';
import { folderWith, horizon, mission } from './support.js';

const choice = node('ask', {
  text: 'Stay or go?',
  trigger: { timeAfter: 10 },
  options: [
    { id: 'stay', text: 'Stay.' },
    { id: 'go', text: 'Go.', effects: [{ completeObjective: 'arrive' }] },
  ],
});

test('it prints a timeline, then the result', async () => {
  const folder = folderWith({
    'a.json': mission('a', { nodes: [node('hi', { trigger: { timeAfter: 5 } })] }),
  });
  const { status, stdout, stderr } = await horizon(['run', 'a.json'], folder);
  expect(stdout).toMatch(
    /0:05 {2}XO: Aye\.\n[^]*\(over\), rated C\..* at 0?1:00\.\n {2}failed +arrive\nSeed 1, hash \w+\n$/,
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('--json prints what the library gives, for the same seed, deal and time', async () => {
  const file = mission('a', {
    meta: { durationLimit: 3600 },
    deals: [{ id: 'calm', weight: 1000 }, { id: 'rough' }],
  });
  const args = ['run', 'a.json', '--json', '--seed', 'x', '--deal', 'rough', '--seconds', '700.5'];
  const { stdout } = await horizon(args, folderWith({ 'a.json': file }));
  const game = createGame(loadMission(JSON.stringify(file)).mission, { seed: 'x', deal: 'rough' });
  game.step(7005);
  expect(JSON.parse(stdout)).toEqual({ ...game.result(), time: 700.5, ended: false });
});

test('it stops at an untimed choice, and offers a script entry that answers it', async () => {
  const file = mission('a', { nodes: [choice] });
  const stopped = await horizon(['run', 'a.json', '--json'], folderWith({ 'a.json': file }));
  expect(JSON.parse(stopped.stdout)).toMatchObject({
    ended: false,
    time: 10,
    waitingOn: { node: 'ask', options: ['stay', 'go'] },
  });
  expect(stopped).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('the choice "ask" has no timeout'),
  });

  const folder = folderWith({ 'a.json': file, 's.json': `[${/\{.*\}/.exec(stopped.stderr)[0]}]` });
  const { stdout } = await horizon(['run', 'a.json', '--script', 's.json', '--json'], folder);
  expect(JSON.parse(stdout)).toMatchObject({ ended: true, time: 60, waitingOn: null });
});

test('--auto plays the game that the explorer’s player would, and it can be recorded', async () => {
  const folder = folderWith({});
  const args = 'run odd-one-out --auto reckless --seed 3 --record game.horizon --json'.split(' ');
  const { mission: loaded } = loadMission(readFileSync('examples/odd-one-out.json', 'utf8'));
  const { game, trace } = play(loaded, { seed: '3', deal: null, player: 'reckless' });
  expect(trace.script).not.toEqual([]);
  expect(JSON.parse((await horizon(args, folder)).stdout)).toEqual({ ...game.result() });
  const replayed = await horizon(['replay', 'game.horizon', '--json'], folder);
  expect(JSON.parse(replayed.stdout)).toMatchObject({ verified: true, outcome: game.result().outcome });
});

test('--auto answers an untimed choice', async () => {
  const folder = folderWith({ 'a.json': mission('a', { nodes: [choice] }) });
  const { stdout } = await horizon(['run', 'a.json', '--auto', 'idle', '--json'], folder);
  expect(JSON.parse(stdout)).toMatchObject({ ended: true, waitingOn: null });
});

test('a shipped mission is found by its id, even beside a folder of that name', async () => {
  const folder = folderWith({ '01-strait-transit/a.script.json': [] });
  const { stdout } = await horizon(['run', '01-strait-transit', '--seconds', '0', '--json'], folder);
  expect(JSON.parse(stdout)).toMatchObject({ mission: '01-strait-transit', time: 0 });
});

test.each([
  [1, 'run 01-straight-transit', 'Did you mean "01-strait-transit"?'],
  [1, 'run ./', 'This is a folder'],
  [1, 'run bad.json --json', 'bad.json:1:2: error'],
  [1, 'run a.json --deal clam', 'Did you mean "calm"?'],
  [1, 'run a.json --script bad.json', 'bad.json:1:2: error'],
  [1, 'play nowhere --no-open', 'no file or folder "nowhere"'],
  [2, 'run a.json --seconds 10:00', 'number of seconds'],
  [1, 'run a.json --deal clam --auto idle', 'Did you mean "calm"?'],
  [2, 'run a.json --auto idle --script s.json', "'--script' cannot be used with option '--auto'"],
  [2, 'play --port 70000 --no-open', 'from 0 to 65535'],
  [2, 'valdate a.json', 'Did you mean validate?'],
])('exit %i, with no stack trace: horizon %s', async (status, line, says) => {
  const folder = folderWith({ 'a.json': mission('a', { deals: [{ id: 'calm' }] }), 'bad.json': '{' });
  const result = await horizon(line.split(' '), folder);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(says) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});
