import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, loadTheatre } from '../../src/index.js';
import { appliance, gear, lab, solid, vessel } from '../support/lab.js';
import { load } from '../support/scene.js';

const spot = (column, row) => ({ column, row });
const mount = (fields) => ({ id: 'turret', type: 'mount', at: spot(0, 0), ...fields });
const gun = (fields) => gear('weapon', { hardpoint: 'mount', ...fields });

/** A theatre whose one design is a solid 5×5. `change` may then edit the file. */
function fileOf(items, hull, change = () => {}) {
  const file = lab({ own: vessel(items, { grid: solid(5, 5), ...hull }) });
  change(file);
  return file;
}

/** Each error, with the line that it points at and the one after. */
function errorsOf(file) {
  const text = JSON.stringify(file, null, 1);
  const lines = text.split('\n');
  return loadTheatre(text).diagnostics.map(({ severity, line, message }) => ({
    severity,
    message,
    lines: lines
      .slice(line - 1, line + 1)
      .map((found) => found.trim())
      .join(' '),
  }));
}

const entry = (id) => `{ "id": "${id}",`;

describe('a faulty catalogue gets one error, on the line of the fault', () => {
  const tool = { tool: appliance() };
  const twoMounts = { hardpoints: [mount(), mount({ id: 'mast', type: 'dish', at: spot(4, 0) })] };

  test.each([
    [
      'unknown gear',
      fileOf(tool, {}, (file) => (file.designs.own.fit[0].gear = 'own.toll')),
      '"gear": "own.toll"',
      '"own.tool"',
    ],
    [
      'an unknown hull',
      fileOf(tool, {}, (file) => (file.designs.own.hull = 'ark')),
      '"hull": "ark"',
      '"ark"',
    ],
    ['an unknown maker', fileOf({ tool: appliance({ maker: 'acme' }) }), '"maker": "acme"', '"acme"'],
    ['an unknown type of hardpoint', fileOf({ turret: gun() }), '"hardpoint": "mount"', '"mount"'],
    [
      'overlapping gear',
      fileOf({ long: appliance({ shape: ['#', '#'] }), next: appliance() }),
      entry('next'),
      'overlaps "long"',
    ],
    [
      'gear in the wrong hardpoint',
      fileOf({ mast: gun() }, twoMounts),
      entry('mast'),
      'goes in a mount hardpoint',
    ],
    [
      'gear too large for its hardpoint',
      fileOf({ turret: gun({ shape: ['##'] }) }, twoMounts),
      entry('turret'),
      'too large',
    ],
    ['a tool on the border', fileOf({ tool: appliance({ at: spot(0, 2) }) }), entry('tool'), 'interior'],
    ['a tool off the hull', fileOf({ tool: appliance({ at: spot(9, 9) }) }), entry('tool'), 'interior'],
    [
      'a tool turned on to the border',
      fileOf({ tool: appliance({ shape: ['#', '#'], at: spot(3, 1), rotation: 90 }) }),
      entry('tool'),
      'interior',
    ],
    [
      'a tool on a hardpoint',
      fileOf(tool, { hardpoints: [mount({ at: spot(1, 1) })] }),
      entry('tool'),
      'overlaps the hardpoint',
    ],
    [
      'a hardpoint off the hull',
      fileOf({}, { hardpoints: [mount({ at: spot(5, 0) })] }),
      entry('turret'),
      'hangs off',
    ],
    ['a ragged hull', fileOf({}, { grid: ['###', '##', '###'] }), '"##",', 'not as long'],
    ['a ragged shape', fileOf({ tool: appliance({ shape: ['##', '.'] }) }), '"." ]', 'not as long'],
    [
      'a plateau past its limits',
      fileOf({ tool: appliance({ temperatures: { minK: 1, optimumK: 2, maxK: 3, plateauK: 2 } }) }),
      '"temperatures"',
      'plateau',
    ],
    ['a mass too small to divide by', fileOf({}, { mass: 1e-320 }), '"mass": 1e-320', '0.000001'],
    [
      'an efficiency too small to divide by',
      fileOf({ pile: gear('reactor', { efficiency: 1e-320 }) }),
      '"efficiency": 1e-320',
      '0.000001',
    ],
  ])('%s', (_, file, lines, says) => {
    expect(errorsOf(file)).toEqual([
      { severity: 'error', lines: expect.stringContaining(lines), message: expect.stringContaining(says) },
    ]);
  });
});

const designOf = (...parts) => loadTheatre(JSON.stringify(fileOf(...parts))).theatre.designs.get('own');

function cellsOf(...parts) {
  const { hull, fit } = designOf(...parts);
  return Array.from(fit[0].cells, (cell) => `${hull.cells[cell].x},${hull.cells[cell].y}`).sort();
}

test.each([
  [0, ['1,1', '1,2', '1,3', '2,3']],
  [90, ['1,1', '1,2', '2,1', '3,1']],
  [180, ['1,1', '2,1', '2,2', '2,3']],
  [270, ['1,2', '2,2', '3,1', '3,2']],
])('an L turned %i° clockwise lies on %j', (rotation, cells) => {
  expect(cellsOf({ tool: appliance({ shape: ['#.', '#.', '##'], rotation }) })).toEqual(cells);
});

test('a hardpoint turns its gear, and adds its armour to the hull’s', () => {
  const parts = [
    { turret: gun({ shape: ['#', '#'] }) },
    { armour: 2, hardpoints: [mount({ shape: ['##'], rotation: 90, armour: 3 })] },
  ];
  expect(cellsOf(...parts)).toEqual(['0,0', '1,0']);
  expect(designOf(...parts).hull.armour.slice(0, 3)).toEqual([5, 5, 2]);
});

test('gear has its maker’s quality, unless the design says otherwise', () => {
  const items = { stock: appliance({ maker: 'acme' }), tuned: appliance({ maker: 'acme', quality: 0.9 }) };
  const makers = { acme: { name: 'Acme', character: 'Cheap.', quality: 0.3 } };
  expect(designOf(items, {}, (file) => (file.makers = makers)).fit.map(({ quality }) => quality)).toEqual([
    0.3, 0.9,
  ]);
});

test.each([
  ['2.5', { worst: 2.5, best: 2.5 }],
  [
    { worst: '1', best: '2', heat: '0.5' },
    { worst: 1, best: 2, heat: 0.5 },
  ],
])('the stat %j is read in spite of its quotes', (sensitivity, stat) => {
  expect(designOf({ eye: gear('imager', { sensitivity }) }).fit[0].gear.sensitivity).toMatchObject(stat);
});

// Never edit that file to make this pass. Give the new field a default instead.
test('a theatre from the first release, with only the fields that were then required, still loads and plays', () => {
  const { theatre, diagnostics } = loadTheatre(
    readFileSync('test/content/first-release.theatre.json', 'utf8'),
  );
  expect(diagnostics).toEqual([]);
  const game = createGame(load({ meta: { theatre: theatre.id } }, { theatres: [theatre] }));
  game.step(50);
  expect(game.picture().time).toBe(5);
});
