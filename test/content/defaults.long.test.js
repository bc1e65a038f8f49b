// What an author gets who writes only the keys that are required.
import { describe, expect, test } from 'vitest';
import { loadTheatre } from '../../src/index.js';
import { gearKind } from '../support/engine.js';
import { contact, give, hostile, north, ofType, open, release, run, ship, track } from '../support/scene.js';

const HALL = { name: 'Hall', grid: ['###', '###', '###'] };

/** Each message, with the line that it points at. */
function faultsIn(theatre) {
  const text = JSON.stringify(theatre, null, 1);
  return loadTheatre(text).diagnostics.map(
    ({ line, message }) => `${text.split('\n')[line - 1].trim()} ${message}`,
  );
}

const minimalGear = (domain) => ({
  compartment: {},
  cargo: {},
  heatSink: {},
  drive: { topSpeedKt: 40, limpSpeedKt: 5, accelerationKtPerS: 2 },
  thruster: { thrust: 500, plume: 1, topSpeedKt: 40 },
  reactor: { output: 10, efficiency: 1, overloadEfficiency: 1 },
  capacitor: { capacity: 10 },
  radiator: { pump: 1, waste: 0, floorK: 300, finMass: 10, emissivity: 1 },
  vent: { carries: 10, radiusNm: 1, opacity: 0.5, lifetimeSeconds: 30 },
  sensor: { domains: [domain], reachNm: 20 },
  imager: { sensitivity: 1 },
  pinger: { findsNm: 20, reachNm: 30, sweepSeconds: 1, cooldownSeconds: 5 },
  listener: { hearing: 2 },
  director: { reachNm: 20, lockSpeed: 1, decayPerS: 1 },
  instrument: { serves: 'hail', reachNm: 20 },
  aircraft: { serves: 'hail' },
  weapon: { killChance: { [domain]: 1 }, reachNm: 20, damage: 50 },
  targeting: { accuracy: 1, resolution: 9, precision: 2, trackingNm: 5 },
  shield: { capacity: 1000, energyUsage: 1, efficiency: 100, refillSeconds: 5, restoreSeconds: 5 },
  transponder: { mode: 'mil' },
  emitter: {},
  radio: {},
  lamp: { reachNm: 5 },
  suppressor: { channels: ['thermal'], factor: 0.5, heatPerUnit: 1, ratedK: 900 },
  disguise: { arcDeg: 360 },
  jammer: { coneDeg: 60, reachNm: 20, factor: 0.01 },
  deployer: { body: 'empty', charges: 1, launchKt: 5, lifetimeSeconds: 30 },
});
const NEED_CELLS = ['heatSink', 'thruster', 'reactor', 'radiator', 'suppressor'];

test('every kind of gear is tried here', () => {
  expect(Object.keys(minimalGear('')).sort()).toEqual([...gearKind.options].sort());
});

