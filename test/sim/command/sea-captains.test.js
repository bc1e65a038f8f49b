// Captains at sea: how they find the ship, what they do about her, and how they can be beaten.
import { describe, expect, test } from 'vitest';
import { createState, distanceNm, situationOf, submit, tickGame } from '../../support/engine.js';
import { corners, fleet } from '../../support/ocean.js';
import { at, contact, load, north, seeds } from '../../support/scene.js';

const SILENT = { off: ['radar'] };

const foe = (design, temperament, task, { doctrine, ...fields } = {}) =>
  fleet('foe', design, {
    course: 180,
    faction: 'red',
    doctrine: { temperament, task, roe: 'free', ...doctrine },
    ...fields,
  });

const flying = (alt, speed) => ({ domain: 'air', alt, speed });
const DIVED = { domain: 'subsurface', alt: -100, speed: 8 };

const trawler = (id, pos) =>
  fleet(id, 'fishingBoat', {
    pos,
    truth: { allegiance: 'neutral', type: 'trawler' },
    speed: 3,
    behavior: { kind: 'cruise' },
  });

/** The scene laid open. It notes each launch and each second on which a contact's search radar ran. */
function watch(contacts, { meta, ...fields } = {}, seed = '1') {
  const state = createState(
    load({ meta: { theatre: 'ocean', ...meta }, contacts, ...fields }),
    seed,
    undefined,
  );
  const seats = new Map(state.seats.map((seat) => [seat.ship.id, seat]));
  const entity = (id = 'foe') => state.cast.get(id);
  const isRadiating = (id) =>
    entity(id).items.some(({ fitting, on }) => on && fitting.id === 'surfaceSearch');
  const launches = [];
  const logged = new Set();
  const lab = {
    entity,
    launches,
    isRadiating,
    radiatedS: 0,
    inboundNm: () =>
      Math.min(...state.battle.missiles.map(({ body }) => distanceNm(body, entity('ownship')))),
    isHurt: () => situationOf(state, state.player).ship.integrity < 1,
    rangeNm: (id) => distanceNm(entity(id), entity('ownship')),
    belief: (id = 'foe', of = 'ownship') => seats.get(id).observer.bySubject.get(entity(of))?.track,
    decoys: () =>
      entity()
        .items.filter(({ fitting, uses }) => fitting.kind === 'deployer' && uses > 0)
        .map(({ fitting }) => fitting.id),
    order: (name, payload) =>
      expect(submit(state, state.player, { intent: `order:${name}`, payload }, true)).toEqual({ ok: true }),
    /** Runs for that long, or until `isDone`. */
    run(seconds, isDone = () => false) {
      for (let left = seconds; left > 0 && !isDone(); left--) {
        for (let tick = 0; tick < 10; tick++) tickGame(state);
        lab.radiatedS += Number(isRadiating());
        for (const [by, { command, ship }] of seats)
          for (const shot of command.shots.filter((each) => each.isGuided && !logged.has(each))) {
            logged.add(shot);
            const { weapon, runsTo, firedTick } = shot;
            launches.push({
              by,
              weapon,
              isBlind: !!runsTo,
              time: firedTick / 10,
              rangeNm: lab.rangeNm(by),
              altitudeFt: ship.altitudeFt,
            });
          }
      }
      return lab;
    },
  };
  return lab;
}

