// The figures on the ship's panel, read from real games.
import { describe, expect, test } from 'vitest';
import { damageZone, wrap } from '../../../support/engine.js';
import {
  describeVital,
  describeZone,
  formatLeft,
  nextRepair,
  summariseDamage,
} from '../../../../src/web/console/ship/damage.js';
import { describeShield } from '../../../../src/web/console/ship/shields.js';
import { storesOf } from '../../../../src/web/console/ship/stores.js';
import { appliance, gear, launch, openUp, plantOf, TOOL_LIMITS, vessel } from '../../../support/lab.js';
import { rangeScene, weapon, WEAPONS } from '../../../support/range.js';
import { give, hostile, north, open, raider, release, run, ship } from '../../../support/scene.js';

const atSea = (integrity) => open({ ownship: { integrity } });
const BRIDGED = vessel(
  { bridge: gear('emitter', { name: 'Bridge', vital: true }), eye: gear('imager') },
  { durability: 100 },
);
const inLab = (integrity) => launch({ own: BRIDGED, ownship: { integrity } });

describe('how near the ship is to being lost', () => {
  test('at sea it is her hull, though most of her hit points are left', () => {
    const { integrity, weakestVital } = ship(atSea({ hull: 10 }));
    expect(integrity).toBeGreaterThan(0.7);
    expect(weakestVital).toEqual({ name: 'Hull', share: 0.05 });
  });

  test('gear that she can lose does not count', () => {
    expect(ship(atSea({ spy: 0, bridge: 1 })).weakestVital.share).toBe(1);
    expect(ship(inLab({ eye: 0 })).weakestVital.share).toBe(1);
  });

  test('a vital item counts when it is worse off than the hull', () => {
    expect(ship(inLab({ bridge: 10, hull: 50 })).weakestVital).toEqual({ name: 'Bridge', share: 0.2 });
    expect(ship(inLab({ bridge: 40, hull: 50 })).weakestVital).toEqual({ name: 'Hull', share: 0.5 });
  });

  test('it reads 0% when she is lost with a vital item', () => {
    const { state, world, entity } = openUp({ own: BRIDGED });
    const game = wrap(state, null);
    damageZone(world, entity(), 'bridge', 50, null);
    game.step();
    expect(game.picture().status).toBe('ended');
    expect(describeVital(ship(game).weakestVital).percent).toBe('0%');
  });

  test('under fire it reads 0% when she sinks, and not before', () => {
    const behavior = { kind: 'attack', targetId: 'ownship', firesAt: 200, reloadSeconds: 5 };
    const game = open({ contacts: ['a', 'b', 'c'].map((id) => raider(id, { behavior })) });
    const read = () => describeVital(ship(game).weakestVital).percent;
    while (game.picture().status !== 'ended') {
      expect(read()).not.toBe('0%');
      run(game, 5);
    }
    expect(read()).toBe('0%');
  });

  test.each([
    [1, '100%', 'neutral'],
    [0.7, '70%', 'unknown'],
    [0.49, '49%', 'hostile'],
  ])('a share of %f reads %s', (share, percent, tone) => {
    expect(describeVital({ share })).toEqual({ percent, tone });
  });

  test('only what is whole reads 100%, and only what is gone reads 0%', () => {
    expect([0.999, 0.29, 0.001, 0].map(formatLeft)).toEqual(['99%', '29%', '1%', '0%']);
  });
});

describe('damage control', () => {
  const next = (game) => nextRepair(ship(game).zones)?.id;

  test('offers nothing on a sound ship, or for a wreck', () => {
    expect([next(atSea({})), next(atSea({ spy: 0 }))]).toEqual([undefined, undefined]);
  });

  test('offers the worst hurt zone, but a vital one before it', () => {
    expect(next(atSea({ spy: 60, bridge: 20 }))).toBe('bridge');
    expect(next(atSea({ hull: 150, bridge: 20 }))).toBe('hull');
  });

  test('stays on the zone that is being repaired', () => {
    const game = atSea({ spy: 60, bridge: 20 });
    give(game, 'damageControl', { zone: 'spy' });
    game.step();
    expect(next(game)).toBe('spy');
  });

  test('counts what is hurt apart from what is out', () => {
    const { zones } = ship(atSea({ spy: 0, bridge: 20, hull: 100 }));
    expect(summariseDamage(zones)).toBe('2 hurt, 1 out');
    expect(zones.map(describeZone)).toEqual(['50%', '100%', '20%', 'out', '100%', '100%']);
    expect(summariseDamage(ship(atSea({})).zones)).toBe('No damage');
  });
});