describe.each([
  ['sea', 'surface'],
  ['ocean', 'surface'],
  ['space', 'ship'],
])('with only the required keys, in a theatre that extends %s', (base, domain) => {
  const item = (kind, more) => ({ kind, name: `New ${kind}`, ...minimalGear(domain)[kind], ...more });
  const inCell = (kind) => item(kind, { shape: ['#'], durability: 10 });

  /** The player's ship is a bare hull with these items. Track 1, if she can sense it, is four miles north. */
  function afloat(items, { hull, theatre, other, designs, spare, ...fields } = {}) {
    const gear = Object.fromEntries(items.map((each, index) => [`new${index}`, each]));
    const fit = Object.entries(gear).map(([id, { shape }]) => ({
      id,
      gear: id,
      at: shape && { column: 1, row: 1 },
    }));
    const game = open({
      meta: {
        theatre: {
          extends: base,
          gear: { ...gear, ...spare },
          hulls: { hall: { ...HALL, ...hull } },
          designs: {
            hall: { hull: 'hall', domain, fit },
            empty: { hull: 'hall', domain, fit: [] },
            ...designs,
          },
          ownship: { design: 'hall' },
          ...theatre,
        },
      },
      contacts: [contact('other', { domain, pos: north(4), ...other })],
      ...fields,
    });
    run(game, 10);
    return game;
  }

  function obey(game, order, payload = {}, seconds = 40) {
    expect(give(game, order, payload)).toMatchObject({ ok: true });
    return run(game, seconds);
  }

  /** A contact whose design holds just this item. */
  const carrying = (gear, other) => ({
    spare: { hers: gear },
    designs: { hers: { hull: 'hall', domain, fit: [{ id: 'hers', gear: 'hers' }] } },
    other: { design: 'hers', sensor: {}, ...other },
  });

  test('gear that needs cells asks for a shape, and all the rest sails together', () => {
    const [asking, rest] = [NEED_CELLS, gearKind.options.filter((kind) => !NEED_CELLS.includes(kind))];
    const gear = Object.fromEntries(asking.map((kind) => [`new-${kind}`, item(kind)]));
    expect(faultsIn({ extends: base, gear })).toEqual(
      asking.map((kind) => expect.stringMatching(`^"new-${kind}".* Give it a "shape"`)),
    );
    expect(track(afloat(rest.map((kind) => item(kind)))).status).toBe('held');
  });

  test.each(NEED_CELLS)('a %s sails once it has a cell', (kind) => {
    expect(track(afloat([inCell(kind), item('sensor')], { hull: { mass: 100 } })).status).toBe('held');
  });

  test.each([
    ['drive', item('drive'), {}],
    ['thruster', inCell('thruster'), { mass: 100 }],
  ])('a %s moves the ship', (_, engine, hull) => {
    const game = afloat([engine], { hull });
    obey(game, 'setSpeed', { speed: 20 });
    expect(ship(game).speed).toBeCloseTo(20);
  });

  test.each([
    ['vent', 'vent', {}, 'vented'],
    ['director', 'lock', { track: 1 }, 'locked'],
    ['instrument', 'hail', { track: 1 }, 'rung-done'],
    ['aircraft', 'hail', { track: 1 }, 'rung-done'],
    ['deployer', 'deploy', {}, 'deployed'],
  ])('a %s serves the order %s', (kind, order, payload, event) => {
    expect(ofType(obey(afloat([item(kind), item('sensor')]), order, payload), event)).toHaveLength(1);
  });

  test('a pinger finds a ship', () => {
    const game = afloat([item('pinger')], carrying(item('cargo')));
    expect(track(game)).toBeUndefined();
    expect(ofType(obey(game, 'ping'), 'track-new')).toHaveLength(1);
  });

  test('an imager sees a warm hull', () => {
    const game = afloat([item('imager')], {
      ...carrying(item('cargo')),
      hull: { mass: 100 },
      suns: [{ pos: north(-1), nm: 500 }],
    });
    expect(track(game).status).toBe('held');
  });

  test('a listener hears an emitter from twice as far as it carries', () => {
    const heard = (nm) =>
      track(
        afloat([item('listener')], {
          ...carrying(item('emitter', { heardAtNm: 3 }), { pos: north(nm) }),
        }),
      )?.status;
    expect([heard(5), heard(7)]).toEqual(['bearing', undefined]);
  });

  test('a weapon sinks a ship', () => {
    const game = afloat([item('weapon'), item('sensor')], {
      contacts: [hostile('other', { domain, design: 'empty', pos: north(4) })],
      nodes: [release('other')],
    });
    obey(game, 'engage', { track: 1, untilDestroyed: true }, 120);
    expect(track(game).status).toBe('destroyed');
  });

  test('a shield stops a hit', () => {
    const behavior = { kind: 'attack', targetId: 'ownship', firesAt: 10, reloadSeconds: 5 };
    const game = afloat([item('shield'), item('sensor')], {
      ...carrying(item('weapon'), { behavior, truth: { allegiance: 'hostile', type: 'gunboat' } }),
      hull: { mass: 1000 },
    });
    expect(ofType(run(game, 60), 'shield-held')).not.toEqual([]);
  });

  test.each(['radar', 'sound', 'sonar', 'sight', 'beacon', 'chart'])(
    'a sensor holds a ship by %s, and only radar is jammed',
    (channel) => {
      const sensor = item('sensor', { channel });
      const fields = {
        ...carrying(item('jammer'), { course: 180, sensor: { iffMode: 'civil' }, pos: north(12) }),
        hull: { heightFt: 100 },
      };
      expect(track(afloat([sensor], fields)).status).toBe('held');
      const jammed = afloat([sensor], { ...fields, other: { ...fields.other, on: ['jammer'] } });
      expect(track(jammed).status === 'held').toBe(channel !== 'radar');
    },
  );

  test('a sensor on a channel that does not settle at once still comes to hold a ship', () => {
    const settlesAtOnce = ['sound', 'beacon'];
    expect(
      track(afloat([item('sensor')], { theatre: { rules: { sensing: { settlesAtOnce } } } })).status,
    ).toBe('held');
  });

  test('a lamp that starts off answers to the word for its switch', () => {
    const game = afloat([item('lamp', { switch: 'lantern', startsOff: true })]);
    expect(give(game, 'switch', { item: 'lantern', on: false })).toMatchObject({ why: 'done' });
    obey(game, 'switch', { item: 'lantern', on: true });
    expect(give(game, 'switch', { item: 'lantern', on: true })).toMatchObject({ why: 'done' });
  });

  test('a contact of a new domain is held by a sensor that searches it', () => {
    const game = afloat([item('sensor', { domains: ['ice'] }), item('weapon')], {
      theatre: { domains: { ice: { symbol: 'land', turnDegPerS: 1, durability: 10, weapon: 'new1' } } },
      other: { domain: 'ice', pos: north(1) },
    });
    expect(track(game)).toMatchObject({ status: 'held', domain: 'ice' });
  });

  test('a new rung can be ordered, and identifies a ship', () => {
    const { theatre } = loadTheatre(JSON.stringify({ extends: base }));
    const rung = {
      id: 'ask',
      name: 'Ask',
      probe: 'radio',
      seconds: 5,
      authority: 99,
      confidence: 97,
      does: 'Asks.',
    };
    // The list is replaced whole, and inherited gear still serves the old rungs.
    const old = theatre.ladder.map(({ id }) => ({ ...rung, id }));
    const game = afloat([item('sensor')], { theatre: { ladder: [...old, rung] } });
    obey(game, 'ask', { track: 1 });
    expect(track(game)).toMatchObject({ allegiance: 'friendly', confidence: 97 });
  });

  test('an aircraft that flies, with no sensors of her own, goes to a contact and back', () => {
    const flies = { design: 'kite', altitudeFt: 500, enduranceSeconds: 900, searchNm: 2 };
    const game = afloat([item('aircraft', { speedKt: 300, flies }), item('sensor')], {
      designs: { kite: { hull: 'hall', domain: base === 'space' ? domain : 'air', fit: [] } },
    });
    expect(ofType(obey(game, 'hail', { track: 1 }, 120), 'rung-done')).toContainEqual(
      expect.objectContaining({ rung: 'hail', answered: true }),
    );
    expect(ofType(obey(game, 'fly', { home: true }, 120), 'aircraft-landed')).toHaveLength(1);
  });
});

