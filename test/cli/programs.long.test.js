import { expect, test } from 'vitest';
import { horizon } from './support.js';

test('the example captain wins her duel', async () => {
  expect((await horizon([], '.', 'examples/captain.js')).stdout).toMatch(/^First Blood, rated A/);
});

test('the example sweep shows that she loses more against a heavier warhead', async () => {
  const { stdout } = await horizon(['4'], '.', 'examples/sweep.js');
  const shares = [...stdout.matchAll(/(\d+)% won/g)].map(([, share]) => Number(share));
  expect(shares).toHaveLength(3);
  expect(shares[0]).toBeGreaterThan(shares[2]);
});
