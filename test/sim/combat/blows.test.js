import { describe, expect, test } from 'vitest';
import { destroy, flyMissiles, footprintOf, parry, splash, strike } from '../../support/engine.js';
import { gear, TOOL_LIMITS } from '../../support/lab.js';
import {
  BEACON,
  foe,
  hulk,
  knots,
  moveTo,
  offBow,
  onRange,
  projectile,
  weapon,
  WEAPONS,
} from '../../support/range.js';

const MIDDLE = 12;
const crate = (fields) => gear('cargo', { at: { column: 2, row: 2 }, ...fields });

function struck(items, hull, fields) {
  const range = onRange({ target: { built: hulk(items, hull) }, ...fields });
  const { world, target, ship } = range;
  const hit = (damage, cells = [MIDDLE]) => strike(world, target, cells, damage, parry(target, damage), ship);
  return { ...range, hit, shield: target.plant.shields[0] };
}

describe('armour, gear and hull', () => {
  test('worked example 19: of 100 on armour 30 and an item of 50, the hull takes 20', () => {
    const { hit, harm, item } = struck({ crate: crate() }, { armour: 30 });
    hit(100);
    expect([item('crate', 'target').hp, harm()]).toEqual([0, 20]);
  });

  test('worked example 19: of 90 over nine empty cells of armour 4, the hull takes 54', () => {
    const { hit, harm, target } = struck({}, { armour: 4 });
    hit(90, footprintOf(target.design.hull, MIDDLE, { x: 0, y: 1 }, 1, 0));
    expect(harm()).toBe(54);
  });

  test('armour is used up, cell by cell', () => {
    const { hit, harm } = struck({}, { armour: 30 });
    expect([[20], [20], [20], [20, [0]]].map((blow) => (hit(...blow), harm()))).toEqual([0, 10, 30, 30]);
  });

  test('a scratch harms nothing, but scratches add up against the hull', () => {
    const { hit, harm, item } = struck({ crate: crate() });
    hit(0.1);
    expect(harm()).toBe(0);
    hit(0.16, [MIDDLE, 0]);
    expect(item('crate', 'target').hp).toBe(50);
    expect(harm()).toBeCloseTo(0.16);
  });

  test('a hull that does not spill takes only what falls on it', () => {
    const { hit, harm } = struck({ crate: crate() }, { spills: false });
    hit(200, [MIDDLE, 0]);
    expect(harm()).toBe(100);
  });
});

describe('a shield', () => {
  const screen = (fields) => ({ screen: gear('shield', fields) });

  test('worked example 20: it stops 30 for 60 and 7.5 heat, then breaks, and all of 25 passes', () => {
    const { hit, harm, shield, target } = struck(screen());
    hit(30);
    expect([shield.reserve, harm()]).toEqual([40, 0]);
    expect(target.plant.cellsK.reduce((sum, kelvin) => sum + 100 * (kelvin - 280), 0)).toBeCloseTo(7.5);
    hit(25);
    expect([shield.isBroken, shield.reserve, harm()]).toEqual([true, 0, 25]);
  });

  test('it refills at its own pace, and once broken stops nothing until it is full', () => {
    const { hit, harm, shield, run } = struck(screen());
    hit(50);
    run(3);
    expect(shield.reserve).toBeCloseTo(30);
    hit(20);
    run(19);
    expect(shield.reserve).toBeCloseTo(95);
    hit(1);
    run(1.1);
    hit(1);
    expect(harm()).toBe(21);
  });

  test('stopped by heat, it stops nothing but goes on refilling', () => {
    const { hit, harm, shield, run, target } = struck(screen({ temperatures: TOOL_LIMITS }));
    hit(50);
    target.plant.cellsK.fill(495);
    run(5);
    hit(1);
    expect([shield.reserve, harm()]).toEqual([expect.closeTo(50), 1]);
  });

  test('what it will do is settled at commit, however it refills after', () => {
    const { fire, run, harm, shield } = struck(screen({ refillSeconds: 1e6 }));
    shield.reserve = 50;
    fire();
    run(4.7);
    shield.reserve = 100;
    run(0.3);
    expect([shield.isBroken, harm()]).toEqual([true, 40]);
  });

  test('two hits in the air cannot spend the same reserve', () => {
    const { fire, run, harm } = struck(screen());
    fire(2);
    run(5);
    expect(harm()).toBe(40);
  });

  test('a light hit on the heels of the one that breaks it gets through', () => {
    const items = { light: weapon({ ...WEAPONS.gun, damage: 5 }) };
    const { fire, run, harm, item } = struck(screen({ capacity: 50 }), {}, { items });
    fire();
    run(0.2);
    fire(1, { item: item('light') });
    run(5);
    expect(harm()).toBe(45);
  });

  test('it owes nothing for a hit that never comes', () => {
    const { fire, run, shield, world, ship } = struck(screen());
    fire();
    run(4.7);
    destroy(world, ship, null);
    run(0.1);
    expect(shield).toMatchObject({ reserve: 100, promised: 0 });
  });

  test('it meets a blast as it does a hit', () => {
    const { world, target, ship, harm } = struck(screen());
    const harms = [30, 25].map((damage) => (splash(world, target, { x: 0.6, y: 0.8 }, damage, ship), harm()));
    expect(harms).toEqual([0, expect.closeTo(25)]);
  });
});

