import { expect, test } from 'vitest';
import { example } from '../support/generator.js';
import { contentsOf, folderWith, horizon } from './support.js';

const OWN = ['--generator', 'my.generator.json'];

test('generate writes a clean mission from an author’s data, and never overwrites it', async () => {
  const folder = folderWith({ 'my.generator.json': example() });
  const written = await horizon(['generate', 'hunt.json', '--seed', '4', ...OWN], folder);
  expect(written).toMatchObject({ status: 0, stdout: expect.stringContaining('seed 4') });
  const before = contentsOf(folder);
  const [checked, again] = await Promise.all([
    horizon(['validate', '.', '--strict'], folder),
    horizon(['generate', 'hunt.json', ...OWN], folder),
  ]);
  expect(checked.stdout).toBe('2 files: 0 errors, 0 warnings.\n');
  expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining('already exists') });
  expect(contentsOf(folder)).toEqual(before);
});

test('generate points at the fault in the data, and writes nothing', async () => {
  const folder = folderWith({ 'my.generator.json': { ...example(), lines: {} } });
  const { status, stderr } = await horizon(['generate', 'hunt.json', ...OWN], folder);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^my\.generator\.json:\d+:\d+: error: Nothing is called "names"/);
  expect(Object.keys(contentsOf(folder))).toEqual(['my.generator.json']);
});
