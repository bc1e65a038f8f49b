import { describe, expect, test } from 'vitest';
import { expectChance, overSeeds } from '../../support/chance.js';
import {
  aircraft,
  at,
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
  submarine,
  timesOf,
  track,
} from '../../support/scene.js';

const FAR_SIGHTED = { sensors: { surfaceRange: 100, sonarRangePassive: 20 } };

/** One authorised target. */
const range = (domain, nm, { ownship, ...fields } = {}) => ({
  ownship: { ...FAR_SIGHTED, magazines: { tomahawk: 1 }, ...ownship },
  contacts: [aircraft('a', { domain, pos: north(nm), ...fields })],
  nodes: [release('a')],
});

const engage = (game, weapon) => give(game, 'engage', { track: 1, weapon });
const stockOf = (game, weapon) => ship(game).weapons.find(({ id }) => id === weapon).stock;

function firedBy(game, weapon) {
  const answer = engage(game, weapon);
  return answer.ok ? ofType(game.step(), 'fired')[0].weapon : answer.why;
}

describe('the table of weapons', () => {
  test('the magazines start at their defaults, key by key', () => {
    const { weapons } = ship(open({ ownship: { magazines: { harpoon: 2 } } }));
    expect(Object.fromEntries(weapons.map(({ id, stock }) => [id, stock]))).toEqual({
      sm2: 40,
      harpoon: 2,
      tomahawk: 0,
      asroc: 6,
      gun: 400,
    });
  });

  test.each([
    ['sm2', 'air', 90, 1, 3],
    ['harpoon', 'surface', 70, 1, 4],
    ['tomahawk', 'land', 900, 1, 6],
    ['gun', 'surface', 13, 10, 8],
    ['asroc', 'subsurface', 12, 1, 5],
  ])(
    '%s reaches a %s target at %i nm, spends %i, and reloads in %i s',
    (weapon, domain, nm, rounds, seconds) => {
      expect(engage(open(range(domain, nm + 0.1)), weapon)).toMatchObject({
        why: 'out-of-reach',
        reachNm: nm,
      });
      const game = open(range(domain, nm, { hp: 999, ownship: { magazines: { [weapon]: 50 } } }));
      engage(game, weapon);
      run(game, seconds - 0.1);
      expect(stockOf(game, weapon)).toBe(50 - rounds);
      expect(engage(game, weapon)).toMatchObject({ why: 'not-ready', readyInS: 0.1 });
      game.step();
      expect(engage(game, weapon).ok).toBe(true);
    },
  );

  test.each([
    ['sm2', 'air', 900],
    ['harpoon', 'surface', 480],
    ['tomahawk', 'land', 480],
    ['asroc', 'subsurface', 45],
  ])('%s flies to a %s target at %i knots', (weapon, domain, knots) => {
    const game = open(range(domain, 6));
    engage(game, weapon);
    const [landed] = timesOf(run(game, 500), 'shot-landed');
    expect(Math.abs(landed - 0.1 - (6 / knots) * 3600)).toBeLessThan(0.15);
  });

  test.each([
    ['sm2', 'air', 0.85],
    ['sm2', 'missile', 0.6],
    ['harpoon', 'surface', 0.7],
    ['gun', 'surface', 0.35],
    ['asroc', 'subsurface', 0.6],
    ['tomahawk', 'land', 1],
  ])('%s hits a %s target with a chance of %d, as the rail says', (weapon, domain, chance) => {
    const game = open(range(domain, 0.02));
    give(game, 'select', { track: 1 });
    expect(game.picture().rail.weapons.find((offer) => offer.weapon === weapon).odds).toBeCloseTo(chance, 2);
    const hits = overSeeds(200, range(domain, 0.02), (trial) => {
      engage(trial, weapon);
      return ofType(run(trial, 2), 'shot-landed')[0].hit;
    });
    expectChance(hits, chance);
  });

  test.each([
    ['gun', 'surface', undefined, 3],
    ['gun', 'surface', 121, 4],
    ['harpoon', 'surface', undefined, 2],
    ['harpoon', 'surface', 90, 1],
    ['sm2', 'air', undefined, 1],
    ['asroc', 'subsurface', undefined, 1],
    ['asroc', 'subsurface', 91, 2],
  ])('%s destroys a %s target with hp %s in %i hits', (weapon, domain, hp, hits) => {
    const game = open(range(domain, 0.2, { hp }));
    give(game, 'engage', { track: 1, weapon, untilDestroyed: true });
    const events = run(game, 320);
    expect(ofType(events, 'shot-landed').filter(({ hit }) => hit)).toHaveLength(hits);
    expect(ofType(events, 'track-destroyed')).toMatchObject([{ track: 1, byOwnFire: true }]);
    expect(engage(game, weapon).why).toBe('destroyed');
  });
});

