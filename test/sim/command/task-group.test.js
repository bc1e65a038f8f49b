// A consort's obedience, at sea and in space.
import { describe, expect, test } from 'vitest';
import { atSea, fleet } from '../../support/ocean.js';
import { at, contact, give, hostile, north, ofType, open, release, run } from '../../support/scene.js';

const said = (events) => ofType(events, 'call').map(({ text }) => text);
const launches = (events) => ofType(events, 'consort-fired');

const ally = (design, fields) => ({
  name: 'PLOVER',
  design,
  truth: { allegiance: 'friendly', type: design },
  faction: 'blue',
  doctrine: 'steady',
  pos: { x: 2, y: 0 },
  course: 0,
  ...fields,
});

/** Runs until the ship holds her consort and the contact, and returns ways to speak of them. */
function withGroup(game) {
  run(game, 10);
  const { tracks } = game.picture();
  const consort = tracks.find((each) => each.consort).number;
  const other = tracks.find((each) => !each.consort && !each.munition)?.number;
  return {
    game,
    other,
    task: (payload) => expect(give(game, 'task', { track: consort, ...payload })).toEqual({ ok: true }),
    seen: (number) => game.picture().tracks.find((each) => each.number === number),
    plover: () => game.picture().tracks.find(({ number }) => number === consort),
    errand: () => game.picture().consorts[0].errand,
    consort,
  };
}

const onOcean = (contacts, { consort, ownship, ...fields } = {}) =>
  withGroup(
    atSea({
      ownship: { faction: 'blue', ...ownship },
      contacts: [fleet('plover', 'frigate', ally('frigate', consort)), ...contacts],
      nodes: [release('foe')],
      ...fields,
    }),
  );

const inSpace = (contacts, { consort, ownship, ...fields } = {}) =>
  withGroup(
    open({
      meta: { theatre: 'space' },
      suns: [{ pos: { x: 0, y: -100 }, nm: 4000 }],
      ownship: { design: 'corvette', faction: 'blue', ...ownship },
      contacts: [
        contact('plover', { domain: 'ship', sensor: {}, ...ally('corvette', consort) }),
        ...contacts,
      ],
      nodes: [release('foe')],
      ...fields,
    }),
  );

/** Each theatre, with the ship’s missile, and a tough hostile within its reach. */
const THEATRES = [
  [
    'at sea',
    onOcean,
    'harpoon',
    (fields) => hostile('foe', { pos: north(15), hp: 5000, sensor: { emitting: true }, ...fields }),
  ],
  [
    'in space',
    inSpace,
    'bowMount',
    (fields) =>
      hostile('foe', {
        domain: 'ship',
        design: 'corvette',
        pos: north(28),
        hp: 5000,
        off: ['weapon'],
        ...fields,
      }),
  ],
];

