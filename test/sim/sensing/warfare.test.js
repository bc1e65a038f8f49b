// What each tool of electronic warfare does: item claims, the jammer, blending, bodies, and all of it at sea.
import { describe, expect, test } from 'vitest';
import {
  createState,
  deploy,
  diceFor,
  findDoubles,
  fixOf,
  jammingOn,
  fireSalvo,
  seekerGain,
  seekersViewOf,
  temperatureOf,
  tickGame,
  vent,
  warmBy,
} from '../../support/engine.js';
import { craft, gear, solid } from '../../support/lab.js';
import { moveTo, projectile, SURE, weapon } from '../../support/range.js';
import {
  at,
  give,
  hostile,
  load,
  north,
  ofType,
  open,
  raider,
  release,
  run,
  seeds,
  track,
} from '../../support/scene.js';
import {
  ally,
  AS_HAULER,
  AS_ROCK,
  belt,
  boat,
  eye,
  jammer,
  lamp,
  launcher,
  liar,
  play,
  pod,
  watch,
} from '../../support/warfare.js';

const thruster = gear('thruster');
const ON_HER = { id: 'liar' };
const SEEKER = { reachNm: 500, coneDeg: 360, sensitivity: 1, illumination: 0, homesOnJam: false };

describe('when claims arrive', () => {
  test('the side comes with the track, and the hull only with identification', () => {
    const { belief, entity, run } = watch({ contacts: [liar({}, { pos: north(600) })] });
    expect(belief()).toMatchObject({ status: 'held', allegiance: 'neutral', type: null, hull: null });
    moveTo(entity('liar'), north(50));
    run(1);
    expect(belief()).toMatchObject({ type: 'hauler', hull: { name: 'Hauler' } });
  });

  test('an honest ship shows her side unless she runs silent', () => {
    const sides = [[], ['beacon']].map(
      (off) =>
        watch({ contacts: [liar({ beacon: gear('transponder') }, { deception: null, off })] }).belief()
          .allegiance,
    );
    expect(sides).toEqual(['hostile', null]);
  });

  test('an ally is known for what she is, whatever she claims', () => {
    expect(watch({ contacts: [liar({}, { faction: 'blue' })] }).belief().type).toBe('raider');
  });
});

describe('a shot aimed at a revealed item', () => {
  function harmOf(deception, course = 180) {
    const lab = watch({
      items: { gun: weapon({ damage: 10 }), sight: gear('targeting', { ...SURE, precision: 100 }) },
      contacts: [
        liar(
          { thruster, middle: gear('cargo', { at: { column: 1, row: 5 } }) },
          { deception, course, hull: { grid: solid(3, 11) } },
        ),
      ],
      nodes: [release('liar')],
    });
    lab.entity('liar').helm.speedKt = 1;
    lab.run(0.5);
    const [{ name, serial }] = lab.belief().reveals;
    lab.order('aim', { ...ON_HER, item: serial });
    lab.order('engage', ON_HER, 0.2);
    return { name, hit: ['thruster', 'middle'].filter((id) => lab.item(id, 'liar').hp < 50) };
  }

  test('lands on the real one under a lie about the item', () => {
    expect(harmOf({ items: { thruster: 'hauler.tug' } })).toEqual({ name: 'Tug', hit: ['thruster'] });
  });

  test('is allowed under a believed lie about the hull, and goes for the middle', () => {
    expect(harmOf(AS_HAULER)).toEqual({ name: 'Tug', hit: ['middle'] });
  });

  test('lands on it once that lie is seen through', () => {
    expect(harmOf(AS_HAULER, 90)).toEqual({ name: 'thruster', hit: ['thruster'] });
  });
});

