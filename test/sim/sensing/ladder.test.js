import { describe, expect, test } from 'vitest';
import { expectChance, overSeeds } from '../../support/chance.js';
import {
  aircraft,
  climb,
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

/** The contact once the passive rung has given its 25. */
function settled(subject, fields) {
  const game = start({ contacts: [subject], ...fields });
  run(game, 25);
  return game;
}

const trawler = (fields) =>
  contact('a', { truth: { allegiance: 'neutral', type: 'Trawler' }, sensor: {}, ...fields });

describe('confidence', () => {
  test('holding a track gives a point a second, up to 25', () => {
    const game = start({ contacts: [contact('a')] });
    run(game, 10);
    expect(track(game).confidence).toBe(10);
    run(game, 100);
    expect(track(game).confidence).toBe(25);
  });

  test.each([
    ['iff', 3, 30, 5],
    ['esm', 8, 35, 0],
    ['hail', 15, 25, 25],
    ['illuminate', 2, 40, 40],
  ])('%s takes %i s, and adds %i, or %i from a silent hostile', (rung, seconds, answered, silent) => {
    const [talker, mute] = [settled(contact('a')), settled(hostile('a'))];
    expect(timesOf(climb(talker, rung), 'rung-done')).toEqual([25 + seconds]);
    climb(mute, rung);
    expect([track(talker).confidence, track(mute).confidence]).toEqual([25 + answered, 25 + silent]);
  });

  test('rungs run side by side, and their sum is capped at 100 without settling anything', () => {
    const game = settled(contact('a'));
    expect(timesOf(climb(game, 'hail', 'esm', 'iff'), 'rung-done')).toEqual([28, 33, 40]);
    expect(track(game)).toMatchObject({ confidence: 100, seenThrough: false });
  });

  test('the side and the type show from 40', () => {
    const game = open({ contacts: [trawler({ sensor: { iffMode: 'civil' } })] });
    climb(game, 'iff');
    run(game, 5.9);
    expect(track(game)).toMatchObject({ confidence: 39, displayedClass: 'unknown', type: null });
    run(game, 1);
    expect(track(game)).toMatchObject({
      confidence: 40,
      displayedClass: 'probable-neutral',
      type: 'Trawler',
    });
  });

  test('the name shows from 75', () => {
    const game = open({ contacts: [contact('a')] });
    climb(game, 'iff', 'esm');
    run(game, 0.9);
    expect(track(game)).toMatchObject({ confidence: 74, displayedClass: 'probable-friendly', name: null });
    run(game, 1);
    expect(track(game)).toMatchObject({
      confidence: 75,
      displayedClass: 'confirmed-friendly',
      label: 'KESTREL',
    });
  });

  test('confidence without evidence of a side is still unknown', () => {
    const game = settled(hostile('a'));
    climb(game, 'hail', 'illuminate');
    expect(track(game)).toMatchObject({ confidence: 90, displayedClass: 'unknown', type: null });
  });

  test('anything in the missile domain is confirmed hostile from the first', () => {
    expect(track(open({ contacts: [aircraft('a', { domain: 'missile' })] })).displayedClass).toBe(
      'confirmed-hostile',
    );
  });
});

describe('what each rung hears', () => {
  const gunboat = (sensor, fields) => hostile('a', { sensor, ...fields });

  test.each([
    [
      'a military squawk tells the true side, and no type',
      gunboat({ iffMode: 'mil' }),
      ['iff'],
      'probable-hostile',
      null,
    ],
    [
      'a civil squawk reads neutral, whoever sends it',
      gunboat({ iffMode: 'civil' }),
      ['iff'],
      'probable-neutral',
      null,
    ],
    [
      'an emitter tells the side and the type',
      gunboat({ emitting: true }),
      ['esm'],
      'probable-hostile',
      'gunboat',
    ],
    [
      'an emitter outranks a squawk',
      gunboat({ emitting: true, iffMode: 'civil' }),
      ['esm', 'iff'],
      'confirmed-hostile',
      'gunboat',
    ],
    ['an answered hail tells the side and the type', contact('a'), ['hail'], 'probable-friendly', 'corvette'],
    [
      'a squawk outranks a hail on the side, and leaves it the type',
      contact('a', { sensor: { iffMode: 'civil' } }),
      ['hail', 'iff'],
      'confirmed-neutral',
      'corvette',
    ],
    ['an undisguised hostile does not answer a hail', gunboat({}), ['hail'], 'unknown', null],
    [
      'unless its author says that it does',
      gunboat({}, { answersHail: true }),
      ['hail'],
      'probable-hostile',
      'gunboat',
    ],
    ['a friend may keep silent too', contact('a', { answersHail: false }), ['hail'], 'unknown', null],
    [
      'nothing submerged squawks or answers',
      contact('a', { domain: 'subsurface', pos: north(6) }),
      ['iff', 'hail'],
      'unknown',
      null,
    ],
    [
      'a civilian profile, in any case, reads neutral',
      trawler({ answersHail: false }),
      ['hail'],
      'probable-neutral',
      'Trawler',
    ],
    [
      'a type that only contains a civilian word does not',
      gunboat({}, { truth: { allegiance: 'hostile', type: 'armed trawler' } }),
      ['hail'],
      'unknown',
      null,
    ],
  ])('%s', (_, subject, rungs, displayedClass, type) => {
    const game = settled(subject);
    climb(game, ...rungs);
    expect(track(game)).toMatchObject({ displayedClass, type });
  });

  test('a civilian profile is nowhere in the picture below 40', () => {
    expect(JSON.stringify(settled(trawler()).picture())).not.toMatch(/trawler|neutral/i);
  });
});

describe('repeating a rung', () => {
  test('one that is ordered or under way is refused', () => {
    const game = open({ contacts: [contact('a')] });
    give(game, 'hail', { track: 1 });
    expect(give(game, 'hail', { track: 1 }).why).toBe('under-way');
    run(game, 5);
    expect(give(game, 'hail', { track: 1 })).toMatchObject({ why: 'under-way', readyInS: 10 });
  });

  test.each(['iff', 'esm', 'hail', 'illuminate'])('an answered %s is not repeated', (rung) => {
    const game = open({ contacts: [contact('a')] });
    climb(game, rung);
    expect(give(game, rung, { track: 1 }).why).toBe('done');
  });

  test('a silent IFF or ESM may be, and replaces the last; a silent hail may not', () => {
    const game = settled(hostile('a'));
    climb(game, 'iff', 'esm', 'hail');
    climb(game, 'iff', 'esm');
    expect(track(game).confidence).toBe(25 + 5 + 25);
    expect(give(game, 'hail', { track: 1 }).why).toBe('done');
  });

  test('ESM must start within its reach', () => {
    const game = open({
      contacts: [contact('a'), contact('b', { pos: north(11) })],
      ownship: { sensors: { esmRange: 10 } },
    });
    expect(give(game, 'esm', { track: 1 }).ok).toBe(true);
    expect(give(game, 'esm', { track: 2 })).toMatchObject({ why: 'out-of-reach', rangeNm: 11, reachNm: 10 });
  });
});

describe('a close look', () => {
  const KNOWN = { seenThrough: true, confidence: 100, displayedClass: 'confirmed-hostile', type: 'gunboat' };

  test('the lookouts settle anything within 5 nm, unless it is submerged', () => {
    const game = open({
      contacts: [
        hostile('a', { pos: north(5) }),
        hostile('b', { pos: north(5.01) }),
        submarine('c', { pos: north(1) }),
      ],
    });
    expect(game.picture().tracks).toMatchObject([KNOWN, { seenThrough: false }, { seenThrough: false }]);
  });

  test('the helicopter settles even a submarine, in two minutes', () => {
    const game = open({ contacts: [submarine('a')] });
    expect(timesOf(climb(game, 'investigate'), 'rung-done')).toEqual([120.1]);
    expect(track(game)).toMatchObject(KNOWN);
  });

  test('it looks at one contact at a time, and may then go again, even to the same one', () => {
    const game = open({ contacts: [contact('a'), contact('b')] });
    give(game, 'investigate', { track: 1 });
    expect(give(game, 'investigate', { track: 2 }).why).toBe('not-ready');
    run(game, 100);
    expect(give(game, 'investigate', { track: 2 })).toMatchObject({ why: 'not-ready', readyInS: 20 });
    run(game, 20);
    expect(give(game, 'investigate', { track: 1 }).ok).toBe(true);
  });

  test('a mission may limit its reach and its sorties', () => {
    const game = open({
      contacts: [contact('a'), contact('b', { pos: north(20) })],
      ownship: { helicopter: { sorties: 1, reachNm: 15 } },
    });
    expect(give(game, 'investigate', { track: 2 }).why).toBe('out-of-reach');
    climb(game, 'investigate');
    expect(give(game, 'investigate', { track: 1 }).why).toBe('none-left');
  });

  test('a sortie to a track that is seen destroyed meanwhile comes to nothing', () => {
    const rammer = hostile('a', {
      pos: north(6),
      course: 180,
      speed: 600,
      behavior: { kind: 'ram', targetId: 'ownship' },
    });
    const game = open({ contacts: [rammer] });
    expect(ofType(climb(game, 'investigate'), 'rung-done').map(({ rung }) => rung)).not.toContain(
      'investigate',
    );
    expect(track(game).status).toBe('destroyed');
  });

  test('a mission may also make it fly out, fly back and refuel', () => {
    const game = open({
      contacts: [contact('a')],
      ownship: { helicopter: { speedKt: 120, turnaroundSeconds: 60 } },
    });
    give(game, 'investigate', { track: 1 });
    expect(timesOf(run(game, 420), 'rung-done')).toEqual([0.1 + 300 + 120]);
    expect(ship(game).aircraft[0].readyIn).toBe(300 + 60);
  });
});

describe('being illuminated', () => {
  const painted = (count, subject) =>
    overSeeds(count, { contacts: [subject] }, (game) => {
      climb(game, 'illuminate');
      run(game, 1);
      return track(game);
    });
  const armed = (weaponRange, speed) => hostile('a', { speed, behavior: { kind: 'cruise', weaponRange } });

  test('35% of hostiles fire, if the ship is within their weapon range', () => {
    expectChance(
      painted(200, armed(10, 0)).map(({ aggressor }) => aggressor),
      0.35,
    );
  });

  test.each([
    [20, 26],
    [40, 45],
    [60, 60],
  ])('out of range they turn in, going from %i to %i knots, which is no hostile act', (speed, faster) => {
    const turned = painted(20, armed(9, speed)).filter(({ course }) => course > 90);
    expect(turned.length).toBeGreaterThan(0);
    for (const found of turned)
      expect(found).toMatchObject({ speed: faster, aggressor: false, seenThrough: false });
  });

  test('60% of neutrals turn away', () => {
    const tracks = painted(200, trawler({ speed: 10, behavior: { kind: 'cruise' } }));
    expectChance(
      tracks.map(({ course }) => course < 90),
      0.6,
    );
  });

  test('a friend does nothing', () => {
    const tracks = painted(20, contact('a', { speed: 10, behavior: { kind: 'cruise', weaponRange: 50 } }));
    for (const found of tracks) expect(found).toMatchObject({ course: 90, speed: 10, aggressor: false });
  });
});