describe.each(THEATRES)('%s, a consort', (_, scene, weapon, foe) => {
  const keen = { doctrine: { temperament: 'wary', roe: 'free' } };

  test('holds her fire at once, and opens it again when she is freed', () => {
    const { game, task } = scene([foe()], { consort: keen });
    expect(launches(run(game, 60)).length).toBeGreaterThan(0);
    task({ posture: 'hold' });
    expect(launches(run(game, 300))).toEqual([]);
    task({ posture: 'free' });
    expect(launches(run(game, 90)).length).toBeGreaterThan(0);
  });

  test('told to defend, leaves alone a hostile that has not attacked', () => {
    const { game, task } = scene([foe()], { consort: keen });
    task({ posture: 'defend' });
    expect(launches(run(game, 200))).toEqual([]);
  });

  test('attacks the track that she is given whatever her posture, until she is called off', () => {
    const { game, task, other, errand } = scene([foe()]);
    task({ posture: 'hold' });
    task({ attack: other });
    expect(launches(run(game, 90))[0]).toMatchObject({ target: other });
    task({ posture: 'hold' });
    expect([launches(run(game, 300)), errand()]).toEqual([[], null]);
  });

  test('says so if her own rules forbid an attack', () => {
    const { game, task, other, errand } = scene([foe()], {
      consort: { doctrine: { temperament: 'steady', roe: 'selfDefense' } },
    });
    task({ attack: other });
    expect(said(run(game, 5))).toContain('PLOVER cannot comply: her rules of engagement forbid it.');
    expect(errand()).toBeNull();
  });

  test('goes to look, reports, and goes back to her station', () => {
    const { game, task, other, seen, plover, consort, errand } = scene([foe({ sensor: {} })]);
    task({ posture: 'hold' });
    give(game, 'station', { track: consort, pos: { x: 2, y: 0 } });
    expect(seen(other).seenThrough).toBe(false);
    task({ look: other });
    const events = run(game, 3500);
    expect(ofType(events, 'consort-reported')).toMatchObject([{ target: other, finding: 'settled' }]);
    expect(said(events).join()).toMatch(/PLOVER has identified \S+ \d+: gunboat, hostile\./);
    expect(seen(other).evidence[0]).toMatchObject({ source: 'Datalink', allegiance: 'hostile' });
    expect([plover().x, plover().y, errand()]).toEqual([expect.closeTo(2, 0), expect.closeTo(0, 0), null]);
  });

  /** The ship has her lock, and the consort has been told to attack or to hold. */
  function withMissileAway(isAway) {
    const { game, task, other } = scene([foe()]);
    task({ posture: 'hold' });
    give(game, 'lock', { track: other });
    run(game, 30);
    if (isAway) task({ attack: other });
    for (let left = isAway ? 200 : 0; left > 0 && launches(run(game, 0.5)).length === 0; left--);
    return (untilDestroyed) => {
      expect(give(game, 'engage', { track: other, weapon, untilDestroyed })).toEqual({ ok: true });
      return ofType(run(game, 3), 'fired').length;
    };
  }

  test('with a missile on its way holds back the ship’s standing engagement, but never a single shot', () => {
    expect([withMissileAway(false)(true), withMissileAway(true)(true), withMissileAway(true)(false)]).toEqual(
      [1, 0, 1],
    );
  });

  test('waits for the ship’s missile before she launches her own', () => {
    const { game, task, other } = scene([foe()]);
    task({ posture: 'hold' });
    give(game, 'lock', { track: other });
    run(game, 30);
    give(game, 'engage', { track: other, weapon });
    task({ attack: other });
    const events = run(game, 240);
    expect(launches(events)[0].time).toBeGreaterThanOrEqual(ofType(events, 'shot-landed')[0].time);
  });
});

test('in space, a consort pings when she is told to radiate, and not when she is told to keep silent', () => {
  const watcher = hostile('foe', {
    domain: 'ship',
    design: 'corvette',
    pos: north(150),
    off: ['radiator', 'beacon'],
  });
  const heard = { seenBy: { id: 'foe', of: 'plover', level: 'detected' } };
  const isHeard = (task, radiates) => {
    const group = inSpace([watcher], {
      suns: [],
      consort: { doctrine: { temperament: 'steady', task }, off: ['radiator', 'beacon'] },
      nodes: [{ ...at(0), once: false, text: 'Heard.', trigger: heard }],
    });
    group.task({ radiates });
    run(group.game, 120);
    return run(group.game, 60).some(({ text }) => text === 'Heard.');
  };
  expect([
    isHeard('hunt', null),
    isHeard('hunt', false),
    isHeard('patrol', null),
    isHeard('patrol', true),
  ]).toEqual([true, false, false, true]);
});

