import { expect, test } from 'vitest';
import { describeWorst } from '../../../../src/web/console/ship/disguise-limits.js';

const limit = (name, value) => ({ name, value, least: 0, most: 100 });

test.each([
  [{}, ['holding', '']],
  [{ slips: [{}] }, ['has slipped', 'hostile']],
  [{ limits: [limit('plume', 10), limit('heat', 95)] }, ['Glow: 95% of limit', 'unknown']],
  [{ limits: [limit('heat', 95), limit('plume', 120)], slips: [{}] }, ['Plume: too high', 'hostile']],
  [{ told: false, limits: [limit('plume', 120)] }, ['stopped', 'hostile']],
])('the folded panel says the worst of %j', (fields, said) => {
  expect(describeWorst({ told: true, limits: [limit('plume', 10)], slips: [], ...fields })).toEqual(said);
});
