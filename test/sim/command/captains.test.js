import { describe, expect, test } from 'vitest';
import { createState, distanceNm, isInArc, tickGame } from '../../support/engine.js';
import { gear } from '../../support/lab.js';
import { foe, hulk, offBow, onRange, SURE, weapon } from '../../support/range.js';
import { at, contact, heardAt, load, watchFor } from '../../support/scene.js';

const drive = gear('thruster', { thrust: 1e6, plume: 0, topSpeedKt: 3000 });

describe('keep in arc', () => {
  const slow = { speed: 100 };

  test.each([0, 90, 180, 270])('it closes, and shows the target a mount that is turned %d°', (rotation) => {
    const target = { ...slow, pos: offBow(150, 40) };
    const range = onRange({ arm: { rotation, reachNm: 30 }, items: { drive }, target });
    expect(range.engage().ok).toBe(false);
    expect(range.order('keepInArc', { track: 1 }).ok).toBe(true);
    for (let left = 90; left > 0 && !range.engage().ok; left--) range.run(1);
    expect(isInArc(range.ship, range.target, rotation, 120)).toBe(true);
    expect(distanceNm(range.ship, range.target)).toBeLessThanOrEqual(30);
  });

  test('inside the least range of the longest weapon, it brings another to bear', () => {
    const rack = weapon({ reachNm: 200, minRangeNm: 50 });
    const range = onRange({
      arm: { rotation: 90, reachNm: 30 },
      items: { drive, rack },
      target: { ...slow, pos: offBow(0, 10) },
    });
    expect(range.engage().ok).toBe(false);
    range.order('keepInArc', { track: 1 });
    range.run(10);
    expect(isInArc(range.ship, range.target, 90, 120)).toBe(true);
  });

  test('a helm order ends it', () => {
    const { order, run, state } = onRange({ items: { drive } });
    order('keepInArc', { track: 1 });
    run(1);
    expect(state.player.command.station).toMatchObject({ kind: 'arc', track: 1 });
    order('setCourse', { course: 10 });
    run(1);
    expect(state.player.command.station).toBeNull();
  });

  test('it is refused with no weapon that could engage', () => {
    expect(onRange({ arm: { killChance: { missile: 1 } } }).order('keepInArc', { track: 1 }).ok).toBe(false);
  });
});

describe('a captain', () => {
  const fit = (arm, sight = SURE) => ({
    gun: weapon({ reachNm: 30, cooldownSeconds: 2, damage: 1, ...arm }),
    eye: gear('imager', { sensitivity: 100 }),
    sight: gear('targeting', sight),
    drive,
  });
  const captained = (items, fields) => ({
    built: hulk(items, { grid: Array(6).fill('#####') }),
    pos: offBow(0, 40),
    behavior: undefined,
    doctrine: { temperament: 'steady', roe: 'free' },
    ...fields,
  });
  const squawk = gear('transponder');
  const rules = { probableFrom: 10 };

  test('closes, turns and fires on an enemy that she has found', () => {
    const { run, harm, item } = onRange({ rules, items: { squawk }, target: captained(fit()) });
    run(90);
    expect(item('gun', 'target').uses).toBeGreaterThan(0);
    expect(harm('ownship')).toBeGreaterThan(0);
  });

  test('holds her fire while the odds are poor', () => {
    const target = captained(fit({ spreadDeg: 170 }, { ...SURE, accuracy: 0.5 }));
    const { run, item } = onRange({ rules, items: { squawk }, target });
    run(60);
    expect(item('gun', 'target').uses).toBe(0);
  });

  test('does the same whatever she has not perceived', () => {
    const history = (items, others) => {
      const { run, state, target, item } = onRange({
        rules,
        items: { squawk, ...items },
        target: captained(fit()),
        others,
      });
      const { helm, command } = state.seats.find(({ ship }) => ship === target);
      return Array.from({ length: 60 }, () => {
        run(1);
        return structuredClone([
          helm,
          command.station,
          command.engagements,
          command.aim,
          item('gun', 'target').uses,
        ]);
      });
    };
    const dark = { built: hulk({}, { crossSection: 0 }), truth: { allegiance: 'friendly', type: 'hulk' } };
    const plain = history({ spare: gear('cargo') }, []);
    expect(plain.at(-1).at(-1)).toBeGreaterThan(0);
    expect(history({ spare: weapon() }, [foe('lurker', offBow(5, 35), dark)])).toEqual(plain);
  });
});

describe('two ships from the space theatre', () => {
  const { theatre } = load({ meta: { theatre: 'space' } });
  const sights = new Set(
    [...theatre.gear.values()].filter(({ kind }) => kind === 'targeting').map(({ maker }) => maker),
  );
  const unaided = [...theatre.makers.keys()].filter((maker) => !sights.has(maker));

  test.each([
    ['as designed', { design: 'corvette' }, undefined, true],
    ['fitted from the catalogue', { hull: 'corvette' }, undefined, true],
    ['unaided', { hull: 'corvette' }, unaided, false],
  ])('fight to an end, %s', (_, outfit, sellers, isAided) => {
    const duellist = (id, allegiance, x, course) =>
      contact(id, {
        domain: 'ship',
        truth: { allegiance, type: 'corvette' },
        pos: { x, y: 2003 },
        course,
        speed: 200,
        doctrine: 'steady',
        ...outfit,
      });
    const contacts = [duellist('blue', 'friendly', 7, 80), duellist('red', 'hostile', 22, 250)];
    const state = createState(load({ meta: { theatre: 'space' }, sellers, contacts }), '1', undefined);
    const ships = contacts.map(({ id }) => state.cast.get(id));
    for (const { design } of ships) expect(design.fit.some(({ kind }) => kind === 'targeting')).toBe(isAided);
    const afloat = () => ships.filter(({ status }) => status !== 'gone');
    while (afloat().length === 2 && !state.narrative.end) tickGame(state);
    expect(afloat().length).toBeLessThan(2);
  });
});

describe('a change of captain', () => {
  const hasFiredBy = (seconds, doctrine, orders) => {
    const raider = contact('raider', {
      domain: 'ship',
      design: 'corvette',
      truth: { allegiance: 'hostile', type: 'corvette' },
      pos: { x: 0, y: 100 },
      sensor: undefined,
      doctrine,
    });
    const game = watchFor(
      { flag: 'sys.hostileAct.raider', is: true },
      {
        meta: { theatre: 'space' },
        contacts: [raider],
        nodes: orders.map((order) => at(30, { orderContact: { id: 'raider', ...order } })),
      },
    );
    return heardAt(game.step(10 * seconds)) !== undefined;
  };

  test('a ship that had none starts to fight', () => {
    expect(hasFiredBy(400, undefined, [])).toBe(false);
    expect(hasFiredBy(400, undefined, [{ doctrine: 'savage' }])).toBe(true);
  });

  test('a ship that is left with none drops her standing orders', () => {
    expect(hasFiredBy(400, 'savage', [])).toBe(true);
    expect(hasFiredBy(400, 'savage', [{ doctrine: null }])).toBe(false);
  });
});
