import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { explore, merge } from '../../src/cli/explore/explore.js';
import { createMissionCache } from '../support/engine.js';
import { called, folderWith, horizon, mission, write } from './support.js';

const crew = (name) => ({ speakers: { oow: { name, role: 'Officer of the watch' } } });
const FILES = {
  'a.json': mission('a', { meta: { theatre: 'top.theatre.json' }, include: ['crew.shared.json'] }),
  'crew.shared.json': crew('OOW'),
  'top.theatre.json': { extends: 'base.theatre.json' },
  'base.theatre.json': { extends: 'sea', name: 'Lake' },
};

test('validate checks a shared file as one, and lets it use a mission’s ids', async () => {
  const folder = folderWith({ ...FILES, 'ids.shared.json': { groups: { all: ['ferry'] } } });
  expect((await horizon(['validate', '.'], folder)).stdout).toBe('5 files: 0 errors, 0 warnings.\n');
  write(folder, { 'crew.shared.json': crew(3) });
  const { stdout } = await horizon(['validate', '.'], folder);
  expect(stdout).toMatch(/^a.json:\d+:3: error: crew.shared.json:4:12: "name" must be text/m);
  expect(stdout).toMatch(/^crew.shared.json:4:12: error: "name" must be text/m);
});

test('a recording and shards need none of the files that they were made from', async () => {
  const folder = folderWith(FILES);
  await horizon(['run', 'a.json', '--record', 'game.horizon'], folder);
  const shard = await called(() =>
    explore(join(folder, 'a.json'), { runs: 4, workers: 1, shard: { index: 1, of: 1 } }),
  );
  const elsewhere = folderWith({
    'game.horizon': readFileSync(join(folder, 'game.horizon')),
    'shard.json': shard.stdout,
  });
  for (const name of Object.keys(FILES)) rmSync(join(folder, name));
  expect((await horizon(['replay', 'game.horizon'], elsewhere)).status).toBe(0);
  const merged = await called(() => merge([join(elsewhere, 'shard.json')], { json: true, workers: 1 }));
  expect(JSON.parse(merged.stdout).runs.players).toBeGreaterThanOrEqual(4);
});

test('the server’s cache notices a change to any file that a mission needs', () => {
  const folder = folderWith(FILES);
  const cache = createMissionCache();
  const open = () => cache(join(folder, 'a.json')).mission;
  expect(open()).toBe(open());
  write(folder, { 'crew.shared.json': crew('Mate') });
  expect(open().speakers.get('oow').name).toBe('Mate');
  write(folder, { 'base.theatre.json': { extends: 'sea', name: 'Pond' } });
  expect(open().theatre.name).toBe('Pond');
});

test('coast writes a file that a mission can include, and replaces none', async () => {
  const folder = folderWith({ 'a.json': mission('a', { include: ['dover.shared.json'] }) });
  const coast = (name) => horizon(['coast', name, '--at', '51,1.5'], folder);
  expect((await coast('dover.shared.json')).status).toBe(0);
  expect(createMissionCache()(join(folder, 'a.json')).mission.areas[0]).toMatchObject({
    id: 'dover_1',
    kind: 'coast',
  });
  expect((await coast('dover.shared.json')).status).not.toBe(0);
  expect((await coast('dover.json')).stderr).toContain('strait.shared.json');
}, 30_000);
