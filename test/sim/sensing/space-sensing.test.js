import { describe, expect, test } from 'vitest';
import { damageZone } from '../../support/engine.js';
import {
  answering,
  craft,
  DAYLIGHT,
  gear,
  inLab,
  INSULATED,
  launch,
  openUp,
  plantOf,
  vessel,
} from '../../support/lab.js';
import {
  at,
  give,
  heardAt,
  north,
  ofType,
  release,
  run,
  timesOf,
  track,
  watchFor,
} from '../../support/scene.js';

const [eye, radar, director] = ['imager', 'pinger', 'director'].map((kind) => gear(kind));

/** Nothing shines but what is told to. */
const night = (items, contacts, fields) => ({ own: vessel(items), rules: INSULATED, contacts, ...fields });

/** Every hull shines by its cross-section, which is 1 unless it is a lamp's. A plain imager tracks 1 from 20 nm. */
const day = (items, contacts, fields) => night(items, contacts, { suns: DAYLIGHT, ...fields });

const lamp = (pos, items, fields) => craft('lamp', vessel(items, { crossSection: 100 }), pos, fields);
const rock = (pos, hull, id = 'rock') => craft(id, vessel({}, hull), pos);
const picket = (nm, items, fields) => craft('picket', vessel(items), north(nm), fields);
const pinging = (nm, figures, fields) =>
  picket(nm, { radar: gear('pinger', figures) }, { pingSeconds: 600, ...fields });
const tell = (seconds, id, orders) => at(seconds, { orderContact: { id, ...orders } });
const stepping = (stepSeconds) => ({ rules: { ...INSULATED, stepSeconds } });

function after(seconds, fields) {
  const game = launch(fields);
  run(game, seconds);
  return game;
}

function settled(items, pos) {
  const { info, run } = openUp(day(items, [lamp(pos)], stepping(5)));
  run(40);
  return info('lamp');
}

describe('imagers', () => {
  test('the best one counts', () => {
    expect(settled({ eye, poor: gear('imager', { sensitivity: 0.1 }) }, north(400))).toBeCloseTo(0.5, 4);
  });

  test('a starved one sees less', () => {
    const hungry = gear('imager', { power: 200, sensitivity: answering('power', 1) });
    expect(settled({ hungry, pile: gear('reactor') }, north(400))).toBeCloseTo(0.25, 4);
  });

  test.each([
    [0, north(400), 0.5],
    [0, { x: 400, y: 0 }, 0.3],
    [0, north(-400), 0.1],
    [90, { x: 400, y: 0 }, 0.5],
    [270, { x: 400, y: 0 }, 0.1],
  ])('one that is aimed %i° from the bow sees %j at %d', (rotation, pos, info) => {
    expect(settled({ scope: gear('imager', { astern: 0.2, rotation }) }, pos)).toBeCloseTo(info, 4);
  });

  test('a ship’s own cloud hides her, and blinds her too', () => {
    const game = after(
      20,
      day({ eye, vent: gear('vent', { opacity: 1, lifetimeSeconds: 100 }) }, [lamp(north(400))]),
    );
    give(game, 'vent');
    expect(timesOf(run(game, 10), 'track-lost')).toHaveLength(1);
    expect(timesOf(run(game, 20), 'track-new')).toHaveLength(1);
  });
});

