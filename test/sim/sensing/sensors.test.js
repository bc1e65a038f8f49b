import { describe, expect, test } from 'vitest';
import {
  aircraft,
  at,
  climb,
  contact,
  give,
  hostile,
  north,
  ofType,
  open,
  raider,
  release,
  run,
  ship,
  start,
  submarine,
  timesOf,
  track,
} from '../../support/scene.js';

const cruise = { kind: 'cruise' };

/** The ranges at which contacts of that domain are on the scope. */
const seenAt = (domain, ranges, ownship) =>
  open({ ownship, contacts: ranges.map((nm) => aircraft(`at-${nm}`, { domain, pos: north(nm) })) })
    .picture()
    .tracks.map(({ range }) => range);

describe('reach', () => {
  test.each([
    ['air', 120],
    ['missile', 120],
    ['surface', 25],
    ['subsurface', 8],
  ])('a %s contact is seen out to %i nm, boundary included', (domain, nm) => {
    expect(seenAt(domain, [nm, nm + 0.01])).toEqual([nm]);
  });

  test.each([
    ['air', 60],
    ['surface', 12.5],
    ['subsurface', 8],
  ])('without radar, %s reach is %d nm', (domain, nm) => {
    expect(seenAt(domain, [nm, nm + 0.01], { systemsDisabled: ['radar'] })).toEqual([nm]);
  });

  test('a mission may change one reach and keep the rest', () => {
    const ownship = { sensors: { surfaceRange: 40 } };
    expect(seenAt('surface', [40, 41], ownship)).toEqual([40]);
    expect(seenAt('air', [120, 121], ownship)).toEqual([120]);
  });

  test('a contact that comes from far off is seen on the tick it enters reach', () => {
    const inbound = aircraft('a', { pos: north(220.005), course: 180, speed: 360, behavior: cruise });
    expect(timesOf(run(start({ contacts: [inbound] }), 1010), 'track-new')).toEqual([1000.1]);
  });

  test('so is one that is told to speed up on the way', () => {
    const game = start({
      contacts: [aircraft('a', { pos: north(130.005), course: 180, behavior: cruise })],
      nodes: [at(10, { orderContact: { id: 'a', speed: 360 } })],
    });
    expect(timesOf(run(game, 120), 'track-new')).toEqual([110.1]);
  });

  test('illuminating a submarine pings, which reaches 15 nm for 90 seconds', () => {
    const game = open({
      contacts: [submarine('a'), submarine('b', { pos: north(15) }), submarine('c', { pos: north(15.1) })],
    });
    expect(timesOf(climb(game, 'illuminate'), 'track-new')).toEqual([2.1]);
    expect(ofType(run(game, 100), 'track-lost')).toMatchObject([{ track: 2, time: 92.1 }]);
  });

  test('illuminating a surface ship does not ping', () => {
    const game = open({ contacts: [contact('a'), submarine('b', { pos: north(12) })] });
    expect(ofType(climb(game, 'illuminate'), 'ping', 'track-new')).toEqual([]);
  });
});