describe('at sea, a consort', () => {
  const SILENT = { off: ['radar'] };
  const NIGHT = { light: 'night' };

  test('told to defend, fires on a ship once it has attacked', () => {
    const attack = at(100, { orderContact: { id: 'foe', fire: { targetId: 'ownship' } } });
    const { game, task, other } = onOcean([hostile('foe', { pos: north(15) })], { nodes: [attack] });
    task({ posture: 'defend' });
    expect(launches(run(game, 89))).toEqual([]);
    expect(launches(run(game, 30)).map(({ target }) => target)).toContain(other);
  });

  test('goes silent, radiates, and goes back to how she was', () => {
    const { game, task } = onOcean([fleet('foe', 'frigate', { pos: north(30), off: ['radar'] })], {
      ownship: { ...SILENT, pos: north(-30) },
      nodes: [
        {
          ...at(0),
          once: false,
          text: 'Heard.',
          trigger: { seenBy: { id: 'foe', of: 'plover', level: 'detected' } },
        },
      ],
    });
    const isHeardAfter = (radiates) => {
      task({ radiates });
      run(game, 100);
      return run(game, 20).some(({ text }) => text === 'Heard.');
    };
    expect([false, true, false, null].map(isHeardAfter)).toEqual([false, true, false, true]);
  });

  test('fires down the line to a contact that only the flagship holds', () => {
    const { game, task, other } = onOcean([hostile('foe', { pos: north(18), hp: 1 })], {
      consort: { ...SILENT, pos: north(-15) },
    });
    task({ attack: other });
    const events = run(game, 900);
    expect(launches(events)[0]).toMatchObject({ target: null, time: expect.closeTo(11, -0.5) });
    expect(ofType(events, 'track-destroyed')).toMatchObject([{ track: other }]);
    expect(game.picture().consorts[0].errand).toBeNull();
  });

  test('joins the flagship’s bearing before she fires down it', () => {
    const { game, task, other } = onOcean([fleet('foe', 'missileBoat', { pos: north(27) })], {
      ownship: SILENT,
      consort: { ...SILENT, pos: { x: 3, y: -6 } },
    });
    task({ attack: other });
    expect(launches(run(game, 120))).toEqual([]);
    expect(launches(run(game, 900)).length).toBeGreaterThan(0);
  });

  test('says so if she has no weapon for the target', () => {
    const { game, task, other } = onOcean([hostile('foe', { domain: 'air', alt: 9000 })], {
      consort: { design: 'missileBoat' },
    });
    task({ attack: other });
    expect(said(run(game, 5))).toContain('PLOVER cannot comply: she has no weapon left for that target.');
  });

  test.each([
    ['she cannot move', { design: 'shoreBattery', domain: 'land' }, [], 'look'],
    [
      'she is too badly damaged',
      { doctrine: 'dashing' },
      [{ damageContact: { id: 'plover', amount: 150 } }],
      'attack',
    ],
    ['she is under other orders', {}, [{ orderContact: { id: 'plover', doctrine: null } }], 'look'],
    ['she has nothing to radiate with', { design: 'skiff' }, [], 'radiates'],
  ])('says so if %s', (reason, consort, effects, key) => {
    const { game, task, other } = onOcean([hostile('foe')], {
      consort,
      nodes: [release('foe'), at(12, ...effects)],
    });
    run(game, 5);
    task({ [key]: key === 'radiates' || other });
    expect(said(run(game, 5))).toContain(`PLOVER cannot comply: ${reason}.`);
  });

  test('passes on a lie that she cannot see through as a guess, and files nothing', () => {
    const liar = hostile('foe', { pos: north(6), deception: { profile: 'trawler' } });
    const { game, task, other, seen } = onOcean([liar], {
      environment: { ...NIGHT, visibilityNm: 0 },
      consort: { design: 'missileBoat' },
    });
    task({ look: other });
    expect(ofType(run(game, 1200), 'consort-reported')).toMatchObject([
      { finding: 'unsure', identity: 'trawler, neutral' },
    ]);
    expect(seen(other).evidence.map(({ source }) => source)).not.toContain('Datalink');
  });

  test('reports nothing found where a lost contact should have been', () => {
    const { game, task, other } = onOcean([hostile('foe', { pos: north(12) })], {
      consort: { design: 'missileBoat', ...SILENT },
      environment: NIGHT,
      nodes: [at(15, { orderContact: { id: 'ownship', off: ['radar'] } }), at(20, { removeContact: 'foe' })],
    });
    task({ look: other });
    expect(ofType(run(game, 1800), 'consort-reported')).toMatchObject([{ finding: 'not-found' }]);
  });

  test('with a missile on its way to a vampire does not hold back the ship’s point defence', () => {
    const attack = at(20, { orderContact: { id: 'foe', fire: { targetId: 'ownship' } } });
    const { game } = onOcean([hostile('foe', { pos: north(2.5) })], {
      environment: { visibilityNm: 0 },
      consort: { pos: north(-8) },
      nodes: [attack],
    });
    const events = run(game, 30);
    const [defence] = ofType(events, 'point-defence');
    expect(launches(events).find(({ gear }) => gear === 'Merlin SAM')).toMatchObject({
      target: defence.track,
    });
    expect(launches(events)[0].time).toBeLessThan(defence.time);
  });
});
