import { describe, expect, test } from 'vitest';
import {
  createGame,
  loadMission,
  packRecording,
  recordGame,
  refitShip,
  replay,
  unpackRecording,
} from '../../src/index.js';
import { ISLAND } from '../support/ocean.js';
import { load, run, scene, ship } from '../support/scene.js';

const BLANK = { format: 'horizon-command-carry', version: 1 };
const RICH = { budget: 10_000 };
const space = load({ meta: { theatre: 'space', durationLimit: 3000 } });
const ocean = load({ meta: { theatre: 'ocean', durationLimit: 30 } });
const gearIn = ({ fit }, id) => fit.find((item) => item.id === id)?.gear;

function finish(game) {
  game.step(Infinity);
  return game.result().carry;
}

describe('prices', () => {
  test('gear costs its price, less half that of what it replaces', () => {
    const { carry, spent } = refitShip(space, RICH, { buy: ['tessalyCell'] });
    expect([gearIn(carry, 'reactor'), spent]).toEqual(['tessalyCell', 900 - 540 / 2]);
  });

  test('what is sold and bought back costs nothing, and keeps its damage', () => {
    const carry = { ...BLANK, damage: { portMount: 0.5 } };
    const buy = [
      { gear: 'brandtCoil', hardpoint: 'bowMount' },
      { gear: 'brandtRack', hardpoint: 'portMount' },
    ];
    const swapped = refitShip(space, { budget: 0, sellers: [] }, { carry, sell: ['portMount'], buy });
    expect([swapped.spent, swapped.carry.damage]).toEqual([0, { bowMount: 0.5 }]);
  });

  test('new gear is whole, and the damaged item that it replaces fetches less', () => {
    const carry = { ...BLANK, damage: { reactor: 0.5 } };
    const refitted = refitShip(space, RICH, { carry, buy: ['tessalyCell'] });
    expect([refitted.spent, refitted.carry.damage]).toEqual([900 - 540 / 4, {}]);
  });

  test('rounds that are unloaded pay for others', () => {
    const { carry, spent } = refitShip(ocean, { budget: 0 }, { rounds: { sm2: 16, tomahawk: 2 } });
    const { weapons } = ship(createGame(ocean, { carry }));
    expect([spent, weapons.find(({ id }) => id === 'tomahawk').stock]).toEqual([0, 2]);
  });
});

test.each(
  [
    [space, { budget: 629 }, { buy: ['tessalyCell'] }, /1 over the budget/],
    [space, { ...RICH, sellers: ['halden'] }, { buy: ['tessalyCell'] }, /Lowfire cell is not for sale/],
    [space, RICH, { buy: ['vesperTube'] }, /Sleeper tube is not for sale/],
    [space, RICH, { buy: ['haldenKeel'] }, /No hardpoint on this hull takes Keel plant/],
    [space, RICH, { buy: [{ gear: 'haldenKeel', hardpoint: 'reactor' }] }, /too large/],
    [space, RICH, { buy: Array(6).fill('tessalySink') }, /no room for Salt sink/],
    [space, RICH, { sell: ['bridge'] }, /nobody could command her/],
    [space, RICH, { sell: ['reactor'] }, /no reactor/],
    [space, RICH, { sell: ['portDrive', 'starboardDrive'] }, /no engine/],
    [space, { ...RICH, keeps: ['probe'] }, { sell: ['probe'] }, /Probe must stay aboard/],
    [space, { ...RICH, keeps: ['eye'] }, { buy: ['haldenEye'] }, /must stay aboard/],
    [space, RICH, { sell: ['prob'] }, /no item "prob".*"probe"/],
    [ocean, RICH, { rounds: { tomahawk: 3 } }, /no room for 3 × Tomahawk/],
    [ocean, RICH, { rounds: { sm2: -1 } }, /whole number/],
    [ocean, { ...RICH, consorts: ['hiredBoat'] }, { consort: 'hiredFrigate' }, /no consort "hiredFrigate"/],
  ].map((row) => [row.at(-1), ...row]),
)('a refit is refused with %s', (_, mission, offer, orders, message) => {
  expect(() => refitShip(mission, offer, orders)).toThrow(message);
});