describe('a contact', () => {
  test.each([
    [2100, undefined],
    [1900, ['detected', 'tracked']],
    [260, ['detected', 'tracked']],
    [240, ['detected', 'tracked', 'identified']],
  ])('that shines 100 from %i nm is %j', (nm, levels) => {
    expect(track(after(20, day({ eye }, [lamp(north(nm))])))?.levels).toEqual(levels);
  });

  test('fades, is lost, is dropped when bearing memory runs out, and comes back under a new number', () => {
    const game = after(40, day({ eye }, [lamp(north(400))]));
    give(game, 'select', { track: 1 });
    give(game, 'switch', { item: 'eye', on: false });
    // From 0.5 to 0.1 takes 2·ln 5 = 3.22 s.
    expect(ofType(run(game, 20), 'track-lost', 'track-dropped').map(({ time }) => time)).toEqual([
      43.3, 49.3,
    ]);
    expect(game.picture()).toMatchObject({ tracks: [], selected: null });
    give(game, 'switch', { item: 'eye', on: true });
    expect(ofType(run(game, 1), 'track-new')).toMatchObject([{ track: 2 }]);
  });

  test('keeps her number if she is regained in time', () => {
    const game = after(40, day({ eye }, [lamp(north(400))]));
    give(game, 'switch', { item: 'eye', on: false });
    run(game, 8);
    give(game, 'switch', { item: 'eye', on: true });
    run(game, 10);
    expect(game.picture().tracks).toMatchObject([{ number: 1, status: 'held' }]);
  });

  test('that coasts is unseen, and is seen when she burns', () => {
    const coasting = picket(400, { engine: gear('thruster') }, { speed: 100, behavior: { kind: 'cruise' } });
    const game = after(9, night({ eye }, [coasting], { nodes: [tell(10, 'picket', { speed: 500 })] }));
    expect(track(game)).toBeUndefined();
    run(game, 3);
    expect(track(game)).toMatchObject({
      levels: ['detected', 'tracked', 'classified'],
      reveals: [{ kind: 'thruster', channel: 'plume' }],
    });
  });
});

describe('a ping', () => {
  function pinged(contacts, figures, payload) {
    const game = launch(night({ radar: gear('pinger', figures) }, contacts));
    give(game, 'ping', payload);
    return game;
  }
  const found = (...scene) => ofType(run(pinged(...scene), 3), 'track-new').length;

  test('finds a cold ship as its front passes, and the track then fades', () => {
    const game = pinged([rock(north(149))]);
    // The front is at 300·√(t / 2).
    expect(timesOf(run(game, 0.5), 'track-new')).toEqual([0.5]);
    expect(plantOf(game).sweep.range).toBeCloseTo(150);
    expect(timesOf(run(game, 5), 'track-lost')).toHaveLength(1);
    expect(plantOf(game).sweep).toBeNull();
  });

  test.each([
    [199, 1, 1],
    [201, 1, 0],
    [201, 2, 1],
    [301, 1000, 0],
  ])('at %i nm, of cross-section %i, finds %i', (nm, crossSection, count) => {
    expect(found([rock(north(nm), { crossSection })])).toBe(count);
  });

  test.each([
    [{}, 0],
    [{ bearing: 61 }, 1],
    [{ bearing: 59 }, 0],
    [{ bearing: 119 }, 1],
  ])('with a beam of 60°, sent %j, finds %i due east', (payload, count) => {
    expect(found([rock({ x: 100, y: 0 })], { beamDeg: 60 }, payload)).toBe(count);
  });

  test('can be sent down a contact’s bearing', () => {
    const game = after(2, night({ radar: gear('pinger', { beamDeg: 10 }) }, [pinging(-100)]));
    expect(track(game).status).toBe('bearing');
    give(game, 'ping', { track: 1 });
    run(game, 1);
    expect(track(game)).toMatchObject({ status: 'held', range: 100 });
  });

  test('must wait out its sweep and its cooldown', () => {
    const game = pinged([]);
    expect(give(game, 'ping').why).toBe('under-way');
    run(game, 5);
    expect(give(game, 'ping')).toMatchObject({ why: 'not-ready', readyInS: 1 });
    run(game, 1);
    expect(give(game, 'ping').ok).toBe(true);
  });

  test('warns what it crosses, even through a cloud', () => {
    const game = launch(
      night({ eye, vent: gear('vent', { opacity: 1 }) }, [pinging(149, { interceptFactor: 100 })]),
    );
    give(game, 'vent');
    expect(ofType(run(game, 1), 'painted')).toMatchObject([{ paint: 'search', time: 0.7 }]);
    expect(track(game)).toMatchObject({
      bearing: 0,
      range: null,
      paint: { kind: 'search', strength: 0, name: 'pinger' },
    });
  });

  test.each([
    ['an ally', 'blue', {}, 1],
    ['a stranger', 'red', {}, 0],
    ['an ally whose pinger is off', 'blue', { off: ['radar'] }, 0],
  ])('comes back to %s: %i', (_, faction, ownship, count) => {
    const contacts = [pinging(200, {}, { faction }), rock(north(100))];
    const game = after(1, night({ radar }, contacts, { ownship: { faction: 'blue', ...ownship } }));
    expect(game.picture().tracks.filter(({ range }) => range === 100)).toHaveLength(count);
    expect(plantOf(game).sweep).toBeNull();
  });

  test('is not kept for an ally who has yet to arrive', () => {
    const late = craft('late', vessel({ radar }), north(0), { faction: 'blue', spawnAt: 30 });
    const { run, tracks } = openUp(
      night({}, [pinging(200, {}, { faction: 'blue' }), rock(north(100)), late]),
    );
    run(31);
    expect(tracks('late')).toEqual([]);
  });
});

