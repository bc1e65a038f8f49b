import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, horizon } from './support.js';

const space = JSON.parse(readFileSync('theatres/space.json', 'utf8'));
const makersOf = (isWanted) =>
  [
    ...new Set(
      Object.values(space.gear)
        .filter(isWanted)
        .map(({ maker }) => maker),
    ),
  ].join();
const loadout = (args, cwd) => horizon(['loadout', ...args], cwd);

test('it draws each hull, and gives the same fits for the same seed', async () => {
  const [drawn, first, again] = await Promise.all(
    [[], ['--json'], ['--json']].map((args) => loadout(['--seed', '7', ...args])),
  );
  expect([drawn.status, drawn.stderr]).toEqual([0, '']);
  expect(again).toEqual(first);
  const { ships } = JSON.parse(first.stdout);
  expect(ships.length).toBeGreaterThanOrEqual(6);
  for (const { hull, grid } of ships) {
    expect(grid.map((row) => row.replace(/[^.]/g, '#'))).toEqual(space.hulls[hull].grid);
    expect(drawn.stdout).toContain(`(${hull})`);
  }
});

test('with no seller of targeting, every hull is still fitted, and the armed ones fire unaided', async () => {
  const { status, stdout } = await loadout([
    '--json',
    '--exclude-sellers',
    makersOf(({ kind }) => kind === 'targeting'),
  ]);
  const armed = JSON.parse(stdout).ships.filter((ship) => ship.armed);
  expect(status).toBe(0);
  expect(armed).not.toEqual([]);
  for (const { aided, gaps } of armed) {
    expect(aided).toBe(false);
    expect(gaps).toContainEqual(expect.objectContaining({ missing: 'targeting', isUnsold: true }));
  }
});

test('it fails, and says why, for no controller, an unknown maker or a faulty theatre', async () => {
  const folder = folderWith({ 'faulty.json': { ...space, hulls: 3 } });
  const faults = [
    [
      ['--exclude-sellers', makersOf(({ hardpoint }) => hardpoint === space.loadout.controller)],
      'Allow more sellers',
    ],
    [['--exclude-sellers', 'oreil'], '"oriel"'],
    [['--theatre', 'faulty.json'], /faulty\.json:\d+/],
  ];
  await Promise.all(
    faults.map(async ([args, why]) => {
      expect(await loadout(args, folder)).toMatchObject({ status: 1, stderr: expect.stringMatching(why) });
    }),
  );
});
