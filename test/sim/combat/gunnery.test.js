// What every weapon must obey is run as a table, so that none can miss a rule that the others keep.
import { describe, expect, test } from 'vitest';
import { damageZone, destroy, fixOf, flyRounds, switchGear } from '../../support/engine.js';
import { expectChance } from '../../support/chance.js';
import { answering, gear, launch, solid } from '../../support/lab.js';
import {
  expectOdds,
  foe,
  hulk,
  knots,
  moveTo,
  offBow,
  onRange,
  rangeScene,
  SURE,
  weapon,
  WEAPONS,
} from '../../support/range.js';
import { give, run, seeds } from '../../support/scene.js';

const reactor = gear('reactor');
const ROLLS = { gun: 1, burst: 4, beam: 8, missile: 1 };
const warmth = ({ plant }) => plant.cellsK.reduce((sum, kelvin) => sum + 100 * (kelvin - 280), 0);

describe.each(Object.entries(WEAPONS))('a %s', (kind, arm) => {
  const armed = (more, fields) => onRange({ arm: { ...arm, ...more }, ...fields });

  test('does its damage once, in its rolls, and is reported once', () => {
    const { engage, run, harm, told, battle } = armed();
    expect(engage().ok).toBe(true);
    run(0.1);
    const salvo = (battle.missiles[0] ?? battle.rounds[0])?.shot.salvo ?? battle.salvos[0];
    run(12);
    expect(harm()).toBeCloseTo(40);
    expect(salvo).toMatchObject({ fired: ROLLS[kind], hits: ROLLS[kind], toFire: 0, inFlight: 0 });
    expect(told('shot-landed')).toMatchObject([{ track: 1, hit: true }]);
    expect(battle).toEqual({ salvos: [], rounds: [], missiles: [] });
  });

  test('is reported once as a miss when every roll fails', () => {
    const { engage, run, harm, told } = armed({ killChance: { ship: 0 } });
    engage();
    run(14);
    expect(harm()).toBe(0);
    expect(told('shot-landed')).toMatchObject([{ hit: false }]);
  });

  test.each([
    ['out of arc', { rotation: 90 }, 'out-of-arc'],
    ['starved', { power: 10 }, 'no-power'],
    ['short of energy', { shotEnergy: 10 }, 'no-power'],
  ])('holds fire when %s, whoever pulls the trigger', (_, fault, why) => {
    const { engage, fire, world } = armed(fault);
    expect(engage().why).toBe(why);
    expect([...fire(), ...fire(1, { isDirected: true })]).toEqual([]);
    expect(world.happenings.filter(({ type }) => type === 'fired')).toEqual([]);
  });

  test.each([
    ['beyond its reach', { reachNm: 90 }, 'out-of-reach'],
    ['inside its least range', { minRangeNm: 110 }, 'out-of-reach'],
    ['without the lock that it needs', { needsLock: true }, 'no-lock'],
  ])('is refused %s', (_, fault, why) => {
    expect(armed(fault).engage().why).toBe(why);
  });

  test('fires at exactly its reach and its least range, and at any range by state direction', () => {
    const { fire, target } = armed({ reachNm: 100, minRangeNm: 100 });
    const shotsAt = (y, trigger) => (moveTo(target, { x: 30, y, speedKt: 0 }), fire(1, trigger).length);
    expect([shotsAt(80), shotsAt(81), shotsAt(81, { isDirected: true })]).toEqual([1, 0, 1]);
  });

  test('pays its heat, energy and rounds once for the whole pull', () => {
    const costs = { shotHeat: 800, shotEnergy: 40, magazine: 'shells', rounds: 3 };
    const { engage, run, ship } = armed(costs, { items: { bank: gear('capacitor') } });
    ship.plant.capacitors[0].energy = 100;
    engage();
    run(3);
    expect(warmth(ship)).toBeCloseTo(800, 1);
    expect(ship.plant.capacitors[0].energy).toBeCloseTo(60);
    expect(ship.stock.get('shells')).toBe(7);
  });

  test('wears by its rounds', () => {
    const strained = { resilience: 1, rounds: 4, quality: 0 };
    const { engage, run, item } = armed(strained);
    item('mount').performance = 0.5;
    engage();
    run(3);
    expect(item('mount').hp).toBeCloseTo(50 - 4 * 50 * (1 - 0.5 ** 0.01));
  });

  test('flashes, which reveals it', () => {
    const { engage, run, tracks } = armed(
      { flash: 300 },
      { target: { built: hulk({ eye: gear('imager') }) } },
    );
    engage();
    run(0.5);
    expect(tracks('target').flatMap(({ reveals }) => reveals)).toMatchObject([
      { kind: 'weapon', channel: 'flash' },
    ]);
  });

  test('reloads from its last roll', () => {
    const { fire, item, world } = armed({ cooldownSeconds: 5 });
    fire();
    expect(item('mount').readyTick - world.tick).toBe({ gun: 50, burst: 65, beam: 68, missile: 50 }[kind]);
  });

  test.each([
    ['is stopped by a shield that can pay', 100, 0, { reserve: 20, isBroken: false }],
    ['breaks a shield that cannot, and all of it passes', 9, 40, { reserve: 0, isBroken: true }],
  ])('%s', (_, capacity, passes, after) => {
    const shield = gear('shield', { capacity, refillSeconds: 1e6, restoreSeconds: 1e6 });
    const { engage, run, harm, target } = armed(
      {},
      { target: { built: hulk({ shield }, { grid: solid(9, 9) }) } },
    );
    engage();
    run(13);
    expect(harm()).toBeCloseTo(passes);
    expect(target.plant.shields[0]).toMatchObject({
      ...after,
      reserve: expect.closeTo(after.reserve, 1),
      promised: 0,
    });
  });

  test('kills a ship once, and she leaves the world', () => {
    const { fire, run, told, world, target, battle } = armed({}, { target: { hp: 8 } });
    fire(3);
    run(45);
    expect(told('track-destroyed')).toHaveLength(1);
    expect(world.entities).not.toContain(target);
    expect(battle).toEqual({ salvos: [], rounds: [], missiles: [] });
  });
});

