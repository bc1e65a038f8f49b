// What captains do with their tasks and their tools. The player's ship lies at the origin, and is their enemy.
import { courseOf, distanceNm, fixOf, fireSalvo, warmBy } from '../../support/engine.js';
import { describe, expect, test } from 'vitest';
import { craft, gear, TOOL_LIMITS } from '../../support/lab.js';
import { knots, moveTo, projectile, SURE, weapon } from '../../support/range.js';
import { at, north } from '../../support/scene.js';
import {
  ally,
  AS_HAULER,
  belt,
  boat,
  eye,
  jammer,
  lamp,
  launcher,
  liar,
  mask,
  watch,
} from '../../support/warfare.js';

const beacon = gear('transponder');
const radar = gear('pinger');
const fins = gear('radiator', { emissivity: 0, pump: 0 });
const ARMS = {
  gun: weapon({ reachNm: 30, damage: 0.01, cooldownSeconds: 2 }),
  sight: gear('targeting', SURE),
};
const thruster = gear('thruster', { thrust: 3e5, plume: 1, topSpeedKt: 1000 });

/** She is 50 nm north, facing south, and makes 100 kt in a second. */
const captain = (doctrine, items, fields) =>
  liar(
    { eye, thruster, ...items },
    { id: 'her', deception: null, doctrine: { temperament: 'own', roe: 'free', ...doctrine }, ...fields },
  );

/** Long steps keep minutes of play quick. */
const sail = (contacts, { nature, rules, ...fields } = {}) =>
  watch({
    contacts,
    temperaments: {
      own: { character: 'As needed.', leastOdds: 0, standOff: 0.5, pingSeconds: 10, ...nature },
    },
    rules: { stepSeconds: 1, ...rules },
    ...fields,
  });

const SHOWING = { items: { beacon } };
const shots = ({ item }, id = 'her') => item('gun', id).uses;

describe('a patrol', () => {
  test('goes round its waypoints, again and again', () => {
    const waypoints = [north(48), { x: 2, y: 50 }];
    const { entity, run } = sail([captain({ waypoints }, {}, { speed: 400 })]);
    const visits = [];
    for (let second = 0; second < 90; second++) {
      run(1);
      const near = waypoints.findIndex((point) => distanceNm(point, entity('her')) < 0.7);
      if (near >= 0 && visits.at(-1) !== near) visits.push(near);
    }
    expect(visits.slice(0, 3)).toEqual([0, 1, 0]);
  });

  test('closes on an enemy and fires, but leaves a silent ship alone', () => {
    const [showing, silent] = [SHOWING, {}].map((fields) =>
      sail([captain({}, ARMS, { pos: north(32) })], fields),
    );
    for (const { run } of [showing, silent]) run(20);
    expect(shots(showing)).toBeGreaterThan(0);
    expect([shots(silent), silent.entity('her').y]).toEqual([0, 32]);
  });
});

describe('a captain’s own rules of engagement', () => {
  const facing = (roe, initialRoe) =>
    sail([captain({ roe }, ARMS, { pos: north(15) })], {
      items: { beacon, popgun: gear('weapon') },
      meta: { initialRoe },
    });

  test.each([
    ['free', 'tight', true],
    ['tight', 'free', false],
    [undefined, 'tight', false],
    [undefined, 'free', true],
  ])('with %s, where the player has %s, she fires first: %s', (roe, initialRoe, fires) => {
    const lab = facing(roe, initialRoe);
    lab.run(5);
    expect(shots(lab) > 0).toBe(fires);
  });

  test('under tight ones she answers fire', () => {
    const lab = facing('tight', 'tight');
    const target = lab.entity('her');
    fireSalvo(lab.state, {
      shooter: lab.ship,
      item: lab.item('popgun'),
      target,
      fix: fixOf(target, lab.state.world.tick),
    });
    lab.run(5);
    expect(shots(lab)).toBeGreaterThan(0);
  });
});

