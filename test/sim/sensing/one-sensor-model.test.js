// Every active sensor can be heard and has a switch, at sea as in space, and how a channel behaves is theatre data.
import { describe, expect, test } from 'vitest';
import sea from '../../../theatres/sea.json' with { type: 'json' };
import { buildPicture, createState, situationOf, submit, tickGame } from '../../support/engine.js';
import {
  aircraft,
  climb,
  contact,
  give,
  hostile,
  load,
  north,
  open,
  run,
  ship,
  submarine,
  track,
} from '../../support/scene.js';

const cruiser = (nm, fields) =>
  contact('twin', { design: 'ticonderoga', sensor: {}, pos: north(nm), ...fields });

/** A scene in which any ship's picture can be asked for. */
function everySeat(fields) {
  const state = createState(load(fields), '1', undefined);
  const seat = (id) => state.seats.find(({ ship }) => ship.id === id);
  return {
    run(seconds) {
      for (let left = 10 * seconds; left > 0; left--) tickGame(state);
    },
    order: (name, payload) => submit(state, state.player, { intent: `order:${name}`, payload }, true),
    pictureOf: (id) =>
      buildPicture(situationOf(state, seat(id)), { status: 'running', dialogue: null, objectives: [] }),
  };
}

describe('a cruiser’s radar', () => {
  test('can be switched off and on, which leaves her sonar alone', () => {
    const game = open({ contacts: [contact('ship'), aircraft('jet', { pos: north(60) }), submarine('sub')] });
    const statuses = (on) => {
      expect(give(game, 'switch', { item: 'radar', on })).toEqual({ ok: true });
      run(game, 0.1);
      return game.picture().tracks.map(({ status }) => status);
    };
    expect(statuses(false)).toEqual(['stale', 'stale', 'held']);
    expect(statuses(true)).toEqual(['held', 'held', 'held']);
  });

  test('can start switched off', () => {
    const game = open({
      ownship: { off: ['radar', 'sonar'] },
      contacts: [contact('ship'), submarine('sub')],
    });
    expect(game.picture().tracks).toEqual([]);
    expect(ship(game).sensors.filter(({ reachNm }) => reachNm > 0)).toMatchObject([{ name: 'Chart' }]);
  });

  test.each([
    [[], true],
    [['radar'], false],
  ])('with %j off, answers ESM: %s', (off, answered) => {
    const game = open({ contacts: [cruiser(20, { off })] });
    climb(game, 'esm');
    expect(track(game).evidence.find(({ source }) => source === 'ESM')).toMatchObject({ answered });
  });

  test('is heard from twice as far as it sees, as a bearing', () => {
    const game = open({ contacts: [cruiser(241, { course: 180, speed: 30, behavior: { kind: 'cruise' } })] });
    run(game, 115);
    expect(game.picture().tracks).toEqual([]);
    run(game, 10);
    expect(track(game)).toMatchObject({ range: null, bearing: 0, reveals: [{ name: 'Air search' }] });
  });
});

test('a sonar is heard while it pings, and only by another sonar', () => {
  const heard = (off) => {
    const scene = everySeat({
      ownship: { off: ['radar'] },
      contacts: [cruiser(28, { off }), submarine('sub')],
    });
    const revealed = () =>
      scene.pictureOf('twin').tracks.flatMap(({ reveals }) => reveals.map(({ name }) => name));
    scene.run(1);
    const before = revealed();
    scene.order('illuminate', { id: 'sub' });
    scene.run(3);
    return [before, revealed()];
  };
  expect(heard([])).toEqual([[], ['Sonar']]);
  expect(heard(['sonar'])).toEqual([[], []]);
});

describe('a theatre', () => {
  const withSensing = (sensing) => ({
    theatre: { ...sea, rules: { ...sea.rules, sensing: { ...sea.rules.sensing, ...sensing } } },
  });

  test('can make its radar take time to settle, and then tell a hull', () => {
    const game = open({
      meta: withSensing({ settlesAtOnce: [] }),
      contacts: [hostile('boat', { pos: north(12) })],
    });
    expect(game.picture().tracks).toEqual([]);
    run(game, 5);
    expect(track(game).levels).toContain('identified');
  });

  test('can make a larger cross-section show farther off, by the channel’s falloff', () => {
    const isFound = (sensing, nm) =>
      track(
        open({ meta: withSensing(sensing), contacts: [hostile('big', { design: 'decoy', pos: north(nm) })] }),
      ) !== undefined;
    expect([29, 30].map((nm) => isFound({ echoesBySize: true }, nm))).toEqual([true, false]);
    expect([35, 36].map((nm) => isFound({ echoesBySize: true, falloff: { radar: 2 } }, nm))).toEqual([
      true,
      false,
    ]);
    expect(isFound({}, 26)).toBe(false);
  });
});

test('a picture can be built for any ship, with her own weapons and her own view of the player', () => {
  const scene = everySeat({
    meta: { theatre: 'space' },
    ownship: { design: 'scout' },
    contacts: [hostile('her', { domain: 'ship', design: 'cruiser', pos: north(20) })],
  });
  scene.run(10);
  const { ownship, tracks, rail } = scene.pictureOf('her');
  expect(tracks).toMatchObject([{ range: expect.closeTo(20, 0), allegiance: 'hostile' }]);
  expect(rail.weapons.map(({ weapon }) => weapon)).toEqual(ownship.weapons.map(({ id }) => id));
  expect(rail.weapons.map(({ refusal }) => refusal.why)).not.toContain('malformed');
  expect(rail.weapons).toHaveLength(6);
});
