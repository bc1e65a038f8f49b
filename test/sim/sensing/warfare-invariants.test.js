// The eleven things that always hold in electronic warfare, each under its own name.
import { describe, expect, test } from 'vitest';
import {
  damageZone,
  deploy,
  findDoubles,
  findSubject,
  fixOf,
  fireSalvo,
  seekersViewOf,
  situationOf,
  switchGear,
  temperatureOf,
  think,
  vent,
  warmBy,
} from '../../support/engine.js';
import { craft, gear, solid } from '../../support/lab.js';
import { moveTo, SURE, weapon } from '../../support/range.js';
import { give, north, ofType, run, track } from '../../support/scene.js';
import {
  ally,
  ARMED,
  AS_HAULER,
  AS_ROCK,
  belt,
  boat,
  cannon,
  eye,
  HAULER,
  jammer,
  lamp,
  launcher,
  liar,
  mask,
  play,
  pod,
  watch,
} from '../../support/warfare.js';

const BELIEVED = { seenThrough: false, brokenBy: null, allegiance: 'neutral', type: 'hauler' };
const caught = (brokenBy) => ({ seenThrough: true, brokenBy, allegiance: 'hostile', type: 'raider' });

const thruster = gear('thruster');
const radar = gear('pinger', { illumination: 150 });
const ABEAM = { x: 50, y: 50 };
const NEARBY = { x: 5, y: 0 };
const ON_HER = { id: 'liar' };
const SEEKER = { reachNm: 500, coneDeg: 360, sensitivity: 1, illumination: 0, takesSilent: false };

const fire = ({ state, entity, item, ship }, id = 'cannon') =>
  fireSalvo(state, {
    shooter: entity('liar'),
    item: item(id, 'liar'),
    target: ship,
    fix: fixOf(ship, state.world.tick),
  });

describe('belief-one-writer', () => {
  test('no lie, jammer, body or captain changes a book before its owner next senses', () => {
    const items = { eye, horn: jammer(), tube: launcher(), gun: weapon() };
    const lab = watch({ contacts: [liar(items, { doctrine: 'steady' }), ally(NEARBY)] });
    const { state, world, entity } = lab;
    const books = () => JSON.stringify(state.senses.observers.map(({ book }) => [...book.tracks.values()]));
    const before = books();
    lab.tell(null);
    switchGear(world, entity('liar'), 'horn', true);
    deploy(world, entity('liar'), null);
    think(state.seats[1].captain, situationOf(state, state.seats[1]));
    expect(books()).toBe(before);
    lab.run(0.1);
    expect(books()).not.toBe(before);
  });

  test('an ally’s burn-through is mail, which her own sensing reads on the next tick', () => {
    const { order, belief, run } = watch({ items: { lamp: lamp() }, contacts: [liar(), ally(NEARBY)] });
    order('lock', ON_HER);
    expect([belief().brokenBy, belief('liar', 'ally').brokenBy]).toEqual(['burn-through', null]);
    run(0.1);
    expect(belief('liar', 'ally')).toMatchObject(caught('told'));
  });
});

