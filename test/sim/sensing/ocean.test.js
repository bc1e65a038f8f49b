// The ocean theatre's sensors: the horizon, size, weather, emissions and sonar.
import { describe, expect, test } from 'vitest';
import { atSea, fleet, held, reachOn } from '../../support/ocean.js';
import {
  aircraft,
  at,
  contact,
  give,
  heardAt,
  hostile,
  node,
  north,
  ofType,
  run,
  track,
} from '../../support/scene.js';

const of = (design, fields) => (pos) => fleet('it', design, { pos, ...fields });
const SILENT = { ownship: { off: ['radar'] } };
const NIGHT = { environment: { light: 'night' } };

describe('radar', () => {
  test.each([
    ['an aircraft at 500 ft', (pos) => aircraft('it', { pos, alt: 500, sensor: { rcs: 'large' } }), 39.8],
    ['one at 30,000 ft', (pos) => aircraft('it', { pos, alt: 30000, sensor: { rcs: 'large' } }), 225.3],
    ['a sea-skimmer', (pos) => hostile('it', { pos, domain: 'missile' }), 17],
    ['a frigate', of('frigate'), 23.3],
  ])('holds %s out to the horizon', (_, place, nm) => {
    expect(reachOn(place)).toBeCloseTo(nm, 0);
  });

  test('reaches twice as far for sixteen times the cross-section', () => {
    const [medium, large] = ['medium', 'large'].map((rcs) =>
      reachOn((pos) => aircraft('it', { pos, alt: 60000, sensor: { rcs } })),
    );
    expect(large / medium).toBeCloseTo(2);
  });

  test('finds a skiff later than a tanker, and later still in a rough sea', () => {
    const rough = { environment: { seaState: 5 } };
    const tanker = of('tanker', { off: ['ais'] });
    expect([reachOn(of('skiff')), reachOn(of('skiff'), rough)]).toEqual([
      expect.closeTo(7, 0),
      expect.closeTo(4.3, 0),
    ]);
    expect(reachOn(tanker, rough)).toBe(reachOn(tanker));
  });

  test('gains an aircraft as it climbs over the horizon', () => {
    const climbing = {
      contacts: [aircraft('it', { pos: north(39.8), alt: 100 })],
      nodes: [at(10, { orderContact: { id: 'it', alt: 2000 } })],
    };
    expect(ofType(run(atSea(climbing), 30), 'track-new')).toMatchObject([
      { time: expect.closeTo(14.5, -0.3) },
    ]);
  });
});

describe('lookouts', () => {
  const dark = of('tanker', { off: ['ais', 'lights'] });

  test('see less at dusk and at night, and no farther than the visibility', () => {
    const reach = (environment) => reachOn(dark, { ...SILENT, environment });
    expect([{}, { light: 'dusk' }, { light: 'night' }, { visibilityNm: 3 }].map(reach)).toEqual(
      [13.3, 6.7, 2, 3].map((nm) => expect.closeTo(nm, 0)),
    );
  });

  test('see a lit ship at night by her lights', () => {
    const reach = (place) => reachOn(place, { ...SILENT, ...NIGHT });
    expect([reach(of('tanker', { off: ['ais'] })), reach(of('fishingBoat'))]).toEqual([
      expect.closeTo(6, 0),
      expect.closeTo(3, 0),
    ]);
  });

  test('identify a ship when the fog lifts', () => {
    const game = atSea({
      environment: { visibilityNm: 1 },
      contacts: [hostile('it', { pos: north(4) })],
      nodes: [at(30, { setEnvironment: { visibilityNm: 10 } })],
    });
    run(game, 29);
    expect(track(game).seenThrough).toBe(false);
    run(game, 2);
    expect([track(game).seenThrough, game.picture().environment.visibilityNm]).toEqual([true, 10]);
  });
});

describe('AIS and lights', () => {
  const says = (fields) => {
    const game = atSea({
      ...NIGHT,
      contacts: [contact('it', { pos: north(5), sensor: { iffMode: 'civil' }, ...fields })],
    });
    run(game, 30);
    return track(game)
      .evidence.filter(({ source }) => ['AIS', 'Lights'].includes(source))
      .map(({ type }) => type);
  };
  const raider = { allegiance: 'hostile', type: 'raider' };

  test('show a silent ship the merchants, out to the horizon', () => {
    expect(reachOn(of('tanker'), SILENT)).toBeCloseTo(30.6, 0);
  });

  test('do not take an aircraft’s civil transponder for AIS', () => {
    expect(says({ domain: 'air', alt: 3000, truth: { allegiance: 'neutral', type: 'airliner' } })).toEqual(
      [],
    );
  });

  test('say the same of a liar as of an honest ship, unless the lie is botched or they are off', () => {
    expect(says({ truth: { allegiance: 'neutral', type: 'trawler' } })).toEqual(['trawler', 'trawler']);
    expect(says({ truth: raider, deception: { profile: 'trawler' } })).toEqual(['trawler', 'trawler']);
    expect(says({ truth: raider, deception: { profile: 'trawler', ais: 'tug', lights: 'yacht' } })).toEqual([
      'tug',
      'yacht',
    ]);
    expect(says({ truth: raider, off: ['ais', 'lights'] })).toEqual([]);
  });
});

