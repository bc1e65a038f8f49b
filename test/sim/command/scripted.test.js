// What an author can have a contact do: fire, climb, leave, and be damaged.
import { describe, expect, test } from 'vitest';
import { altitudeAt } from '../../support/engine.js';
import {
  aircraft,
  at,
  contact,
  give,
  heardAt,
  hostile,
  logged,
  north,
  ofType,
  run,
  start,
  track,
  watchFor,
} from '../../support/scene.js';

const jet = (fields) =>
  hostile('jet', { domain: 'air', alt: 5000, pos: north(40), course: 180, speed: 400, ...fields });
const shotsOf = (game) => game.recording().log.shots.filter(({ shooter }) => shooter !== 0);
const attack = (fields) => ({
  kind: 'attack',
  targetId: 'ownship',
  firesAt: 35,
  reloadSeconds: 5,
  ...fields,
});

describe('an attack', () => {
  test('launches two of the named weapon, goes home and leaves', () => {
    const behavior = attack({ weapon: 'harpoon', stock: 2, afterwards: { kind: 'leave' } });
    const game = start({ contacts: [jet({ behavior })] }, { isRecorded: true });
    const events = run(game, 200);
    expect(shotsOf(game).map(({ weapon }) => weapon)).toEqual(['Harpoon', 'Harpoon']);
    expect(logged(game).end).toMatchObject({ isDestroyed: false });
    expect(logged(game).path.at(-1)[2]).toBeCloseTo(40, 0);
    expect(ofType(events, 'track-dropped')).toMatchObject([{ track: 1 }]);
    expect(track(game)).toBeUndefined();
  });

  test('runs from its target once its stock is spent, unless it is told otherwise', () => {
    const game = start({ contacts: [jet({ behavior: attack({ stock: 1 }) })] }, { isRecorded: true });
    run(game, 100);
    expect(shotsOf(game)).toHaveLength(1);
    expect(track(game).closure).toBeCloseTo(-400, 0);
  });

  test('ends when her magazine is empty, if that comes before its stock is spent', () => {
    const behavior = attack({ firesAt: 20, stock: 4 });
    const contacts = [jet({ behavior, design: 'strikeAircraft', pos: north(22), sensor: undefined })];
    const game = start({ meta: { theatre: 'ocean' }, contacts }, { isRecorded: true });
    run(game, 150);
    expect(shotsOf(game)).toHaveLength(2);
    const northNm = logged(game).path.map((point) => point[2]);
    expect(Math.min(...northNm)).toBeGreaterThan(15);
    expect(northNm.at(-1)).toBeGreaterThan(22);
  });

  test('ends when an order to fire has emptied her magazine', () => {
    const behavior = attack({ firesAt: 5, stock: 4 });
    const contacts = [jet({ behavior, design: 'strikeAircraft', pos: north(22), sensor: undefined })];
    const nodes = [at(1, { orderContact: { id: 'jet', fire: { targetId: 'ownship', count: 2 } } })];
    const game = start({ meta: { theatre: 'ocean' }, contacts, nodes }, { isRecorded: true });
    run(game, 150);
    expect(shotsOf(game)).toHaveLength(2);
    expect(logged(game).path.at(-1)[2]).toBeGreaterThan(22);
  });

  test('goes on to what comes afterwards when its target is gone', () => {
    const behavior = attack({ targetId: 'boat', firesAt: 0, afterwards: { kind: 'cruise' } });
    const game = start({
      contacts: [jet({ behavior }), contact('boat')],
      nodes: [at(5, { removeContact: 'boat' })],
    });
    run(game, 10);
    expect(track(game).speed).toBe(400);
  });
});

describe('an order to fire', () => {
  const fired = (fire) => {
    const game = start(
      { contacts: [hostile('boat')], nodes: [at(5, { orderContact: { id: 'boat', fire } })] },
      { isRecorded: true },
    );
    run(game, 40);
    return shotsOf(game).map(({ time, weapon }) => [time, weapon]);
  };

  test('is obeyed at once, and again as the weapon reloads', () => {
    expect(fired({ targetId: 'ownship', weapon: 'gun', count: 2 })).toEqual([
      [5, '5-inch gun'],
      [13, '5-inch gun'],
    ]);
    expect(fired({ targetId: 'ownship', count: 2 })).toEqual([
      [5, 'Missile'],
      [6, 'Missile'],
    ]);
  });

  test('fires nothing that cannot reach, nor at the contact itself', () => {
    expect(fired({ targetId: 'ownship', weapon: 'ciws' })).toEqual([]);
    expect(fired({ targetId: 'boat' })).toEqual([]);
  });
});

test('an aircraft dives at its domain’s rate, and the scope and the log follow it', () => {
  const game = start(
    { contacts: [aircraft('plane')], nodes: [at(10, { orderContact: { id: 'plane', alt: 15000 } })] },
    { isRecorded: true },
  );
  run(game, 30);
  expect(track(game).altitude).toBeCloseTo(18000);
  run(game, 60);
  expect(track(game).altitude).toBe(15000);
  expect([5, 30.5, 80].map((time) => altitudeAt(logged(game), time))).toEqual([20000, 17950, 15000]);
});

describe('a contact that is removed', () => {
  const removed = (fields, trigger = { contactDestroyed: 'boat' }) =>
    watchFor(trigger, { contacts: [contact('boat', fields)], nodes: [at(100, { removeContact: 'boat' })] });

  test('is not destroyed', () => {
    expect(heardAt(run(removed({}), 120))).toBeUndefined();
  });

  test('never appears, if it has not yet', () => {
    const game = removed({ spawnAt: 110 });
    run(game, 120);
    expect(game.picture().tracks).toEqual([]);
  });

  test('stays on the scope as lost if nobody saw it go, until the helicopter finds nothing', () => {
    const game = removed({ pos: north(24.9), course: 0, speed: 30, behavior: { kind: 'cruise' } });
    run(game, 120);
    expect(track(game).status).toBe('stale');
    give(game, 'investigate', { track: 1 });
    run(game, 125);
    expect(track(game)).toBeUndefined();
  });
});

test('a contact is damaged by an effect, and destroyed when its hull has no more', () => {
  const hurt = (amount) => ({ damageContact: { id: 'boat', amount } });
  const mission = { contacts: [contact('boat', { hp: 100 })], nodes: [at(5, hurt(60)), at(20, hurt(40))] };
  expect(heardAt(run(watchFor({ contactDamaged: { id: 'boat', below: 0.5 } }, mission), 30))).toBeLessThan(
    10,
  );
  const game = start(mission);
  expect(ofType(run(game, 30), 'track-destroyed')).toMatchObject([{ time: 20, byOwnFire: false }]);
});