describe('lie-is-own-emission', () => {
  test('a story changes what her own acts pass for, and nothing else that anyone gives off', () => {
    const givenOff = (deception) => {
      const contacts = [
        liar({ thruster }, { deception }),
        liar({ thruster }, { id: 'other', pos: ABEAM, deception: null }),
      ];
      const { entity, run } = watch({ contacts });
      const ships = [entity('liar'), entity('other')];
      for (const { helm } of ships) Object.assign(helm, { speedKt: 100, throttle: 0.4 });
      run(1);
      return {
        light: ships.map(({ signature }) =>
          signature.lights.map(({ channel, strength }) => [channel, strength]),
        ),
        plumes: ships.map(
          ({ signature }) => signature.lights.find(({ channel }) => channel === 'plume').claimed.name,
        ),
        claims: ships.map(({ claim }) => claim?.type),
      };
    };
    const honest = givenOff(null);
    expect(honest.plumes).toEqual(['thruster', 'thruster']);
    expect(givenOff(AS_HAULER)).toEqual({
      light: honest.light,
      plumes: ['Tug', 'thruster'],
      claims: ['hauler', undefined],
    });
  });

  test('an emission and its warning carry the claim too', () => {
    const deception = { ...AS_HAULER, items: { radar: 'hauler.tug' } };
    const { belief } = watch({ contacts: [liar({ radar }, { deception, pingSeconds: 60 })] });
    expect(belief()).toMatchObject({
      ...BELIEVED,
      paint: { name: 'Tug' },
      reveals: [{ name: 'Tug', channel: 'emission' }],
    });
  });

  test.each([
    ['switched off', (world, ship) => switchGear(world, ship, 'mask', false)],
    ['wrecked', (world, ship) => damageZone(world, ship, 'mask', 50, null)],
    ['without power', (world, ship) => switchGear(world, ship, 'reactor', false)],
  ])('there is no claim once the disguise is %s', (_, stop) => {
    const { world, entity, run } = watch({
      contacts: [liar({ mask: mask({ power: 10 }), reactor: gear('reactor', { overloadEfficiency: 1e6 }) })],
    });
    expect(entity('liar').claim).not.toBeNull();
    stop(world, entity('liar'));
    run(0.2);
    expect(entity('liar').claim).toBeNull();
  });

  test('of two disguises, the first that runs tells the story', () => {
    const { order, ship } = watch({ items: { first: mask(), second: mask() } });
    order('switch', { item: 'first', on: false });
    order('masquerade', { design: 'hauler' });
    expect(ship.claim?.source.fitting.id).toBe('second');
  });
});

describe('one-judge', () => {
  test.each([
    ['ahead of her', {}, 0, null],
    ['outside her arc', { course: 90 }, 0, 'outside-arc'],
    ['with a paint that just fails', {}, 100, null],
    ['with a paint that just burns', {}, 101, 'burn-through'],
    ['when she is too big', { hull: { crossSection: 301 } }, 0, 'cross-section'],
  ])('a ship and a seeker in one place agree, %s', (_, fields, illumination, why) => {
    const lab = watch({
      items: { lamp: lamp({ illumination }) },
      contacts: [liar({ beacon: gear('transponder') }, fields)],
    });
    lab.order('lock', ON_HER);
    expect(lab.belief()).toMatchObject(why ? caught(why) : BELIEVED);
    const found = findSubject(
      seekersViewOf(lab.world),
      lab.ship,
      { ...SEEKER, illumination },
      (other) => other !== lab.ship,
    );
    expect(found?.id).toBe(why ? 'liar' : undefined);
  });
});

describe('what-not-where', () => {
  test('a liar and her double are each plotted where they truly are', () => {
    const lab = watch({ contacts: [liar({ tube: launcher() }, { speed: 360 })] });
    deploy(lab.world, lab.entity('liar'), null);
    lab.run(10);
    const motion = ({ x, y, speedKt, headingX, headingY }) => [x, y, speedKt, headingX, headingY];
    const subjects = [lab.entity('liar'), ...lab.bodies()];
    expect(lab.tracks()).toMatchObject([BELIEVED, BELIEVED]);
    expect(lab.tracks().map(({ fix }) => motion(fix))).toEqual(subjects.map(motion));
    expect(subjects[1].x).toBeCloseTo(-1);
    expect(subjects[1].y).toBeCloseTo(subjects[0].y);
  });

  test('a jammer that is tracked by its light is plotted where it is', () => {
    const game = play({ contacts: [liar({ horn: jammer() }, { on: ['horn'] })] });
    expect(game.picture().warfare.jammed).toBe(0.01);
    expect(game.picture().warfare.radarReach).toBeCloseTo(0.316, 3);
    expect(game.picture().tracks).toMatchObject([{ x: 0, y: 50, range: 50 }]);
  });
});

