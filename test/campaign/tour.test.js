import { describe, expect, test } from 'vitest';
import { createGame } from '../../src/index.js';
import { brief, ending, harm, openCampaign, step } from '../support/campaign.js';
import {
  budgetAfter,
  exploreCampaign,
  lossLimitAfter,
  makeReady,
  offerOf,
  playTour,
  scoreOf,
} from '../support/engine.js';
import { fleet } from '../support/ocean.js';
import { outcome } from '../support/scene.js';

function play({ mission, seed }) {
  const game = createGame(mission, { seed });
  game.step(Infinity);
  return game;
}

async function tour(fields, { choose = () => 0, files, generate } = {}) {
  const opened = openCampaign(fields, files);
  const played = await playTour(opened, 's', { choose, play }, generate);
  return {
    ...played,
    campaign: opened.campaign,
    path: [...played.legs.map(({ step }) => step), played.ending.id],
  };
}

test('damage builds up from mission to mission, unless it is not carried', async () => {
  const steps = [step('a', 'hurt.json'), step('b', 'hurt.json'), step('c', 'won.json')];
  const { legs } = await tour({ steps });
  const [first, , last] = legs.map(({ carry }) => carry.damage.hull);
  expect(last).toBeCloseTo(2 * first, 3);
  const mended = (await tour({ steps, carries: ['flags'] })).legs.at(-1).carry;
  expect([mended.damage, mended.flags]).toEqual([{}, { 'campaign.hurt': true }]);
});

test('where the fit is not carried, damage to an item that the next ship lacks is left behind', async () => {
  const files = {
    'short.json': brief('short', 'A', [], { ownship: { fit: { vlsAft: null } } }),
    'holed.json': brief('holed', 'A', [harm(30), { damageOwnship: { zone: 'vlsAft', amount: 10 } }]),
  };
  const steps = [step('a', 'holed.json'), step('b', 'short.json')];
  const { legs } = await tour({ steps, carries: ['damage'] }, { files });
  expect(legs.map(({ carry }) => Object.keys(carry.damage))).toEqual([['hull', 'vlsAft'], ['hull']]);
});

test.each([
  [{ won: false }, 'lost.json'],
  [{ outcome: 'hurt' }, 'hurt.json'],
  [{ file: 'lost.json' }, 'lost.json'],
  [{ flag: 'campaign.hurt' }, 'hurt.json'],
  [{ lossesAtLeast: 1 }, 'lost.json'],
])('the branch %j is taken after %s, and not after a plain win', async (condition, file) => {
  const missions = [{ file: 'won.json' }, { file }];
  const fields = {
    steps: [
      { id: 'a', missions, next: [{ ...condition, to: 'c' }] },
      step('b', 'won.json'),
      step('c', 'won.json'),
    ],
  };
  const pathOf = async (choice) =>
    (await tour(fields, { choose: (_, done) => (done === 0 ? choice : 0) })).path;
  expect([await pathOf(0), await pathOf(1)]).toEqual([
    ['a', 'b', 'c', 'ended'],
    ['a', 'c', 'ended'],
  ]);
});

test('a lost ship ends the tour, whatever the branches say', async () => {
  const steps = [step('a', 'sunk.json', { next: [{ to: 'b' }] }), step('b', 'won.json')];
  const { path } = await tour({ steps, endings: [ending('home'), ending('overdue')], shipLost: 'overdue' });
  expect(path).toEqual(['a', 'overdue']);
});

test('the limit on losses is that of a branch which ends the tour and asks nothing else', () => {
  const limitOf = (...next) => {
    const steps = [step('a', 'won.json'), step('b', 'won.json', { next }), step('c', 'won.json')];
    return lossLimitAfter(openCampaign({ steps, endings: [ending('home'), ending('shame')] }).campaign, []);
  };
  expect(
    limitOf({ lossesAtLeast: 1, harmedAtLeast: 1, to: 'shame' }, { lossesAtLeast: 2, to: 'shame' }),
  ).toBe(2);
  expect(limitOf({ lossesAtLeast: 1, to: 'c' }, { won: false, to: 'shame' })).toBe(Infinity);
});