describe('an escort', () => {
  const ward = (fields) =>
    craft('ward', boat(), north(50), {
      truth: { allegiance: 'hostile', type: 'tanker' },
      course: 90,
      speed: 100,
      behavior: { kind: 'cruise' },
      ...fields,
    });
  const escort = (fields) =>
    captain({ task: 'escort', escorts: 'ward' }, ARMS, {
      pos: { x: 0, y: 46 },
      course: 90,
      speed: 100,
      ...fields,
    });

  test.each([
    ['by datalink', { faction: 'red' }],
    ['by her own track', {}],
  ])('keeps abeam of her ward %s, and does not chase what is out of reach', (_, side) => {
    const lab = sail([ward(side), escort(side)], SHOWING);
    lab.run(300);
    const [her, other] = [lab.entity('her'), lab.entity('ward')];
    expect(distanceNm(her, { x: other.x, y: 45 })).toBeLessThan(0.2);
    expect(lab.belief('ownship', 'her').allegiance).toBe('hostile');
  });

  test('does not learn that a ward outside her faction has sunk, unless she sees it', () => {
    /** The first ward runs west, and is out of sight within 30 s. The other lies to the east. */
    function headingAt(sinksAt) {
      const first = craft(
        'first',
        boat({}, { crossSection: 0.5 }),
        { x: -2, y: 46 },
        {
          course: 270,
          speed: knots(1),
          behavior: { kind: 'cruise' },
        },
      );
      const lab = sail(
        [
          first,
          ward({ pos: { x: 30, y: 46 }, speed: 0 }),
          captain({ task: 'escort', escorts: 'convoy' }, {}, { pos: { x: 0, y: 46 } }),
        ],
        {
          groups: { convoy: ['first', 'ward'] },
          rules: { sensing: { keepsLostTracks: true } },
          nodes: [at(sinksAt, { damageContact: { id: 'first', amount: 9999 } })],
        },
      );
      lab.run(60);
      const { headingX, headingY } = lab.entity('her');
      return courseOf(headingX, headingY);
    }
    expect(headingAt(40)).toBe(headingAt(999));
    expect(headingAt(40)).toBeGreaterThan(180);
    expect(headingAt(6)).toBeLessThan(180);
  });

  test('attacks what comes within reach', () => {
    const lab = sail([ward(), escort()], { ...SHOWING, ownship: { pos: { x: 20, y: 46 } } });
    lab.run(5);
    expect(shots(lab)).toBeGreaterThan(0);
  });
});

describe('a hunter', () => {
  test.each([
    ['hunt', 'held'],
    ['patrol', undefined],
  ])('on a %s, her track on a dark ship is %s', (task, status) => {
    const { belief, run } = sail([captain({ task }, { radar })], { suns: [] });
    run(1);
    expect(belief('ownship', 'her')?.status).toBe(status);
  });

  test('runs down a bearing', () => {
    const { order, entity } = sail([captain({ task: 'hunt' }, {}, { course: 90, speed: 100 })], {
      suns: [],
      items: { radar },
    });
    order('ping', {}, 4);
    expect(entity('her').helm.heading.y).toBeCloseTo(-1, 3);
  });
});

describe('an ambush', () => {
  const lying = (fields, items = ARMS) =>
    sail([captain({ task: 'ambush' }, { beacon, fins, ...items })], {
      areas: [belt()],
      ...SHOWING,
      ...fields,
    });

  test('lies cold and silent, as a rock if there are rocks', () => {
    const [among, alone] = [lying(), lying({ areas: [] })];
    for (const { item, entity } of [among, alone])
      expect([item('beacon', 'her').on, item('fins', 'her').on, entity('her').speedKt]).toEqual([
        false,
        false,
        0,
      ]);
    expect([among, alone].map(({ entity }) => entity('her').claim?.background)).toEqual(['rock', undefined]);
  });

  test('keeps her fins open if she is passing for a ship', () => {
    const { item, entity } = sail(
      [captain({ task: 'ambush' }, { fins, ...ARMS }, { deception: { design: 'hauler' } })],
      SHOWING,
    );
    expect([item('fins', 'her').on, entity('her').claim?.type]).toEqual([true, 'hauler']);
  });

  test('springs when the enemy is near, and stays sprung', () => {
    const lab = lying();
    moveTo(lab.ship, north(34));
    lab.run(4);
    expect(shots(lab)).toBe(0);
    moveTo(lab.ship, north(36));
    lab.run(4);
    expect(shots(lab)).toBeGreaterThan(0);
    moveTo(lab.ship, north(0));
    lab.run(4);
    expect([lab.entity('her').claim, lab.item('fins', 'her').on]).toEqual([null, true]);
  });

  test('springs when she is locked', () => {
    const lab = lying({ items: { beacon, lamp: lamp({ illumination: 0 }) } });
    lab.order('lock', { id: 'her' }, 4);
    expect(lab.entity('her').speedKt).toBeGreaterThan(0);
  });

  test('when she is too hot, launches a tender, then vents, and only then opens her radiators', () => {
    const items = {
      load: gear('emitter', { temperatures: TOOL_LIMITS }),
      tube: launcher({ carries: 1, charges: 1 }),
      vent: gear('vent', { carries: 1, opacity: 0 }),
    };
    const { entity, item, run } = lying({ areas: [], items: {} }, items);
    warmBy(entity('her').plant, 160);
    const states = Array.from({ length: 5 }, () => {
      run(1);
      return [item('tube', 'her').uses, item('vent', 'her').uses, item('fins', 'her').on].join();
    });
    expect([...new Set(['0,0,false', ...states])]).toEqual([
      '0,0,false',
      '1,0,false',
      '1,1,false',
      '1,1,true',
    ]);
  });
});