describe('classify-from-belief', () => {
  const SMALL = { grid: solid(3, 6), size: 'small' };

  test('the label, the hull diagram and the odds are those of the claim, until it is seen through', () => {
    const shown = (game) => {
      give(game, 'select', { track: 1 });
      give(game, 'declare', { track: 1 });
      run(game, 6);
      const { rail, tracks } = game.picture();
      return {
        name: tracks[0].name,
        type: tracks[0].type,
        size: tracks[0].size,
        hull: rail.hull,
        odds: rail.engage.odds,
      };
    };
    const items = { gun: weapon(), sight: gear('targeting') };
    const [fooled, undeceived] = [180, 90].map((course) =>
      shown(play({ items, contacts: [liar({}, { hull: SMALL, course })] })),
    );
    const hauler = craft('mule', HAULER, north(50), {
      name: 'MULE',
      truth: { allegiance: 'neutral', type: 'hauler' },
      sensor: { iffMode: 'mil' },
    });
    expect(fooled).toEqual(shown(play({ items, contacts: [hauler] })));
    expect(undeceived).toMatchObject({ name: 'WOLF', type: 'raider', size: 'small' });
    expect(undeceived.hull).not.toEqual(fooled.hull);
    expect(undeceived.odds).not.toBe(fooled.odds);
  });

  test.each([
    ['spares an enemy who passes for a neutral', 180, false],
    ['fires on her once she has seen through it', 90, true],
  ])('a captain %s', (_, course, fires) => {
    const arms = { gun: weapon({ damage: 1, cooldownSeconds: 9 }), sight: gear('targeting', SURE) };
    const guard = ally(NEARBY, arms, { doctrine: { temperament: 'steady', roe: 'free' }, course: 0 });
    const { run, item } = watch({ contacts: [liar({}, { course }), guard] });
    run(4);
    expect(item('gun', 'ally').uses > 0).toBe(fires);
  });

  test('a reveal names what was claimed, and the real item once she is seen through', () => {
    const { entity, run, belief, order } = watch({ contacts: [liar({ thruster })] });
    entity('liar').helm.speedKt = 1;
    run(1);
    expect(belief().reveals).toMatchObject([{ name: 'Tug', cells: [{ x: 1, y: 1 }] }]);
    order('look', ON_HER, 1.1);
    expect(belief()).toMatchObject({
      ...caught('close-look'),
      reveals: [{ name: 'thruster', cells: [{ x: 1, y: 2 }] }],
    });
  });
});