describe('hearing', () => {
  // Her beam points east, so the ship is never painted.
  const sideways = (nm, figures) => pinging(nm, { beamDeg: 10, ...figures });

  test.each([
    [{ eye }, 300, {}, true],
    [{ eye }, 301, {}, false],
    [{ eye }, 151, { interceptFactor: 2 }, false],
    [{ ear: gear('listener') }, 900, {}, true],
    [{ ear: gear('listener'), eye }, 901, {}, false],
    [{ ear: gear('listener', { hearing: 0.5 }), eye }, 300, {}, true],
    [{}, 10, {}, false],
  ])(
    'case %#: a ping of 300 is heard by its reach, its stealth and the best listener',
    (items, nm, figures, isHeard) => {
      expect(track(after(1, night(items, [sideways(nm, figures)]))) !== undefined).toBe(isHeard);
    },
  );

  test('gives a bearing and a class, which can be neither locked nor fired on', () => {
    const game = after(
      1,
      night({ eye, director, gun: gear('weapon') }, [sideways(100)], { nodes: [release('picket')] }),
    );
    expect(track(game)).toMatchObject({
      status: 'bearing',
      levels: ['detected', 'classified'],
      x: null,
      paint: null,
      reveals: [{ kind: 'pinger', channel: 'emission' }],
    });
    for (const name of ['lock', 'engage', 'shadow'])
      expect(give(game, name, { track: 1 }).why).toBe('no-range');
  });

  test('is dulled by a cloud', () => {
    const game = launch(night({ eye, vent: gear('vent') }, [sideways(100)]));
    give(game, 'vent');
    expect(ofType(run(game, 3), 'bearing-new')).toEqual([]);
  });

  test('misses no ping that falls between two steps', () => {
    expect(timesOf(run(launch(night({ eye }, [sideways(100)], stepping(5))), 6), 'bearing-new')).toEqual([5]);
  });

  test('the bearing is frozen at the last act, and is remembered for 6 s', () => {
    const crossing = pinging(10, { beamDeg: 10 }, { speed: 3600, behavior: { kind: 'cruise' } });
    const game = after(3, night({ eye }, [crossing]));
    const { bearing } = track(game);
    run(game, 4);
    expect(track(game).bearing).toBe(bearing);
    // She sweeps from 0.1 s to 2.1 s, and is dropped 6 s after she is last heard.
    expect(timesOf(run(game, 4), 'track-dropped')).toEqual([8.1]);
  });
});

