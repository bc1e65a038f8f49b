// Land is solid and opaque in every theatre, and nothing circles a waypoint for ever.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atSea, corners, fleet, held, ISLAND } from '../../support/ocean.js';
import {
  aircraft,
  at,
  contact,
  give,
  heardAt,
  hostile,
  ofType,
  open,
  raider,
  release,
  run,
  ship,
  start,
  track,
  watchFor,
  node,
} from '../../support/scene.js';

/** Open to the west, with the origin inside it. */
const BAY = {
  id: 'isle',
  kind: 'coast',
  points: corners([-3, 2], [2, 2], [2, -2], [-3, -2], [-3, -3], [3, -3], [3, 3], [-3, 3]),
};
/** A wall to the east with one gap, a fifth of a mile wide. */
const STRAIT = [
  { id: 'isle', kind: 'coast', points: corners([2, 1.1], [4, 1.1], [4, 90], [2, 90]) },
  { id: 'south', kind: 'coast', points: corners([2, 0.9], [4, 0.9], [4, -90], [2, -90]) },
];
const BEYOND = { x: 6, y: 0 };
const CHARTS = [
  ['round an island', [ISLAND]],
  ['out of a bay', [BAY]],
  ['through a strait', STRAIT],
];

/** The nodes that spoke: `aground` if `id` was ever ashore, and `there` once the condition held. */
function voyage(id, there, { areas, ...fields }, order) {
  const aground = node('aground', {
    trigger: { any: areas.map((area) => ({ contactInArea: { id, area: area.id } })) },
  });
  const game = open({ ...fields, areas, nodes: [aground, node('there', { trigger: there })] });
  order?.(game);
  run(game, 3500);
  return game.result().nodes;
}

describe.each(CHARTS)('%s', (_, areas) => {
  const ownship = { course: 90, speed: 30 };

  test('goes a plotted course', () => {
    const steer = (game) => give(game, 'setCourse', { waypoint: BEYOND });
    expect(voyage('ownship', { ownshipWithin: { pos: BEYOND, nm: 0.3 } }, { areas, ownship }, steer)).toEqual(
      ['there'],
    );
  });

  test.each(['close', 'shadow'])('goes a ship that is ordered to %s', (order) => {
    // An aircraft is seen over the land, and must be met on its far side.
    const fields = {
      areas,
      ownship: { ...ownship, sensors: { visualRange: 1 } },
      contacts: [aircraft('mark', { pos: BEYOND })],
    };
    const steer = (game) =>
      expect(give(game, order, { track: 1, ...(order === 'shadow' && { nm: 0.5 }) }).ok).toBe(true);
    expect(voyage('ownship', { contactWithin: { id: 'mark', nm: 1.1 } }, fields, steer)).toEqual(['there']);
  });

  test.each([
    ['patrols', { behavior: { kind: 'patrol', waypoints: [{ x: 0, y: 0 }] } }],
    ['intercepts', { behavior: { kind: 'intercept', targetId: 'ownship' } }],
    [
      'intercepts under her own engines',
      { design: 'ticonderoga', behavior: { kind: 'intercept', targetId: 'ownship' } },
    ],
    [
      'has a captain',
      {
        design: 'frigate',
        doctrine: { temperament: 'steady', roe: 'selfDefense', waypoints: [{ x: 0, y: 0 }] },
      },
    ],
  ])('goes a contact that %s', (__, fields) => {
    const contacts = [contact('boat', { pos: BEYOND, course: 270, speed: 28, ...fields })];
    const meta = fields.doctrine ? { theatre: 'ocean' } : {};
    expect(voyage('boat', { contactWithin: { id: 'boat', nm: 0.4 } }, { meta, areas, contacts })).toEqual([
      'there',
    ]);
  });
});

test('the picture shows the way round while the order is still waiting', () => {
  const game = open({ areas: [ISLAND] });
  give(game, 'setCourse', { waypoint: BEYOND });
  const { waypoints } = ship(game);
  expect(waypoints.at(-1)).toEqual(BEYOND);
  expect(Math.max(...waypoints.map(({ y }) => Math.abs(y)))).toBeGreaterThan(3.1);
});