describe('what could never work is refused where it is written', () => {
  const lamp = { kind: 'lamp', name: 'Lamp', reachNm: 5 };
  const hulls = { small: 'hall', medium: 'hall', large: 'hall' };

  test.each([
    ['sea', { gear: { lamp: { ...lamp, startsOff: true } } }, /^"startsOff".* could never be switched on/],
    ['sea', { gear: { lamp: { ...lamp, switch: 'Jammer' } } }, /^"switch".* already switches every jammer/],
    ['ocean', { gear: { chaff: { lures: ['air'] } } }, /^"air" No weapon with a seeker .* Use .*"missile"/],
    ['ocean', { gear: { helicopter: { flies: { design: 'tanker' } } } }, /^"design".* cannot fly.* "air"/],
    [
      'ocean',
      { domains: { land: { standardGear: ['shoreRadar', 'airborneRadar'] } } },
      /^"airborneRadar".* only the first emitter/,
    ],
    ['space', { domains: { ship: { standardGear: ['haldenPile'] } } }, /^"haldenPile".* Fit it in a design/],
    ['space', { hulls: { hall: HALL }, domains: { ship: { hulls } } }, /^"hulls".* never used/],
    [
      'ocean',
      { rules: { sensing: { settlesAtOnce: ['sound'] } } },
      /^"settlesAtOnce".* "ais" works only if "beacon"/,
    ],
  ])('in %s, %j', (base, changes, message) => {
    expect(faultsIn({ extends: base, ...changes })).toEqual([expect.stringMatching(message)]);
  });
});
