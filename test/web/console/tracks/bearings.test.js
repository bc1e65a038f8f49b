import { expect, test } from 'vitest';
import { describeEmitters } from '../../../../src/web/console/tracks/bearings.js';
import { atSea, fleet } from '../../../support/ocean.js';
import { at, north, run } from '../../../support/scene.js';

test('the readout says how long ago an emitter fell silent', () => {
  const game = atSea({
    contacts: [fleet('boat', 'missileBoat', { pos: north(10), speed: 0 })],
    nodes: [at(60, { orderContact: { id: 'boat', off: ['radar'] } })],
  });
  const heard = () => describeEmitters(game.picture().tracks[0]);
  run(game, 50);
  expect(heard()).toEqual(['Missile targeting radar']);
  run(game, 130);
  expect(heard()).toEqual([expect.stringMatching(/^Missile targeting radar \(.*\d.* ago\)$/)]);
});
