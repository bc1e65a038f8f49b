// Random missions and random captains. A new kind of contact, order, predicate or effect belongs here.
import fc from 'fast-check';
import { node } from '../support/scene.js';

export const oneOf = fc.constantFrom;
export const between = (min, max) => fc.integer({ min, max });
const tenths = (min, max) => between(min * 10, max * 10).map((value) => value / 10);
const listOf = (entry, minLength, maxLength) => fc.array(entry, { minLength, maxLength, size: 'max' });
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const keyed = (key, value) => value.map((picked) => ({ [key]: picked }));

/** The seed is fixed, so that a failure is the code's fault and not the day's. */
export const check = (numRuns, cases, holds) =>
  fc.assert(fc.property(record(cases), holds), { seed: 1988, numRuns, endOnFailure: true });

export const seed = fc.nat().map(String);
export const allegiance = oneOf('friendly', 'neutral', 'hostile');
export const warType = oneOf('corvette', 'gunboat', 'fighter', 'minelayer');
export const shipType = fc.oneof(warType, oneOf('trawler', 'airliner', 'tanker'));
export const shipName = oneOf('KESTREL', 'MARLIN', 'PETREL', 'SKUA');
const course = between(0, 359);
const zone = oneOf('hull', 'bridge', 'engineering', 'spy', 'vlsForward', 'vlsAft');
const roe = oneOf('selfDefense', 'tight', 'free');

export const position = (nearestNm, farthestNm) =>
  fc.tuple(tenths(nearestNm, farthestNm), course).map(([nm, degrees]) => ({
    x: nm * Math.sin((degrees * Math.PI) / 180),
    y: nm * Math.cos((degrees * Math.PI) / 180),
  }));

/** Short reaches, so that tracks come and go within a few minutes. */
const ownship = record({
  course,
  speed: between(0, 32),
  sensors: fc.constant({ radarRange: 20, surfaceRange: 10, visualRange: 2 }),
});

export const peacefulBehavior = fc.oneof(
  record({ kind: oneOf('static', 'cruise') }),
  record({ kind: oneOf('intercept', 'evade'), targetId: oneOf('ownship') }),
  record({ kind: oneOf('patrol'), waypoints: listOf(position(0, 14), 1, 3), loop: fc.boolean() }),
);

export const violentBehavior = (targetId) =>
  fc.oneof(
    record({ kind: oneOf('attack'), targetId, firesAt: between(3, 12), reloadSeconds: between(20, 90) }),
    record({ kind: oneOf('ram'), targetId }),
    record({ kind: oneOf('cruise'), weaponRange: between(5, 20) }),
  );

const disguise = fc.record(
  { iff: allegiance, profile: shipType, allegiance, name: shipName },
  { requiredKeys: [], noNullPrototype: true },
);

/** `fields` are generators too, and replace the usual ones. */
export const contact = (id, fields = {}) =>
  record({
    id: fc.constant(id),
    name: shipName,
    domain: oneOf('surface', 'surface', 'air', 'subsurface'),
    truth: record({ allegiance, type: shipType }),
    pos: position(3, 11),
    course,
    speed: oneOf(0, 12, 30, 90, 300),
    alt: oneOf(0, 9000),
    spawnAt: oneOf(0, 0, 0, 7.5, 40),
    behavior: fc.oneof(peacefulBehavior, violentBehavior(oneOf('ownship'))),
    sensor: record({
      rcs: oneOf('small', 'medium', 'large'),
      emitting: fc.boolean(),
      iffMode: oneOf('none', 'civil', 'mil'),
    }),
    deception: fc.option(disguise, { freq: 2 }),
    ...fields,
  });

export const CONTACT_IDS = ['alpha', 'bravo', 'charlie'];
export const contacts = (fields) => fc.tuple(...CONTACT_IDS.map((id) => contact(id, fields)));