describe('a frigate', () => {
  const frigate = (temperament, fields) =>
    foe('frigate', temperament, 'patrol', { pos: north(20), ...fields });

  test('under tight rules identifies a radiating ship by ESM, and fires one missile at a time', () => {
    const lab = watch([frigate('steady', { doctrine: { roe: 'tight' } })]).run(120);
    expect(lab.belief()).toMatchObject({ allegiance: 'hostile', seenThrough: false });
    expect(lab.launches).toMatchObject([{ weapon: 'missiles' }]);
  });

  test('leaves a silent stranger alone if she is steady, and fires a salvo at her if she is wary', () => {
    const fired = (temperament) =>
      watch([frigate(temperament)], { ownship: SILENT }).run(120).launches.length;
    expect([fired('steady'), fired('wary')]).toEqual([0, 2]);
  });

  test('sends her helicopter down a bearing, and attacks from over the horizon', () => {
    const lab = watch([frigate('wary', { pos: north(32) })]).run(400);
    expect(lab.launches[0].rangeNm).toBeGreaterThan(28);
    const without = watch([frigate('steady', { pos: north(32) })]).run(400);
    expect(without.launches).toEqual([]);
  });

  test('shoots at a missile, and launches chaff for it and a noisemaker for a torpedo', () => {
    const under = (weapon, nm) => {
      const enemy = contact('ally', { pos: north(20 + nm) });
      const fire = at(1, { orderContact: { id: 'ally', fire: { targetId: 'foe', weapon } } });
      const doctrine = { roe: 'selfDefense' };
      const scene = { ownship: { pos: north(-100) }, nodes: [fire] };
      return watch([frigate('steady', { course: 90, doctrine }), enemy], scene).run(200);
    };
    const [missile, torpedo] = [under('harpoon', 2), under('torpedo', 2)];
    expect(missile.launches[0].weapon).toBe('sam');
    expect([missile.decoys(), torpedo.decoys()]).toEqual([['chaff'], ['noisemaker']]);
  });

  test('fires on a hostile aircraft without chasing it, and spares an airliner', () => {
    const overhead = (design, allegiance) =>
      watch(
        [
          frigate('steady'),
          fleet('air', design, {
            ...flying(9000, 300),
            pos: { x: -30, y: 25 },
            truth: { allegiance, type: design },
            behavior: { kind: 'cruise' },
          }),
        ],
        { ownship: { pos: north(-200) } },
      ).run(400);
    const [raid, civil] = [overhead('strikeAircraft', 'friendly'), overhead('airliner', 'neutral')];
    expect([raid.launches[0].weapon, raid.entity().speedKt, civil.launches]).toEqual(['sam', 0, []]);
  });
});

describe('emission control', () => {
  const battery = (fields) =>
    foe('shoreBattery', 'patient', 'ambush', { domain: 'land', pos: north(28), ...fields });

  test('a shore battery is silent until it hears the ship, takes one look, and launches two', () => {
    const lab = watch([battery()], { ownship: SILENT }).run(300);
    expect([lab.radiatedS, lab.launches]).toEqual([0, []]);
    lab.order('switch', { item: 'radar', on: true });
    lab.run(100);
    expect(lab.launches).toHaveLength(2);
    expect(lab.radiatedS).toBeGreaterThan(0);
    expect(lab.radiatedS).toBeLessThan(20);
  });

  test('a rash boat fires down the bearing of a loud ship, and never radiates', () => {
    const scene = (ownship) =>
      watch([foe('missileBoat', 'rash', 'patrol', { pos: north(26) })], { ownship }).run(60);
    expect(scene({})).toMatchObject({ radiatedS: 0, launches: Array(4).fill({ isBlind: true }) });
    expect(scene(SILENT).launches).toEqual([]);
  });
});

describe('a scout', () => {
  test('that is discreet follows by eye, without a sound or a shot', () => {
    const lab = watch([foe('missileBoat', 'discreet', 'shadow', { pos: north(7), speed: 12 })], {
      ownship: { course: 90, speed: 15 },
    }).run(1500);
    expect([lab.radiatedS, lab.launches, lab.rangeNm()]).toEqual([0, [], expect.closeTo(9, 0)]);
  });

  test.each([
    ['patrolAircraft', 'watchful', flying(8000, 220), 70, 40],
    ['drone', 'discreet', flying(3000, 90), 15, 9],
  ])(
    'a %s finds a silent ship, stands off, and brings down a battery’s fire',
    (design, temperament, flight, fromNm, offNm) => {
      const battery = {
        ...foe('shoreBattery', 'patient', 'ambush', { domain: 'land', pos: north(-40) }),
        id: 'battery',
      };
      const scout = foe(design, temperament, 'shadow', { ...flight, pos: north(fromNm) });
      const scene = { ownship: SILENT };
      expect(watch([{ ...scout, faction: 'green' }, battery], scene).run(1200).launches).toEqual([]);
      const lab = watch([scout, battery], scene);
      expect(lab.run(1200, () => lab.launches.length > 0).launches).toMatchObject([{ by: 'battery' }]);
      const alone = watch([scout], scene).run(2400);
      expect(Math.abs(alone.rangeNm() - offNm)).toBeLessThan(2);
      expect(alone.entity().speedKt).toBeGreaterThan(40);
    },
  );
});

describe('a boat in hiding', () => {
  const boat = (fields) =>
    foe('missileBoat', 'patient', 'hide', { speed: 10, doctrine: { springsNm: 10 }, ...fields });

  test('keeps beside a fisherman', () => {
    const lab = watch([boat({ pos: north(40) }), trawler('fish', { x: 2, y: 42 })]).run(900);
    expect([distanceNm(lab.entity(), lab.entity('fish')), lab.radiatedS]).toEqual([
      expect.closeTo(0.3, 1),
      0,
    ]);
  });

  test('goes behind a headland when she hears the ship, and strikes as the ship comes round it', () => {
    const cape = { id: 'cape', kind: 'coast', points: corners([1, 14], [20, 14], [20, 17], [1, 17]) };
    const lab = watch([boat({ pos: { x: 0, y: 19 } })], { areas: [cape] }).run(600);
    expect([lab.belief('ownship', 'foe').status, lab.entity().speedKt, lab.launches]).toEqual([
      'stale',
      0,
      [],
    ]);
    lab.order('setCourse', { course: 355 });
    lab.order('setSpeed', { speed: 30 });
    lab.run(2400, () => lab.launches.length > 0);
    expect(lab.launches[0].rangeNm).toBeLessThanOrEqual(10);
  });
});