describe.each([
  ['burst', 10],
  ['beam', 5],
  ['ripple of missiles', 10],
])('a %s stops after its first roll', (kind, firstRoll) => {
  const arm = WEAPONS[kind] ?? { ...WEAPONS.missile, burst: WEAPONS.burst.burst };
  const director = gear('director', { lockSpeed: 5 });

  test.each([
    ['the target leaves its arc', ({ target }) => moveTo(target, offBow(70, 100))],
    ['the target leaves its reach', ({ target }) => moveTo(target, offBow(0, 106))],
    ['the target comes inside its least range', ({ target }) => moveTo(target, offBow(0, 94))],
    ['its lock is dropped', ({ order }) => order('unlock')],
    ['it is starved', ({ world, ship }) => switchGear(world, ship, 'reactor', false)],
    ['it is wrecked', ({ world, ship }) => damageZone(world, ship, 'mount', 50, null)],
  ])('if %s', (_, upset) => {
    const limits = { power: 10, reachNm: 105, minRangeNm: 95, needsLock: true };
    const range = onRange({ arm: { ...arm, ...limits }, items: { reactor, director } });
    range.order('lock', { track: 1 });
    range.run(3);
    expect(range.engage().ok).toBe(true);
    range.run(0.1);
    const [salvo] = range.battle.salvos;
    upset(range);
    range.run(14);
    expect(salvo).toMatchObject({ fired: 1, toFire: 0, inFlight: 0 });
    expect(range.harm()).toBeLessThanOrEqual(firstRoll);
    expect(range.told('shot-landed')).toHaveLength(1);
  });
});

test('a beam rolls four times a second, each for a quarter of a second’s damage', () => {
  const { engage, run, harm } = onRange({ arm: WEAPONS.beam });
  engage();
  const each = [0.1, 0.3, 0.5, 0.5, 0.5].map((seconds) => (run(seconds), harm()));
  expect(each).toEqual([5, 10, 20, 30, 40]);
});