test('the budget is every step’s so far, and each win’s reward, less what was spent', async () => {
  const paid = (id, file) => ({ id, refit: { budget: 100 }, missions: [{ file, reward: 7 }] });
  const { campaign, legs } = await tour({
    steps: [paid('a', 'won.json'), paid('b', 'lost.json'), paid('c', 'won.json')],
  });
  const spent = legs.map((leg) => ({ ...leg, spent: 30 }));
  expect([0, 1, 2].map((done) => budgetAfter(campaign, spent.slice(0, done)))).toEqual([100, 177, 247]);
});

test('without a console, a refit mends what the budget can pay for', async () => {
  const damageAfter = async (budget) => {
    const { legs } = await tour({
      steps: [step('a', 'hurt.json'), step('b', 'won.json', { refit: { budget } })],
    });
    expect(legs[1].spent).toBeLessThanOrEqual(budget);
    return Object.keys(legs[1].carry.damage);
  };
  expect([await damageAfter(0), await damageAfter(500)]).toEqual([['hull'], []]);
});

test('the score is each rating’s share of the points, less the penalties for conduct', async () => {
  const steps = [{ id: 'a', missions: [{ file: 'won.json', points: 200 }] }, step('b', 'lost.json')];
  const { campaign, legs } = await tour({ steps, scoring: { shares: { D: 0.5 }, penalties: { hit: 3 } } });
  expect(scoreOf(campaign, legs)).toBe(160 + 50);
  const conduct = ['hit', 'killed'].map((done) => ({ name: 'DHOW', allegiance: 'neutral', harm: done }));
  expect(scoreOf(campaign, [{ ...legs[0], conduct }])).toBe(160 - 3 - 50);
});