describe('reveals', () => {
  test('a flash between two steps is seen at full strength', () => {
    const behavior = { kind: 'attack', targetId: 'ownship', firesAt: 5000 };
    const gunner = picket(1900, { gun: gear('weapon', { flash: 100 }) }, { behavior });
    expect(track(after(5, night({ eye }, [gunner], stepping(5))))).toMatchObject({
      reveals: [{ channel: 'flash' }],
    });
  });

  test('only an item that is bright enough by itself is revealed', () => {
    // The fins glow about 1.1 and 11, and 5 is needed at 100 nm.
    const fins = {
      dim: gear('radiator', { name: 'Dim', finMass: 1e6 }),
      bright: gear('radiator', { name: 'Bright', emissivity: 50 }),
    };
    expect(track(after(1, day({ eye }, [lamp(north(100), fins)], { rules: {} }))).reveals).toMatchObject([
      { name: 'Bright' },
    ]);
  });

  test.each([
    [100, []],
    [400, ['radiator']],
  ])('a wrecked item that still glows, seen from %i nm, leaves %j', (nm, kinds) => {
    const items = { fin: gear('radiator', { emissivity: 150 }) };
    const { world, entity, run, tracks } = openUp(day({ eye }, [lamp(north(nm), items)], { rules: {} }));
    run(0.2);
    damageZone(world, entity('lamp'), 'fin', 50, null);
    run(2);
    expect(tracks()[0].reveals.map(({ kind }) => kind)).toEqual(kinds);
  });
});

describe('a lock', () => {
  const locking = (figures, contacts = [lamp(north(400))]) => {
    const game = after(
      10,
      day({ eye, director: gear('director', figures), engine: gear('thruster') }, contacts),
    );
    give(game, 'lock', { track: 1 });
    return game;
  };

  test('starts again on a new target, and ends when it is let go', () => {
    const game = locking({}, [lamp(north(400)), rock(north(10))]);
    expect(timesOf(run(game, 3), 'locked')).toEqual([12]);
    expect(give(game, 'lock', { track: 1 }).why).toBe('done');
    give(game, 'lock', { track: 2 });
    run(game, 1);
    expect([track(game, 1).lock, track(game, 2).lock]).toEqual([null, expect.closeTo(0.5)]);
    give(game, 'unlock');
    game.step();
    expect(track(game, 2).lock).toBeNull();
  });

  test('decays while the director does not bear', () => {
    const game = locking({ angleDeg: 30 });
    run(game, 3);
    give(game, 'setCourse', { course: 90 });
    expect(timesOf(run(game, 5), 'lock-lost')).toHaveLength(1);
    const { lock } = track(game);
    run(game, 2);
    expect(lock - track(game).lock).toBeCloseTo(0.2);
  });

  test.each(['eye', 'director'])('is lost with the %s', (item) => {
    const game = locking();
    run(game, 3);
    give(game, 'switch', { item, on: false });
    expect(timesOf(run(game, 5), 'lock-lost')).toHaveLength(1);
    expect(track(game).lock).toBeNull();
  });

  test('is refused beyond the director’s reach', () => {
    expect(give(locking({ reachNm: 399 }), 'lock', { track: 1 })).toMatchObject({ ok: false, rangeNm: 400 });
  });

  test('warns its target once, shows how far it has got, and the warning goes when it does', () => {
    const nodes = [tell(10, 'picket', { lock: 'ownship' }), tell(15, 'picket', { lock: null })];
    const game = launch(day({}, [picket(10, { eye, director })], { nodes }));
    expect(ofType(run(game, 14), 'painted')).toMatchObject([{ paint: 'track' }]);
    expect(track(game).paint).toEqual({ kind: 'track', strength: 1, name: 'director' });
    run(game, 10);
    expect(track(game)).toBeUndefined();
  });

  test('cannot be had by a contact that does not track her target', () => {
    const nodes = [tell(0, 'picket', { lock: 'ownship' })];
    expect(
      ofType(run(launch(day({ eye }, [picket(30, { eye, director })], { nodes })), 20), 'painted'),
    ).toEqual([]);
  });
});