test('a weapon with no magazine draws on none', () => {
  const { fire, ship } = onRange();
  const before = new Map(ship.stock);
  expect(fire()).toHaveLength(1);
  expect(ship.stock).toEqual(before);
});

test('a burst ends with its ship', () => {
  const { fire, world, ship, run } = onRange({ arm: WEAPONS.burst });
  const [{ salvo }] = fire();
  destroy(world, ship, null);
  world.tick += 5;
  run(0.1);
  expect(salvo).toMatchObject({ fired: 1, toFire: 0 });
});

describe('targeting', () => {
  const UNAIDED = { accuracy: 0.05, resolution: 1, precision: 0.3, trackingNm: 10 };
  const GOOD = { accuracy: 0.7, resolution: 3, precision: 0.8, trackingNm: 30 };

  test('with none, or a wrecked one, she fires on the unaided figures', () => {
    expect(onRange({ sight: null }).fire()[0].targeting).toEqual(UNAIDED);
    const { fire, world, ship } = onRange({ sight: GOOD });
    const [before] = fire();
    damageZone(world, ship, 'sight', 50, null);
    expect([before.targeting, fire()[0].targeting]).toEqual([GOOD, UNAIDED]);
  });

  test('its figures answer to quality, and starving it is no worse than having none', () => {
    const sight = { ...GOOD, quality: 0.5, accuracy: answering('quality', 0.8) };
    expect(onRange({ sight }).fire()[0].factors.accuracy).toBeCloseTo(0.4);
    const starved = { ...GOOD, power: 10, accuracy: answering('power', 0.8) };
    expect(onRange({ sight: starved }).fire()[0].targeting).toEqual({ ...GOOD, accuracy: 0.05 });
  });

  test('a shot goes by its own ship’s hold on the track, unless it is state direction', () => {
    const dim = { built: hulk({}, { crossSection: 20 }) };
    const { fire, info } = onRange({ sight: { ...GOOD, resolution: 1 }, target: dim });
    expect(info('target')).toBeCloseTo(0.4, 1);
    expect(fire()[0].factors.sensor).toBeCloseTo((info('target') - 0.1) / 0.9);
    expect(fire(1, { isDirected: true })[0].factors.sensor).toBe(1);
  });
});

describe('a shot in flight', () => {
  test('worked example 18: it is rolled at 4.5 s and lands at 5 s, and straying 4 in 10 leaves 0.6', () => {
    const { fire, run, target, harm, world } = onRange({
      arm: { speedKt: knots(200), damage: 1 },
      sight: { ...SURE, accuracy: 0.7, trackingNm: 10 },
      target: { pos: offBow(0, 1000) },
    });
    const shots = fire(200);
    run(2);
    moveTo(target, { x: target.x + 4 });
    run(2.4);
    expect(shots[0].result).toBeNull();
    run(0.1);
    expectOdds(world, shots, 0.7 * 0.6);

    moveTo(target, { x: target.x + 50 });
    run(0.4);
    expect(harm()).toBe(0);
    run(0.1);
    expect(harm()).toBe(shots.filter(({ result }) => result !== 'miss').length);
    expectOdds(world, shots, 0.7 * 0.6);
  });

  test('it keeps the figures that it was fired with', () => {
    const { fire, run, world, ship } = onRange({
      arm: { ...WEAPONS.gun, damage: 1 },
      sight: { ...SURE, accuracy: 0.7 },
    });
    const shots = fire(50);
    for (const zone of ['sight', 'mount', 'eye']) damageZone(world, ship, zone, 50, null);
    run(5);
    expectOdds(world, shots, 0.7);
  });

  describe.each([
    ['round', {}],
    ['airburst', { blastNm: 3 }],
  ])('a committed %s', (_, more) => {
    test.each(['ship', 'target'])('is a miss if the %s has left', (who) => {
      const range = onRange({ arm: { ...WEAPONS.gun, ...more } });
      const [{ salvo }] = range.fire();
      range.run(4.7);
      destroy(range.world, range[who], null);
      range.world.tick += 4;
      flyRounds(range.world, range.battle);
      expect(range.harm()).toBe(0);
      expect(salvo).toMatchObject({ hits: 0, inFlight: 0 });
      expect(range.world.happenings.at(-1)).toMatchObject({ type: 'landed', hit: false });
      expect(range.battle.rounds).toEqual([]);
    });
  });

  test.each(['gun', 'missile'])(
    'from a %s, it goes on through the hull the way that it was going',
    (kind) => {
      const built = hulk({}, { armour: 100 });
      const { fire, run, target } = onRange({ arm: { ...WEAPONS[kind], penetration: 1 }, target: { built } });
      const [shot] = fire();
      run(11);
      // She shows the shooter her starboard side.
      const { cell } = shot.result;
      expect(Object.fromEntries(target.damage.armourLost)).toEqual({ [cell]: 20, [cell - 1]: 20 });
    },
  );

  test.each([
    ['hit', {}],
    ['blast', { blastNm: 3 }],
  ])('a %s does the damage that its weapon names for that hull', (_, more) => {
    const { fire, world, battle, target } = onRange({
      arm: { ...more, damageAgainst: { target: { min: 3, max: 5 } } },
    });
    const amounts = seeds(40).map(() => {
      target.damage.hullHp = 1000;
      fire();
      flyRounds(world, battle);
      return Math.round(1000 - target.damage.hullHp);
    });
    expect(new Set(amounts)).toEqual(new Set([3, 4, 5]));
  });
});