test('a point ashore is moved to the water with a word, and one in a lake is refused', () => {
  const game = open({ areas: [ISLAND] });
  give(game, 'setCourse', { waypoint: { x: 2.3, y: 0 } });
  expect(game.picture().pending).toEqual(['new course, to the nearest water']);
  expect(ofType(run(game, 1), 'call')[0].text).toMatch(/ashore/);
  expect(ship(game).waypoints).toEqual([{ x: expect.closeTo(1.75, 1), y: expect.closeTo(0) }]);
  const atoll = {
    id: 'atoll',
    kind: 'coast',
    widthNm: 0.5,
    points: corners([4, -2], [8, -2], [8, 2], [4, 2], [4, -2]),
  };
  expect(give(open({ areas: [atoll] }), 'setCourse', { waypoint: BEYOND }).why).toBe('land');
});

test('on a bare course the crew warns, stops short, and goes on once she is turned', () => {
  const game = start({ areas: [ISLAND], ownship: { course: 90, speed: 32 } });
  const events = ofType(run(game, 600), 'land-ahead', 'stopped-short');
  expect(events.map(({ type }) => type)).toEqual(['land-ahead', 'stopped-short']);
  expect(events[1].time - events[0].time).toBeGreaterThan(100);
  expect(ship(game)).toMatchObject({ speed: 0, x: expect.closeTo(1.87, 1) });
  give(game, 'setCourse', { course: 270 });
  run(game, 200);
  expect(ship(game).speed).toBe(32);
});

