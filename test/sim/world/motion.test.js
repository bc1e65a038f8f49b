import { describe, expect, test } from 'vitest';
import {
  aircraft,
  at,
  contact,
  give,
  hostile,
  north,
  ofType,
  open,
  run,
  ship,
  start,
  submarine,
  timesOf,
  track,
} from '../../support/scene.js';

const cruise = { kind: 'cruise' };
const toward = { kind: 'intercept', targetId: 'ownship' };

describe('contacts', () => {
  test('one at 36 knots makes a mile in 100 seconds', () => {
    const game = start({ contacts: [contact('a', { speed: 36, behavior: cruise })] });
    run(game, 100);
    expect(track(game).x).toBeCloseTo(1, 9);
    expect(track(game).y).toBe(10);
  });

  test('one with no behaviour stops, whatever speed it was given', () => {
    const game = open({ contacts: [contact('a', { speed: 30 })] });
    expect(track(game)).toMatchObject({ speed: 0, x: 0, y: 10 });
  });

  test('one lies still and unseen until its spawn time, and moves on that very tick', () => {
    const game = start({ contacts: [contact('a', { spawnAt: 10, speed: 36, behavior: cruise })] });
    expect(timesOf(run(game, 10), 'track-new')).toEqual([10]);
    expect(track(game).x).toBeCloseTo(0.001, 9);
  });

  test.each([
    ['surface', 3],
    ['air', 8],
    ['subsurface', 2],
    ['missile', 20],
  ])('in the %s domain they turn %i° a second', (domain, rate) => {
    const game = start({ contacts: [aircraft('a', { domain, pos: north(6), behavior: toward })] });
    run(game, 2);
    expect(track(game).course).toBeCloseTo(90 + 2 * rate, 4);
  });

  test.each([
    ['left, when that is shorter', 270, 267],
    ['right, when its target is dead astern', 0, 3],
  ])('one turns %s', (_, course, after) => {
    const game = start({ contacts: [contact('a', { course, behavior: toward })] });
    run(game, 1);
    expect(track(game).course).toBeCloseTo(after, 4);
  });

  test('an interceptor settles on the bearing of its target, and an evader on the opposite one', () => {
    const away = { kind: 'evade', targetId: 'ownship' };
    const game = start({ contacts: [contact('a', { behavior: toward }), contact('b', { behavior: away })] });
    run(game, 40);
    expect([track(game, 1).course, track(game, 2).course]).toEqual([180, 0]);
  });

  test('an interceptor holds its course while its target has yet to be created', () => {
    const game = start({
      contacts: [contact('a', { speed: 10, behavior: { kind: 'intercept', targetId: 'late' } })],
      nodes: [at(20, { spawnContact: contact('late', { pos: north(20) }) })],
    });
    run(game, 20);
    expect(track(game)).toMatchObject({ course: 90, speed: 10 });
    run(game, 1);
    expect(track(game).course).toBeCloseTo(87, 4);
  });

  test('a patrol stops 0.3 nm short of its last waypoint', () => {
    const behavior = {
      kind: 'patrol',
      waypoints: [
        { x: 1, y: 10 },
        { x: 2, y: 10 },
      ],
    };
    const game = start({ contacts: [contact('a', { speed: 36, behavior })] });
    run(game, 300);
    expect(track(game).speed).toBe(0);
    expect(track(game).x).toBeCloseTo(1.7, 2);
  });

  test('a looping patrol comes back for its first waypoint', () => {
    const behavior = {
      kind: 'patrol',
      waypoints: [
        { x: 1, y: 10 },
        { x: 4, y: 10 },
      ],
      loop: true,
    };
    const game = start({ contacts: [contact('a', { speed: 36, behavior })] });
    run(game, 480);
    expect(track(game).speed).toBe(36);
    expect(Math.abs(track(game).course - 270)).toBeLessThan(15);
  });

  test('an attacker holds fire until it is in range, then fires every 30 seconds and lives on', () => {
    const behavior = { kind: 'attack', targetId: 'ownship', firesAt: 19 };
    const game = start({ contacts: [hostile('a', { pos: north(20), course: 180, speed: 36, behavior })] });
    const [first, ...later] = timesOf(run(game, 170), 'inbound');
    expect(Math.abs(first - 100.1)).toBeLessThan(0.15);
    expect(later.map((time) => Math.round((time - first) * 10))).toEqual([300, 600]);
    expect(track(game).status).toBe('held');
  });

  test('an attacker whose target is absent stops for good, even if it turns up later', () => {
    const behavior = { kind: 'attack', targetId: 'late', firesAt: 50 };
    const game = open({
      contacts: [hostile('a', { speed: 30, behavior })],
      nodes: [at(5, { spawnContact: contact('late', { pos: north(20) }) })],
    });
    expect(track(game).speed).toBe(30);
    game.step();
    expect(track(game).speed).toBe(0);
    expect(ofType(run(game, 60), 'inbound')).toEqual([]);
  });

  test('a rammer is its own warhead, and is gone whether it hits or not', () => {
    const behavior = { kind: 'ram', targetId: 'ownship' };
    const game = start({ contacts: [hostile('a', { pos: north(1), course: 180, speed: 36, behavior })] });
    const events = run(game, 101);
    expect(ofType(events, 'inbound')).toMatchObject([{ track: 1 }]);
    expect(ofType(events, 'damaged', 'inbound-missed')).toHaveLength(1);
    expect(game.picture().tracks).toMatchObject([{ status: 'destroyed' }]);
  });

  test('point defence meets a rammer that is ordered to go faster on her run', () => {
    const behavior = { kind: 'ram', targetId: 'ownship' };
    const game = start({
      contacts: [
        aircraft('a', {
          truth: { allegiance: 'hostile', type: 'drone' },
          pos: north(3),
          course: 180,
          speed: 600,
          behavior,
        }),
      ],
      nodes: [at(1, { orderContact: { id: 'a', speed: 2000 } })],
    });
    expect(ofType(run(game, 20), 'point-defence')).toHaveLength(1);
  });

  test('nothing collides', () => {
    const game = start({
      contacts: [submarine('a', { pos: north(0.5), course: 180, speed: 36, behavior: cruise })],
    });
    run(game, 100);
    expect(track(game).y).toBeCloseTo(-0.5, 6);
    expect(ship(game).integrity).toBe(1);
  });
});

