// While orders wait, the gate and the picture see the ship as she will be, and any order can be taken back.
import { describe, expect, test } from 'vitest';
import { replay } from '../../../src/index.js';
import { gear } from '../../support/lab.js';
import { give, hostile, north, ofType, open, run, ship, track } from '../../support/scene.js';
import { belt, jammer, launcher, mask, play } from '../../support/warfare.js';

const waiting = (game) => game.picture().pending;

function onGunboat(options, rangeNm = 4) {
  const game = open(
    { meta: { initialRoe: 'free' }, contacts: [hostile('boat', { pos: north(rangeNm), hp: 9999 })] },
    options,
  );
  give(game, 'select', { track: 1 });
  run(game, 1);
  return game;
}

describe('taking an order back', () => {
  test('a shot that is withdrawn is never fired, and costs no round', () => {
    const game = onGunboat();
    const stocks = () => ship(game).weapons.map(({ stock }) => stock);
    const before = stocks();
    give(game, 'engage', { weapon: 'harpoon' });
    expect(stocks()).not.toEqual(before);
    expect(game.picture().waiting).toMatchObject([{ fires: true, refusal: null }]);
    expect(game.order(game.picture().waiting[0].order)).toEqual({ ok: true });
    expect(stocks()).toEqual(before);
    expect(ofType(run(game, 1), 'fired', 'committed')).toEqual([]);
  });

  test('by default it is the newest, and never a selection', () => {
    const game = onGunboat();
    give(game, 'setSpeed', { speed: 10 });
    give(game, 'setCourse', { course: 90 });
    give(game, 'deselect');
    give(game, 'withdraw');
    expect(waiting(game)).toEqual(['speed 10 kt']);
    expect(game.picture().selected).toBeNull();
  });

  test('an order that has gone out cannot be taken back', () => {
    const game = onGunboat();
    give(game, 'setSpeed', { speed: 10 });
    const [{ order }] = game.picture().waiting;
    run(game, 0.1);
    expect(game.order(order)).toMatchObject({ why: 'too-late' });
  });

  test('a shot goes with the declaration that cleared it', () => {
    const game = onGunboat({}, 12);
    for (const rung of ['iff', 'esm', 'hail']) give(game, rung);
    run(game, 20);
    expect(['declare', 'engage'].map((name) => give(game, name).ok)).toEqual([true, true]);
    expect(track(game).displayedClass).toBe('declared-hostile');
    give(game, 'withdraw', { id: game.picture().waiting[0].id });
    expect(waiting(game)).toEqual([]);
    expect(track(game).displayedClass).not.toBe('declared-hostile');
  });

  test('a recording keeps the withdrawal', () => {
    const game = onGunboat({ isRecorded: true });
    give(game, 'engage');
    game.order(game.picture().waiting[0].order);
    run(game, 15);
    expect(replay(game.recording()).game.hash()).toBe(game.hash());
  });
});

describe('a later order', () => {
  test('replaces a waiting one that sets the same thing', () => {
    const game = onGunboat();
    for (const speed of [5, 10, 15]) give(game, 'setSpeed', { speed });
    expect(waiting(game)).toEqual(['speed 15 kt']);
  });

  test('that undoes a waiting one leaves neither', () => {
    const game = play({ items: { horn: jammer() } });
    const press = () => game.order(game.picture().warfare.jammer.order);
    press();
    expect(game.picture().warfare.jammer.on).toBe(true);
    press();
    expect([game.picture().warfare.jammer.on, waiting(game)]).toEqual([false, []]);
  });

  test('sees a waiting cease-fire, so that a second one is refused', () => {
    const game = onGunboat();
    give(game, 'engage', { untilDestroyed: true });
    expect(track(game).engaging).toBe(true);
    run(game, 1);
    give(game, 'ceaseFire');
    expect(track(game).engaging).toBe(false);
    expect(game.picture().rail.ceaseFire.refusal).toMatchObject({ why: 'nothing-to-do' });
  });
});

describe('the picture shows a waiting order as done', () => {
  test('a station, until the helm is taken', () => {
    const game = onGunboat();
    give(game, 'shadow');
    expect(ship(game).station).toEqual({ kind: 'shadow', track: 1 });
    give(game, 'setCourse', { course: 90 });
    expect(ship(game).station).toBeNull();
  });

  test('a launch', () => {
    const game = play({ items: { tube: launcher() } });
    give(game, 'deploy');
    expect(game.picture().warfare.launchers[0].charges).toBe(1);
  });

  test('a disguise, with its limits and how long it will last', () => {
    const game = play({ items: { mask: mask({ heat: 100, ratedK: 300 }) }, areas: [belt({ x: 0, y: 0 })] });
    give(game, 'blend', { background: 'rock' });
    expect(game.picture().warfare.story).toMatchObject({
      type: 'Rock',
      limits: [{}, { name: 'belt', value: 1 }, {}],
    });
    const { storyEnds } = game.forecast();
    expect(ofType(run(game, 30), 'story-stopped')[0].time).toBeCloseTo(storyEnds);
  });
});

describe('a disguise and the thrust', () => {
  const throttles = (...orders) => {
    const game = play({ items: { mask: mask(), thruster: gear('thruster') }, areas: [belt({ x: 0, y: 0 })] });
    return orders.map((order) => {
      give(game, ...order);
      const planned = ship(game).throttle;
      run(game, 0.1);
      expect(ship(game).throttle).toBe(planned);
      return planned;
    });
  };

  test('starting or dropping one keeps a gentle setting', () => {
    const orders = [
      ['setThrottle', { throttle: 0.15 }],
      ['blend', { background: 'rock' }],
      ['masquerade', { design: 'hauler' }],
      ['unmask'],
    ];
    expect(throttles(...orders)).toEqual([0.15, 0.15, 0.15, 0.15]);
  });

  test('a mask holds a higher setting down, and gives it back', () => {
    expect(
      throttles(['setThrottle', { throttle: 0.8 }], ['masquerade', { design: 'hauler' }], ['unmask']),
    ).toEqual([0.8, 0.5, 0.8]);
  });
});

test.each([
  ['jammer', jammer({ heat: 1000, ratedK: 290 }), ['jam', {}]],
  ['suppressor', gear('suppressor', { heat: 200, ratedK: 290 }), ['deselect']],
])('a %s above its rating shows as stopped, and the crew is told', (_, item, order) => {
  const lab = play({ items: { item } });
  give(lab, ...order);
  expect(ofType(run(lab, 10), 'item-stopped')).toMatchObject([{ item: 'item' }]);
  expect(ship(lab).plant.gear.find(({ id }) => id === 'item')).toMatchObject({
    on: true,
    working: false,
    halt: 'hot',
  });
  expect(lab.picture().warfare.jammer?.running ?? false).toBe(false);
});
