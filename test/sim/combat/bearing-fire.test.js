// Weapons with no seeker, fire down a bearing, and a new gun's defaults.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  contact,
  give,
  hostile,
  north,
  ofType,
  open,
  release,
  run,
  seeds,
  ship,
  track,
} from '../../support/scene.js';

const sea = JSON.parse(readFileSync('theatres/sea.json', 'utf8'));

/** The sea, with one more weapon on the cruiser. */
const armedWith = (weapon) => ({
  ...sea,
  gear: {
    ...sea.gear,
    extra: { kind: 'weapon', name: 'Extra', killChance: { surface: 1 }, reachNm: 10, ...weapon },
  },
  designs: {
    ...sea.designs,
    ticonderoga: {
      ...sea.designs.ticonderoga,
      fit: [...sea.designs.ticonderoga.fit, { id: 'extra', gear: 'extra' }],
    },
  },
});
const theatre = armedWith({ damage: 500, projectile: { type: 'rocket', domain: 'missile', speedKt: 600 } });
const free = { theatre, initialRoe: 'free' };

test('a new gun with default settings sinks a cruiser', () => {
  const gun = armedWith({ damage: 40, cooldownSeconds: 1 });
  const game = open({
    meta: { theatre: gun },
    contacts: [hostile('foe', { design: 'ticonderoga', pos: north(5) })],
    nodes: [release('foe')],
  });
  give(game, 'engage', { track: 1, weapon: 'extra', untilDestroyed: true });
  const shots = ofType(run(game, 60), 'fired');
  expect(track(game).status).toBe('destroyed');
  expect(shots.length).toBeLessThan(15);
});

describe('a weapon with no seeker', () => {
  const fates = (contacts) => {
    const game = open({ meta: { theatre }, contacts, nodes: [release('foe')] });
    expect(give(game, 'engage', { track: 1, weapon: 'extra' }).ok).toBe(true);
    run(game, 90);
    return game.picture().tracks.map(({ status }) => status);
  };
  const crossing = (behavior) => hostile('foe', { pos: north(8), speed: 30, behavior });

  test('hits a target that holds her course, and misses one that turns', () => {
    expect(fates([crossing({ kind: 'cruise' })])).toEqual(['destroyed']);
    expect(fates([crossing({ kind: 'evade', targetId: 'ownship' })])).toEqual(['held']);
  });

  test('strikes whoever is in its way', () => {
    expect(fates([hostile('foe', { pos: north(8) }), contact('friend', { pos: north(4) })])).toEqual([
      'held',
      'destroyed',
    ]);
  });
});

describe('fire down a bearing', () => {
  test('needs weapons free, a named weapon, and one that runs', () => {
    const why = (meta, payload) => give(open({ meta }), 'fireOnBearing', payload).why;
    expect(why({ theatre }, { bearing: 0, weapon: 'extra' })).toBe('roe');
    expect(why(free, { bearing: 0 })).toBe('malformed');
    expect(why(free, { bearing: 0, weapon: 'gun' })).toBe('no-range');
    expect(why(free, { bearing: 0, weapon: 'extra' })).toBeUndefined();
  });

  test('sends a missile that finds a ship beyond the radar, at the weapon’s own odds', () => {
    const kills = seeds(60).filter((seed) => {
      const objectives = [{ id: 'sink', type: 'destroy', text: 'Sink her.', params: { contactId: 'foe' } }];
      const game = open(
        { meta: free, objectives, contacts: [hostile('foe', { pos: { x: 40, y: 2 }, hp: 10 })] },
        { seed },
      );
      give(game, 'fireOnBearing', { bearing: 90, weapon: 'harpoon' });
      run(game, 400);
      return game.result().ended;
    });
    expect(kills.length / 60).toBeGreaterThan(0.55);
    expect(kills.length / 60).toBeLessThan(0.85);
  });

  test('is shown and called, tells nothing of what it found unseen, and is logged', () => {
    const seen = (contacts) => {
      const game = open({ meta: free, contacts }, { isRecorded: true });
      give(game, 'fireOnBearing', { bearing: 90, weapon: 'harpoon' });
      const early = run(game, 60);
      const { shots } = game.picture();
      return { game, shown: [shots, [...early, ...run(game, 600)]] };
    };
    const { game, shown } = seen([]);
    expect(shown).toEqual(seen([hostile('foe', { pos: { x: 40, y: 0 } })]).shown);
    expect(shown[0]).toMatchObject([{ track: null, bearing: 90, x: expect.closeTo(8, 1) }]);
    expect(ofType(shown[1], 'call').map(({ text }) => text.includes('bearing 090'))).toEqual([true, true]);
    expect(game.recording().log.shots).toMatchObject([{ target: null, result: 'miss' }]);
    expect(ship(game).weapons.find(({ id }) => id === 'harpoon').stock).toBe(7);
  });

  test('can be aborted', () => {
    const game = open({ meta: free, contacts: [hostile('foe', { pos: north(8) })] });
    give(game, 'fireOnBearing', { bearing: 0, weapon: 'extra' });
    run(game, 5);
    game.order(game.picture().shots[0].abort.order);
    run(game, 90);
    expect(track(game).status).toBe('held');
  });
});
