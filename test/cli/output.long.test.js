import { once } from 'node:events';
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { explore } from '../../src/cli/explore/explore.js';
import { writeOutput } from '../../src/cli/output.js';
import { replay } from '../../src/cli/replay.js';
import { run as runMission } from '../../src/cli/run.js';
import { outcome } from '../support/scene.js';
import { called, contentsOf, folderWith, horizon, launch, mission, onFullDisk, write } from './support.js';

const RECORDING = readFileSync('test/recording/version-1.horizon');
const FILES = {
  'a.json': mission('a', { outcomes: [outcome('done', 'F', { always: true })] }),
  'old.horizon': RECORDING,
};
const EXPLORE = 'explore a.json --runs 1 --workers 1';
const run = (line, folder) => horizon(line.split(' '), folder);

async function expectRefusal(running, folder, file, cause) {
  const before = contentsOf(folder);
  expect(await running()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${file} cannot be written: ${cause}`),
  });
  expect(contentsOf(folder)).toEqual(before);
}

const inputIn = (folder) => join(folder, 'a.json');
const ONCE = { runs: 1, workers: 1 };

/** Each has a command line, and the call that it makes. A call spares the start of a process. */
describe.each([
  [
    'run a.json --record out',
    (folder, record) => runMission(inputIn(folder), { record, difficulty: 'normal' }),
    'out',
    gzipSync('{"format":"another"}'),
  ],
  [
    'replay old.horizon --acmi out',
    (folder, acmi) => replay(join(folder, 'old.horizon'), { acmi, acmiView: 'truth' }),
    'out',
    'FileType=text/acmi/tacview\nFileVersion=2.2\n0,DataSource=DCS\n',
  ],
  [
    `${EXPLORE} --html out`,
    (folder, html) => explore(inputIn(folder), { ...ONCE, html }),
    'out',
    '<!doctype html><html lang="en"><head><title>Mine</title>',
  ],
  [
    `${EXPLORE} --witnesses out`,
    (folder, witnesses) => explore(inputIn(folder), { ...ONCE, witnesses }),
    'out/done.script.json',
    '[\n  // Mine.\n]\n',
  ],
])('%s', (line, command, file, lookalike) => {
  const runIn = (folder) => called(() => command(folder, join(folder, 'out')));

  test.each([
    ['a mission', mission('b')],
    ['a file of that format that it did not write', lookalike],
  ])('does not replace %s', async (_, content) => {
    const folder = folderWith({ ...FILES, [file]: content });
    await expectRefusal(() => runIn(folder), folder, file, 'it already exists, and is not');
  });

  test('replaces an empty file and then its own, unless that is read-only', async () => {
    const folder = folderWith({ ...FILES, [file]: '' });
    await runIn(folder);
    expect(statSync(join(folder, file)).size).toBeGreaterThan(0);
    utimesSync(join(folder, file), 0, 0);
    expect(await runIn(folder)).not.toMatchObject({ stderr: expect.stringContaining('cannot be') });
    expect(statSync(join(folder, file)).mtimeMs).toBeGreaterThan(0);
    chmodSync(join(folder, file), 0o444);
    await expectRefusal(() => runIn(folder), folder, file, 'it is read-only');
  });

  test('is written although nobody reads what it prints', async () => {
    const folder = folderWith(FILES);
    const child = launch(line.split(' '), folder);
    child.stdout.destroy();
    child.stderr.destroy();
    await once(child, 'close');
    expect(statSync(join(folder, file)).size).toBeGreaterThan(0);
  });
});

test.each([
  ['run a.json --record old.horizon', 'old.horizon'],
  ['replay old.horizon --acmi out', 'out'],
  [`${EXPLORE} --html out`, 'out'],
  ['new b.json', 'b.json'],
])('%s on a full disk fails, and leaves the folder as it was', async (line, file) => {
  const folder = folderWith(FILES);
  await expectRefusal(() => onFullDisk(`horizon ${line}`, folder), folder, file, 'file too large');
});

test('a shard that is cut short by a full disk is a failure', async () => {
  expect(await onFullDisk(`horizon ${EXPLORE} --shard 1/1 > 1.shard`, folderWith(FILES))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The output cannot be written'),
  });
});

test('a closed pipe does not turn a failed check into a pass', async () => {
  const child = launch(`${EXPLORE} --strict`.split(' '), folderWith(FILES));
  child.stdout.destroy();
  expect((await once(child, 'close'))[0]).toBe(1);
});

test.each(['run a.json --record a.json', `${EXPLORE} --html no/such.html`])(
  '%s is refused before anything is played',
  async (line) => {
    expect(await run(line, folderWith(FILES))).toMatchObject({ status: 1, stdout: '' });
  },
);

test('a witness does not replace a pinned script', async () => {
  const folder = folderWith(FILES);
  write(folder, {
    'pins/pins.json': [{ outcome: 'done', script: 'done.script.json', seed: '9' }],
    'pins/done.script.json': '[\n  {"at":1,"intent":"order:deselect"}\n]\n',
  });
  const running = () => run(`${EXPLORE} --witnesses pins`, folder);
  await expectRefusal(running, folder, 'pins/done.script.json', 'pins/pins.json pins it');
});

test('saving through a link keeps the link, and the permissions of its file', () => {
  const folder = folderWith({ 'far/real': 'old' });
  chmodSync(join(folder, 'far/real'), 0o660);
  symlinkSync('far/real', join(folder, 'link'));
  writeOutput(join(folder, 'link'), 'new');
  expect(contentsOf(folder)).toEqual({ link: 'new', 'far/real': 'new' });
  expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
  expect(statSync(join(folder, 'far/real')).mode & 0o777).toBe(0o660);
});

test('a name may be as long as the system allows', () => {
  const [folder, name] = [folderWith({}), 'n'.repeat(255)];
  writeOutput(join(folder, name), 'text');
  expect(contentsOf(folder)).toEqual({ [name]: 'text' });
});

test.each([
  ['folder', 'it is not a plain file'],
  ['broken-link', 'it is a link to a file that does not exist'],
  ['absent/', 'it is not the name of a file'],
  ['folder/file/below', 'not a directory'],
])('%s is no place for a file', (name, cause) => {
  const folder = folderWith({ 'folder/file': 'text' });
  symlinkSync('nowhere', join(folder, 'broken-link'));
  expect(() => writeOutput(join(folder, name), 'new')).toThrow(cause);
  expect(contentsOf(folder)).toEqual({ 'folder/file': 'text' });
});

test.each(['validate .', 'regress . --update', 'regress a.json', 'new a.JSON'])(
  '%s does not let two files be the same mission',
  async (line) => {
    const folder = folderWith({ ...FILES, 'a.jsonc': FILES['a.json'] });
    const before = contentsOf(folder);
    const { status, stdout, stderr } = await run(line, folder);
    expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('would both be the mission "a"')]);
    expect(contentsOf(folder)).toEqual(before);
  },
);