describe('a ship under cover', () => {
  const posing = (doctrine, fields = SHOWING, others = []) =>
    sail(
      [captain(doctrine, ARMS, { deception: AS_HAULER, pos: north(25), course: 150, speed: 10 }), ...others],
      fields,
    );
  const course = ({ entity }) => Math.round(courseOf(entity('her').headingX, entity('her').headingY));

  test('poses on her own course and holds her fire, until the enemy is as near as she was told', () => {
    const lab = posing({ task: 'pose', springsNm: 20 });
    lab.run(10);
    expect([course(lab), shots(lab), lab.entity('her').claim?.type]).toEqual([150, 0, 'hauler']);
    moveTo(lab.ship, north(6));
    lab.run(6);
    expect([shots(lab) > 0, lab.entity('her').claim]).toEqual([true, null]);
  });

  test('keeps her nerve under a lock, but not under fire', () => {
    const lab = posing(
      { task: 'pose', springsNm: 0 },
      { meta: { initialRoe: 'free' }, items: { beacon, lamp: lamp({ illumination: 0 }), ...ARMS } },
    );
    lab.order('lock', { id: 'her' }, 4);
    expect(shots(lab)).toBe(0);
    lab.order('declare', { id: 'her' }, 1);
    lab.order('engage', { id: 'her' }, 6);
    expect(shots(lab)).toBeGreaterThan(0);
  });

  test('stalks an enemy with her bow, but not one that she takes for a hauler', () => {
    const doctrine = { task: 'stalk', springsNm: 0 };
    const honest = posing(doctrine);
    const masked = posing(doctrine, {
      items: { beacon, mask: mask() },
      nodes: [at(0, { order: { intent: 'order:masquerade', payload: { design: 'hauler' } } })],
    });
    for (const { run } of [honest, masked]) run(20);
    expect([honest, masked].map((lab) => [course(lab), shots(lab)])).toEqual([
      [180, 0],
      [150, 0],
    ]);
  });

  test('does not swing round after a nearer enemy on her flank', () => {
    const lab = posing({ task: 'stalk', springsNm: 0 }, SHOWING, [
      ally({ x: -10, y: 25 }, { beacon }, { truth: { allegiance: 'friendly', type: 'scout' } }),
    ]);
    lab.run(20);
    expect([lab.belief('ally', 'her').allegiance, course(lab)]).toEqual(['hostile', 180]);
  });

  test('snipes without dropping her story or her speed', () => {
    const lab = posing({ task: 'pose', springsNm: 0, snipes: true });
    lab.run(10);
    expect([shots(lab) > 0, lab.entity('her').claim?.type, lab.entity('her').speedKt]).toEqual([
      true,
      'hauler',
      10,
    ]);
  });
});

describe('state direction for a ship with a captain', () => {
  test('a new speed is kept', () => {
    const { entity, run } = sail([captain({}, {}, { speed: 400 })], {
      nodes: [at(3, { orderContact: { id: 'her', speed: 100 } })],
    });
    run(15);
    expect(entity('her').speedKt).toBe(100);
  });

  test('a habit of pinging leaves her lock alone', () => {
    const items = {
      ...ARMS,
      radar,
      lamp: lamp(),
      gun: weapon({ reachNm: 60, damage: 0.01, needsLock: true }),
    };
    const lab = sail([captain({}, items, { pingSeconds: 5 })], {
      ...SHOWING,
      rules: { fire: { broadsides: true } },
    });
    lab.run(20);
    expect(shots(lab)).toBeGreaterThan(0);
  });
});

describe('a ship that flees', () => {
  test.each([
    ['by her task', { task: 'flee' }, ARMS, {}],
    ['because she is unarmed', {}, {}, {}],
    ['because she is hurt', {}, ARMS, { fleesBelow: 0.9 }],
  ])('%s burns away, then coasts cold', (_, doctrine, arms, nature) => {
    const { entity, item, run } = sail([captain(doctrine, { ...arms, fins, beacon }, { course: 0 })], {
      ...SHOWING,
      nature,
    });
    entity('her').damage.hullHp = 1;
    for (const part of entity('her').items) if (part.hp) part.hp = 25;
    run(2);
    expect(item('fins', 'her').on).toBe(true);
    run(25);
    expect(entity('her')).toMatchObject({ speedKt: 700, headingY: expect.closeTo(1, 1) });
    expect([item('fins', 'her').on, item('beacon', 'her').on, item('thruster', 'her').duty]).toEqual([
      false,
      false,
      0,
    ]);
  });

  test('coasts at the theatre’s escapeSpeed', () => {
    const rules = { tactics: { escapeSpeed: 0.4 } };
    const { entity, run } = sail([captain({ task: 'flee' }, {}, { course: 0 })], { ...SHOWING, rules });
    run(25);
    expect(entity('her').speedKt).toBe(400);
  });
});