test('no run of helm orders puts her aground', () => {
  const helm = fc.oneof(
    fc.record({ course: fc.integer({ min: 0, max: 359 }) }),
    fc.record({
      waypoint: fc.record({ x: fc.integer({ min: -5, max: 5 }), y: fc.integer({ min: -5, max: 5 }) }),
    }),
  );
  const legs = fc.array(fc.tuple(helm, fc.integer({ min: 5, max: 400 })), { minLength: 3, maxLength: 8 });
  const property = fc.property(legs, (orders) => {
    const game = watchFor(
      { contactInArea: { id: 'ownship', area: 'isle' } },
      { areas: [BAY], ownship: { speed: 32 } },
    );
    for (const [payload, seconds] of orders) {
      give(game, 'setCourse', payload);
      expect(heardAt(run(game, seconds))).toBeUndefined();
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ['holds her course', { kind: 'cruise' }, 0],
  ['is running away', { kind: 'evade', targetId: 'ownship' }, 20],
])('a contact that %s does not cross the shore', (_, behavior, speed) => {
  const contacts = [contact('boat', { pos: { x: 0.5, y: 0 }, speed: 20, behavior })];
  const game = watchFor({ contactInArea: { id: 'boat', area: 'isle' } }, { areas: [ISLAND], contacts });
  expect(heardAt(run(game, 500))).toBeUndefined();
  expect(track(game).speed).toBe(speed);
});

test('a ship that starts in port, inside the charted coast, is seen and can leave', () => {
  const behavior = { kind: 'patrol', waypoints: [{ x: 1, y: 0 }] };
  const game = open({
    areas: [ISLAND],
    contacts: [contact('ferry', { pos: { x: 2.5, y: 0 }, course: 270, speed: 20, behavior })],
  });
  run(game, 600);
  expect(track(game)).toMatchObject({ status: 'held', x: expect.closeTo(1.3, 1) });
});

test('a hidden coast is neither solid nor opaque', () => {
  const game = start({
    areas: [{ ...ISLAND, hidden: true }],
    ownship: { course: 90, speed: 30 },
    contacts: [contact('boat', { pos: BEYOND })],
  });
  run(game, 300);
  expect([ship(game).x > 2, track(game).status]).toEqual([true, 'held']);
});

describe('land hides', () => {
  const pos = { x: 4.5, y: 0 };
  const seen = (each, areas) => {
    const game = atSea({ areas, contacts: [each] });
    run(game, 5);
    return game.picture().tracks.length;
  };

  test.each([
    ['a ship, her radar and her AIS', fleet('it', 'tanker', { pos })],
    ['a submarine', fleet('it', 'nuclearSubmarine', { domain: 'subsurface', pos, on: ['sonar'] })],
    ['a low aircraft', aircraft('it', { pos, alt: 500 })],
  ])('%s', (_, each) => {
    expect([seen(each, []), seen(each, [ISLAND])]).toEqual([1, 0]);
  });

  test('no high aircraft, and no battery that stands on it', () => {
    expect(seen(aircraft('it', { pos, alt: 1000 }), [ISLAND])).toBe(1);
    expect(seen(fleet('it', 'shoreBattery', { domain: 'land', pos: { x: 3, y: 0 } }), [ISLAND])).toBe(1);
  });

  test('a ship for just as long as she is behind it', () => {
    const boat = contact('boat', {
      pos: { x: 5, y: -10 },
      course: 0,
      speed: 36,
      behavior: { kind: 'cruise' },
    });
    const events = ofType(
      run(start({ areas: [ISLAND], contacts: [boat] }), 2000),
      'track-lost',
      'track-regained',
    );
    // The island's near corners cover 7.5 nm either side of her track's middle.
    expect(events.map(({ time }) => time)).toEqual([
      expect.closeTo(250.5, -0.3),
      expect.closeTo(1750.5, -0.3),
    ]);
  });
});

describe('land stops', () => {
  const slipping = hostile('boat', {
    pos: { x: 5, y: -7.7 },
    course: 0,
    speed: 36,
    hp: 1,
    behavior: { kind: 'cruise' },
  });

  test('the ship’s guns and low missiles, with a word', () => {
    const game = open({ areas: [ISLAND], contacts: [slipping], nodes: [release('boat')] });
    run(game, 100);
    expect(['gun', 'harpoon'].map((weapon) => give(game, 'engage', { track: 1, weapon }).why)).toEqual([
      'land',
      'land',
    ]);
  });

  test('a sea-skimmer, though the jet that carries it can see over', () => {
    const jet = fleet('jet', 'strikeAircraft', {
      domain: 'air',
      alt: 2000,
      pos: { x: 20, y: 0 },
      course: 270,
      speed: 300,
    });
    const answers = [[], [ISLAND]].map((areas) => {
      const game = start(
        { meta: { theatre: 'ocean', initialRoe: 'free' }, areas, contacts: [jet] },
        { seats: ['jet'] },
      );
      const seat = game.seat('jet');
      for (const name of ['esm', 'declare']) {
        run(game, 10);
        seat.order({ intent: `order:${name}`, payload: { track: 1 } });
      }
      return seat.order({ intent: 'order:engage', payload: { track: 1 } }).why;
    });
    expect(answers).toEqual([undefined, 'land']);
  });

  test('a scripted attack', () => {
    const inbound = (areas) =>
      ofType(run(start({ areas, contacts: [raider('boat', { pos: BEYOND })] }), 60), 'inbound').length;
    expect([inbound([]), inbound([ISLAND])]).toEqual([1, 0]);
  });

  test('a sea-skimmer in flight', () => {
    const fire = { orderContact: { id: 'jet', fire: { targetId: 'ownship', count: 8 } } };
    const fields = {
      contacts: [hostile('jet', { domain: 'air', alt: 9000, pos: { x: 15, y: 0 } })],
      nodes: [at(1, fire)],
    };
    const arrivals = (areas) => ofType(run(atSea({ ...fields, areas }), 200), 'point-defence').length;
    expect([arrivals([]), arrivals([ISLAND])]).toEqual([8, 0]);
  });

  test('neither a cruise missile nor the ocean’s gun that is fired at the shore', () => {
    for (const weapon of ['tomahawk', 'gun']) {
      const battery = hostile('site', { domain: 'land', pos: { x: 3, y: 0 }, hp: 10 });
      const game = atSea({
        areas: [ISLAND],
        ownship: { magazines: { tomahawk: 1 } },
        contacts: [battery],
        nodes: [release('site')],
      });
      expect(give(game, 'engage', { track: 1, weapon, untilDestroyed: true }).ok).toBe(true);
      run(game, 200);
      expect(held(game)).toEqual([]);
    }
  });
});

test('nothing circles a waypoint for ever', () => {
  const nm = fc.double({ min: -2, max: 2, noNaN: true });
  const movers = fc.constantFrom(
    { domain: 'air', alt: 5000, speed: 450 },
    { domain: 'air', alt: 5000, speed: 1500 },
    { domain: 'air', alt: 5000, speed: 500, design: 'strikeAircraft' },
    { speed: 90 },
  );
  const property = fc.property(nm, nm, movers, (x, y, fields) => {
    const behavior = {
      kind: 'patrol',
      waypoints: [
        { x, y },
        { x: 60, y: 0 },
      ],
    };
    const contacts = [contact('it', { pos: { x: 0, y: 0 }, course: 0, behavior, ...fields })];
    const game = watchFor(
      { timeAfter: 1, not: { contactWithin: { id: 'it', nm: 8 } } },
      { meta: { theatre: 'ocean' }, contacts },
    );
    expect(heardAt(run(game, 700))).toBeDefined();
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