describe('between missions', () => {
  const worn = {
    ...BLANK,
    damage: { hull: 0.2, spy: 1 },
    magazines: { harpoon: 2 },
    launched: { chaff: 6 },
    flags: { 'campaign.days': 2 },
  };

  test('repairs and rounds make her as she was new, and the rest of the carry stays', () => {
    const { carry } = refitShip(ocean, RICH, { carry: worn, repairs: true });
    expect(finish(createGame(ocean, { carry }))).toEqual({ ...finish(createGame(ocean)), flags: worn.flags });
  });

  test('a short budget goes first to what is destroyed, and is never overspent', () => {
    const { carry, spent } = refitShip(ocean, { budget: 155 }, { carry: worn, repairs: true });
    expect([spent, carry.damage, carry.magazines.harpoon]).toEqual([150, { hull: 0.2 }, 3]);
  });

  test('damage that the mission starts her with can be repaired, or sold with its item', () => {
    const hurt = load({ meta: { theatre: 'space' }, ownship: { integrity: { jammer: 5, reactor: 10 } } });
    const { carry } = refitShip(hurt, RICH, { sell: ['jammer'], repairs: true });
    expect(ship(createGame(hurt, { carry })).integrity).toBe(1);
  });
});

describe('a hired consort', () => {
  const hire = (mission, carry) =>
    refitShip(mission, RICH, { carry, consort: 'hiredFrigate', repairs: true });

  test('takes orders, is in the recording, and stays for the next mission at no charge', async () => {
    const game = recordGame(ocean, { carry: hire(ocean).carry });
    run(game, 5);
    expect(game.picture().consorts).toHaveLength(1);
    const carry = finish(game);
    const again = replay(await unpackRecording(await packRecording(game.recording())));
    expect([again.difference, again.game.result()]).toEqual([null, game.result()]);
    expect([carry.consort, hire(ocean, carry).spent]).toEqual(['hiredFrigate', 0]);
  });

  test('starts on the side where there is water', () => {
    const coast = load({ meta: { theatre: 'ocean' }, ownship: { pos: { x: 1, y: 0 } }, areas: [ISLAND] });
    const game = createGame(coast, { carry: hire(coast).carry });
    run(game, 1);
    expect(game.picture().tracks[0].x).toBeCloseTo(-1, 1);
  });

  test('is repaired and rearmed at a price, and cannot be hired again once she is lost', () => {
    const survivors = { hiredFrigate: { magazines: { frigateMissiles: 6 } } };
    const { carry, spent } = hire(ocean, { ...BLANK, consort: 'hiredFrigate', survivors });
    expect([carry.survivors, spent]).toEqual([{}, 30]);
    expect(() => hire(ocean, { ...BLANK, absent: ['hiredFrigate'] })).toThrow(/no consort/);
  });
});

describe('a trial', () => {
  test('foretells when the ship will overheat in a game, and how far off she is seen', () => {
    const refitted = refitShip(space, RICH, { buy: ['tessalyCell', 'tessalySink'] });
    const { coldRun, seenIdlingNm } = refitted.trial().plant;
    const game = createGame(space, { carry: refitted.carry });
    run(game, 600);
    expect(ship(game).plant.trackedAtNm).toBeCloseTo(seenIdlingNm);
    game.order({ intent: 'order:radiators', payload: { open: false } });
    const stopped = () => ship(game).plant.gear.flatMap(({ name, halt }) => (halt === 'hot' ? name : []));
    run(game, coldRun.seconds - 2);
    expect(stopped()).toEqual([]);
    run(game, 4);
    expect(stopped()).toContain(coldRun.item);
  });

  test('lists the disguises that her gear can hold', () => {
    const { disguises } = refitShip(space, RICH, { buy: ['orielBlend'] }).trial();
    expect(disguises).toMatchObject([{ name: 'Rock', isChunk: true, seconds: expect.any(Number) }]);
  });

  test('shows what the helicopter’s kit changes', () => {
    const aircraftWith = (kit) => refitShip(ocean, RICH, { buy: [kit] }).trial().aircraft;
    expect(['helicopter', 'radarHelicopter'].map(aircraftWith)).toEqual([
      { radarNm: 32, sonarNm: 5 },
      { radarNm: 55, sonarNm: 0 },
    ]);
  });
});

test.each([
  ['space', { budget: -1 }, /budget/],
  ['space', { budget: 1, sellers: ['haldn'] }, /"haldn".*"halden"/],
  ['space', { budget: 1, keeps: ['prob'] }, /no item "prob".*"probe"/],
  ['ocean', { budget: 1, consorts: ['hiredFrigat'] }, /no consort "hiredFrigat".*"hiredFrigate"/],
  [
    { extends: 'ocean', yard: { rounds: { sm2: { launcher: 'vl' } } } },
    { budget: 1 },
    /no launcher "vl".*"vls"/,
  ],
  [
    { extends: 'ocean', yard: { consorts: { hiredBoat: { temperament: 'stedy' } } } },
    { budget: 1 },
    /"stedy".*"steady"/,
  ],
])('an author is told of a fault: %j %j', (theatre, refit, message) => {
  const { mission, diagnostics } = loadMission(JSON.stringify(scene({ meta: { theatre }, refit })));
  expect(mission).toBeUndefined();
  expect(diagnostics.map((each) => each.message).join()).toMatch(message);
});
