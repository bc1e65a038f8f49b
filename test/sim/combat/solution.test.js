import { describe, expect, test } from 'vitest';
import {
  bears,
  buildHull,
  burstOf,
  chanceOf,
  deviationFactor,
  enduranceTicks,
  facingCells,
  factorsOf,
  flightTicks,
  footprintOf,
  headingOf,
  inGrid,
  landingCell,
  onHullShare,
  predictIntercept,
  sensorFactor,
  shotSpeedKt,
} from '../../support/engine.js';
import { solid } from '../../support/lab.js';

const hullOf = (grid) => buildHull('hull', { grid, armour: 0, hardpoints: [] });
const square = hullOf(solid(5, 5));
const rules = { sensing: { trackedAbove: 0.1 }, fire: { cellNm: 2 } };

function moving(x, y, course, speedKt = 0) {
  const heading = headingOf(course);
  return { x, y, headingX: heading.x, headingY: heading.y, speedKt };
}

function factors({ hull = square, spreadDeg = 2, domain = 'ship', info = 0.3, rangeNm = 400, ...targeting }) {
  const weapon = { spreadDeg, killChance: new Map(Object.entries({ ship: 1, missile: 0.5 })) };
  const mark = { domain, hull, aim: hull.centre, rangeNm, info };
  return factorsOf(weapon, { accuracy: 0.6, resolution: 2, precision: 0.5, ...targeting }, mark, rules);
}

describe('the odds', () => {
  test.each([
    [1, 0.22222],
    [2, 0.44444],
    [4, 0.88889],
  ])('worked example 15: a track of 0.3 at Resolution %d is worth %d', (resolution, worth) => {
    expect(sensorFactor(0.3, resolution, rules.sensing)).toBeCloseTo(worth, 5);
  });

  test.each([
    [0.3, square.centre, 0.3008],
    [0.5, square.centre, 0.62965],
    [1, square.centre, 0.98181],
    [1, { x: 4, y: 0 }, 0.48926],
  ])('worked example 16: Precision %d, aimed at %o, puts %d on the hull', (precision, aim, share) => {
    expect(onHullShare(square, aim, precision)).toBeCloseTo(share, 5);
  });

  test('a narrow kernel a third of the way between cells has the share that a sum over all cells gives', () => {
    const weigh = (columns) => columns.reduce((sum, x) => sum + Math.exp(-2 * (x - 1 / 3) ** 2), 0);
    const share = weigh([0, 1, 2, 3, 4]) / weigh([-4, -3, -2, -1, 0, 1, 2, 3, 4]);
    expect(onHullShare(hullOf(solid(5, 10)), { x: 1 / 3, y: 4.5 }, 2)).toBeCloseTo(share, 5);
  });

  test('worked example 17: a spread of 2° at 400 leaves 0.71616, and the odds are 0.12025', () => {
    expect(factors({}).spread).toBeCloseTo(0.71616, 5);
    expect(chanceOf(factors({}))).toBeCloseTo(0.12025, 5);
  });

  test('the target’s domain is one more factor', () => {
    expect(chanceOf(factors({ domain: 'missile' }))).toBeCloseTo(0.12025 / 2, 5);
    expect(chanceOf(factors({ domain: 'whale' }))).toBe(0);
  });

  test('what is not tracked cannot be hit, and no factor passes 1', () => {
    expect(chanceOf(factors({ info: 0.05 }))).toBe(0);
    expect(chanceOf(factors({ info: 0.9, accuracy: 1.5, precision: 9, rangeNm: 10 }))).toBe(1);
  });

  test('no spread costs nothing, and a spread goes by the longer side', () => {
    expect(factors({ spreadDeg: 0 }).spread).toBe(1);
    expect(factors({ spreadDeg: 4, hull: hullOf(solid(2, 5)) }).spread).toBeCloseTo(0.71616 / 2, 5);
  });

  test.each(['precision', 'resolution'])('better %s never lowers them on a solid hull', (figure) => {
    for (const [columns, rows] of [
      [1, 1],
      [2, 2],
      [1, 6],
      [3, 4],
      [5, 5],
      [6, 17],
      [12, 12],
    ]) {
      const hull = hullOf(solid(columns, rows));
      let last = 0;
      for (let value = 0.1; value < 6; value += 0.05) {
        const chance = chanceOf(factors({ hull, [figure]: value }));
        expect(chance, `${columns} by ${rows} at ${value}`).toBeGreaterThanOrEqual(last - 1e-7);
        last = chance;
      }
    }
  });

  test('straying costs in proportion to Tracking, and with no tolerance any straying is a miss', () => {
    expect([0, 4, 10, 25].map((offNm) => deviationFactor(offNm, 10))).toEqual([1, 0.6, 0, 0]);
    expect([-1, 0, 0.01].map((offNm) => deviationFactor(offNm, 0))).toEqual([1, 1, 0]);
  });

  test('a near miss on the stern stays near the stern, and on metal', () => {
    const hull = hullOf(['.#.', ...solid(3, 15), '#.#']);
    for (let draw = 0.001; draw < 1; draw += 0.001)
      expect(hull.cells[landingCell(hull, { x: 1, y: 16 }, 1, draw)].y).toBeGreaterThanOrEqual(12);
  });
});