describe('envelope-bounds-claim', () => {
  test.each([
    [59, null],
    [61, 'outside-arc'],
    [-61, 'outside-arc'],
  ])('seen from %i° off her bow, the verdict is %s', (offDeg, why) => {
    expect(watch({ contacts: [liar({}, { course: 180 + offDeg })] }).belief().brokenBy).toBe(why);
  });

  test.each([
    [{ plume: 57, thrust: 8600 }, null],
    [{ plume: 58, thrust: 8600 }, 'plume'],
    [{ plume: 57, thrust: 8700 }, 'acceleration'],
  ])('at a full burn of %o, the verdict is %s', (figures, why) => {
    const { entity, run, belief } = watch({ contacts: [liar({ drive: gear('thruster', figures) })] });
    Object.assign(entity('liar').helm, { speedKt: 100, throttle: 1 });
    run(1);
    expect(belief().brokenBy).toBe(why);
  });

  test.each([
    [33, 'cross-section'],
    [34, null],
    [300, null],
    [301, 'cross-section'],
  ])('with a cross-section of %i, the verdict is %s', (crossSection, why) => {
    expect(watch({ contacts: [liar({}, { hull: { crossSection } })] }).belief().brokenBy).toBe(why);
  });

  test('in the dark her size shows only under a paint', () => {
    const { belief, order } = watch({
      suns: [],
      rules: { heat: { radiation: 1e-8 } },
      items: { lamp: lamp({ illumination: 1 }) },
      contacts: [liar({}, { hull: { crossSection: 1 } })],
    });
    expect(belief()).toMatchObject({ status: 'held', seenThrough: false });
    order('lock', ON_HER);
    expect(belief().brokenBy).toBe('cross-section');
  });

  test.each([
    [-110, 'heat'],
    [-95, null],
    [160, null],
    [175, 'heat'],
  ])('%i K from the claimed ship’s idle, the verdict is %s', (byK, why) => {
    const { entity, run, belief } = watch({ rules: { heat: { radiation: 1e-8 } }, contacts: [liar()] });
    warmBy(entity('liar').plant, byK);
    run(0.2);
    expect(belief().brokenBy).toBe(why);
  });

  test.each([
    [true, 'hostile-act'],
    [false, undefined],
  ])('where firingSettles is %s, an honest ship’s shot is evidence of %s', (firingSettles, source) => {
    const contacts = [liar({ cannon: cannon() }, { hull: ARMED, deception: null })];
    const lab = watch({ rules: { deception: { firingSettles } }, contacts });
    fire(lab);
    lab.run(0.1);
    const settled = lab.belief().evidence.find(({ authority }) => authority === 5);
    expect(settled?.source.slice(1)).toBe(source);
  });

  test('a body is not found too cold by a radar in the moment before it first glows', () => {
    const { world, entity, run, bodies, trackOn } = watch({
      rules: { heat: { radiation: 1e-8 }, stepSeconds: 1 },
      items: { radar: gear('sensor', { domains: ['ship'], reachNm: 100 }) },
      contacts: [liar({ tube: launcher() })],
    });
    deploy(world, entity('liar'), null);
    run(0.1);
    expect(trackOn(bodies()[0])).toMatchObject({ status: 'held', brokenBy: null });
    run(2);
    expect(trackOn(bodies()[0]).brokenBy).toBeNull();
  });

  describe.each([
    ['with a flash', { flash: 100 }],
    ['with none', {}],
  ])('a shot %s', (_, figures) => {
    const armed = (fields) => liar({ cannon: cannon(figures) }, { hull: ARMED, ...fields });

    test('breaks a story whose hull has no place for the weapon', () => {
      const lab = watch({ contacts: [armed()] });
      fire(lab);
      lab.run(0.1);
      expect(lab.belief()).toMatchObject({ ...caught('gear'), aggressor: true });
    });

    test('leaves one whose hull has', () => {
      const lab = watch({ designs: { hauler: boat({}, ARMED) }, contacts: [armed()] });
      fire(lab);
      lab.run(0.1);
      expect(lab.belief()).toMatchObject({ ...BELIEVED, aggressor: true });
    });

    test('breaks any rock’s', () => {
      const lab = watch({ areas: [belt()], contacts: [armed({ deception: AS_ROCK })] });
      expect(lab.belief().background).toBe('rock');
      fire(lab);
      lab.run(0.1);
      expect(lab.belief()).toMatchObject({ ...caught('gear'), background: null });
    });
  });

  test.each([
    [1499, false],
    [1500, true],
    [6000, true],
    [6001, false],
  ])('for a ship of mass %i, the story is within the bandwidth: %s', (mass, isActive) => {
    const { tell, entity } = watch({ contacts: [liar({}, { hull: { mass }, deception: null })] });
    tell(AS_HAULER);
    expect(entity('liar').claim !== null).toBe(isActive);
  });
});

describe('lies-cost-real-heat', () => {
  test('a story heats its own cell, and only while it is told', () => {
    const { order, ship, item } = watch({ items: { mask: mask({ heat: 100 }) } });
    expect(ship.plant.added).toBe(0);
    order('masquerade', { design: 'hauler' }, 10);
    order('unmask', {}, 10);
    expect(ship.plant.added).toBeCloseTo(1000);
    expect(temperatureOf(ship.plant, item('mask'))).toBeCloseTo(290);
    expect(temperatureOf(ship.plant, item('eye'))).toBe(280);
  });

  test('it stops above its rated temperature, which a watcher sees, and starts again only 10 K below', () => {
    const { entity, run, belief } = watch({
      contacts: [liar({ mask: mask({ heat: 1000, ratedK: 320.5 }) })],
    });
    const ship = entity('liar');
    run(2);
    expect(belief()).toMatchObject(BELIEVED);
    run(1);
    expect([ship.claim, belief().brokenBy]).toEqual([null, 'changed']);
    expect(ship.plant.added).toBeCloseTo(4100);
    warmBy(ship.plant, -10);
    run(0.1);
    expect(ship.claim).toBeNull();
    warmBy(ship.plant, -1);
    run(0.1);
    expect(ship.claim).toBe(ship.disguise);
  });

  test('a jammer heats its cell, and falls silent above its rating', () => {
    const lab = watch({
      contacts: [liar({ horn: jammer({ heat: 1000, ratedK: 320.5 }) }, { on: ['horn'] })],
    });
    expect(lab.world.jamming).toHaveLength(1);
    lab.run(4);
    expect(lab.world.jamming).toEqual([]);
    expect(temperatureOf(lab.entity('liar').plant, lab.item('horn', 'liar'))).toBeCloseTo(321);
    expect(lab.world.tick - lab.belief().reveals[0].tick).toBe(19);
  });
});