describe('the dice', () => {
  test('an unrelated shot changes no other', () => {
    const results = (isCrowded, seed) => {
      const { fire, run, item, entity, world } = onRange(
        {
          arm: { ...WEAPONS.gun, damage: 1 },
          sight: { ...SURE, accuracy: 0.6, precision: 0.7 },
          items: { spare: weapon({ damage: 1 }) },
          others: [foe('other', offBow(20, 80))],
        },
        seed,
      );
      const shots = seeds(20).flatMap(() => {
        if (isCrowded)
          fire(2, { item: item('spare'), target: entity('other'), fix: fixOf(entity('other'), world.tick) });
        return fire();
      });
      run(6);
      return shots.map(({ result }) => result);
    };
    expect(results(true, 'a')).toEqual(results(false, 'a'));
    expect(results(false, 'b')).not.toEqual(results(false, 'a'));
  });

  test('each roll of a burst has its own', () => {
    const arm = { ...WEAPONS.gun, burst: { rolls: 100, intervalSeconds: 0 } };
    const { fire, run } = onRange({ arm, sight: { ...SURE, accuracy: 0.6 } });
    const shots = fire();
    run(5);
    expectChance(
      shots.map(({ result }) => result !== 'miss'),
      0.6,
    );
  });
});

describe('aiming', () => {
  const LONG = { grid: solid(5, 11) };
  const CENTRE = { x: 2, y: 5 };
  const gunboat = (row, hull = LONG) => hulk({ radar: gear('pinger', { at: { column: 1, row } }) }, hull);
  const pinging = (fields) => ({ built: gunboat(9), pingSeconds: 5, ...fields });
  const listening = (fields) => ({ items: { ear: gear('listener') }, ...fields });
  const twin = foe('freighter', offBow(180, 9000), {
    built: gunboat(2, { grid: solid(5, 7) }),
    spawnAt: 999,
  });
  const liar = pinging({ deception: { profile: 'freighter', allegiance: 'hostile' } });

  function aimOf(range) {
    range.engage();
    range.run(0.1);
    return [...range.battle.rounds, ...range.battle.missiles]
      .map(({ shot }) => shot)
      .findLast(({ salvo }) => salvo.shooter === range.ship).aim;
  }

  test.each(['gun', 'burst', 'missile'])('a %s that is aimed at a revealed item hits it', (kind) => {
    const range = onRange(listening({ arm: { ...WEAPONS[kind], damage: 4 }, target: pinging() }));
    expect(range.order('aim', { track: 1, item: 0 }).ok).toBe(true);
    expect(aimOf(range)).toEqual({ x: 1, y: 9 });
    for (let left = 8; left > 0; left--) (range.engage(), range.run(2));
    expect(range.item('radar', 'target').hp).toBeLessThan(50);
  });

  test('an aim may name a kind of gear, once one of them is revealed', () => {
    const range = onRange(listening({ target: pinging() }));
    range.run(3);
    expect(range.order('aim', { track: 1, item: 'thruster' }).ok).toBe(false);
    expect(range.order('aim', { track: 1, item: 'pinger', named: 'Another' }).ok).toBe(false);
    expect(range.order('aim', { track: 1, item: 'pinger' }).ok).toBe(true);
    expect(aimOf(range)).toEqual({ x: 1, y: 9 });
  });

  test('what has not revealed itself cannot be aimed at', () => {
    expect(onRange({ target: { built: gunboat(9) } }).order('aim', { track: 1, item: 0 }).ok).toBe(false);
  });

  test('the aim goes back to the centre when it is told to, or the item is wrecked', () => {
    const range = onRange(listening({ target: pinging() }));
    range.order('aim', { track: 1, item: 0 });
    range.order('aim', { track: 1, item: null });
    expect(aimOf(range)).toEqual(CENTRE);
    damageZone(range.world, range.target, 'radar', 50, null);
    expect(range.fire(1, { aimed: range.item('radar', 'target') })[0].aim).toEqual(CENTRE);
  });

  test('gear that takes no cells is no place to aim', () => {
    const { fire, item } = onRange({ target: { built: gunboat(9) } });
    expect(fire(1, { aimed: item('disguise', 'target') })[0].aim).toEqual(CENTRE);
  });

  test('a weapon that goes anywhere spreads over the interior', () => {
    const aims = onRange({ arm: { ...WEAPONS.gun, aim: 'anywhere' } })
      .fire(80)
      .map(({ aim }) => `${aim.x}${aim.y}`);
    expect([...new Set(aims)].sort().join(' ')).toBe('11 12 13 21 22 23 31 32 33');
  });

  test('under a lie about the hull the shot goes for the centre, until the lie is seen through', () => {
    const range = onRange(listening({ target: liar, others: [twin] }));
    const [track] = range.tracks();
    expect(range.order('aim', { track: 1, item: 0 }).ok).toBe(true);
    expect(aimOf(range)).toEqual(CENTRE);
    track.seenThrough = true;
    expect(aimOf(range)).toEqual({ x: 1, y: 9 });
  });

  test('a lie about her side alone does not spoil the aim', () => {
    const { fire, item } = onRange({ target: { built: gunboat(9), deception: { allegiance: 'neutral' } } });
    expect(fire(1, { aimed: item('radar', 'target') })[0].aim).toEqual({ x: 1, y: 9 });
  });

  test.each([
    ['no sensors', {}],
    ['no track on her', { ear: gear('imager', { sensitivity: 1e-9 }) }],
  ])('a shooter with %s is fooled too', (_, items) => {
    const other = foe('other', offBow(0, 50), {
      built: hulk({ gun: weapon(WEAPONS.gun), ...items }),
      course: 40,
    });
    const { fire, item, entity } = onRange({
      target: { ...liar, pingSeconds: undefined },
      others: [twin, other],
    });
    const trigger = { shooter: entity('other'), item: item('gun', 'other'), aimed: item('radar', 'target') };
    expect(fire(1, { ...trigger, isDirected: true })[0].aim).toEqual(CENTRE);
  });

  test('and the rail is that of the ship that she passes for', () => {
    const railOf = (target) => {
      const game = launch(rangeScene(listening({ sight: {}, target, others: [twin] })));
      run(game, 12);
      give(game, 'select', { track: 1 });
      const answer = give(game, 'aim', { track: 1, item: 0 });
      run(game, 1);
      return { answer, ...game.picture().rail };
    };
    const rail = railOf(liar);
    expect(rail.aims).toMatchObject([{ aimed: true, cells: [{ x: 1, y: 2 }] }]);
    expect(rail).toEqual(railOf(pinging({ built: twin.built })));
  });
});