const NODE_IDS = ['one', 'two', 'three', 'four', 'five', 'six'];
const id = oneOf(...CONTACT_IDS);
const nm = tenths(1, 12);
export const AREAS = [
  {
    id: 'box',
    kind: 'zone',
    points: [
      { x: 0.3, y: -6 },
      { x: 6, y: -6 },
      { x: 6, y: 6 },
      { x: 0.3, y: 6 },
    ],
  },
];

const engineFlag = fc.oneof(
  oneOf('neutralKilled', 'friendlyKilled', 'weaponReleased', 'ownshipDamaged', 'illuminatedNeutral'),
  fc.tuple(oneOf('hostileAct', 'declaredHostile', 'contactDestroyed'), id).map((parts) => parts.join('.')),
);

const rangePredicate = fc.oneof(
  keyed('contactWithin', record({ id, nm })),
  keyed('contactsWithin', record({ id, of: id, nm })),
  keyed('ownshipWithin', record({ pos: position(0, 1), nm: tenths(0, 1) })),
  keyed('contactInArea', record({ id: oneOf('ownship', ...CONTACT_IDS), area: oneOf('box') })),
);

const predicate = fc.oneof(
  keyed('timeAfter', tenths(0, 200)),
  keyed('timeBefore', tenths(0, 200)),
  record({
    flag: fc.oneof(
      oneOf('red'),
      engineFlag.map((name) => `sys.${name}`),
    ),
    is: fc.boolean(),
  }),
  keyed('roeIs', roe),
  keyed('integrityBelow', oneOf(0.9, 0.97, 1)),
  keyed('speedBelow', oneOf(5, 15, 25)),
  keyed('magazineBelow', oneOf({ magazine: 'gun', count: 400 }, { magazine: 'sm2', count: 40 })),
  keyed('nodeFired', oneOf(...NODE_IDS)),
  ...['Detected', 'Selected', 'Destroyed', 'Declared', 'Tracked', 'SeenThrough'].map((state) =>
    keyed(`contact${state}`, id),
  ),
  keyed('contactClassified', record({ id, min: between(1, 100) })),
  keyed('contactBelieved', record({ id, allegiance })),
  keyed('rungDone', record({ id, rung: oneOf('iff', 'esm', 'hail') })),
  { weight: 8, arbitrary: rangePredicate },
);

const combined = (part) =>
  fc.oneof(part, keyed('not', part), keyed('all', listOf(part, 2, 2)), keyed('any', listOf(part, 2, 3)));

const condition = combined(combined(predicate));

/** One that only motion can change. */
export const rangeCondition = combined(rangePredicate);

const effect = fc.oneof(
  keyed('setFlag', record({ key: oneOf('red'), value: fc.boolean() })),
  keyed('setRoe', record({ level: roe })),
  keyed('orderContact', record({ id, course, speed: between(0, 600) })),
  keyed('orderContact', record({ id, behavior: peacefulBehavior })),
  keyed('damageOwnship', record({ zone, amount: oneOf(10, 100) })),
  keyed('revealTruth', id),
  keyed('setDeception', record({ id, block: fc.option(disguise) })),
  keyed('queueNode', record({ nodeId: oneOf(...NODE_IDS), afterSeconds: tenths(0, 30) })),
  keyed('addObjective', oneOf('second')),
  keyed('order', record({ intent: oneOf('order:iff', 'order:engage'), payload: record({ id }) })),
);

const options = (effects) =>
  fc.tuple(condition, effects).map(([requires, picked]) => [
    { id: 'yes', text: 'Do it.', requires, effects: picked },
    { id: 'no', text: 'Wait.' },
  ]);

const TIMED = { timeoutSeconds: 20, defaultOption: 'no' };

const goal = fc.oneof(
  record({ type: oneOf('destroy', 'protect', 'identify'), params: record({ contactId: id }) }),
  record({ type: oneOf('reach'), params: record({ pos: position(0, 1), nm: tenths(0, 1) }) }),
  record({ type: oneOf('hold'), params: record({ contactId: id, nm, seconds: tenths(1, 120) }) }),
  record({ type: oneOf('flag'), params: record({ key: oneOf('red'), value: fc.boolean() }) }),
);