describe('a jammer', () => {
  const noisy = (figures, fields) =>
    liar({ horn: jammer(figures) }, { on: ['horn'], deception: null, ...fields });

  test('thins every other ship in its cone and its reach, allies too', () => {
    const off = (degrees, nm) => ({
      x: nm * Math.sin((degrees * Math.PI) / 180),
      y: nm * Math.cos((degrees * Math.PI) / 180),
    });
    const places = { inside: off(119, 99), wide: off(121, 50), beyond: off(90, 101) };
    const contacts = [
      ally(off(61, 10)),
      ...Object.entries(places).map(([id, pos]) => craft(id, boat(), pos)),
    ];
    const { order, world, entity, belief } = watch({ items: { horn: jammer() }, contacts });
    const shares = () =>
      ['ownship', 'ally', ...Object.keys(places)].map((id) => jammingOn(world, entity(id)));
    expect(shares()).toEqual([1, 1, 1, 1, 1]);
    order('jam', { bearing: 90 });
    expect(shares()).toEqual([1, 0.01, 0.01, 1, 1]);
    expect(belief('ownship', 'ally').aggressor).toBe(false);
    order('jam', { on: false });
    expect(shares()).toEqual([1, 1, 1, 1, 1]);
  });

  test.each([
    [true, 'bearing'],
    [false, 'held'],
  ])('against a radar with jammable: %s, it is a %s', (jammable, status) => {
    const items = { radar: gear('sensor', { domains: ['ship'], reachNm: 100, jammable }) };
    const game = play({ suns: [], items, contacts: [noisy({}, { spawnAt: 0.5, pos: north(50) })] });
    run(game, 7);
    expect(game.picture().tracks.map(({ status }) => (status === 'held' ? status : 'bearing'))).toEqual([
      status,
    ]);
  });

  test('is heard from four times its reach, on any side, and is an attack only inside its cone', () => {
    const heard = (fields) => play({ suns: [], contacts: [noisy({}, fields)] }).picture().tracks;
    const bearing = { status: 'bearing', reveals: [{ kind: 'jammer' }] };
    expect(heard({ pos: north(399), course: 0 })).toMatchObject([{ ...bearing, aggressor: false }]);
    expect(heard({ pos: north(401) })).toEqual([]);
    expect(heard({})).toMatchObject([{ ...bearing, aggressor: true }]);
  });

  test('blinds a seeker that reads its own echo, and not one that reads light', () => {
    const [quiet, loud] = [[], ['horn']].map((on) => watch({ contacts: [noisy({}, { on })] }));
    const share = (seeker) => {
      const read = ({ world, ship, entity }) => seekerGain(world, ship, seeker, entity('liar'));
      return read(loud) / read(quiet);
    };
    expect(share({ ...SEEKER, sensitivity: undefined, jammable: true })).toBeCloseTo(0.01);
    expect(share({ ...SEEKER, sensitivity: undefined, jammable: false })).toBe(1);
    expect(share(SEEKER)).toBe(1);
  });

  test.each([true, false])(
    'draws a missile with homesOnJam: %s, in the dark and through cloud',
    (homesOnJam) => {
      const { state, world, ship, entity, item, run } = watch({
        suns: [],
        items: {
          tube: weapon({ projectile: projectile({ seeker: { homesOnJam } }) }),
          sight: gear('targeting', SURE),
        },
        contacts: [
          liar(
            { horn: jammer(), vent: gear('vent', { opacity: 1 }) },
            { on: ['horn'], deception: null, hull: { grid: solid(7, 7) } },
          ),
        ],
      });
      const target = entity('liar');
      vent(world, target);
      fireSalvo(state, {
        shooter: ship,
        item: item('tube'),
        target,
        fix: { ...fixOf(target, world.tick), x: 8 },
      });
      const [missile] = state.battle.missiles;
      run(6);
      expect(missile.shot.salvo.hits).toBe(Number(homesOnJam));
    },
  );
});

