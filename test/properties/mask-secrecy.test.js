// For every disguise in space and every design that it can claim, a liar inside her envelope looks like an honest ship in her place.
import { describe, expect, test } from 'vitest';
import spaceFile from '../../theatres/space.json' with { type: 'json' };
import { loadTheatre } from '../../src/index.js';
import { at, contact, give, run, start, track } from '../support/scene.js';
import { expectSame, Tally } from './tally.js';

const { theatre: space } = loadTheatre(JSON.stringify(spaceFile));

const masksOf = ({ fit }) => fit.filter(({ gear }) => gear.bandwidth?.massRatio);

const FITTED = [...space.designs].flatMap(([carrier, own]) =>
  masksOf(own).map(({ gear }) => ({ gear, carrier })),
);

/** A mask that no design is fitted with is given to a raider, as a mission gives it. */
const CARRIED = [...space.gear]
  .filter(([, gear]) => gear.bandwidth?.massRatio && !FITTED.some((each) => each.gear.name === gear.name))
  .map(([carried, gear]) => ({ gear, carrier: 'raider', carried }));

const CASES = [...FITTED, ...CARRIED].flatMap(({ gear, carrier, carried }) => {
  const own = space.designs.get(carrier);
  return [...space.designs]
    .filter(([, { mass }]) => Math.max(mass / own.mass, own.mass / mass) <= gear.bandwidth.massRatio)
    .map(([claimed]) => ({ mask: gear.name, carrier, carried, claimed }));
});

const SUNLIT = [{ pos: { x: 300, y: 500 }, nm: 4000 }];

/** She comes in bow on, through the ranges at which she is first found, then confirmed, then shows her gear. */
const approach = (rangeNm, suns, fields) => ({
  meta: { theatre: 'space' },
  suns,
  contacts: [
    contact('her', {
      domain: 'ship',
      sensor: {},
      pos: { x: 0, y: rangeNm },
      course: 180,
      speed: 400,
      behavior: { kind: 'cruise' },
      ...fields,
    }),
  ],
});

function twins({ carrier, carried, claimed }, allegiance, rangeNm, suns) {
  const hasBeacon = space.designs.get(claimed).fit.some(({ kind }) => kind === 'transponder');
  const honest = approach(rangeNm, suns, { design: claimed, truth: { allegiance, type: claimed } });
  const liar = approach(rangeNm, suns, {
    design: carrier,
    carries: carried && [carried],
    name: 'VIPER',
    truth: { allegiance: 'hostile', type: carrier },
    off: hasBeacon || !space.designs.get(carrier).fit.some(({ id }) => id === 'beacon') ? [] : ['beacon'],
    deception: { design: claimed, allegiance, name: 'KESTREL', iff: hasBeacon ? allegiance : undefined },
  });
  return [honest, liar];
}

const WATCH_S = 40;

/** For how many seconds she stays inside her envelope, by the panel of the same ship in the player's hands. */
function staysInside({ carrier, carried, claimed }) {
  // The player's ship carries nothing outside her hull, so she is the raider that has a place for a mask.
  const ship = carried ? { design: 'qship', fit: { mask: { gear: carried } } } : { design: carrier };
  // In sunlight her size is among the limits, as it is under a ping.
  const game = start({ meta: { theatre: 'space' }, suns: SUNLIT, ownship: { ...ship, speed: 400 } });
  expect(give(game, 'masquerade', { design: claimed })).toEqual({ ok: true });
  for (let seconds = 0; seconds < WATCH_S; seconds++) {
    run(game, 1);
    const { told, limits } = game.picture().warfare.story;
    if (!told || limits.some(({ value, least, most }) => value < least || value > most)) return seconds;
  }
  return WATCH_S;
}

function compare(worlds, seconds, tally) {
  const games = worlds.map((world) => start(world));
  for (let second = 1; second < seconds; second++) {
    const events = games.map((game) => run(game, 1));
    expectSame(events);
    expectSame(games.map((game) => game.picture()));
    tally.addEvents(events[0]);
    if (second === 5) expectSame(games.map((game) => give(game, 'hail', { track: 1 })));
    if (second === 20) expectSame(games.map((game) => give(game, 'ping', { bearing: 0 })));
  }
  const last = track(games[0]);
  if (last?.reveals.length) tally.add('gear shown');
  if (last?.name) tally.add('confirmed');
}

describe('a mask has no tell', () => {
  const tally = new Tally();

  test.each(CASES)('$mask, on a $carrier that passes for a $claimed', (masked) => {
    const seconds = staysInside(masked);
    for (const [allegiance, rangeNm, suns] of [
      ['neutral', 45, SUNLIT],
      ['hostile', 110, []],
    ])
      compare(twins(masked, allegiance, rangeNm, suns), seconds, tally);
  });

  test('those watches found, confirmed and hailed her, and saw her gear', () => {
    expect(new Set(CASES.map(({ mask }) => mask)).size).toBe(
      [...space.gear.values()].filter(({ bandwidth }) => bandwidth?.massRatio).length,
    );
    tally.expectOften(['track-new', 'rung-done', 'ping', 'gear shown', 'confirmed']);
  });

  const QSHIP = { carrier: 'qship', claimed: 'hauler' };
  const burning = (world, throttle) => ({
    ...world,
    nodes: [at(3, { orderContact: { id: 'her', speed: 500, throttle } })],
  });

  test('a burn within her envelope shows the drives of the ship that she claims', () => {
    const [honest, liar] = twins(QSHIP, 'neutral', 45, SUNLIT).map((world) => start(burning(world)));
    for (const game of [honest, liar]) run(game, 15);
    const shown = (game) => track(game).reveals.map(({ name }) => name);
    expect(track(honest).reveals.map(({ kind }) => kind)).toContain('thruster');
    expect(shown(liar)).toEqual(shown(honest));
    expect(track(liar).seenThrough).toBe(false);
  });

  test('a burn outside it is not hidden, and then her true gear shows', () => {
    const liar = start(burning(twins(QSHIP, 'neutral', 45, SUNLIT)[1], 1));
    run(liar, 15);
    expect(track(liar).seenThrough).toBe(true);
    const fitted = space.designs.get('qship').fit.map(({ gear }) => gear.name);
    expect(track(liar).reveals.length).toBeGreaterThan(2);
    for (const { name } of track(liar).reveals) expect(fitted).toContain(name);
  });
});
