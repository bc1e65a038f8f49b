import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { warfareCommands } from '../../../../src/web/console/orders/warfare-commands.js';
import { launcher, play } from '../../../support/warfare.js';

test.each([
  [true, /^Launches a body that claims to be the ship/],
  [false, /^Launches a body that does not claim to be the ship/],
])('the tip on a launcher whose `imitates` is %s says so', (imitates, tip) => {
  const game = play({ items: { tube: launcher({ imitates }) } });
  expect(warfareCommands({ picture: signal(game.picture()) })[0].does).toMatch(tip);
});