describe('an airburst', () => {
  const arm = { ...WEAPONS.gun, blastNm: 3 };

  test('takes no roll, harms all in its radius in full, friends too, and never also hits', () => {
    const friend = { truth: { allegiance: 'friendly', type: 'hulk' } };
    const others = [foe('friend', offBow(0, 102.5), friend), foe('clear', offBow(0, 103.5))];
    const { fire, run, harm } = onRange({ arm, sight: null, others });
    const [{ salvo }] = fire();
    run(4.9);
    expect(harm()).toBe(0);
    run(2);
    expect(['target', 'friend', 'clear'].map((id) => Math.round(harm(id)))).toEqual([40, 40, 0]);
    expect(salvo.hits).toBe(1);
  });

  test('does not harm a ship that has yet to appear', () => {
    const { fire, run, harm } = onRange({ arm, others: [foe('late', offBow(0, 101), { spawnAt: 999 })] });
    fire();
    run(6);
    expect([harm(), harm('late')]).toEqual([expect.closeTo(40), 0]);
  });

  test('does not spare its own ship, and a burst of them shares the damage', () => {
    const burst = { rolls: 2, intervalSeconds: 0.2 };
    const { fire, run, harm, ship } = onRange({ arm: { ...arm, burst }, target: { pos: offBow(-30, 2) } });
    fire();
    run(1);
    expect(harm()).toBeCloseTo(40);
    expect(ship.items.reduce((sum, { hp }) => sum + 50 - (hp ?? 50), harm('ownship'))).toBeCloseTo(40);
  });

  test('is timed to meet a target that runs', () => {
    const slow = { speedKt: knots(1), blastNm: 0.1 };
    const { fire, run, harm } = onRange({ arm: slow, target: { pos: offBow(0, 7.8), course: 40 } });
    fire();
    run(9.9);
    expect(harm()).toBe(0);
    run(0.1);
    expect(harm()).toBeCloseTo(40);
  });

  test('bursts where it was sent, on the side that faces it', () => {
    const dodge = (nm) => {
      const range = onRange({ arm, target: { built: hulk({}, { armour: 100 }), course: 0 } });
      const [{ salvo }] = range.fire();
      moveTo(range.target, { x: range.target.x + nm });
      range.run(6);
      return { hits: salvo.hits, cells: [...range.target.damage.armourLost.keys()] };
    };
    expect(dodge(4)).toEqual({ hits: 0, cells: [] });
    const { cells } = dodge(2);
    expect(cells).toEqual(expect.arrayContaining([0, 1, 10, 11, 20, 21]));
    expect(cells.filter((cell) => cell % 5 > 2)).toEqual([]);
  });
});

describe('a mine', () => {
  const seeker = { reachNm: 6, coneDeg: 360 };
  const arm = { blastNm: 3, projectile: projectile({ speedKt: 0, lifetimeSeconds: 60, seeker }) };

  function laid(fields) {
    const range = onRange({ arm, ...fields });
    const [mine] = range.launch();
    moveTo(range.ship, offBow(180, 50));
    range.run(1);
    return { ...range, mine };
  }

  test('waits where it was laid, and bursts once when its target comes near', () => {
    const { run, harm, target, mine, world } = laid();
    moveTo(target, { ...offBow(0, 3.5), speedKt: 0 });
    run(2);
    expect([harm(), mine.body.x, mine.body.y]).toEqual([0, 30, -20]);
    moveTo(target, offBow(0, 2.5));
    run(2);
    expect(harm()).toBeCloseTo(40);
    expect(world.entities).not.toContain(mine.body);
  });

  test.each([
    ['hostile', 40],
    ['neutral', 0],
  ])('does to another ship that is %s %d damage', (allegiance, damage) => {
    const { run, harm, entity } = laid({
      others: [foe('other', offBow(9, 200), { truth: { allegiance, type: 'hulk' }, ...BEACON })],
    });
    moveTo(entity('other'), offBow(0, 2));
    run(2);
    expect(harm('other')).toBeCloseTo(damage);
  });

  test('does not turn to watch its target', () => {
    const { run, target, mine } = laid();
    const { headingX, headingY } = mine.body;
    moveTo(target, offBow(90, 5));
    run(1);
    expect(mine.body).toMatchObject({ headingX, headingY });
  });

  test('harms a ship at exactly its radius, and is spent, not sunk by its own blast', () => {
    const { run, harm, target, world, battle } = laid();
    moveTo(target, { x: 34, y: -20, speedKt: 0 });
    run(1);
    moveTo(target, { x: 33 });
    flyMissiles(world, battle);
    expect(harm()).toBeCloseTo(40);
    expect(world.happenings.filter(({ type }) => type === 'destroyed')).toMatchObject([{ spent: true }]);
  });

  test('lets pass what it cannot see', () => {
    const { run, harm, target } = laid({ target: { built: hulk({}, { crossSection: 0 }) } });
    moveTo(target, offBow(0, 2));
    run(2);
    expect(harm()).toBe(0);
  });
});