describe('illumination-burns-through', () => {
  const ACTS = [
    ['ping', (illumination) => gear('pinger', { illumination })],
    ['lock', (illumination) => lamp({ illumination })],
    ['illuminate', (illumination) => lamp({ illumination })],
  ];

  describe.each(ACTS)('%s', (act, light) => {
    const lit = (illumination, fields, prepare) => {
      const lab = watch({
        items: { light: light(illumination) },
        contacts: [liar({ eye, vent: gear('vent', { opacity: 0.5 }) }, fields), ally(NEARBY)],
      });
      prepare?.(lab);
      lab.order(act, ON_HER, 1.5);
      return lab;
    };
    const verdicts = ({ belief }) => [belief().brokenBy, belief('liar', 'ally').brokenBy];

    test('burns through above the masking, and an ally is told', () => {
      expect(verdicts(lit(101))).toEqual(['burn-through', 'told']);
    });

    test('does not at the masking, but warns her all the same', () => {
      const lab = lit(100);
      expect(verdicts(lab)).toEqual([null, null]);
      expect(lab.belief('ownship', 'liar')).toMatchObject({
        paint: { kind: act === 'ping' ? 'search' : 'track' },
        reveals: [{ channel: 'emission' }],
      });
    });

    test('is thinned by a cloud', () => {
      const hide = ({ world, entity }) => vent(world, entity('liar'));
      expect([101, 1000].map((power) => lit(power, {}, hide).belief().brokenBy)).toEqual([
        null,
        'burn-through',
      ]);
    });

    test('is shared by an illuminator who had already seen through her from the side, if it burns', () => {
      // The player is just outside her arc, and the ally just inside.
      expect(verdicts(lit(101, { course: 118 }))).toEqual(['outside-arc', 'told']);
      expect(verdicts(lit(100, { course: 118 }))).toEqual(['outside-arc', null]);
    });
  });

  test('what an ally sees from the side stays in her own book', () => {
    const { belief, run } = watch({
      items: { radar },
      contacts: [liar(), ally(ABEAM, {}, { pingSeconds: 1 })],
    });
    run(3);
    expect(belief('liar', 'ally')).toMatchObject(caught('outside-arc'));
    expect(belief()).toMatchObject(BELIEVED);
  });

  test('a friend of another faction is not told', () => {
    const { belief, order } = watch({
      items: { radar, lamp: lamp() },
      contacts: [liar(), ally(NEARBY, {}, { faction: 'green' })],
    });
    order('lock', ON_HER);
    order('ping', {}, 2);
    expect([belief().brokenBy, belief('liar', 'ally').brokenBy]).toEqual(['burn-through', null]);
  });
});

