import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { folderWith, horizon, mission, write } from './support.js';

async function recorded() {
  const folder = folderWith({ 'a.json': mission('a', { ownship: { speed: 10 } }) });
  const { stdout } = await horizon(['run', 'a.json', '--record', 'a.horizon', '--json'], folder);
  return { folder, played: JSON.parse(stdout), bytes: readFileSync(join(folder, 'a.horizon')) };
}

test('a recording verifies and exports without its mission', async () => {
  const { folder, played } = await recorded();
  rmSync(join(folder, 'a.json'));
  const { status, stdout } = await horizon(
    ['replay', 'a.horizon', '--json', '--acmi', 'a.acmi', '--acmi-view', 'belief'],
    folder,
  );
  expect([status, JSON.parse(stdout)]).toEqual([0, { ...played, verified: true, differsAt: null }]);
  expect(readFileSync(join(folder, 'a.acmi'), 'utf8')).toContain('Title=Scene (belief)');
  expect(readdirSync(folder).sort()).toEqual(['a.acmi', 'a.horizon']);
});

test('it names the first checkpoint that differs, refuses half a file, and never writes over its input', async () => {
  const { folder, bytes } = await recorded();
  const orders = [{ tick: 250, intent: 'order:setSpeed', payload: { speed: 0 } }];
  write(folder, {
    'other.horizon': gzipSync(JSON.stringify({ ...JSON.parse(gunzipSync(bytes)), orders })),
    'half.horizon': bytes.subarray(0, 500),
  });
  const answers = await Promise.all(
    [
      ['replay', 'other.horizon'],
      ['replay', 'half.horizon'],
      ['replay', 'a.horizon', '--acmi', 'a.horizon'],
      ['run', 'a.json', '--record', 'no/such.horizon'],
    ].map((args) => horizon(args, folder)),
  );
  expect(answers).toMatchObject(
    [
      /first checkpoint that differs is at 00:30/,
      /cut short/,
      /one of the inputs/,
      /cannot be written: no such file/,
    ].map((cause) => ({ status: 1, stderr: expect.stringMatching(cause) })),
  );
  expect(readFileSync(join(folder, 'a.horizon'))).toEqual(bytes);
});