describe('a ship that blends', () => {
  const lurker = (items, fields) => liar(items, { deception: AS_ROCK, ...fields });

  test('is clutter: detected and tracked, but not to be declared or fired on', () => {
    const game = play({
      areas: [belt()],
      items: { gun: weapon() },
      contacts: [lurker()],
      nodes: [release('liar')],
    });
    const { tracks } = game.picture();
    expect(tracks).toMatchObject(
      Array(4).fill({ status: 'held', displayedClass: 'clutter', type: 'Rock', allegiance: null }),
    );
    for (const { number } of tracks)
      for (const name of ['declare', 'engage'])
        expect(give(game, name, { track: number }).reason).toMatch(/reads as rock/);
  });

  test.each([
    ['with no rock about', [], {}, 'belt'],
    ['with none near enough', [belt(north(65.1))], {}, 'belt'],
    ['just inside the light of the brightest', [belt()], { hull: { crossSection: 451 } }, null],
    ['brighter than that', [belt()], { hull: { crossSection: 452 } }, 'light'],
  ])('%s, the verdict is as it should be', (_, areas, fields, why) => {
    const { belief } = watch({ areas, contacts: [lurker({}, fields)] });
    expect(belief()).toMatchObject({ brokenBy: why, background: why ? null : 'rock' });
  });

  test('is given away by a plume, however faint', () => {
    const { entity, run, belief } = watch({
      areas: [belt()],
      contacts: [lurker({ thruster: gear('thruster', { plume: 0.5 }) })],
    });
    entity('liar').helm.speedKt = 10;
    run(0.2);
    expect(belief().brokenBy).toBe('plume');
  });

  test('is given away by any item that is seen to act', () => {
    const { belief } = watch({
      areas: [belt()],
      contacts: [lurker({ radar: gear('pinger') }, { pingSeconds: 60 })],
    });
    expect(belief().brokenBy).toBe('gear');
  });

  test('is burned through by a paint that leaves a real chunk a rock', () => {
    const { tracks, order, belief } = watch({
      areas: [belt()],
      items: { lamp: lamp() },
      contacts: [lurker()],
    });
    for (const { number } of tracks()) order('illuminate', { track: number }, 1.1);
    expect(tracks().filter(({ background }) => background === null)).toEqual([belief()]);
    expect(belief().brokenBy).toBe('burn-through');
  });

  test('is nobody’s enemy, even to a captain who attacks the silent', () => {
    const shotsAt = (deception) => {
      const guard = ally(
        { x: 5, y: 0 },
        { gun: weapon({ damage: 1 }), sight: gear('targeting', SURE) },
        { course: 0, doctrine: { temperament: 'sentry', roe: 'free' } },
      );
      const temperaments = {
        sentry: { character: 'Stern.', leastOdds: 0, standOff: 1, pingSeconds: 9, presumesHostile: true },
      };
      const { run, item } = watch({
        areas: [belt()],
        temperaments,
        contacts: [lurker({}, { deception }), guard],
      });
      run(2);
      return item('gun', 'ally').uses;
    };
    expect(shotsAt(AS_ROCK)).toBe(0);
    expect(shotsAt(null)).toBeGreaterThan(0);
  });

  test('is not the only rock on a radar', () => {
    const items = { radar: gear('sensor', { domains: ['ship'], reachNm: 100 }) };
    const { tracks } = play({ suns: [], areas: [belt()], items, contacts: [lurker()] }).picture();
    expect(tracks).toMatchObject(Array(4).fill({ status: 'held', displayedClass: 'clutter' }));
  });

  test('is not the only still rock that faces its own way', () => {
    const { tracks } = play({ areas: [belt()], contacts: [lurker()] }).picture();
    expect(new Set(tracks.map(({ course }) => course)).size).toBe(4);
  });
});