describe('arcs', () => {
  const ship = moving(30, -20, 40);
  const at = (degrees, nm = 5) => {
    const { x, y } = headingOf(40 + degrees);
    return { x: 30 + nm * x, y: -20 + nm * y };
  };
  const starboard = { rotationDeg: 90, arcDeg: 60 };

  test('a mount covers half its arc on each side of where it points', () => {
    const covered = [0, 59, 61, 119, 121, 270].filter((degrees) => bears(ship, starboard, at(degrees)));
    expect(covered).toEqual([61, 119]);
  });

  test('a turret covers everything', () => {
    expect(bears(ship, { rotationDeg: 0, arcDeg: 360 }, at(180))).toBe(true);
  });

  test('at point blank every mount bears', () => {
    expect([0, 0.0009, 0.0011].map((nm) => bears(ship, starboard, at(270, nm)))).toEqual([true, true, false]);
  });
});

describe('the intercept', () => {
  const from = { x: 30, y: -20 };

  test('worked example 18: a shot at 200 leads a target that crosses at 50, 1,000 off, by 258.199', () => {
    const { x, y } = predictIntercept(from, 200, moving(30, 980, 90, 50));
    expect(x - 30).toBeCloseTo(258.199, 3);
    expect(y).toBeCloseTo(980);
  });

  test.each([20, 130, 200, 310])('shot and target get there together, on course %d', (course) => {
    const target = moving(330, 380, course, 50);
    const { x, y } = predictIntercept(from, 200, target);
    const hours = Math.hypot(x - from.x, y - from.y) / 200;
    expect(x).toBeCloseTo(330 + target.headingX * 50 * hours);
    expect(y).toBeCloseTo(380 + target.headingY * 50 * hours);
  });

  test.each([
    ['as fast and closing, half way', 50, 180, 480],
    ['faster and closing, at the first meeting', 150, 180, 230],
    ['as fast and running, where it is', 50, 0, 980],
    ['faster and running, where it is', 150, 0, 980],
    ['faster and crossing, where it is', 150, 90, 980],
  ])('it meets a target that is %s', (_, speedKt, course, y) => {
    expect(predictIntercept(from, 50, moving(30, 980, course, speedKt)).y).toBeCloseTo(y);
  });

  test('a shot with no speed is not led', () => {
    expect(predictIntercept(from, 0, { ...moving(30, 980, 0, 50), headingY: -1 })).toEqual({ x: 30, y: 980 });
  });
});