describe('attention', () => {
  const crowd = (faction) =>
    Array.from({ length: 12 }, (_, index) => ({
      ...rock(north(110 + 10 * index), { crossSection: 100 }, `rock-${index}`),
      faction: index === 0 ? faction : undefined,
    }));
  function rangesHeld(by, faction) {
    const rules = { ...INSULATED, sensing: { mostContacts: 4 } };
    const { run, tracks } = openUp(
      day({ eye }, [picket(100, { eye }, { faction }), ...crowd(faction)], { rules }),
    );
    run(20);
    return tracks(by)
      .map(({ fix }) => fix.y)
      .sort((a, b) => a - b);
  }

  test('a contact in a crowd keeps only the nearest, and leaves out her own side', () => {
    expect([110, 120, 130, 140]).toEqual(expect.arrayContaining(rangesHeld('picket')));
    expect(rangesHeld('picket').slice(0, 2)).toEqual([110, 120]);
    expect(rangesHeld('picket', 'red').slice(0, 2)).toEqual([120, 130]);
  });

  test('a contact with a full book takes no more bearings', () => {
    const pingers = crowd().map(({ pos }, index) =>
      craft(`ear-${index}`, vessel({ radar: gear('pinger') }), pos, { pingSeconds: 2 }),
    );
    const heard = (mostContacts) => {
      const { run, tracks } = openUp(
        night({ eye }, [picket(100, { eye }), ...pingers], {
          rules: { ...INSULATED, sensing: { mostContacts } },
        }),
      );
      run(10);
      return tracks('picket').length;
    };
    expect([heard(4), heard(48)]).toEqual([4, 12]);
  });

  describe('in a crowd that is sampled once in several steps', () => {
    /** The picket's info on a faint lamp that appears beside her at 10 s, on each tick for 8 s after. */
    function infosOnLamp(crowdSteps) {
      const rules = { ...INSULATED, sensing: { mostContacts: 6, crowdSteps } };
      const late = { ...rock(north(95), { crossSection: 2 }, 'late'), spawnAt: 10 };
      const { run, info } = openUp(day({ eye }, [picket(100, { eye }), late, ...crowd()], { rules }));
      run(10);
      return Array.from({ length: 80 }, () => (run(0.1), info('late', 'picket')));
    }

    test('info changes only on her own steps, and builds as fast as it otherwise would', () => {
      const [eachStep, paced] = [infosOnLamp(1), infosOnLamp(4)];
      const changes = (infos) => new Set(infos.slice(0, 40)).size;
      expect(changes(eachStep)).toBeGreaterThan(3 * changes(paced));
      expect(eachStep.at(-1)).toBeGreaterThan(0.1);
      expect(paced.at(-1) / eachStep.at(-1)).toBeCloseTo(1, 1);
    });
  });

  test('the player keeps them all', () => {
    expect(rangesHeld('ownship')).toHaveLength(12);
  });
});

