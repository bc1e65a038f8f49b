import { describe, expect, test } from 'vitest';
import {
  abort,
  courseOf,
  destroy,
  distanceNm,
  fixOf,
  flyMissiles,
  headingOf,
  fireSalvo,
  setDisguise,
  visibilityOf,
} from '../../support/engine.js';
import { gear } from '../../support/lab.js';
import {
  BEACON,
  expectOdds,
  foe,
  hulk,
  knots,
  moveTo,
  offBow,
  onRange,
  projectile,
  SURE,
  weapon,
} from '../../support/range.js';
import { liar, watch } from '../../support/warfare.js';

function launched(figures, { arm, ...fields } = {}) {
  const range = onRange({ arm: { projectile: projectile(figures), ...arm }, ...fields });
  const [missile] = range.launch();
  return { ...range, missile, course: () => courseOf(missile.body.headingX, missile.body.headingY) };
}

const shining = (crossSection, fields) => ({ built: hulk({}, { crossSection }), ...fields });
const sidestep = (target, nm) =>
  moveTo(target, { x: target.x + nm * target.headingX, y: target.y + nm * target.headingY });

test('a missile is an entity of its launcher’s side, which leaves the world when it lands', () => {
  const { missile, world, run, harm, ship } = launched({ plume: 7 }, { target: { pos: offBow(20, 100) } });
  const { body } = missile;
  expect(body).toMatchObject({
    munition: true,
    launchedBy: ship,
    signature: { plume: 7 },
    status: 'present',
    x: 30,
    y: -20,
  });
  expect(body.truth).toEqual({ allegiance: 'friendly', type: 'missile', name: 'MISSILE' });
  run(9.8);
  expect(harm()).toBe(0);
  run(0.5);
  expect(harm()).toBe(40);
  expect(world.entities).not.toContain(body);
});

test('a rammer is its own missile, and is in the world once', () => {
  const built = hulk({ charge: weapon({ projectile: projectile() }) });
  const { launch, item, world, ship, target } = onRange({ target: { built, course: 220 } });
  const ram = {
    shooter: target,
    item: item('charge', 'target'),
    target: ship,
    fix: fixOf(ship, world.tick),
    isRam: true,
    isDirected: true,
  };
  expect(launch(1, ram)[0].body).toBe(target);
  expect(world.entities.filter((entity) => entity === target)).toHaveLength(1);
});

