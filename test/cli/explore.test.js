import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hostile, node, north, outcome } from '../support/scene.js';
import { folderWith, horizon, mission, write } from './support.js';

const boat = (fields) =>
  hostile('a', { sensor: { emitting: true, iffMode: 'mil' }, hp: 10, pos: north(6), ...fields });
const hunt = (fields) =>
  mission('hunt', {
    meta: { title: '<script>', durationLimit: 120 },
    contacts: [boat()],
    objectives: [],
    outcomes: [outcome('../won', 'A', { contactDestroyed: 'a' }), outcome('lost', 'F', { always: true })],
    ...fields,
  });

test('threads and shards give the report that one process does, and its witness plays', async () => {
  const folder = folderWith({ 'hunt.json': hunt() });
  const explore = (...args) => horizon(['explore', 'hunt.json', '--runs', '5', '--json', ...args], folder);
  const [alone, threaded, one, two] = await Promise.all([
    explore('--workers', '1', '--witnesses', 'out', '--html', 'report.html'),
    explore('--workers', '2'),
    ...['1/2', '2/2'].map((shard) => explore('--workers', '1', '--shard', shard)),
  ]);
  const other = JSON.parse(two.stdout);
  other.source.mission += ' ';
  write(folder, { 1: one.stdout, 2: two.stdout, other, report: alone.stdout });
  const { script, seed } = JSON.parse(alone.stdout).outcomes['../won'].witness;
  const [played, merged, ...refused] = await Promise.all([
    horizon(['run', 'hunt.json', '--script', join('out', script), '--seed', seed, '--json'], folder),
    ...[['2', '1'], ['1'], ['1', '1', '2'], ['1', 'other'], ['report']].map((files) =>
      horizon(['merge', ...files, '--json', '--workers', '1'], folder),
    ),
  ]);
  expect([threaded.stdout, merged.stdout]).toEqual([alone.stdout, alone.stdout]);
  expect([script, JSON.parse(played.stdout).outcome]).toEqual(['-won.script.json', '../won']);
  expect(refused).toMatchObject(
    [/missing: 2/, /overlaps/, /another mission/, /not the output/].map((cause) => ({
      status: 1,
      stderr: expect.stringMatching(cause),
    })),
  );
  const page = readFileSync(join(folder, 'report.html'), 'utf8');
  expect([page.includes('<script'), page.includes('&lt;script')]).toEqual([false, true]);
}, 60_000);

test('a shard refuses --strict, since only a merge can have findings', async () => {
  expect(
    await horizon(
      ['explore', 'hunt.json', '--shard', '1/2', '--strict'],
      folderWith({ 'hunt.json': hunt() }),
    ),
  ).toMatchObject({ stdout: '', stderr: expect.stringMatching(/--shard.*--strict/) });
});

test('regress fails until each outcome is pinned, and says what changed', async () => {
  const folder = folderWith({ 'hunt.json': hunt() });
  const regress = (...args) => horizon(['regress', '.', ...args], folder);
  expect(await regress()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('no playthrough is pinned for "../won"'),
  });
  expect(await regress('--update')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 pinned playthrough still reaches'),
  });
  write(folder, { 'hunt.json': hunt({ contacts: [boat({ pos: north(40) })], nodes: [node('added')] }) });
  const { status, stdout } = await regress();
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /now ends in "lost"[^]*now says "added"[^]*first refused order[^]*horizon run hunt.json --script/,
  );
}, 60_000);

test.each([
  [['.'], /^1 file did not load[^\n]*\n$/],
  [['.', '--update'], /^1 file did not load[^\n]*\n$/],
  [['absent'], /^There is no file or folder "absent"\.\n$/],
])('regress %j blames the file, and not the pins', async (args, stderr) => {
  expect(await horizon(['regress', ...args], folderWith({ 'broken.json': '{' }))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(stderr),
  });
});
