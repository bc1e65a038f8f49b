import { expect, test } from 'vitest';
import { chanceOf, rollShot } from '../support/engine.js';
import { expectChance } from '../support/chance.js';
import { gear } from '../support/lab.js';
import { hulk, onRange, SURE } from '../support/range.js';
import { seeds } from '../support/scene.js';

/** The weight of each cell of a 5 by 5 hull, at Precision 1, aimed one cell to port of its centre. */
const KERNEL = Array.from({ length: 25 }, (_, cell) =>
  Math.exp(-(((cell % 5) - 1) ** 2 + (Math.floor(cell / 5) - 2) ** 2) / 2),
);
const total = KERNEL.reduce((sum, weight) => sum + weight);

test.each([0.3, 0.6])('2,000 shots in each of 20 seeds hit at %d, and land as the kernel says', (chance) => {
  const built = hulk({ mast: gear('cargo', { at: { column: 1, row: 2 } }) });
  const sight = { ...SURE, precision: 1, accuracy: (chance * 2 * Math.PI) / total };
  const { fire, world, target, item } = onRange({ sight, target: { built } });
  const shots = fire(2000, { aimed: item('mast', 'target') });
  const landed = KERNEL.map(() => 0);
  const all = seeds(20).flatMap((seed) => {
    const seeded = { ...world, seed };
    const hits = shots.map((shot) => {
      rollShot(seeded, shot, target, shot.aim, chanceOf(shot.factors));
      return shot.result !== 'miss' && ++landed[shot.result.cell] > 0;
    });
    const slack = 4 * Math.sqrt(2000 * chance * (1 - chance));
    expect(Math.abs(hits.filter(Boolean).length - 2000 * chance)).toBeLessThan(slack);
    return hits;
  });
  expectChance(all, chance);
  const hits = all.filter(Boolean).length;
  KERNEL.forEach((weight, cell) => {
    const expected = (hits * weight) / total;
    expect(Math.abs(landed[cell] - expected)).toBeLessThan(4 * Math.sqrt(expected) + 1);
  });
});