describe('a seeker', () => {
  test('that never locks still meets a target that holds her course', () => {
    const { run, harm } = launched({ seeker: { sensitivity: 1e-6 } });
    run(11);
    expect(harm()).toBe(40);
  });

  test('reads light as an imager does, twice a second', () => {
    const { missile, run, target } = launched({}, { target: shining(20) });
    run(0.1);
    const first = missile.info;
    expect(first).toBeCloseTo(0.4, 2);
    run(0.4);
    expect(missile.info).toBe(first);
    run(0.1);
    expect(missile.info).toBeCloseTo((2 * 20) / (distanceNm(missile.body, target) + 1), 2);
  });

  test.each([
    ['locked, follows a target that moves aside', {}, 1000, 40],
    ['too dim to lock, flies to where the target should have been', {}, 0.1, 0],
    ['sees nothing outside its cone', { coneDeg: 10 }, 1000, 0],
    ['sees nothing beyond its reach', { reachNm: 15 }, 1000, 0],
  ])('%s', (_, seeker, light, damage) => {
    const { run, target, harm } = launched({ seeker, lifetimeSeconds: 11 }, { target: shining(light) });
    sidestep(target, 20);
    run(20);
    expect(harm()).toBe(damage);
  });

  test('is blinded by a cloud, and flies on to where it last saw its subject going', () => {
    const { run, world, target, missile, harm } = launched({}, { target: shining(20) });
    run(1);
    world.clouds.push({ start: fixOf(target, world.tick), endTick: 1e9, radiusNm: 40, opacity: 1 });
    run(1);
    expect(missile.info).toBeCloseTo(0);
    sidestep(target, 5);
    run(20);
    expect(harm()).toBe(0);
  });

  describe('that has lost its subject', () => {
    const side = (allegiance) => ({ truth: { allegiance, type: 'hulk' }, ...BEACON });
    const kill = ({ world, target }) => destroy(world, target, null);

    function subjectAfter(lose, others, { seeker, ...fields } = {}) {
      const range = launched({ seeker }, { others, ...fields });
      range.run(1);
      lose(range);
      range.run(0.6);
      return range.missile.body.status === 'gone' ? null : range.missile.subject.id;
    }
    const crowd = [
      foe('dim', offBow(-10, 100), shining(100, BEACON)),
      foe('bright', offBow(10, 100), shining(300, BEACON)),
      foe('friend', offBow(5, 100), side('friendly')),
      foe('neutral', offBow(-5, 100), side('neutral')),
      foe('aside', offBow(50, 100), BEACON),
    ];

    test.each([
      ['dies', kill],
      ['leaves the cone', ({ target }) => moveTo(target, offBow(90, 100))],
    ])('takes the brightest enemy in view when it %s', (_, lose) => {
      expect(subjectAfter(lose, crowd)).toBe('bright');
    });

    test('stays with a subject that is still in its cone', () => {
      expect(subjectAfter(() => {}, crowd, { target: shining(20) })).toBe('target');
    });

    test('believes a disguise, and ends if it finds nobody', () => {
      expect(
        subjectAfter(kill, [
          foe('liar', offBow(5, 100), { deception: { allegiance: 'neutral' }, ...BEACON }),
        ]),
      ).toBeNull();
    });

    test.each(['hostile', 'neutral', 'friendly'])('cannot tell that a silent ship is %s', (allegiance) => {
      const silent = [foe('silent', offBow(5, 100), { truth: { allegiance, type: 'hulk' } })];
      expect(subjectAfter(kill, silent)).toBeNull();
      expect(subjectAfter(kill, silent, { seeker: { takesSilent: true } })).toBe('silent');
    });

    test('flies on if it did not see it die', () => {
      expect(subjectAfter(kill, [], { target: shining(0.1) })).toBe('target');
    });

    test('does not lock on, or roll against, the place where it died unseen', () => {
      const range = launched({}, { target: shining(4) });
      range.run(0.1);
      kill(range);
      range.run(11);
      expect(range.missile).toMatchObject({ info: 0, shot: { result: null }, body: { status: 'present' } });
    });

    test('ends at once if it saw it die, and reports no miss', () => {
      const range = launched();
      range.run(0.2);
      kill(range);
      range.run(0.1);
      expect([range.missile.body.status, range.told('shot-landed')]).toEqual(['gone', []]);
    });

    test.each([
      ['blue', 'gone'],
      ['red', 'present'],
    ])('from a blue ship, with only a silent %s one in view, is %s', (faction, status) => {
      const range = onRange({
        arm: { projectile: projectile({ seeker: { takesSilent: true } }) },
        others: [foe('silent', offBow(5, 100), { faction })],
      });
      range.ship.faction = 'blue';
      const [{ body }] = range.launch();
      range.run(0.2);
      kill(range);
      range.run(0.1);
      expect(body.status).toBe(status);
    });

    test('hits the new one about its centre', () => {
      const built = hulk({ mast: gear('cargo') });
      const range = onRange({ arm: { projectile: projectile() }, target: { built }, others: [crowd[1]] });
      const missiles = range.launch(12, { aimed: range.item('mast', 'target') });
      kill(range);
      range.run(12);
      expect(range.harm('bright')).toBe(12 * 40);
      expect(missiles.filter(({ shot }) => shot.result.cell === 12).length).toBeGreaterThan(4);
    });
  });
});

describe('a seeker with a double in view', () => {
  function fooled(upset = () => {}) {
    const twin = (id, x) => liar({}, { id, pos: { x, y: 50 }, deception: { design: 'liar' } });
    const lab = watch({
      items: { tube: weapon({ projectile: projectile() }) },
      // The far one keeps a lie in the world once the near one has dropped hers.
      contacts: [liar({}, { deception: null }), twin('twin', 3), twin('far', 900)],
    });
    const { state, ship, item, entity, run } = lab;
    const target = entity('liar');
    for (let left = 12; left > 0; left--)
      fireSalvo(state, { shooter: ship, item: item('tube'), target, fix: fixOf(target, state.world.tick) });
    upset(lab);
    run(0.1);
    return { ...lab, drawn: state.battle.missiles.filter(({ subject }) => subject === entity('twin')) };
  }
  const sink = ({ world, entity }) => destroy(world, entity('liar'), null);

  test('always takes it if the quarry is gone', () => {
    expect(fooled().drawn.length).toBeLessThan(12);
    expect(fooled(sink).drawn).toHaveLength(12);
  });

  test.each([
    ['is in view', 'liar', () => {}],
    ['is gone', 'twin', sink],
    ['has left the cone', 'twin', ({ entity }) => moveTo(entity('liar'), { x: -90 })],
  ])('and then unmasked, when the quarry %s, goes for the %s', (_, subject, upset) => {
    const lab = fooled();
    setDisguise(lab.world, lab.entity('twin'), null);
    upset(lab);
    lab.run(0.6);
    expect(new Set(lab.drawn.map((missile) => missile.subject.id))).toEqual(new Set([subject]));
  });
});