describe('a strike', () => {
  const raid = (fields) =>
    foe('strikeAircraft', 'dashing', 'strike', { ...flying(100, 450), pos: north(70), ...fields });

  test('pops up, comes in under the horizon, launches both missiles, and goes home', () => {
    const lab = watch([raid()]);
    lab.run(200, () => lab.belief()?.status === 'held');
    expect(lab.entity().altitudeFt).toBeGreaterThan(1000);
    lab.run(600, () => lab.launches.length === 2);
    expect(lab.launches).toMatchObject([{ altitudeFt: 100 }, { altitudeFt: 100 }]);
    expect(lab.launches[1].rangeNm).toBeGreaterThan(24.6);
    lab.run(600);
    expect([lab.entity().hasLeft, lab.entity().y]).toEqual([true, expect.closeTo(69, 0)]);
  });

  test('that finds nothing on its route goes to its home with its missiles', () => {
    const doctrine = { waypoints: [north(150)], home: { x: 20, y: 160 } };
    const lab = watch([raid({ pos: north(170), doctrine })]).run(600);
    expect([lab.launches, lab.entity().hasLeft, lab.entity().x]).toEqual([[], true, expect.closeTo(19, 0)]);
  });

  test('can be jammed, so that it has to come much nearer for a range', () => {
    const foundAt = (jams) => {
      const lab = watch([raid()]);
      if (jams) lab.order('jam', { bearing: 0 });
      return lab.run(600, () => lab.belief()?.status === 'held').rangeNm();
    };
    expect(foundAt(true)).toBeLessThan(0.65 * foundAt(false));
  });

  test('can be fooled by a warship that passes for a tanker', () => {
    const liar = contact('liar', {
      pos: { x: 12, y: 30 },
      deception: { profile: 'tanker' },
      sensor: { rcs: 'large' },
    });
    const attacks = (ship) =>
      watch([raid(), ship], { ownship: { pos: north(-200) } }).run(500).launches.length;
    expect([attacks({ ...liar, deception: undefined }), attacks(liar)]).toEqual([2, 0]);
  });

  test('can be decoyed', () => {
    const hits = (usesChaff) =>
      seeds(20).filter((seed) => {
        const lab = watch(
          [raid({ pos: north(35) })],
          { ownship: { course: 90, speed: 15, off: ['ciws'] } },
          seed,
        );
        const isNear = () => lab.inboundNm() < 6;
        lab.run(400, isNear);
        if (usesChaff) lab.order('deploy', { item: 'chaff' });
        return lab.run(60).isHurt();
      }).length;
    expect(hits(true)).toBeLessThan(0.75 * hits(false));
  });
});

describe('a submarine', () => {
  const lurk = (ownship) =>
    watch([foe('dieselSubmarine', 'stealthy', 'ambush', { ...DIVED, course: 200, pos: { x: 2, y: 12 } })], {
      ownship,
    });

  test('creeps below the layer, knows the ship by her sound, fires two and turns away', () => {
    const lab = lurk({ speed: 18 }).run(120);
    expect([lab.entity().altitudeFt, lab.entity().speedKt, lab.launches]).toEqual([-350, 5, []]);
    lab.run(1500, () => lab.launches.length === 2);
    expect(lab.launches[0].rangeNm).toBeLessThan(5);
    expect(lab.run(150).entity().headingY).toBeGreaterThan(0.5);
    expect(lab.launches).toHaveLength(2);
  });

  test('lets a tanker go by', () => {
    const tanker = fleet('tanker', 'tanker', {
      truth: { allegiance: 'neutral', type: 'tanker' },
      pos: north(2),
      course: 0,
      speed: 15,
      behavior: { kind: 'cruise' },
    });
    const lab = watch(
      [foe('dieselSubmarine', 'stealthy', 'ambush', { ...DIVED, pos: { x: 1, y: 9 } }), tanker],
      { ownship: { pos: north(-100) } },
    ).run(1200);
    expect([lab.belief('foe', 'tanker').allegiance, lab.launches]).toEqual(['neutral', []]);
  });
});