describe('choosing a weapon', () => {
  const VLS_DOWN = { systemsDisabled: ['magForward', 'magAft'] };

  test.each([
    ['the gun, for a ship in its reach', range('surface', 13), 'gun'],
    ['Harpoon, beyond that', range('surface', 14), 'harpoon'],
    [
      'Harpoon, when the gun has less than a burst',
      range('surface', 6, { ownship: { magazines: { gun: 9 } } }),
      'harpoon',
    ],
    ['ASROC, for a submarine', range('subsurface', 6), 'asroc'],
    ['SM-2, for an aircraft', range('air', 6), 'sm2'],
    ['Tomahawk, for a land target', range('land', 200), 'tomahawk'],
    [
      'SM-2, from the one launcher left',
      range('air', 6, { ownship: { systemsDisabled: ['magForward'] } }),
      'sm2',
    ],
    ['Harpoon, with both launchers down', range('surface', 20, { ownship: VLS_DOWN }), 'harpoon'],
    ['nothing for an aircraft, with both down', range('air', 1, { ownship: VLS_DOWN }), 'out-of-action'],
    [
      'nothing for a submarine, with both down',
      range('subsurface', 6, { ownship: VLS_DOWN }),
      'out-of-action',
    ],
    ['nothing from an empty magazine', range('air', 6, { ownship: { magazines: { sm2: 0 } } }), 'none-left'],
  ])('%s', (_, fields, weapon) => {
    expect(firedBy(open(fields))).toBe(weapon);
  });

  test('a weapon that is reloading is not passed over for the next', () => {
    const game = open(range('surface', 6));
    expect([firedBy(game), firedBy(game), firedBy(game, 'harpoon')]).toEqual(['gun', 'not-ready', 'harpoon']);
  });

  test('a second order before the tick finds the weapon already spoken for', () => {
    const game = open(range('surface', 6));
    expect([engage(game).ok, engage(game).why]).toEqual([true, 'not-ready']);
  });

  test('a named weapon must fit the domain, and CIWS cannot be named', () => {
    const game = open(range('air', 1));
    expect([firedBy(game, 'harpoon'), firedBy(game, 'ciws')]).toEqual(['wrong-domain', 'malformed']);
  });

  test('reach is measured to where a stale track is believed to be', () => {
    const game = open({
      ...range('surface', 12, {
        course: 0,
        speed: 36,
        behavior: { kind: 'cruise' },
        ownship: { sensors: { surfaceRange: 12.1 } },
      }),
      nodes: [release('a'), at(20, { orderContact: { id: 'a', speed: 3600 } })],
    });
    run(game, 90);
    expect(firedBy(game, 'gun')).toBe('gun');
    run(game, 20);
    expect(engage(game, 'gun').rangeNm).toBeCloseTo(13.102, 6);
  });
});

describe('own shots', () => {
  test('a missile leads a crossing target, and is shown on its way', () => {
    const game = open(range('air', 40, { speed: 540, behavior: { kind: 'cruise' } }));
    engage(game);
    // A 3-4-5 triangle: 30 nm east and 40 north, at 900 knots, is 200 s.
    run(game, 100);
    const [shot] = game.picture().shots;
    expect([shot.x, shot.y, shot.arrivesIn].map(Math.round)).toEqual([15, 20, 100]);
    expect(timesOf(run(game, 110), 'shot-landed').map(Math.round)).toEqual([200]);
    expect(game.picture().shots).toEqual([]);
  });

  test('one can be aborted for 20 seconds, with no refund', () => {
    const game = open(range('land', 6));
    engage(game);
    run(game, 20);
    expect(give(game, 'abort', { id: game.picture().shots[0].id }).ok).toBe(true);
    expect(ofType(run(game, 60), 'shot-aborted', 'shot-landed')).toMatchObject([{ type: 'shot-aborted' }]);
    expect([stockOf(game, 'tomahawk'), track(game).status]).toEqual([0, 'held']);
  });

  test('and no later', () => {
    const game = open(range('land', 6));
    engage(game);
    run(game, 20.1);
    expect(give(game, 'abort', { id: 1 }).why).toBe('too-late');
    expect(give(game, 'abort', { id: 2 }).why).toBe('nothing-to-do');
  });

  test('a standing engagement waits for each result, and stops at cease fire', () => {
    const game = open(range('surface', 20, { hp: 9999 }));
    give(game, 'engage', { track: 1, untilDestroyed: true });
    expect(ofType(run(game, 200), 'fired', 'shot-landed').map(({ type }) => type)).toEqual([
      'fired',
      'shot-landed',
      'fired',
    ]);
    give(game, 'ceaseFire');
    expect(ofType(run(game, 400), 'fired')).toEqual([]);
    expect(give(game, 'ceaseFire').why).toBe('nothing-to-do');
  });

  test('it ends, with a reason, when the magazine is empty', () => {
    const game = open(range('surface', 6, { hp: 9999, ownship: { magazines: { gun: 20, harpoon: 0 } } }));
    give(game, 'engage', { track: 1, untilDestroyed: true });
    expect(ofType(run(game, 60), 'fired', 'engagement-ended').map(({ type }) => type)).toEqual([
      'fired',
      'fired',
      'engagement-ended',
    ]);
  });
});