describe('generated steps', () => {
  const choice = { generate: { theatre: 'ocean', difficulty: 2 } };
  const steps = ['a', 'b', 'c', 'd'].map((id) => ({ id, missions: [choice, choice] }));
  const made = ({ seed }) =>
    JSON.stringify({ ...brief('made', 'A', [harm(5)]), solution: { seed, script: [] } });

  test('each is proved with the ship as the last one left her, and is of a kind that has not been played', async () => {
    const requests = [];
    const generate = async (request) => (requests.push(request), made(request));
    const { legs } = await tour({ steps }, { generate });
    expect(requests.flatMap(({ carry }) => carry ?? [])).toEqual(legs.slice(0, -1).map(({ carry }) => carry));
    expect(new Set(legs.map(({ situation }) => situation)).size).toBe(4);
  });

  test('a lost consort stays lost, but the ship to be escorted is a new one each time', async () => {
    const ally = (id, fields) =>
      fleet(id, 'frigate', {
        faction: 'blue',
        truth: { allegiance: 'friendly', type: 'frigate' },
        ...fields,
      });
    const file = brief('made', 'A', [], {
      meta: { theatre: 'ocean', durationLimit: 2 },
      ownship: { faction: 'blue' },
      contacts: [
        ally('consort', { doctrine: 'steady' }),
        ally('ward', { doctrine: 'steady' }),
        ally('oiler'),
      ],
      objectives: [{ id: 'guard', type: 'protect', text: 'Guard her.', params: { contactId: 'ward' } }],
    });
    const generate = async () => JSON.stringify(file);
    const opened = openCampaign({ steps });
    const offer = await offerOf(opened, { seed: '1', legs: [] }, opened.campaign.steps[0], 0, generate);
    const carry = { format: 'horizon-command-carry', version: 1, absent: ['consort', 'ward', 'oiler'] };
    expect((await makeReady(offer, carry, generate)).mission.carry.absent).toEqual(['consort']);
  });

  test('the two that a step offers are of different kinds', async () => {
    const opened = openCampaign({ steps });
    for (const seed of ['1', '2', '3']) {
      const offer = (nth) =>
        offerOf(opened, { seed, legs: [] }, opened.campaign.steps[0], nth, async (request) => made(request));
      expect((await offer(0)).request.situation).not.toBe((await offer(1)).request.situation);
    }
  });

  test('a ship that can win only an easier draw is not given it', async () => {
    const enemy = (id, fields) =>
      fleet(id, 'frigate', { truth: { allegiance: 'hostile', type: 'frigate' }, ...fields });
    const liar = (id) => enemy(id, { deception: { profile: 'trawler' } });
    const drawing = (difficulty, contacts) => async () =>
      JSON.stringify(
        brief('made', 'A', [], { meta: { theatre: 'ocean', durationLimit: 2, difficulty }, contacts }),
      );
    const opened = openCampaign({ steps });
    const [first] = opened.campaign.steps;
    const offer = await offerOf(
      opened,
      { seed: '1', legs: [] },
      first,
      0,
      drawing(2, [liar('a'), enemy('b')]),
    );
    async function sails(...draw) {
      const carry = { format: 'horizon-command-carry', version: 1 };
      const { mission, isUnproved } = await makeReady(offer, carry, drawing(...draw));
      return [mission.contacts.map(({ id }) => id).join(''), isUnproved];
    }
    expect(await sails(2, [liar('c'), enemy('d')])).toEqual(['cd', false]);
    expect(await sails(1, [liar('c'), enemy('d')])).toEqual(['ab', true]);
    expect(await sails(2, [enemy('c'), enemy('d')])).toEqual(['ab', true]);
    expect(await sails(2, [liar('c')])).toEqual(['ab', true]);

    const asked = [];
    await makeReady(offer, { format: 'horizon-command-carry', version: 1 }, ({ atLeast }) => {
      asked.push(atLeast);
      return drawing(2, [liar('c')])();
    });
    expect(asked).toEqual([{ difficulty: 2, enemies: 2, liars: 1 }]);
  });

  test('one that the ship cannot win says so, and keeps no winning run', async () => {
    const opened = openCampaign({ steps });
    const offer = await offerOf(
      opened,
      { seed: '1', legs: [] },
      opened.campaign.steps[0],
      0,
      async (request) => made(request),
    );
    const carry = { format: 'horizon-command-carry', version: 1, damage: { hull: 0.9 } };
    const failing = (name) => () => Promise.reject(Object.assign(new Error('No.'), { name }));
    const { isUnproved, mission } = await makeReady(offer, carry, failing('GeneratorError'));
    expect([isUnproved, mission.solution, mission.carry]).toEqual([true, undefined, carry]);
    await expect(makeReady(offer, carry, failing('TypeError'))).rejects.toThrow('No.');
  });
});

test('exploring finds a mission that one earlier choice makes unwinnable, and an ending that nothing reaches', async () => {
  const outcomes = [
    outcome('late', 'D', { flag: 'campaign.hurt', is: true }),
    outcome('fine', 'A', { always: true }),
  ];
  const opened = openCampaign(
    {
      steps: [
        {
          id: 'a',
          missions: [{ file: 'won.json' }, { file: 'hurt.json' }],
          next: [{ won: false, to: 'shame' }],
        },
        step('b', 'race.json'),
      ],
      endings: [ending('home'), ending('shame')],
    },
    { 'race.json': brief('race', 'A', [], { outcomes }) },
  );
  const host = { findPlans: async ({ seed }) => [{ seed, deal: null }], isStopped: () => false };
  expect((await exploreCampaign(opened, host)).findings).toEqual([
    { code: 'unwinnable', message: expect.stringContaining('after "hurt"') },
    { code: 'unreached-ending', message: expect.stringContaining('"shame"') },
  ]);
});