describe('a ship that is hunted', () => {
  const passesFor = { design: 'hauler', allegiance: 'neutral' };
  const hunted = (nature, act, items) => {
    const lab = sail([captain({}, { horn: jammer(), ...items }, { course: 90 })], {
      nature,
      items: { radar, lamp: lamp() },
    });
    expect([lab.entity('her').claim, lab.world.jamming]).toEqual([null, []]);
    lab.order(act, { id: 'her' }, 4);
    return { story: lab.entity('her').claim?.type, jamming: lab.world.jamming.map(({ toward }) => toward.y) };
  };

  test.each([
    [
      'masquerades when she is pinged, and keeps her jammer quiet',
      { passesFor, jams: true },
      'ping',
      { story: 'hauler', jamming: [] },
    ],
    ['does not trouble to lie to a lock, but jams it', { passesFor, jams: true }, 'lock', { jamming: [-1] }],
    ['jams whoever pings her', { jams: true }, 'ping', { jamming: [-1] }],
    ['does neither unless it is in her nature', {}, 'ping', { jamming: [] }],
  ])('%s', (_, nature, act, expected) => {
    expect(hunted(nature, act)).toEqual(expected);
  });

  test('jams if her gear cannot tell the story', () => {
    expect(hunted({ passesFor, jams: true }, 'ping', { mask: mask({ bandwidth: {} }) })).toEqual({
      jamming: [-1],
    });
  });

  test.each([
    [20, 1],
    [0, 0],
  ])('with decoysAtSeconds %i, spends %i bodies on one missile', (decoysAtSeconds, bodies) => {
    const tube = weapon({ damage: 1, projectile: projectile({ plume: 100, speedKt: knots(5) }) });
    const { state, ship, item, entity, run } = sail([captain({}, { tube: launcher() })], {
      nature: { decoysAtSeconds },
      items: { tube },
    });
    fireSalvo(state, {
      shooter: ship,
      item: item('tube'),
      target: entity('her'),
      fix: fixOf(entity('her'), state.world.tick),
    });
    run(9);
    expect(item('tube', 'her').uses).toBe(bodies);
  });
});

describe('doubters', () => {
  const doubter = (id, x, items) => captain({}, items, { id, faction: 'red', pos: { x, y: 8 } });
  const doubted = (contacts, nature) => sail(contacts, { nature: { doubtsWithinNm: 20, ...nature } });

  test('two of a faction take a side each', () => {
    const { entity, run } = doubted([doubter('one', -1), doubter('two', 1)]);
    run(230);
    const [one, two] = [entity('one'), entity('two')];
    expect([one.x > 3, two.x < -3, one.y < 0, two.y < 0]).toEqual([true, true, true, true]);
  });

  test('one burns through a stranger inside her distance, and leaves a farther one alone', () => {
    const verdictAt = (nm) => {
      const her = captain({}, { lamp: lamp() }, { pos: north(nm), spawnAt: 3 });
      const { order, belief } = sail([her], { nature: { doubtsWithinNm: 20 }, items: { mask: mask() } });
      order('masquerade', { design: 'hauler' }, 6);
      return belief('ownship', 'her').brokenBy;
    };
    expect([verdictAt(19), verdictAt(21)]).toEqual(['burn-through', null]);
  });

  test('she lets go once she is satisfied', () => {
    const { observer, run } = doubted([doubter('one', 0, { lamp: lamp() })], { doubtSeconds: 5 });
    run(1);
    expect(observer('one').book.lock).not.toBeNull();
    run(6);
    expect(observer('one').book.lock).toBeNull();
  });
});

describe('a consort', () => {
  const escorted = () =>
    sail([ally(north(1), { thruster }, { doctrine: 'own' })], {
      items: { thruster },
      ownship: { speed: 50, course: 90 },
    });

  test.each([
    ['a point', { pos: { x: 0, y: 3 } }, () => ({ x: 0, y: 3 })],
    ['a bearing and range from the ship', { bearing: 0, nm: 3 }, ({ x }) => ({ x, y: 3 })],
  ])('goes to %s', (_, place, wanted) => {
    const { order, entity, ship } = escorted();
    order('station', { id: 'ally', ...place }, 300);
    expect(distanceNm(entity('ally'), wanted(ship))).toBeLessThan(0.3);
  });

  test('goes back to her own business when she is let go', () => {
    const { order, entity } = escorted();
    order('station', { id: 'ally', pos: { x: 9, y: 1 } }, 5);
    expect(entity('ally').speedKt).toBeGreaterThan(100);
    order('station', { id: 'ally' }, 10);
    expect(entity('ally').speedKt).toBe(0);
  });
});