describe('seen-through-holds-while-tracked', () => {
  function unmasked() {
    const lab = watch({
      contacts: [
        liar(
          { radar: gear('pinger', { reachNm: 1, interceptFactor: 1e-6, cooldownSeconds: 0 }) },
          { course: 90 },
        ),
      ],
    });
    const ship = lab.entity('liar');
    moveTo(ship, { headingX: 0, headingY: -1 });
    ship.helm.heading = { x: 0, y: -1 };
    const leave = () => {
      moveTo(ship, { y: 1e5 });
      while (lab.belief().status === 'held') lab.run(0.1);
    };
    const comeBack = () => {
      moveTo(ship, { y: 50 });
      lab.run(0.1);
    };
    return { ...lab, leave, comeBack };
  }

  test('turning to face her, with a new story, changes nothing', () => {
    const { run, belief, tell } = unmasked();
    tell({ ...AS_HAULER, name: 'OX' });
    run(10);
    expect(belief()).toMatchObject(caught('outside-arc'));
  });

  test.each([
    [5.8, { number: 1, seenThrough: true }],
    [6, { number: 2, seenThrough: false, allegiance: 'neutral' }],
  ])('lost for %f s, she comes back as %o', (seconds, expected) => {
    const { leave, comeBack, run, belief } = unmasked();
    leave();
    run(seconds);
    comeBack();
    expect(belief()).toMatchObject(expected);
  });

  test('a reveal starts the memory again', () => {
    const { leave, comeBack, run, belief, state } = unmasked();
    leave();
    run(4);
    state.scripted[0].habits = { pingTicks: 600, pingTick: 0, lock: null };
    run(6);
    comeBack();
    expect(belief()).toMatchObject({ number: 1, seenThrough: true });
  });

  describe('a story that starts while she is tracked', () => {
    const FAINT = { pos: north(600) };
    const squawking = { ...FAINT, sensor: { iffMode: 'mil' } };
    const told = (fields, story, prepare) => {
      const lab = watch({
        areas: [belt(fields.pos)],
        contacts: [liar({}, { deception: null, answersHail: true, ...fields })],
      });
      expect(lab.belief().status).toBe('held');
      prepare?.(lab);
      lab.tell(story);
      lab.run(0.2);
      return lab.belief();
    };

    test.each([
      ['a hull and a side, when neither was known', FAINT, AS_HAULER, null],
      ['another hull than was seen', {}, AS_HAULER, 'changed'],
      ['the hull that was seen', {}, { design: 'liar', iff: 'neutral' }, null],
      ['only a side, when none was shown', {}, { iff: 'neutral' }, null],
      ['another side than was shown', squawking, AS_HAULER, 'changed'],
      ['the side that was shown', squawking, { design: 'hauler', iff: 'hostile' }, null],
      ['a rock', FAINT, AS_ROCK, 'changed'],
    ])('and claims %s', (_, fields, story, brokenBy) => {
      expect(told(fields, story)).toMatchObject({ brokenBy, allegiance: brokenBy ? 'hostile' : story.iff });
    });

    test('and claims another side than she gave when hailed', () => {
      expect(told(FAINT, AS_HAULER, ({ order }) => order('hail', ON_HER, 1.1)).brokenBy).toBe('changed');
    });
  });

  test.each([
    ['ends', null],
    ['gives way to another', { ...AS_HAULER, name: 'OX' }],
  ])('a story that %s while she is tracked gives her away', (_, story) => {
    const { tell, run, belief } = watch({ contacts: [liar()] });
    tell(story);
    run(0.1);
    expect(belief()).toMatchObject(caught('changed'));
  });

  test('a story that ends while she is lost is not noticed, even by a paint', () => {
    const { tell, run, belief, entity, order } = watch({ contacts: [liar()] });
    moveTo(entity('liar'), north(1e5));
    run(5);
    tell({ ...AS_HAULER, name: 'OX' });
    order('illuminate', ON_HER, 1.1);
    expect(belief()).toMatchObject({ ...BELIEVED, status: 'stale' });
  });

  test('a cover that has no envelope may come and go unnoticed', () => {
    const unbounded = liar({ mask: mask({ bandwidth: undefined }) }, { answersHail: true });
    const { tell, order, belief } = watch({ contacts: [unbounded] });
    tell({ design: 'pod', iff: 'friendly' });
    order('hail', ON_HER, 1.1);
    expect(belief()).toMatchObject({ seenThrough: false, allegiance: 'friendly' });
    tell(null);
    order('illuminate', ON_HER, 1.1);
    expect(belief().seenThrough).toBe(false);
  });
});