describe('emissions', () => {
  /** When a dark frigate that far off first knows of the ship, who does `act` at 10 s. */
  function heardBy(nm, act, listener = fleet('ear', 'frigate', { off: ['radar'] })) {
    const nodes = [node('watch', { trigger: { seenBy: { id: 'ear', level: 'detected' } }, text: 'Now.' })];
    const game = atSea({
      ...SILENT,
      ...NIGHT,
      nodes,
      contacts: [fleet('mark', 'tanker', { pos: north(-9) }), { ...listener, pos: north(nm) }],
    });
    expect(heardAt(run(game, 10))).toBeUndefined();
    expect(act(game).ok).toBe(true);
    return heardAt(run(game, 30));
  }
  const radiate = (game) => give(game, 'switch', { item: 'radar', on: true });

  test.each([
    ['radar', radiate],
    ['a hail', (game) => give(game, 'hail', { track: 1 })],
    ['illumination', (game) => give(game, 'illuminate', { track: 1 })],
  ])('%s is heard beyond the radar’s own horizon, and not beyond the radio’s', (_, act) => {
    expect([heardBy(33, act), heardBy(35, act)]).toEqual([expect.closeTo(10, 0), undefined]);
  });

  test('the picture says from how far she is heard', () => {
    const game = atSea(NIGHT);
    expect(game.picture().emissions).toMatchObject({
      heardByShips: 36,
      heardByAircraft: 240,
      heardUnderWater: 0,
      lightsSeenAt: 0,
    });
    for (const { item, order } of game.picture().emissions.switches) if (item !== 'radio') game.order(order);
    run(game, 1);
    expect(game.picture().emissions).toMatchObject({
      heardByAircraft: 0,
      heardUnderWater: 30,
      lightsSeenAt: 6,
    });
  });

  test('the age of a bearing says nothing of its range', () => {
    const ages = (nm) => {
      const game = atSea({ ...SILENT, ...NIGHT, contacts: [fleet('it', 'missileBoat', { pos: north(nm) })] });
      return Array.from({ length: 30 }, () => (run(game, 1), track(game)));
    };
    expect(ages(6)).toEqual(ages(27));
  });

  test('many new bearings at once make one call', () => {
    const contacts = [-2, -1, 1, 2].map((x) =>
      fleet(`boat${x}`, 'fishingBoat', { pos: { x, y: 21 }, spawnAt: 1 }),
    );
    expect(ofType(run(atSea({ contacts }), 2), 'call').map(({ text }) => text)).toEqual([
      '4 new emitters heard, on bearings only.',
    ]);
  });

  test('ESM gives a bearing and the kind of emitter by itself, and can fingerprint it with no range', () => {
    const game = atSea({ ...SILENT, contacts: [fleet('it', 'missileBoat', { pos: { x: 25, y: 0 } })] });
    run(game, 5);
    expect(track(game)).toMatchObject({
      status: 'bearing',
      bearing: 90,
      range: null,
      reveals: [{ name: 'Missile targeting radar' }],
    });
    give(game, 'esm', { track: 1 });
    run(game, 10);
    expect(track(game)).toMatchObject({ allegiance: 'hostile', range: null });
  });
});

describe('sonar', () => {
  const sub = (fields) =>
    of('dieselSubmarine', { domain: 'subsurface', alt: -100, behavior: { kind: 'cruise' }, ...fields });
  const reach = (place, ownship, environment) => reachOn(place, { ownship, environment }, 40);

  test('hears a fast submarine from farther off, and less for the ship’s own speed', () => {
    expect(reach(sub({ speed: 14 })) / reach(sub())).toBeCloseTo(Math.sqrt(17), 0);
    expect(reach(sub({ speed: 14 }), { speed: 24 })).toBeCloseTo(reach(sub()), 0);
  });

  test('is deaf astern, until the ship turns', () => {
    const game = atSea({ contacts: [sub()(north(-2))] });
    run(game, 10);
    expect(held(game)).toEqual([]);
    give(game, 'setCourse', { course: 90 });
    expect(ofType(run(game, 30), 'track-new')).toMatchObject([{ time: expect.closeTo(21.5, -0.5) }]);
  });

  test('is weakened across the layer, if there is one', () => {
    const deep = sub({ alt: -400, speed: 14 });
    expect(reach(deep) / reach(deep, {}, { layerFt: 0 })).toBeCloseTo(Math.sqrt(0.2), 1);
  });

  test('finds a quiet submarine by pinging, which tells her where the ship is from much farther off', () => {
    const nodes = [node('watch', { trigger: { seenBy: { id: 'far' } }, text: 'Now.' })];
    const game = atSea({ nodes, contacts: [sub()(north(8)), { ...sub()(north(25)), id: 'far' }] });
    expect([heardAt(run(game, 10)), held(game)]).toEqual([undefined, []]);
    give(game, 'switch', { item: 'sonar', on: true });
    expect(heardAt(run(game, 10))).toBeCloseTo(10, 0);
    expect(held(game)).toMatchObject([{ range: 8 }]);
  });
});

test.each([
  [1.5, true],
  [15, false],
])('ESM on a ship that runs only her CIWS radar, at %s nm, is answered: %s', (nm, answered) => {
  const game = atSea({ contacts: [fleet('a', 'frigate', { pos: { x: 0, y: nm }, off: ['radar'] })] });
  run(game, 1);
  give(game, 'esm', { track: 1 });
  run(game, 9);
  expect(game.picture().tracks[0].evidence.find(({ source }) => source === 'ESM')).toMatchObject({
    answered,
  });
});