const storyNode = (name) =>
  fc
    .tuple(
      record({
        trigger: condition,
        priority: between(3, 8),
        once: fc.boolean(),
        effects: listOf(effect, 0, 2),
      }),
      fc.oneof(
        { weight: 4, arbitrary: fc.constant({}) },
        options(listOf(effect, 0, 2)).map((picked) => ({ options: picked, ...TIMED })),
        keyed('options', options(listOf(effect, 0, 2))).map((choice) => ({ ...choice, once: true })),
      ),
    )
    .map(([fields, choice]) => node(name, { text: `This is ${name}.`, ...fields, ...choice }));

const meta = record({ initialRoe: oneOf('free', 'free', 'tight', 'selfDefense'), durationLimit: oneOf(300) });

/** A mission whose story reads the truth and meddles with it. */
export const eventfulMission = record({
  meta,
  ownship,
  areas: fc.constant(AREAS),
  contacts: contacts(),
  nodes: fc.tuple(...NODE_IDS.map(storyNode)),
  objectives: fc.tuple(goal, goal).map(([first, second]) => [
    { id: 'first', text: 'First.', optional: true, ...first },
    { id: 'second', text: 'Second.', optional: true, hidden: true, ...second },
  ]),
});

/**
 * A mission, without its contacts, whose author gives nothing away: choices open by the clock alone.
 * Fire on alpha is authorised, so that a random captain gets some shots off.
 */
export const discreetMission = record({
  meta,
  ownship,
  areas: fc.constant(AREAS),
  nodes: fc.tuple(...NODE_IDS.map(() => options(fc.constant([])))).map((choices) =>
    choices.map((picked, index) =>
      node(NODE_IDS[index], {
        text: 'What about {{contact:alpha}}?',
        trigger: { timeAfter: index * 40 },
        focus: CONTACT_IDS,
        effects: [{ setFlag: { key: 'auth.release.alpha', value: true } }],
        options: picked,
        ...TIMED,
      }),
    ),
  ),
});

const request = (intent, payload) => record({ intent, payload: record(payload) });
const track = oneOf(1, 1, 1, 2, 2, 3, 4);
const weighted = (weight, arbitrary) => ({ weight, arbitrary });

const order = fc.oneof(
  weighted(6, request(oneOf('order:iff', 'order:esm', 'order:hail', 'order:illuminate'), { track })),
  weighted(4, request(oneOf('order:select', 'order:declare'), { track })),
  weighted(2, request(oneOf('order:shadow', 'order:ignore', 'order:close', 'order:investigate'), { track })),
  weighted(4, request(oneOf('order:engage'), { track, untilDestroyed: oneOf(false, false, true) })),
  request(oneOf('order:engage'), { track, weapon: oneOf('harpoon', 'gun', 'sm2') }),
  request(oneOf('order:ceaseFire', 'order:deselect'), {}),
  request(oneOf('order:abort'), { id: between(1, 3) }),
  request(oneOf('order:setCourse'), { course }),
  request(oneOf('order:setCourse'), { waypoint: position(0, 2), append: fc.boolean() }),
  request(oneOf('order:setSpeed'), { speed: between(0, 40) }),
  request(oneOf('order:damageControl'), { zone }),
  weighted(3, request(oneOf('dialogue:choose'), { optionId: oneOf('yes', 'no') })),
);

/** A captain: so many ticks of waiting, then an order, over and over. */
export const plan = listOf(record({ ticks: oneOf(0, 1, 7, 30, 90, 250), order }), 30, 40);

export const script = listOf(
  fc
    .tuple(order, record({ at: between(0, 100), when: condition, repeat: oneOf(false, false, false, true) }))
    .map(([given, gates]) => ({ ...given, ...gates })),
  2,
  6,
);
