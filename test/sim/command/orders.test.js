import { describe, expect, test } from 'vitest';
import {
  climb,
  contact,
  give,
  hostile,
  north,
  ofType,
  open,
  release,
  run,
  ship,
  submarine,
  track,
} from '../../support/scene.js';

const two = () => open({ contacts: [contact('a'), contact('b', { pos: north(20) })] });
const steaming = (fields) => contact('a', { speed: 12, behavior: { kind: 'cruise' }, ...fields });

describe('giving one', () => {
  test('it waits for the next tick, and is shown as pending until then', () => {
    const game = two();
    expect(give(game, 'hail', { track: 2 })).toEqual({ ok: true });
    expect([game.picture().pending.length, track(game, 2).underway.length]).toEqual([1, 0]);
    game.step();
    expect([game.picture().pending.length, track(game, 2).underway.length]).toEqual([0, 1]);
  });

  test('with no track named it goes to the selection, even one made a moment ago', () => {
    const game = two();
    expect(give(game, 'iff').why).toBe('no-track');
    give(game, 'select', { track: 2 });
    give(game, 'iff');
    expect(ofType(game.step(), 'rung-started')).toMatchObject([{ track: 2 }]);
    give(game, 'deselect');
    expect(give(game, 'hail').why).toBe('no-track');
  });

  test('a player cannot name a contact by its id, nor learn whether the id exists', () => {
    const game = two();
    expect(give(game, 'iff', { id: 'a' }).why).toBe('malformed');
    expect(give(game, 'iff', { id: 'nobody' })).toEqual(give(game, 'iff', { id: 'a' }));
  });

  test.each([
    [null],
    ['order:iff'],
    [{}],
    [{ intent: 'order:dance' }],
    [{ intent: 'constructor' }],
    [{ intent: 'order:visual', payload: { track: 1 } }],
    [{ intent: 'clock:pause' }],
    [{ intent: 'order:iff', payload: { track: 9 } }],
    [{ intent: 'order:iff', payload: { track: 1.5 } }],
    [{ intent: 'order:iff', payload: { trak: 1 } }],
    [{ intent: 'order:iff', payload: 1 }],
    [{ intent: 'order:setSpeed', payload: { speed: NaN } }],
    [{ intent: 'order:setCourse', payload: {} }],
    [{ intent: 'order:setCourse', payload: { course: Infinity } }],
    [{ intent: 'order:setCourse', payload: { waypoint: { x: 1e300, y: 0 } } }],
    [{ intent: 'order:damageControl', payload: { zone: 'galley' } }],
    [{ intent: 'order:engage', payload: { track: 1, weapon: 'railgun' } }],
  ])('%j is refused with a reason, and changes nothing', (request) => {
    const game = two();
    const hash = game.hash();
    expect(game.order(request)).toMatchObject({ ok: false, reason: expect.stringMatching(/ .+[.?]$/) });
    expect(game.hash()).toBe(hash);
  });

  test('every offer on the rail gets the very answer that it shows', () => {
    const game = two();
    climb(game, 'iff');
    give(game, 'select', { track: 1 });
    const { rungs, weapons, aims, ...single } = game.picture().rail;
    const offers = [...rungs, ...weapons, ...aims, ...Object.values(single).filter(Boolean)];
    for (const { order, refusal } of offers)
      expect(game.fork().order(order)).toEqual(refusal ?? { ok: true });
    expect(new Set(offers.map(({ refusal }) => refusal === null))).toEqual(new Set([true, false]));
  });

  test('the game keeps no hold on an order’s payload, or on a picture', () => {
    const game = two();
    const waypoints = [{ x: 5, y: 5 }];
    give(game, 'setCourse', { waypoints });
    game.step();
    const hash = game.hash();
    waypoints[0].x = 0;
    ship(game).waypoints.pop();
    track(game).evidence[0].confidence = 99;
    expect(game.hash()).toBe(hash);
  });

  test.each([-1, NaN, 'ten'])('step(%j) is an error', (ticks) => {
    expect(() => two().step(ticks)).toThrow(RangeError);
  });
});

describe('setCourse', () => {
  const [A, B, C] = [north(5), north(6), north(7)];

  test.each([
    ['waypoints replace the route', { waypoints: [B, C] }, [B, C]],
    ['so does one waypoint', { waypoint: B }, [B]],
    ['unless it is appended', { waypoint: B, append: true }, [A, B]],
    ['a course clears the route', { course: 90 }, []],
    ['waypoints come before a waypoint or a course', { waypoints: [C], waypoint: B, course: 90 }, [C]],
    ['a waypoint comes before a course', { waypoint: B, course: 90 }, [B]],
  ])('%s', (_, payload, route) => {
    const game = open();
    give(game, 'setCourse', { waypoint: A });
    give(game, 'setCourse', payload);
    expect(ship(game).waypoints).toEqual(route);
    game.step();
    expect(ship(game).waypoints).toEqual(route);
  });
});

describe('standing orders', () => {
  test('shadow takes station on a track and matches its course and speed', () => {
    const game = open({ contacts: [steaming({ pos: north(6) })] });
    give(game, 'shadow', { track: 1, nm: 3 });
    run(game, 1500);
    expect(track(game).range).toBeCloseTo(3, 1);
    expect([ship(game).course, ship(game).speed].map(Math.round)).toEqual([90, 12]);
  });

  test('a helm order takes the ship off station', () => {
    const game = open({ contacts: [steaming()] });
    give(game, 'shadow', { track: 1 });
    run(game, 10);
    give(game, 'setCourse', { course: 200 });
    run(game, 100);
    expect(ship(game)).toMatchObject({ station: null, course: 200 });
  });

  test('close runs in until the lookouts have it, then goes back to the speed it was making', () => {
    const game = open({ contacts: [steaming({ pos: north(7) })], ownship: { speed: 8 } });
    give(game, 'close', { track: 1 });
    run(game, 100);
    expect(ship(game).speed).toBe(32);
    run(game, 300);
    expect(track(game).seenThrough).toBe(true);
    expect(ship(game)).toMatchObject({ station: null, speed: 8 });
  });

  test('a submarine cannot be closed for a look', () => {
    expect(give(open({ contacts: [submarine('a')] }), 'close', { track: 1 }).why).toBe('wrong-domain');
  });

  test('ignore dims a track and stands the crew down on it, until a later commit', () => {
    const game = open({ contacts: [hostile('a', { hp: 9999 })], nodes: [release('a')] });
    give(game, 'shadow', { track: 1 });
    give(game, 'engage', { track: 1, untilDestroyed: true });
    run(game, 2);
    give(game, 'ignore', { track: 1 });
    expect(ofType(run(game, 30), 'fired')).toEqual([]);
    expect([track(game).ignored, ship(game).station]).toEqual([true, null]);
    give(game, 'shadow', { track: 1 });
    game.step();
    expect(track(game).ignored).toBe(false);
  });
});