describe('a body', () => {
  const storedIn = ({ plant }) =>
    plant.cellsK.reduce((total, cellK, cell) => total + (cellK - 280) * plant.layout.masses[cell], 0);

  test.each([
    [10, 9000],
    [1, 3000],
  ])('from a ship %i K above rest, it takes %i of her heat, and none is lost', (byK, taken) => {
    const { ship, order, bodies } = watch({ items: { tube: launcher({ carries: 9000 }) } });
    warmBy(ship.plant, byK);
    order('deploy');
    const [body] = bodies();
    expect(storedIn(ship)).toBeCloseTo(3000 * byK - taken);
    expect(storedIn(body)).toBeCloseTo(taken);
    expect(temperatureOf(body.plant, body.items[0])).toBeCloseTo(280 + taken / 100);
  });

  test('they go to starboard and to port by turns, on top of her own way', () => {
    const { order, bodies, ship, run } = watch({
      items: { tube: launcher(), thruster },
      ownship: { speed: 720, course: 0 },
    });
    order('deploy');
    order('deploy');
    run(10);
    expect(bodies().map(({ x }) => x)).toEqual([expect.closeTo(1.02), expect.closeTo(-1.01)]);
    for (const { y } of bodies()) expect(y).toBeCloseTo(ship.y);
  });

  test('one that is not thrown, from a ship at rest, lies where she was', () => {
    const { order, bodies } = watch({ items: { tube: launcher({ launchKt: 0 }) } });
    order('deploy', {}, 1);
    expect(bodies()).toMatchObject([{ x: 0, y: 0, speedKt: 0 }]);
  });

  test('it keeps the story that its parent had when it left her', () => {
    const { world, entity, tell, run, bodies, trackOn } = watch({ contacts: [liar({ tube: launcher() })] });
    deploy(world, entity('liar'), null);
    tell(null);
    run(2);
    expect(trackOn(bodies()[0])).toMatchObject({ type: 'hauler', name: 'MULE', seenThrough: false });
  });

  test('the body of a rock is a rock, and no double of her hull', () => {
    const contacts = [liar({ tube: launcher() }, { deception: AS_ROCK })];
    const { world, ship, entity, run, bodies, trackOn } = watch({ areas: [belt()], contacts });
    deploy(world, entity('liar'), null);
    run(1);
    expect(trackOn(bodies()[0]).background).toBe('rock');
    expect(findDoubles(seekersViewOf(world), ship, SEEKER, entity('liar'))).toHaveLength(0);
  });

  test('when it is spent it leaves the world, and is seen only to go dark', () => {
    const game = play({
      contacts: [liar({ tube: launcher({ lifetimeSeconds: 3 }) })],
      nodes: [at(2, { orderContact: { id: 'liar', deploy: true } })],
    });
    run(game, 2.5);
    expect(track(game, 2).status).toBe('held');
    expect(
      run(game, 8)
        .filter((event) => event.track === 2)
        .map(({ type }) => type),
    ).toEqual(['track-lost', 'track-dropped']);
  });

  test('neither its ship nor her allies keep a track on it', () => {
    const { order, tracks, bodies, trackOn } = watch({
      items: { tube: launcher() },
      contacts: [ally(north(5)), liar({ eye })],
    });
    order('deploy', {}, 2);
    expect(tracks()).toHaveLength(2);
    expect(['ally', 'liar'].map((id) => trackOn(bodies()[0], id)?.status)).toEqual([undefined, 'held']);
  });
});

describe('a missile, offered a double', () => {
  function chase({ designs, seeker, others = [], seed } = {}) {
    const lab = watch(
      {
        designs,
        items: { tube: weapon({ projectile: projectile({ seeker }) }) },
        contacts: [
          liar({ tube: launcher(), vent: gear('vent', { opacity: 1 }) }, { deception: null }),
          ...others,
        ],
      },
      seed,
    );
    const target = lab.entity('liar');
    const fire = (count) => {
      for (let left = count; left > 0; left--)
        fireSalvo(lab.state, {
          shooter: lab.ship,
          item: lab.item('tube'),
          target,
          fix: fixOf(target, lab.state.world.tick),
        });
      lab.run(0.1);
      return [...lab.state.battle.missiles];
    };
    const offer = () => {
      deploy(lab.world, target, null);
      lab.run(0.1);
      return lab.bodies()[0];
    };
    return { ...lab, target, fire, offer };
  }

  test('chooses once, by brightness, and hits what it chose', () => {
    const { offer, fire, run, world } = chase({ designs: { pod: pod({}, { crossSection: 300 }) } });
    const body = offer();
    const missiles = fire(12);
    const taken = () => missiles.map(({ subject }) => subject === body);
    const expected = missiles.map(({ shot }) => diceFor(world.seed, 'double', shot.key + body.key)() < 0.75);
    expect(new Set(expected).size).toBe(2);
    expect(taken()).toEqual(expected);
    run(3);
    expect(taken()).toEqual(expected);
    run(3);
    expect(body.damage.hullHp).toBeLessThan(100);
  });

  test('goes back to the ship when it burns through the double', () => {
    const { offer, fire, run, target } = chase({ seeker: { illumination: 50 } });
    const body = offer();
    const missiles = fire(8);
    run(2);
    expect(missiles.some(({ subject }) => subject === body)).toBe(true);
    run(1.5);
    expect(missiles.every(({ subject }) => subject === target)).toBe(true);
  });

  test('ignores one that is outside the ship’s envelope', () => {
    const { offer, fire } = chase({ designs: { pod: pod({}, { crossSection: 301 }) } });
    offer();
    expect(fire(1)[0].weighed).toHaveLength(0);
  });

  test('sees neither through a cloud', () => {
    const { offer, fire, world, target } = chase({ seeker: { sensitivity: 0.04 } });
    offer();
    const [clear] = fire(1);
    expect([clear.info > 0.1, clear.weighed.length]).toEqual([true, 1]);
    vent(world, target);
    const [, blind] = fire(1);
    expect([blind.info > 0.1, blind.weighed.length]).toEqual([false, 0]);
  });

  test.each([
    ['red', 1],
    ['blue', 0],
  ])('weighs a ship of faction %s that passes for its quarry %i times', (faction, times) => {
    const twin = liar({}, { id: 'twin', pos: { x: 3, y: 50 }, faction, deception: { design: 'liar' } });
    expect(chase({ others: [twin] }).fire(1)[0].weighed).toHaveLength(times);
  });
});