describe('steering', () => {
  const LATERAL = knots(1);

  function turning(figures) {
    const range = launched({ lateralKtPerS: LATERAL, cognition: 0.4, ...figures });
    const before = range.course();
    sidestep(range.target, 40);
    return { ...range, turnedRad: () => ((range.course() - before) * Math.PI) / 180 };
  }

  test('it turns no harder than its lateral limit, and a dull one wastes fuel', () => {
    const { run, turnedRad, missile } = turning({ fuelKt: 9000 });
    run(1);
    expect(turnedRad()).toBeCloseTo(0.1, 4);
    expect(missile.fuelKt).toBeCloseTo(9000 - 1.6 * LATERAL, 3);
  });

  test('it keeps some fuel for the last moment, and coasts on that', () => {
    const { run, turnedRad, missile } = turning({ fuelKt: 2000 });
    run(3);
    const reserve = 0.4 * LATERAL * 0.5;
    expect(missile.fuelKt).toBeCloseTo(reserve, 3);
    expect(turnedRad()).toBeCloseTo((2000 - reserve) / 1.6 / knots(10), 4);
  });

  test('it spends what it can spare without delay', () => {
    const reserve = 0.4 * LATERAL * 0.5;
    const { run, missile } = turning({ fuelKt: reserve + 160 });
    run(0.1);
    expect(missile.fuelKt).toBeCloseTo(reserve, 3);
  });

  test('it holds its course once it is rolled', () => {
    const { run, missile, target, course } = launched();
    while (missile.shot.result === null) run(0.1);
    const before = course();
    sidestep(target, 2);
    run(0.2);
    expect(course()).toBe(before);
  });

  test('the crew is told when it falls short', () => {
    const { engage, run, told } = onRange({ arm: { projectile: projectile({ lifetimeSeconds: 1 }) } });
    engage();
    run(2);
    expect(told('shot-landed')).toMatchObject([{ hit: false }]);
  });

  test('it misses when its lifetime is up', () => {
    const { run, missile, harm, battle } = launched({ lifetimeSeconds: 5 });
    run(5);
    expect(missile.body.status).toBe('present');
    run(0.1);
    expect([missile.body.status, missile.shot.salvo.inFlight, harm(), battle.missiles]).toEqual([
      'gone',
      0,
      0,
      [],
    ]);
  });
});

describe('the roll', () => {
  /** Missiles that are too short of fuel to turn, `seconds` from passing that far from their target. */
  function passing({ missNm, seconds = 0.4, fuelKt = 0, sensitivity = 0.001 }) {
    const figures = { cognition: 0.9, fuelKt, seeker: { sensitivity } };
    const range = onRange({
      arm: { killChance: { ship: 0.9 }, damage: 1, projectile: projectile(figures) },
      sight: { ...SURE, accuracy: 0.4, precision: 1 },
      target: { course: 0 },
    });
    const { world, battle, target } = range;
    const missiles = range.launch(150);
    const from = { x: target.x + missNm, y: target.y - 9.9 * seconds };
    for (const { body } of missiles) moveTo(body, { ...from, headingX: 0, headingY: 1 });
    const reading = (2 * visibilityOf(target) * sensitivity) / distanceNm(from, target);
    flyMissiles(world, battle);
    return {
      ...range,
      shots: missiles.map(({ shot }) => shot),
      locked: (0.9 * 0.98181 * (reading - 0.1)) / 0.9,
    };
  }

  test('it is made half a second before the closest approach', () => {
    expect(passing({ missNm: 0, seconds: 0.51 }).shots[0].result).toBeNull();
    expect(passing({ missNm: 0, seconds: 0.49 }).shots[0].result).not.toBeNull();
  });

  test('it is made as early against a target that comes head on', () => {
    const { missile, target, world, battle } = launched();
    moveTo(target, { headingX: 0, headingY: -1, speedKt: knots(5) });
    moveTo(missile.body, { x: target.x, y: target.y - 15 * 0.49, headingX: 0, headingY: 1 });
    flyMissiles(world, battle);
    expect(missile.shot.result).not.toBeNull();
  });

  test('it is not spent on a pass that is far too wide', () => {
    expect(passing({ missNm: 20 }).shots[0].result).toBeNull();
  });

  test('locked, it goes by the seeker’s reading and not by the launcher', () => {
    const { world, shots, locked } = passing({ missNm: 0.05 });
    expectOdds(world, shots, locked);
  });

  test.each([
    ['with fuel to burn all the way', 4.4, 0.9 * 0.5 * 10 * 0.4 ** 2],
    ['with fuel for part of it', 2, 0.9 * (2 * 0.4 - 2 ** 2 / (2 * 10))],
  ])('a near miss counts against what it could still correct, %s', (_, fuel, tolerance) => {
    const { world, shots, locked } = passing({ missNm: 0.4, fuelKt: knots(fuel), sensitivity: 0.0018 });
    expectOdds(world, shots, locked * (1 - 0.3 / tolerance));
  });

  test.each([
    [0.05, 0.9 * 0.4 * 0.98181],
    [0.15, 0],
  ])('blind and passing at %d, it has the launcher’s odds or none', (missNm, chance) => {
    const { world, shots } = passing({ missNm, fuelKt: knots(4), sensitivity: 1e-6 });
    expectOdds(world, shots, chance);
  });
});