describe('the magazines', () => {
  function afterHarpoon(harpoon) {
    const game = open({
      ownship: { magazines: { harpoon } },
      contacts: [hostile('a', { pos: north(15) })],
      nodes: [release('a')],
    });
    expect(give(game, 'engage', { track: 1, weapon: 'harpoon' }).ok).toBe(true);
    game.step();
    return storesOf(ship(game)).find(({ users }) => users[0].name === 'Harpoon');
  }

  test('a weapon that is reloading still shows its stock', () => {
    expect(afterHarpoon(8)).toMatchObject({
      stock: 7,
      sharedAs: null,
      users: [{ wait: expect.stringMatching(/^\d+ s$/) }],
    });
  });

  test('an empty one shows no timer', () => {
    expect(afterHarpoon(1)).toMatchObject({ stock: 0, users: [{ wait: '' }] });
  });

  test('two guns on one magazine show one count, under its name, and each its own state', () => {
    const gun = (name) => ({ ...WEAPONS.gun, name, magazine: 'shells' });
    const items = {
      second: weapon(gun('Starboard')),
      third: weapon({ name: 'Laser' }),
      fourth: weapon({ name: 'Maser' }),
    };
    const game = launch({
      ...rangeScene({ arm: gun('Port'), items }),
      ownship: { integrity: { second: 0 } },
    });
    expect(storesOf(ship(game))).toMatchObject([
      { stock: null, sharedAs: null, users: [{ name: 'Laser' }] },
      { stock: null, sharedAs: null, users: [{ name: 'Maser' }] },
      {
        stock: 10,
        sharedAs: 'Shells',
        users: [
          { name: 'Port', wait: '' },
          { name: 'Starboard', wait: 'out' },
        ],
      },
    ]);
  });

  test('an aircraft that is away still shows its sorties', () => {
    const aircraft = [{ name: 'Helicopter', readyIn: 40, sortiesLeft: 1 }];
    expect(storesOf({ weapons: [], aircraft })).toMatchObject([{ stock: 1, users: [{ wait: '40 s' }] }]);
  });
});

describe('the screen', () => {
  const screened = (ownship) => launch({ own: vessel({ screen: gear('shield') }), ownship });
  const line = (game) => describeShield(plantOf(game).shields[0]);

  test('shows its charge while it is up', () => {
    expect(line(screened())).toMatchObject({ text: 'Screen up', charge: 1 });
  });

  test('shows no charge from the moment that it is ordered off', () => {
    const game = screened();
    give(game, 'switch', { item: 'screen', on: false });
    expect(line(game)).toMatchObject({ text: 'Screen off', charge: null });
    run(game, 1);
    expect(line(game)).toMatchObject({ text: 'Screen off', charge: null });
    expect(plantOf(game).shields[0]).toMatchObject({ up: false, charge: 1 });
  });

  test('shows none once it is wrecked', () => {
    expect(line(screened({ integrity: { screen: 0 } }))).toMatchObject({
      text: 'Screen wrecked',
      charge: null,
    });
  });

  test('shows none once it has overheated', () => {
    const items = {
      screen: gear('shield', { temperatures: TOOL_LIMITS }),
      stove: appliance({ heat: 50_000 }),
    };
    const game = launch({ own: vessel(items), rules: { heat: { radiation: 0 } } });
    run(game, 30);
    expect(line(game)).toMatchObject({ text: 'Screen overheated', charge: null });
  });

  test('shows how far it has charged after being broken', () => {
    expect(describeShield({ state: 'recharging', charge: 0.4 })).toMatchObject({
      text: 'Screen down, charging',
      charge: 0.4,
    });
  });
});