describe('a mission', () => {
  const firesAt = (trigger, fields, script) => heardAt(run(watchFor(trigger, inLab(fields), { script }), 20));
  const directing = day({ eye, director: gear('director') }, [lamp(north(20))]);
  const lockAt5 = { at: 5, intent: 'order:lock', payload: { id: 'lamp' } };
  const shutAt5 = [{ at: 5, intent: 'order:radiators', payload: { open: false } }];

  // Info is 1 − e^(−t/2) of its settled value, which is 1 for the lamp at 200 nm and for the ship at 2 nm.
  test.each(
    [
      [{ contactIdentified: 'lamp' }, day({ eye }, [lamp(north(200))]), 3.3],
      [{ contactIdentified: 'lamp' }, day({ eye }, [lamp(north(400))]), undefined],
      [{ seenBy: { id: 'picket' } }, day({}, [picket(2, { eye })]), 0.3],
      [{ seenBy: { id: 'picket', level: 'identified' } }, day({}, [picket(2, { eye })]), 3.3],
      [{ seenBy: { id: 'picket' } }, day({}, [picket(2, { eye }, { off: ['imager'] })]), undefined],
      [{ seenBy: { id: 'picket', of: 'lamp' } }, day({}, [picket(100, { eye }), lamp(north(300))]), 0.3],
      [{ seenBy: { id: 'ownship', of: 'picket', level: 'detected' } }, night({ eye }, [pinging(250)]), 0.1],
      [{ seenBy: { id: 'ownship', of: 'picket' } }, night({ eye }, [pinging(250)]), undefined],
      [{ paintedBy: 'picket' }, night({ eye }, [pinging(149)]), 0.7],
      [{ paintedBy: 'picket' }, night({ eye }, [pinging(149, { beamDeg: 10 })]), undefined],
      [{ contactLocked: 'lamp' }, directing, 5.1, [lockAt5]],
      [{ contactLocked: 'lamp' }, directing, undefined],
      [
        { contactLocked: 'lamp', timeAfter: 11 },
        directing,
        undefined,
        [lockAt5, { at: 10, intent: 'order:unlock' }],
      ],
      [{ temperatureAbove: 285.05 }, night({ eye: gear('imager', { heat: 100 }) }, []), 5.1],
      [{ not: { gearOn: 'radiator' } }, night({ fin: gear('radiator') }, []), 5.1, shutAt5],
    ].map(([trigger, fields, time, script]) => ({ trigger, fields, time, script })),
  )('case %#: $trigger holds at $time', ({ trigger, fields, time, script }) => {
    expect(firesAt(trigger, fields, script)).toBe(time);
  });

  test('switches a contact’s gear on and off', () => {
    const nodes = [tell(5, 'lamp', { on: ['transponder'] }), tell(10, 'lamp', { off: ['beacon'] })];
    const { item, tracks, run } = openUp(
      day({ eye }, [lamp(north(400), { beacon: gear('transponder') }, { off: ['beacon'] })], { nodes }),
    );
    const isAnswered = () => tracks()[0].evidence.find(({ source }) => source === 'transponder').answered;
    run(4);
    expect(isAnswered()).toBe(false);
    run(4);
    expect(isAnswered()).toBe(true);
    run(4);
    expect(item('beacon', 'lamp').on).toBe(false);
  });

  test('starts and stops her pinging', () => {
    const nodes = [tell(5, 'picket', { pingSeconds: 20 }), tell(50, 'picket', { pingSeconds: null })];
    const events = run(launch(night({ eye }, [picket(100, { radar })], { nodes })), 100);
    expect(timesOf(events, 'bearing-new').map(Math.round)).toEqual([5, 25, 45]);
  });

  test.each([
    [400, 1],
    [4000, 0],
  ])('has her vent, and from %i nm the player sees %i cloud', (nm, count) => {
    const game = after(
      6,
      day({ eye }, [lamp(north(nm), { vent: gear('vent') })], { nodes: [tell(5, 'lamp', { vent: true })] }),
    );
    expect(game.picture().clouds).toHaveLength(count);
  });
});

test.each([
  ['in view', []],
  ['out of view', ['eye']],
])('a beacon that has been read keeps its side when it is switched off %s', (_, blinded) => {
  const nodes = [tell(14.5, 'lamp', { off: ['beacon'] })];
  const game = after(10, day({ eye }, [lamp(north(400), { beacon: gear('transponder') })], { nodes }));
  const { evidence } = track(game);
  expect(evidence).toContainEqual(expect.objectContaining({ allegiance: 'friendly' }));
  for (const item of blinded) give(game, 'switch', { item, on: false });
  run(game, 6);
  expect(track(game).evidence).toEqual(evidence);
});