describe('decoy-is-emitter-body', () => {
  function launched(fields = {}, { items, designs, figures } = {}) {
    const lab = watch({ items, designs, contacts: [liar({ tube: launcher(figures) }, fields)] });
    deploy(lab.world, lab.entity('liar'), null);
    lab.run(2);
    return { ...lab, body: lab.bodies()[0] };
  }
  const looks = ({ allegiance, type, name, size, hull, confidence, isUnmanned }) => ({
    allegiance,
    type,
    name,
    size,
    hull,
    confidence,
    isUnmanned,
  });

  test.each([
    ['a liar', {}, 'neutral'],
    ['a silent ship', { deception: null }, null],
    ['a ship that shows her side', { deception: null, sensor: { iffMode: 'mil' } }, 'hostile'],
    ['a ship with a civil beacon', { deception: null, sensor: { iffMode: 'civil' } }, 'neutral'],
  ])('the body of %s is an entity that looks as she does', (_, fields, allegiance) => {
    const { world, body, trackOn, belief } = launched(fields);
    expect(world.entities).toContain(body);
    expect(looks(trackOn(body))).toEqual(looks(belief()));
    expect(trackOn(body).allegiance).toBe(allegiance);
  });

  test('the judge breaks its story as it would a ship’s', () => {
    const { body, trackOn, order } = launched({}, { items: { lamp: lamp() } });
    order('lock', { track: 2 });
    expect(trackOn(body)).toMatchObject({
      brokenBy: 'burn-through',
      type: 'pod',
      allegiance: 'hostile',
      isUnmanned: true,
    });
  });

  test('a seeker takes it for its parent only while it believes it', () => {
    const { world, ship, entity, body } = launched();
    const doubles = (illumination) =>
      findDoubles(seekersViewOf(world), ship, { ...SEEKER, illumination }, entity('liar'));
    expect([doubles(0), doubles(150)]).toEqual([[body], []]);
  });

  test('one that does not imitate shows what it is', () => {
    const { body, trackOn } = launched({}, { figures: { imitates: false } });
    expect(trackOn(body)).toMatchObject({ type: 'pod', seenThrough: false });
  });

  test('it can be shot like any ship', () => {
    const items = { gun: weapon({ damage: 500 }), sight: gear('targeting', SURE) };
    const { body, state, ship, item, run, trackOn, bodies } = launched(
      {},
      { items, designs: { pod: pod({}, { grid: solid(5, 5), durability: 20 }) } },
    );
    fireSalvo(state, { shooter: ship, item: item('gun'), target: body, fix: fixOf(body, state.world.tick) });
    run(0.2);
    expect([body.status, trackOn(body).status, bodies()]).toEqual(['gone', 'destroyed', []]);
  });
});

describe('present-model-stays', () => {
  const holdOn = (fields) => {
    const { order, info } = watch({
      items: { radar: gear('pinger') },
      contacts: [liar({}, { pos: north(280), hull: { crossSection: 40 }, ...fields })],
    });
    order('ping', {}, 2);
    return info('liar');
  };

  test('from inside its arc, a mask gives the hold that the claimed hull would', () => {
    const lying = holdOn({ deception: AS_HAULER });
    expect(lying).toBe(holdOn({ deception: null, hull: { crossSection: 100 } }));
    expect(lying).toBeGreaterThan(holdOn({ deception: null }));
    expect(lying).toBeLessThan(1);
  });

  test('from outside its arc, a mask leaves the hold on her as it was', () => {
    const lying = holdOn({ deception: AS_HAULER, course: 0 });
    expect(lying).toBe(holdOn({ deception: null, course: 0 }));
    expect(lying).toBeGreaterThan(0.1);
  });

  test('jamming multiplies a ping’s gain by its factor, and leaves light alone', () => {
    const info = (on, suns) => {
      const noisy = liar(
        { horn: jammer({ factor: 0.25 }) },
        { on, hull: { crossSection: 1 }, deception: null },
      );
      const lab = watch({
        ...(suns && { suns }),
        items: { radar: gear('pinger', { findsNm: 50 }) },
        contacts: [noisy],
      });
      if (suns) lab.order('ping', {}, 1);
      return lab.info('liar');
    };
    expect(info(['horn'], []) / info([], [])).toBeCloseTo(0.25, 5);
    expect(info([])).toBeGreaterThan(0);
    expect(info(['horn'])).toBe(info([]));
  });

  test('a close look settles a liar who is only a bearing', () => {
    const { belief, order } = watch({ suns: [], contacts: [liar({ radar }, { pingSeconds: 600 })] });
    order('look', ON_HER, 1.1);
    expect(belief()).toMatchObject({ ...caught('close-look'), status: 'bearing' });
  });

  test('a liar who is only heard is a bearing with no range, and is forgotten as any other', () => {
    const game = play({ suns: [], contacts: [liar({ radar }, { pingSeconds: 600, course: 90 })] });
    expect(track(game)).toMatchObject({
      status: 'bearing',
      bearing: 0,
      range: null,
      type: null,
      seenThrough: false,
    });
    expect(ofType(run(game, 7), 'track-dropped')).toHaveLength(1);
  });
});
