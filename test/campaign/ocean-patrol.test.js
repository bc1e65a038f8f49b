import { expect, test } from 'vitest';
import { createGame, generateMission, loadMission, refitShip } from '../../src/index.js';

const generated = async (situation) =>
  loadMission(await generateMission({ theatre: 'ocean', difficulty: 1, situation })).mission;

/** A second into the game, with that helicopter. */
function gameWith(mission, kit) {
  const game = createGame(mission, { carry: refitShip(mission, { budget: 900 }, { buy: [kit] }).carry });
  game.step(10);
  return game;
}

test('the helicopter flies as fast as the kit that was bought', async () => {
  const mission = await generated('escort');
  const speedsKt = ['scoutHelicopter', 'sonarHelicopter'].map((kit) => {
    const game = gameWith(mission, kit);
    const { x, y } = mission.ownship.pos;
    game.order({ intent: 'order:fly', payload: { pos: { x, y: y + 20 } } });
    game.step(1200);
    return Math.round(game.picture().ownship.aircraft[0].flight.speed);
  });
  expect(speedsKt).toEqual([190, 130]);
});

test('the submarines of a screen are all held from the start, and look alike', async () => {
  const mission = await generated('screen');
  const game = gameWith(mission, 'scoutHelicopter');
  game.step(100);
  const submarines = game.picture().tracks.filter(({ symbol }) => symbol === 'subsurface');
  expect(submarines.map(({ allegiance }) => allegiance)).toEqual([null, null]);
});