describe('at sea', () => {
  test('the cruiser has four decoys, and must wait between them', () => {
    const game = open({});
    const answers = Array.from({ length: 5 }, () => {
      const first = give(game, 'deploy');
      run(game, 1);
      const second = give(game, 'deploy');
      run(game, 30);
      return [first.why, second.why];
    });
    expect(answers).toEqual([
      ...Array(3).fill([undefined, 'not-ready']),
      [undefined, 'none-left'],
      ['none-left', 'none-left'],
    ]);
    expect(game.picture().tracks).toEqual([]);
  });

  test('a decoy draws some missiles off her, and not all', () => {
    const mission = load({ contacts: [raider('raider', { pos: north(8) })] });
    const chosen = seeds(8).map((seed) => {
      const state = createState(mission, seed, undefined);
      deploy(state.world, state.player.ship, null);
      while (!state.battle.missiles[0]?.weighed.length && state.world.tick < 600) tickGame(state);
      return state.battle.missiles[0].subject.truth.type ?? 'cruiser';
    });
    expect(new Set(chosen)).toEqual(new Set(['decoy', 'cruiser']));
  });

  const gunboat = (fields) => hostile('gunboat', { carries: ['jammer', 'decoys'], course: 180, ...fields });

  test('a contact’s jammer, once switched on, leaves the radar with only a bearing on her', () => {
    const game = open({
      contacts: [gunboat({ pos: north(25) })],
      nodes: [
        at(3, { orderContact: { id: 'gunboat', on: ['jammer'] } }),
        at(9, { orderContact: { id: 'gunboat', off: ['jammer'] } }),
      ],
    });
    expect(track(game).status).toBe('held');
    expect(ofType(run(game, 7), 'jammed')).toHaveLength(1);
    expect(track(game)).toMatchObject({ status: 'stale', aggressor: true, strobe: { bearing: 0 } });
    run(game, 5);
    expect(track(game).status).toBe('held');
  });

  test.each([
    [8, 'burn-through'],
    [12, null],
  ])('a contact’s decoy is a second track like hers, and a paint from %i nm gives %s', (nm, brokenBy) => {
    const game = open({
      contacts: [gunboat({ pos: north(nm) })],
      nodes: [at(1, { orderContact: { id: 'gunboat', deploy: true } })],
    });
    run(game, 3);
    expect(track(game, 2)).toMatchObject({ status: 'held', size: track(game).size, symbol: 'surface' });
    give(game, 'illuminate', { track: 2 });
    run(game, 3);
    expect(track(game, 2).brokenBy).toBe(brokenBy);
  });
});
