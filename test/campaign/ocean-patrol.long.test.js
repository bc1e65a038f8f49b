import { expect, test } from 'vitest';
import campaignFile from '../../campaigns/ocean-patrol.campaign.json';
import ocean from '../../generators/ocean.json';
import { situationsOffered } from '../../src/campaign/situations.js';
import { createDealer } from '../../src/generate/deck.js';
import { createGame, generateMission, loadMission, refitShip } from '../../src/index.js';
import { openCampaign } from '../support/campaign.js';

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

test('the last mission of a patrol does not bring back the crew, names and lines of the first', () => {
  const posts = ['tao', 'plot', 'ew'].map((post) => [
    post,
    ocean.officers.filter((each) => each.post === post),
  ]);
  const remarks = Object.entries(ocean.remarks.tells).map(([tell, { lines }]) => [tell, lines]);
  // A list of one entry is a shorthand, and is meant to come back.
  const lists = [...posts, ...remarks, ...Object.entries(ocean.lines)].filter(([, list]) => list.length > 1);
  const repeating = lists.filter(([name, list]) => {
    const dealt = campaignFile.steps.map((_, leg) => createDealer(`tour-${leg + 1}`)(name, [...list.keys()]));
    return new Set(dealt).size < dealt.length;
  });
  expect(repeating.map(([name]) => name)).toEqual([]);
});

test.each([0, 1])(
  'a player who always takes offer %i gets new kinds for as long as there are any',
  (choice) => {
    const opened = openCampaign(campaignFile);
    for (const seed of ['1', '2', '3', '4', '5']) {
      const legs = [];
      let before = [];
      for (const step of opened.campaign.steps) {
        const offered = situationsOffered(opened, { seed, legs }, step);
        const spent = [...before, ...legs.map(({ situation }) => situation)];
        const fresh = ocean.situations.filter(({ id }) => !spent.includes(id));
        expect(new Set(offered.filter((id) => !spent.includes(id))).size).toBe(Math.min(2, fresh.length));
        legs.push({ step: step.id, choice, situation: offered[choice] });
        before = offered;
      }
      expect(new Set(legs.map(({ situation }) => situation)).size).toBeGreaterThanOrEqual(5);
    }
  },
);

test('a flight is not spoken of as a boat', async () => {
  const text = await generateMission({ theatre: 'ocean', difficulty: 5, situation: 'air-defence' });
  const said = (name) => ocean.lines[name].some((line) => text.includes(line.split('}}').at(-1)));
  expect(['flightSilences', 'jetUnmasked'].map(said)).toEqual([true, true]);
  expect(said('noReplyExcuses')).toBe(false);
});

test('only a mission that may have no liar says so', async () => {
  const briefings = [(await generated('strike')).meta.briefing, (await generated('escort')).meta.briefing];
  expect(briefings.map((briefing) => briefing.includes('There may be no liar'))).toEqual([false, true]);
});