describe('inbound weapons', () => {
  const endOf = (game, seconds) => ofType(run(game, seconds), 'point-defence', 'damaged', 'inbound-missed');

  test('a ship fires a 480-knot missile, which is a numbered track and can be engaged', () => {
    const game = open({ contacts: [raider('a')], meta: { initialRoe: 'selfDefense' } });
    expect(track(game, 2)).toMatchObject({ domain: 'missile', speed: 480, course: 180, munition: true });
    give(game, 'engage', { track: 2 });
    expect(ofType(run(game, 30), 'shot-landed')).toMatchObject([{ track: 2, weapon: 'sm2' }]);
  });

  test('a submarine fires a 45-knot torpedo, which cannot', () => {
    const game = open({ contacts: [submarine('a', { behavior: raider('a').behavior })] });
    expect(track(game, 2)).toMatchObject({
      domain: 'subsurface',
      speed: 45,
      displayedClass: 'confirmed-hostile',
    });
    expect(give(game, 'engage', { track: 2 }).why).toBe('wrong-domain');
  });

  test('CIWS gets one try at 1.5 nm and stops half; 55% of the rest hit', () => {
    const ends = overSeeds(300, { contacts: [raider('a', { pos: north(1.6) })] }, (game) => endOf(game, 13));
    for (const events of ends) expect(timesOf(events, 'point-defence')).toEqual([0.9]);
    expectChance(
      ends.map(([ciws]) => ciws.hit),
      0.5,
    );
    for (const [ciws, ...rest] of ends) expect(rest).toHaveLength(ciws.hit ? 0 : 1);
    expectChance(
      ends.filter(([ciws]) => !ciws.hit).map(([, end]) => end.type === 'damaged'),
      0.55,
    );
  });

  test('a torpedo meets no CIWS, and 80% hit', () => {
    const shooter = raider('a', { domain: 'subsurface', pos: north(0.02) });
    const ends = overSeeds(200, { contacts: [shooter] }, (game) => endOf(game, 2));
    expect(ofType(ends.flat(), 'point-defence')).toEqual([]);
    expectChance(
      ends.map(([{ type }]) => type === 'damaged'),
      0.8,
    );
  });

  test('a torpedo runs down a ship that flees at full speed', () => {
    const game = open({
      contacts: [raider('a', { domain: 'subsurface', pos: north(-4) })],
      ownship: { speed: 32 },
    });
    expect(endOf(game, 1200).map(({ time }) => Math.round(time))).toEqual([Math.round((4 / 13) * 3600)]);
  });

  test('CIWS leaves alone a missile that is passing on its way to someone else', () => {
    const behavior = { kind: 'attack', targetId: 'b', firesAt: 50, reloadSeconds: 9999 };
    const game = open({
      contacts: [hostile('a', { pos: { x: 1, y: 6 }, behavior }), contact('b', { pos: { x: 1, y: -6 } })],
    });
    const types = ofType(run(game, 100), 'point-defence', 'track-hit', 'inbound-missed').map(
      ({ type }) => type,
    );
    expect([['track-hit'], ['inbound-missed']]).toContainEqual(types);
  });

  test('a spent missile soon leaves the scope', () => {
    const game = open({ contacts: [raider('a')] });
    run(game, 90);
    expect(game.picture().tracks.map(({ number }) => number)).toEqual([1]);
  });
});