describe('the ship', () => {
  test('by default it is VALLEY FORGE, steaming north from the origin at 15 knots', () => {
    const game = start({ ownship: { speed: undefined } });
    run(game, 240);
    expect(ship(game)).toMatchObject({
      name: 'USS VALLEY FORGE',
      x: 0,
      course: 0,
      speed: 15,
      orderedSpeed: 15,
    });
    expect(ship(game).y).toBeCloseTo(1, 9);
  });

  test.each([
    [90, 30],
    [270, 330],
    [180, 30],
  ])('ordered from north to %i, it heads %i after ten seconds', (course, heading) => {
    const game = start();
    give(game, 'setCourse', { course });
    run(game, 10);
    expect(ship(game).course).toBeCloseTo(heading, 4);
    run(game, 60);
    expect(ship(game).course).toBe(course);
  });

  test('it gains and loses half a knot a second', () => {
    const game = start({ ownship: { speed: 10 } });
    give(game, 'setSpeed', { speed: 30 });
    run(game, 10);
    expect(ship(game).speed).toBeCloseTo(15, 9);
    give(game, 'setSpeed', { speed: 0 });
    run(game, 20);
    expect(ship(game).speed).toBeCloseTo(5, 9);
  });

  test.each([
    [99, 32],
    [-5, 0],
  ])('an order for %i knots gives %i', (speed, made) => {
    const game = start({ ownship: { speed: 10 } });
    give(game, 'setSpeed', { speed });
    run(game, 60);
    expect(ship(game)).toMatchObject({ speed: made, orderedSpeed: made });
  });

  test('it drops a waypoint a quarter of a mile short, and keeps the course it was on', () => {
    const game = start({ ownship: { speed: 18, course: 90 } });
    give(game, 'setCourse', { waypoint: { x: 1, y: 0 } });
    run(game, 149.8);
    expect(ship(game).waypoints).toHaveLength(1);
    run(game, 0.5);
    expect(ship(game).waypoints).toEqual([]);
    run(game, 100);
    expect(ship(game)).toMatchObject({ course: 90, speed: 18 });
  });
});
