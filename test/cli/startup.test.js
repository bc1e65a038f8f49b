// The built command skips work to start quickly. None of that may change a game, or let an error through.
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { digest, shippedTheatres } from '../support/engine.js';
import { folderWith, horizon, mission } from './support.js';

// An import would pass the whole build through Vite.
const { loadMission: loadBuilt } = createRequire(import.meta.url)('../../dist/index.js');

test.each(shippedTheatres())('the build’s copy of $id is the theatre that its file gives', (theatre) => {
  const built = loadBuilt(JSON.stringify(mission('m', { meta: { theatre: theatre.id } }))).mission.theatre;

  expect(built).toStrictEqual(theatre);
  // A game's hash also depends on the order of keys, and on which parts are one object.
  expect(digest(built)).toBe(digest(theatre));
});

describe('run looks for errors and not for warnings', () => {
  test('a mission that has only a warning is played in silence', async () => {
    const folder = folderWith({ 'm.json': mission('other') });
    expect((await horizon(['validate', 'm.json'], folder)).stdout).toContain('[fileName]');
    expect(await horizon(['run', 'm.json'], folder)).toMatchObject({ status: 0, stderr: '' });
  });

  test('one that fails a lint is reported as validate reports it', async () => {
    const ownship = { pos: { x: 0, y: 0 }, design: 'scout', hull: 'scout' };
    const folder = folderWith({ 'm.json': mission('other', { meta: { theatre: 'space' }, ownship }) });
    const [checked, played] = await Promise.all(
      ['validate', 'run'].map((verb) => horizon([verb, 'm.json'], folder)),
    );
    expect(played.status).toBe(1);
    expect(played.stderr).toMatch(/Give one or the other\. \[fit\][^]*\[fileName\]/);
    expect(checked.stdout).toContain(played.stderr);
  });
});
