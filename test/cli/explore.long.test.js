import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hostile, node, north, outcome } from '../support/scene.js';
import { contentsOf, folderWith, horizon, mission, write } from './support.js';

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
  expect(await regress('--update', '--workers', '1')).toMatchObject({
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

describe('regress --update loses nothing that a person wrote', () => {
  const PINS = 'playthroughs/hunt/pins.json';
  const SCRIPT = 'playthroughs/hunt/-won.script.json';
  const LIST =
    '\uFEFF// Mine.\r\n[\r\n\t{ "outcome": "../won", "script": "-won.script.json", "seed": 7, "notes": "Keep." }\r\n]\r\n';
  const pinned = (script) => folderWith({ 'hunt.json': hunt(), [PINS]: LIST, [SCRIPT]: script });
  const read = (folder, name) => readFileSync(join(folder, name), 'utf8');

  test.each([
    ['a missing comma', '[{ "intent": "order:deselect" } { "intent": "order:deselect" }]'],
    ['a mistyped id', '[{ "intent": "order:hail", "payload": { "id": "aa" } }]'],
  ])(
    'a script with %s is left to be mended, and so is its pin',
    async (_, script) => {
      const folder = pinned(script);
      const before = contentsOf(folder);
      for (const args of [[], ['--update']])
        expect(await horizon(['regress', '.', ...args], folder)).toMatchObject({
          status: 1,
          stdout: expect.stringMatching(/does not load[^]*-won.script.json:1:/),
          stderr: '1 pinned script did not load. Mend the errors, or take the pin out of pins.json.\n',
        });
      expect(contentsOf(folder)).toEqual(before);
    },
    60_000,
  );

  test('a script that no longer wins stays on disk, and the notes of its pin stay in the list', async () => {
    const script = '[ /* Do nothing. */ ]';
    const folder = pinned(script);
    expect((await horizon(['regress', '.', '--update'], folder)).status).toBe(0);
    expect(read(folder, SCRIPT)).toBe(script);
    expect(read(folder, PINS)).toMatch(/^\uFEFF\/\/ Mine\.\r\n[^]*\/\/ .*"Keep\."[^]*"-won-2.script.json"/);
  }, 60_000);

  test('the explorer’s own script is replaced, and its pin is edited where it stands', async () => {
    const folder = pinned('[\n  {"intent":"order:hail","payload":{"id":"renamed"}}\n]\n');
    expect((await horizon(['regress', '.', '--update'], folder)).status).toBe(0);
    expect(read(folder, SCRIPT)).toContain('order:engage');
    expect(
      read(folder, PINS)
        .replace(/"seed": "\w+"/, '"seed": 7')
        .replace(/, "nodes": "[^"]*"/, ''),
    ).toBe(LIST);
  }, 60_000);
});