describe('tracks', () => {
  test('they are numbered in the order of detection, not of listing', () => {
    const game = start({ contacts: [contact('late', { spawnAt: 5 }), aircraft('early')] });
    run(game, 5);
    expect(game.picture().tracks).toMatchObject([
      { label: 'TRACK 0001', domain: 'air' },
      { label: 'TRACK 0002', domain: 'surface' },
    ]);
  });

  test('a new one shows where it is, its domain and its size, and nothing of who it is', () => {
    const game = open({ contacts: [aircraft('a', { pos: { x: -30, y: 0 }, sensor: { rcs: 'large' } })] });
    expect(track(game)).toMatchObject({
      bearing: 270,
      range: 30,
      altitude: 20000,
      domain: 'air',
      size: 'large',
      displayedClass: 'unknown',
      name: null,
      type: null,
    });
  });

  test('the captain is told when one comes within 10 nm', () => {
    const closing = contact('a', { pos: north(10.1005), course: 180, speed: 36, behavior: cruise });
    expect(timesOf(run(start({ contacts: [closing] }), 60), 'track-near')).toEqual([10.1]);
  });

  const leaving = (fields) =>
    contact('a', { pos: north(24.9005), course: 0, speed: 36, behavior: cruise, ...fields });

  test('out of view one goes stale, and coasts on its last course and speed whatever the contact does', () => {
    const game = start({ contacts: [leaving()], nodes: [at(20, { orderContact: { id: 'a', course: 80 } })] });
    expect(timesOf(run(game, 100), 'track-lost')).toEqual([10]);
    expect(track(game)).toMatchObject({ status: 'stale', x: 0, course: 0, speed: 36, age: 90.1 });
    expect(track(game).y).toBeCloseTo(25.9005, 6);
  });

  test('regained, it keeps its number and its evidence', () => {
    const game = open({ contacts: [leaving()], nodes: [at(20, { orderContact: { id: 'a', course: 180 } })] });
    climb(game, 'iff');
    expect(ofType(run(game, 30), 'track-regained', 'track-new')).toMatchObject([{ type: 'track-regained' }]);
    expect(game.picture().tracks).toMatchObject([
      { number: 1, status: 'held', displayedClass: 'probable-friendly' },
    ]);
  });

  test('passive confidence does not build out of view, but an ordered rung still finishes', () => {
    const game = open({ contacts: [leaving()] });
    climb(game, 'hail');
    run(game, 60);
    expect(track(game).confidence).toBe(10 + 25);
  });

  const sinking = (seed) => {
    const killer = raider('b', {
      pos: north(28),
      behavior: { kind: 'attack', targetId: 'a', firesAt: 9, reloadSeconds: 5 },
    });
    return open(
      { contacts: [leaving({ hp: 1 }), killer], nodes: [release('a')], meta: { durationLimit: 400 } },
      { seed, isRecorded: true },
    );
  };

  test('nobody is told of a death out of view', () => {
    const game = sinking();
    expect(ofType(run(game, 200), 'track-destroyed', 'track-hit')).toEqual([]);
    expect(track(game)).toMatchObject({ status: 'stale', speed: 36 });
    expect(give(game, 'engage', { track: 1 }).ok).toBe(true);
    run(game, 200);
    expect(game.recording().log.bodies[1].end.isDestroyed).toBe(true);
  });

  test('until the helicopter finds the wreck', () => {
    const game = sinking();
    climb(game, 'investigate');
    expect(track(game).status).toBe('destroyed');
  });

  test('a shooter out of view stays unknown, though its missile is seen', () => {
    const game = open({ contacts: [raider('a', { pos: north(40) })] });
    expect(game.picture().tracks).toMatchObject([{ domain: 'missile', displayedClass: 'confirmed-hostile' }]);
  });
});

describe('a wrecked radar', () => {
  const QUADRANTS = [
    [4, 4],
    [4, -4],
    [-4, -4],
    [-4, 4],
  ];
  const ring = QUADRANTS.map(([x, y], index) => hostile(`ship-${index}`, { pos: { x, y } }));
  const wreck = at(1, { damageOwnship: { zone: 'spy', amount: 80 } });
  const blindTo = (game) =>
    game
      .picture()
      .tracks.filter(({ status }) => status === 'stale')
      .map(({ number }) => number);

  test('is blind in one quadrant, which turns with the ship', () => {
    const game = start({ contacts: ring, nodes: [wreck] });
    run(game, 2);
    const [first, ...others] = blindTo(game);
    expect(others).toEqual([]);
    give(game, 'setCourse', { course: 90 });
    run(game, 31);
    expect(blindTo(game)).toEqual([(first % 4) + 1]);
  });

  test('does not deafen the sonar', () => {
    const game = start({
      contacts: ring.map((fields) => ({ ...fields, domain: 'subsurface' })),
      nodes: [wreck],
    });
    run(game, 2);
    expect(game.picture().tracks.map(({ status }) => status)).toEqual(['held', 'held', 'held', 'held']);
  });

  test('has no blind quadrant if it was wrecked before the mission began', () => {
    const game = open({ contacts: ring, ownship: { integrity: { spy: 0 } } });
    expect(game.picture().tracks).toHaveLength(4);
    expect(ship(game).sensors).toContainEqual(
      expect.objectContaining({ domains: ['surface'], reachNm: 12.5 }),
    );
  });
});