describe('the footprint', () => {
  const drawn = (cells, hull = square) => {
    const rows = solid(5, 5).map((row) => [...row].fill('.'));
    for (const { x, y } of cells.map((cell) => hull.cells[cell])) rows[y][x] = 'x';
    return rows.map((row) => row.join('')).join(' ');
  };
  const aft = { x: 0, y: 1 };

  test('spread is rounded, grows by all eight neighbours, and is clipped to the hull', () => {
    expect(drawn(footprintOf(square, 8, aft, 0.4, 0))).toBe('..... ...x. ..... ..... .....');
    expect(drawn(footprintOf(square, 8, aft, 0.6, 0))).toBe('..xxx ..xxx ..xxx ..... .....');
    expect(drawn(footprintOf(square, 8, aft, 2, 0))).toBe('.xxxx .xxxx .xxxx .xxxx .....');
  });

  test.each([
    [8, aft, 0.5, '..... ...x. ..... ..... .....'],
    [8, aft, 1.6, '..... ...x. ...x. ...x. .....'],
    [8, { x: -1, y: 0 }, 1.6, '..... .xxx. ..... ..... .....'],
    [8, { x: 1, y: 0 }, 9, '..... ...xx ..... ..... .....'],
    [16, { x: 0.8, y: -0.6 }, 2, '..... ..... ..xx. .xx.. .....'],
    [10, { x: 0, y: -1 }, 9, 'x.... x.... x.... ..... .....'],
  ])(
    'from cell %d along %o to a depth of %d, it takes each cell that it crosses',
    (hit, way, depth, cells) => {
      expect(drawn(footprintOf(square, hit, way, 0, depth))).toBe(cells);
    },
  );

  test('through a corner it takes the next row first, so that replays agree', () => {
    expect(footprintOf(square, 0, { x: Math.SQRT1_2, y: Math.SQRT1_2 }, 0, 1)).toEqual([0, 5, 6]);
  });

  test('it does not jump a gap, or count a cell twice', () => {
    expect(footprintOf(hullOf(['##.##']), 0, { x: 1, y: 0 }, 0, 9)).toEqual([0, 1]);
    expect(footprintOf(square, 7, aft, 1, 2)).toHaveLength(10);
  });

  test('it must start on the hull', () => {
    expect(() => footprintOf(square, 25, aft, 0, 0)).toThrow('no cell 25');
  });

  test('a blast falls on the half that faces it, or on the whole of a single cell', () => {
    expect(drawn(facingCells(square, aft))).toBe('xxxxx xxxxx ..... ..... .....');
    expect(drawn(facingCells(square, { x: -1, y: 0 }))).toBe('...xx ...xx ...xx ...xx ...xx');
    expect(facingCells(hullOf(['#']), aft)).toEqual([0]);
  });

  test('directions are turned into the ship’s own frame', () => {
    const turned = (degrees) => inGrid(moving(3, 4, 40), headingOf(40 + degrees));
    expect(turned(0)).toEqual({ x: expect.closeTo(0), y: expect.closeTo(-1) });
    expect(turned(90)).toEqual({ x: expect.closeTo(1), y: expect.closeTo(0) });
  });
});

describe('timing', () => {
  test('a beam is a roll for each interval, and never none', () => {
    expect(burstOf({ beamSeconds: 2 }, 0.25)).toEqual({ rolls: 8, intervalS: 0.25 });
    expect(burstOf({ beamSeconds: 0.1 }, 0.25).rolls).toBe(1);
  });

  test('a shot with no speed lands at once', () => {
    expect(flightTicks(100, shotSpeedKt({}))).toBe(0);
    expect(flightTicks(100, shotSpeedKt({ projectile: { speedKt: 3600 } }))).toBeCloseTo(1000);
  });

  test('a munition lasts its lifetime, or else a multiple of the straight flight and 30 s more', () => {
    expect(enduranceTicks({ projectile: { lifetimeSeconds: 12, endurance: 2 } }, 100, 3600)).toBe(120);
    expect(enduranceTicks({ projectile: { endurance: 2 } }, 99.99, 3600)).toBe(2300);
    expect(enduranceTicks({}, 99.99, 3600)).toBe(1300);
  });
});