describe('in flight', () => {
  test('it outlives its shooter', () => {
    const { entity, fire, item, world, run, ship, target, harm } = onRange({
      others: [
        foe('other', offBow(30, 50), {
          built: hulk({ rack: weapon({ projectile: projectile() }), sight: gear('targeting', SURE) }),
        }),
      ],
    });
    const heading = headingOf(10);
    moveTo(entity('other'), { headingX: heading.x, headingY: heading.y });
    fire(1, { shooter: entity('other'), item: item('rack', 'other'), isDirected: true });
    destroy(world, entity('other'), ship);
    run(10);
    expect([target.status, harm()]).toEqual(['present', 40]);
  });

  test.each([
    ['it', ({ missile }) => missile.body],
    ['its subject', ({ target }) => target],
  ])('once committed, it does nothing if %s is destroyed', (_, victim) => {
    const range = launched({}, { target: { built: hulk({ screen: gear('shield') }) } });
    while (range.missile.shot.result === null) range.run(0.1);
    destroy(range.world, victim(range), null);
    range.run(1);
    expect(range.target.plant.shields[0]).toMatchObject({ reserve: 100, promised: 0 });
    expect(range.missile.shot.salvo).toMatchObject({ hits: 0, inFlight: 0 });
  });

  test.each([
    [1, 0],
    [0, 40],
  ])('point defence with a kill chance of %d lets %d damage through', (chance, damage) => {
    const guard = weapon({
      killChance: { missile: chance },
      reachNm: 30,
      pointDefence: true,
      engagesMunitions: true,
    });
    const built = hulk({ guard, eye: gear('imager'), sight: gear('targeting', SURE) });
    const { run, target, item } = launched({ plume: 500 }, { target: { built, course: 220 } });
    run(12);
    expect(item('guard', 'target').uses).toBe(1);
    expect(target.items.reduce((sum, { hp }) => sum + 50 - (hp ?? 50), 1000 - target.damage.hullHp)).toBe(
      damage,
    );
  });

  test('an abort ends that shot, and nobody else’s', () => {
    const { engage, order, run, harm, battle, world, target } = onRange({
      arm: { projectile: projectile() },
    });
    for (let left = 2; left > 0; left--) (engage(), run(1));
    const bodies = battle.missiles.map(({ body }) => body);
    abort(world, battle, target, 2);
    expect(order('abort', { id: 1 }).ok).toBe(true);
    run(0.1);
    expect(bodies.map(({ status }) => status)).toEqual(['gone', 'present']);
    run(12);
    expect(harm()).toBe(40);
  });

  test('an abort is no kill, and lets another ripple run on', () => {
    const arm = { projectile: projectile(), burst: { rolls: 3, intervalSeconds: 2 } };
    const { fire, world, battle, ship } = onRange({ arm });
    const shots = [1, 2].flatMap((serial) => fire(1, { serial }));
    abort(world, battle, ship, 1);
    expect(shots.map(({ salvo }) => salvo.toFire)).toEqual([0, 2]);
    expect(world.happenings.at(-1)).toMatchObject({ type: 'destroyed', spent: true });
  });

  test('an abort stops the rest of a ripple, even if all that have left are shot down', () => {
    const arm = { projectile: projectile(), burst: { rolls: 3, intervalSeconds: 2 } };
    const { engage, order, run, harm, battle, world } = onRange({ arm });
    engage();
    run(0.5);
    destroy(world, battle.missiles[0].body, null);
    run(0.5);
    expect(order('abort', { id: 1 }).ok).toBe(true);
    run(16);
    expect(harm()).toBe(0);
  });
});
