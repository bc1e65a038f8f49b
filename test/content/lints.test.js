// Each fault is shown beside its mend, so that neither a lint that is silent nor one that always speaks can pass.
import { describe, expect, test } from 'vitest';
import { WARNING_CODES } from '../support/engine.js';
import { loadMission } from '../../src/index.js';
import { craft, gear, inLab, vessel } from '../support/lab.js';
import { fleet } from '../support/ocean.js';
import { aircraft, contact, hostile, node, north, outcome, submarine } from '../support/scene.js';
import { diagnose, option, textOf, times, withNode, withTrigger } from './support.js';

const task = (type, params, id = 'task') => ({ id, type, text: 'Do it.', params });
const set = (key, value = true) => ({ setFlag: { key, value } });
const is = (flag, value = true) => ({ flag, is: value });
const queue = (nodeId) => ({ queueNode: { nodeId } });
const xy = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const [ALWAYS, NEVER, SEEN] = [{ always: true }, { always: false }, { contactDetected: 'far' }];
const FAR = '{{contact:far}} is turning.';

const add = (key, amount) => ({ addToFlag: { key, amount } });
const event = (id, trigger, effects, fields) => ({ id, trigger, effects, ...fields });
const flipping = (fields) => ({
  events: [
    event('on', is('x', false), [set('x')], { once: false, ...fields }),
    event('off', is('x'), [set('x', false)], { once: false }),
  ],
});
const saying = (text) => withNode({ text });
const liar = (fields) => hostile('liar', { deception: { profile: 'dhow' }, ...fields });
const first = (fields) => node('first', fields);
const dealing = (...changes) => changes.map((contacts, index) => ({ id: `deal${index}`, contacts }));

/** A line about a ship that starts beyond the radar's 25 nm, after those other nodes. */
const ofFar = (fields, ...nodes) => ({
  contacts: [contact('far', { pos: north(40) })],
  nodes: [...nodes, node('line', { text: FAR, trigger: undefined, ...fields })],
});
const ofNear = (fields, trigger = ALWAYS) => ({ ...ofFar({ trigger }), contacts: [contact('far', fields)] });
const spawning = (nm) => ({ spawnContact: contact('far', { pos: north(nm) }) });
const after = (trigger, ...nodes) => ({ nodes: [...nodes, node('hello', { trigger })] });
const ending = (...rows) => ({
  outcomes: [
    ...rows.map(([condition, rating = 'B'], index) => outcome(`end${index}`, rating, condition)),
    outcome('over', 'C', ALWAYS),
  ],
});
const tasked = (type, params, fields) => ({ objectives: [task(type, params)], ...fields });
const sinking = (target, ownship, fields) =>
  tasked('destroy', { contactId: 'foe' }, { contacts: [target], ownship, ...fields });
const DRY = { magazines: { asroc: 0 } };
const HUNT = { kind: 'attack', targetId: 'foe', firesAt: 5 };
const lone = (fields, more) => ({ contacts: [contact('lone', fields)], ...more });
const ordering = (order) => ({ nodes: [first({ effects: [{ orderContact: { id: 'lone', ...order } }] })] });
const cruising = (course, pos = north(10)) => ({ pos, course, speed: 30, behavior: { kind: 'cruise' } });

/** It lies across the way of whatever cruises east from 10 nm north. */
const DIAMOND = { points: xy([10, 10], [15, 15], [20, 10], [15, 5]) };
const ashore = (fields, shape = DIAMOND) => ({ areas: [{ id: 'isle', kind: 'coast', ...shape }], ...fields });

const ocean = (fields) => ({ ...fields, meta: { theatre: 'ocean', ...fields.meta } });
/** A line at the start, about one of the ocean's designs that is that far north. */
const ofFleet = (design, nm, fields, more) =>
  ocean({
    ...ofNear(),
    contacts: [fleet('far', design, { pos: north(nm), off: ['radar', 'ais'], ...fields })],
    ...more,
  });
const SILENT = { ownship: { off: ['radar'] } };
const DEEP = { domain: 'subsurface', alt: -100, speed: 14, off: [] };
const wall = (y, halfNm) => ({ points: xy([-halfNm, y], [halfNm, y]), widthNm: 1 });
/** A ring of land with a lake at 15 east, 10 north. With three sides it is a bay. */
const lake = (sides) => ({
  points: xy([10, 5], [20, 5], [20, 15], [10, 15], [10, 5]).slice(0, sides + 1),
  widthNm: 1,
});
const patrolling = (waypoints, pos = north(10)) => lone({ pos, behavior: { kind: 'patrol', waypoints } });
const captained = (design, doctrine, fields) =>
  ocean({
    contacts: [fleet('lone', design, { doctrine: { temperament: 'steady', ...doctrine }, ...fields })],
  });

// Each: the cause, the text that the warning points at, a mission, the value that is at fault, and the one that mends it.
// prettier-ignore
const FAULTS = {
  fileName: [['another id', '"other"', (id) => ({ meta: { id } }), 'other', 'scene']],
  unsetFlag: [['a slip', '"sys.cripled"', (flag) => withTrigger(is(flag)), 'sys.cripled', 'sys.crippled']],
  flagValue: [['text for true', '"sys.crippled"', (value) => withTrigger(is('sys.crippled', value)), 'true', true]],
  unknownContact: [['a slip', '"auth.release.kes"', (id) => withNode({ effects: [set(`auth.release.${id}`)] }), 'kes', 'kestrel']],
  interpolation: [['one brace', '"{contact:kestrel}"', saying, '{contact:kestrel}', '{{contact:kestrel}}']],
  truthLeak: [['her side', '"Hostile?"', (text) => ({ contacts: [liar()], nodes: [first({ text })] }), 'Hostile?', 'Odd.']],
  nameLeak: [['her type', '"GUNBOAT 4"', (name) => ({ contacts: [liar({ name })] }), 'GUNBOAT 4', 'PEARL']],
  geometryObjective: [['none required', '[', (optional) => ({ objectives: [{ ...task('reach', { pos: north(5), nm: 1 }), optional }] }), true, false]],
  emptyRefit: [['a refit with no sellers and no weapon to load', '{', (sellers) => ({ meta: { theatre: 'space' }, ownship: { design: 'hauler' }, refit: { budget: 1, sellers } }), [], ['halden']]],
  loadoutGap: [['too few sellers', '"corvette"', (sellers) => ({ meta: { theatre: 'space' }, ownship: { hull: 'corvette' }, sellers }), ['halden'], undefined]],
  'coupling.focus': [['none', '"hello"', (focus) => withNode({ focus, options: [option('yes')] }), [], ['kestrel']]],
  'coupling.requires': [['none', '"hello"', (requires) => withNode({ options: [option('yes', { requires })] }), undefined, { contactTracked: 'kestrel' }]],
  'coupling.spoken': [['an objective', '"kestrel"', (focus) => tasked('protect', { contactId: 'kestrel' }, withNode({ focus })), [], ['kestrel']]],

  unreadFlag: [
    ['no condition reads it', '"mood"', (flag) => after(is(flag), first({ effects: [set('mood'), set('mood', false)] })), 'sys.crippled', 'mood'],
    ['no line reads it', '"mood"', (text) => withNode({ text, effects: [set('mood')] }), 'Aye.', '{{flag:mood}}'],
    ['no debrief reads it', '"mood"', (debrief) => ({ ...withNode({ effects: [set('mood')] }), outcomes: [{ ...outcome('over', 'A', { always: true }), debrief }] }), 'Over.', '{{flag:mood}}'],
    ['a deal sets it', '"thick"', (key) => tasked('flag', { key }, { deals: [{ id: 'd', flags: { fog: 'thick' } }] }), 'sys.crippled', 'fog'],
    ['it is no release', '"release.kestrel"', (key) => withNode({ effects: [set(key)] }), 'release.kestrel', 'auth.release.kestrel'],
  ],

  spokenFigure: [
    ['Bearing 270.', 'Bearing away.'],
    ['Bearing: two-seven-zero.', 'Check her bearing. Two are closing.'],
    ['She makes twenty-two knots.', 'We make {{ownship:speed}} knots.'],
    ['At 1.5nm.', 'Give me 15 seconds.'],
    ['Off to 40°.', 'Forty aboard.'],
    ['Her course one eight zero.', 'Of course one of them lies.'],
    ['Inside twelve miles.', 'Inside the twelve-mile limit.'],
  ].map(([faulty, mended]) => [faulty, `"${faulty}"`, saying, faulty, mended]),

  maybeUndetected: [
    ['it is too small', `"${FAR}"`, (design) => ofFleet(design, 12), 'skiff', 'missileBoat'],
    ['it is below the horizon', `"${FAR}"`, (alt) => ofFleet('strikeAircraft', 40, { domain: 'air', alt }), 100, 5000],
    ['the waves hide it', `"${FAR}"`, (seaState) => ofFleet('skiff', 6, {}, { environment: { seaState } }), 5, 2],
    ['the sea gets up before it appears', `"${FAR}"`, (seaState) => ofFleet('skiff', 6, { spawnAt: 9 }, { events: [event('gale', ALWAYS, [{ setEnvironment: { seaState } }])], nodes: [first({ text: FAR, trigger: { timeAfter: 9 } })] }), 5, 1],
    ['land hides it', `"${FAR}"`, (y) => ashore(ofFleet('tanker', 9), wall(y, 3)), 5, 15],
    ['the radar is off and so is her AIS', `"${FAR}"`, (off) => ofFleet('tanker', 20, { off }, SILENT), ['radar', 'ais'], ['radar']],
    ['both radars are off', `"${FAR}"`, (off) => ofFleet('missileBoat', 20, { off }, SILENT), ['radar'], []],
    ['the lookouts have no daylight', `"${FAR}"`, (light) => ofFleet('frigate', 8, {}, { ...SILENT, environment: { light } }), 'night', 'day'],
    ['only the sonar that starts off would find it', `"${FAR}"`, (speed) => ofFleet('dieselSubmarine', 6, { ...DEEP, speed }, { ownship: { speed: 5 } }), 4, 14],
    ['it is under the layer', `"${FAR}"`, (alt) => ofFleet('dieselSubmarine', 9, { ...DEEP, alt }, { ownship: { speed: 5 } }), -400, -100],
    ['it is in the sonar’s deaf arc', `"${FAR}"`, (course) => ofFleet('dieselSubmarine', 6, DEEP, { ownship: { speed: 5, course } }), 180, 0],
    ['the clock fires it', `"${FAR}"`, (trigger) => ofFar({ trigger }), { timeAfter: 60 }, SEEN],
    ['the trigger is negated', `"${FAR}"`, (trigger) => ofFar({ trigger }), { not: SEEN }, { not: { not: SEEN } }],
    ['one branch is blind', `"${FAR}"`, (other) => ofFar({ trigger: { any: [SEEN, other] } }), { timeAfter: 60 }, is('sys.declaredHostile.far')],
    ['near is beyond the radar', `"${FAR}"`, (nm) => ofFar({ trigger: { contactWithin: { id: 'far', nm } } }), 26, 25],
    ['the ship is not near enough', `"${FAR}"`, (nm) => ofFar({ trigger: { ownshipWithin: { id: 'far', nm } } }), 26, 25],
    ['it has not appeared', `"${FAR}"`, (timeAfter) => ofNear({ spawnAt: 60 }, { timeAfter }), 59, 60],
    ['it is off the datalink', `"${FAR}"`, (faction) => ({ ...ofNear({ pos: north(40), faction }), ownship: { faction: 'blue' } }), 'red', 'blue'],
    ['the radar is out', `"${FAR}"`, (system) => ({ ...ofNear(), ownship: { systemsDisabled: [system] } }), 'radar', 'magAft'],
    ['the radar is off', `"${FAR}"`, (off) => inLab({ own: vessel({ radar: gear('sensor', { domains: ['ship'], reachNm: 25 }) }), ownship: { off }, contacts: [craft('far', vessel(), north(9))], nodes: [first({ text: FAR })] }), ['radar'], []],
    ['a deal moves it away', `"${FAR}"`, (nm) => ({ ...ofNear(), deals: dealing({}, { far: { pos: north(nm) } }) }), 40, 20],
    ['a deal leaves it out', `"${FAR}"`, (absent) => ({ ...ofNear(), deals: dealing({}, { far: { absent } }) }), true, false],
    ['it is spawned out of reach', `"${FAR}"`, (nm) => ({ nodes: [first({ text: FAR, effects: [spawning(nm)] })] }), 40, 20],
    ['an option spawns it out of reach', `"${FAR}"`, (nm) => ({ ...ofFar({}, first({ options: [option('go', { effects: [spawning(nm), queue('line')] })] })), contacts: [] }), 40, 20],
    ['it follows a blind node', `"${FAR}"`, (trigger) => ofFar({ trigger: { nodeFired: 'first' } }, first({ trigger })), ALWAYS, SEEN],
    ['a blind node also queues it', `"${FAR}"`, (trigger) => ofFar({ trigger: SEEN }, first({ trigger, effects: [queue('line')] })), ALWAYS, SEEN],
    ['an ungated option queues it', `"${FAR}"`, (requires) => ofFar({}, first({ options: [option('go', { requires, effects: [queue('line')] })] })), undefined, { contactWithin: { id: 'far', nm: 99 } }],
    ['a loop is entered blind', `"${FAR}"`, (trigger) => ofFar({ effects: [queue('first')] }, first({ trigger, effects: [queue('line')] })), ALWAYS, SEEN],
    ['a blind node gives its flag that value', `"${FAR}"`, (value) => ofFar({ trigger: is('mood', 'tense') }, first({ effects: [set('mood', value)] }), node('seen', { trigger: SEEN, effects: [set('mood', 'tense')] })), 'tense', 'calm'],
    ['a deal sets its flag', `"${FAR}"`, (seen) => ({ ...ofFar({ trigger: is('seen') }, first({ trigger: SEEN, effects: [set('seen')] })), deals: [{ id: 'd', flags: { seen } }] }), true, false],
    ['its truth is revealed unseen', `"${FAR}"`, (trigger) => ofFar({ trigger: { contactSeenThrough: 'far' } }, first({ trigger, effects: [{ revealTruth: 'far' }] })), ALWAYS, SEEN],
    ['its objective may fail unseen', `"${FAR}"`, (status) => tasked('identify', { contactId: 'far' }, ofFar({ trigger: is('task', status) })), 'failed', 'complete'],
    ['an option names it', `"${FAR}"`, (trigger) => ofFar({ trigger, text: 'Well?', options: [option('go', { text: FAR })] }), ALWAYS, SEEN],
    ['it is all of the focus', '[', (focus) => ofFar({ trigger: ALWAYS, text: 'Look.', focus }), ['far'], ['far', { pos: north(40), nm: 5 }]],
    ['it ends a long chain', `"${FAR}"`, (trigger) => ofFar({ trigger: { nodeFired: 'n0' } }, ...times(80, (n) => node(`n${n}`, { trigger: n < 79 ? { nodeFired: `n${n + 1}` } : trigger }))), ALWAYS, SEEN],
  ],

  deadNode: [
    ['nothing queues it', '"hello"', (effects) => after(undefined, first({ effects })), [], [queue('hello')]],
    ['only it queues itself', '"hello"', (trigger) => withNode({ trigger, effects: [queue('hello')] }), undefined, ALWAYS],
    ['it waits for itself', '"hello"', (nodeFired) => after({ nodeFired }, first()), 'hello', 'first'],
    ['its flag never has that value', '"hello"', (value) => after(is('mood', 1), first({ effects: [set('mood', value)] })), 2, 1],
    ['its flag is never set', '"hello"', (value) => after(is('mood', value)), true, false],
    ['its option is never open', '"hello"', (timeAfter) => after(undefined, first({ options: [option('go', { requires: { timeAfter }, effects: [queue('hello')] })] })), 9999, 9],
    ['only it spawns its contact', '"hello"', (trigger) => ({ nodes: [node('hello', { trigger, effects: [spawning(9)] })] }), SEEN, { not: SEEN }],
    ['its ROE never comes', '"hello"', (level) => after({ roeIs: 'free' }, first({ effects: [{ setRoe: { level } }] })), 'selfDefense', 'free'],
    ['it wants two ROE at once', '"hello"', (key) => after({ [key]: [{ roeIs: 'free' }, { roeIs: 'tight' }] }, first({ effects: [{ setRoe: { level: 'free' } }] })), 'all', 'any'],
    ['it wants two values at once', '"hello"', (key) => after({ [key]: [is('sys.crippled'), is('sys.crippled', false)] }), 'all', 'any'],
    ['it wants a thing and its opposite', '"hello"', (other) => after({ integrityBelow: 0.5, not: { integrityBelow: other } }), 0.5, 0.2],
    ['it is after the end', '"hello"', (timeAfter) => after({ timeAfter }), 3601, 3600],
    ['its window is shut', '"hello"', (timeBefore) => after({ timeAfter: 60, timeBefore }), 60, 61],
    ['its negated window is shut', '"hello"', (timeAfter) => after({ not: { any: [{ timeBefore: 60 }, { timeAfter }] } }), 60, 61],
    ['every branch is dead', '"hello"', (other) => after({ any: [NEVER, other] }), { not: ALWAYS }, ALWAYS],
  ],

  deadOutcome: [
    ['it cannot hold', '"end0"', (timeAfter) => ending([{ timeAfter }]), 9999, 99],
    ['no endMission names it', '"end0"', (endMission) => ({ ...ending([NEVER]), nodes: [first({ effects: [{ endMission }] })] }), 'over', 'end0'],
    ['a looser one comes first', '"end1"', (rows) => ending(...rows), [[is('sys.crippled')], [{ ...is('sys.crippled'), timeAfter: 9 }]], [[{ ...is('sys.crippled'), timeAfter: 9 }], [is('sys.crippled')]]],
    ['an earlier one has it as a branch', '"end1"', (key) => ending([{ [key]: [is('sys.crippled'), { timeAfter: 9 }] }], [is('sys.crippled')]), 'any', 'all'],
    ['an earlier one covers each branch', '"end1"', (other) => ending([{ timeAfter: 9 }], [{ any: [{ timeAfter: 9 }, other] }]), { timeAfter: 99 }, { timeAfter: 8 }],
    ['a milder threshold comes first', '"end1"', (share) => ending([{ integrityBelow: share }], [{ integrityBelow: 0.5 }]), 0.9, 0.2],
    ['a milder negated threshold comes first', '"end1"', (share) => ending([{ not: { integrityBelow: share } }], [{ not: { integrityBelow: 0.5 } }]), 0.2, 0.9],
    ['not even the ship’s loss lets it through', '"end1"', (rating) => ending([is('sys.crippled'), rating], [is('sys.crippled'), 'F']), 'D', 'C'],
    ['it praises a lost ship', '"end0"', (rating) => ending([is('sys.ownshipLost'), rating]), 'C', 'D'],
    ['the catch-all is the second', '"over"', (condition) => ending([condition]), ALWAYS, { timeAfter: 9 }],
  ],

  outOfTime: [
    ['the way round the land is too long', '"task"', (halfNm) => ashore(tasked('reach', { pos: north(20), nm: 1 }), wall(10, halfNm)), 20, 5],
    ['it is too far', '"task"', (nm) => tasked('reach', { pos: north(40), nm }), 7.9, 8],
    ['the run and the stay are too long together', '"task"', (seconds) => tasked('hold', { pos: north(17), nm: 1, seconds }), 1801, 1800],
    ['its contact comes too late', '"task"', (spawnAt) => tasked('identify', { contactId: 'lone' }, lone({ spawnAt })), 3601, 3000],
    ['no deal brings it sooner', '"task"', (spawnAt) => tasked('destroy', { contactId: 'lone' }, lone({ spawnAt: 9999 }, { deals: dealing({ lone: { spawnAt } }) })), 3601, 9],
    ['no effect grants it', '"task"', (effects) => tasked('reach', { pos: north(99), nm: 1 }, { nodes: [first({ effects })] }), [], [{ completeObjective: 'task' }]],
    ['a hold outlasts the mission', '"task"', (seconds) => tasked('hold', { pos: north(0), nm: 1, seconds }), 3601, 3600],
    ['a survive outlasts the mission', '"task"', (seconds) => tasked('survive', { seconds }), 3601, 3600],
  ],

  noWeapon: [
    ['the battery is too far inland for the gun', '"foe"', (y) => ashore(ocean(sinking(hostile('foe', { domain: 'land', pos: north(y) }), { magazines: { tomahawk: 0 } })), { pos: north(40), nm: 30 }), 30, 15],
    ['the magazine is empty from the start', '"foe"', (magazines) => sinking(hostile('foe', { domain: 'land' }), { magazines }), undefined, { tomahawk: 1 }],
    ['there is less than one salvo', '"foe"', (gun) => sinking(hostile('foe'), { magazines: { harpoon: 0, gun } }), 9, 10],
    ['point defence is all that is left', '"foe"', (sm2) => sinking(aircraft('foe'), { magazines: { sm2 } }), 0, 1],
    ['both launchers are out', '"foe"', (systemsDisabled) => sinking(submarine('foe'), { systemsDisabled }), ['magForward', 'magAft'], ['magAft']],
    ['nobody else hunts it', '"foe"', (behavior) => sinking(submarine('foe'), DRY, { contacts: [submarine('foe'), contact('ally', { behavior })] }), undefined, HUNT],
    ['nobody hunts it in any deal', '"foe"', (behavior) => sinking(submarine('foe'), DRY, { contacts: [submarine('foe'), contact('ally')], deals: dealing({ ally: { behavior } }) }), { kind: 'cruise' }, HUNT],
  ],

  neverSensed: [
    ['it stays below the horizon', '"far"', (alt) => ofFleet('airliner', 100, { domain: 'air', alt }, { meta: { durationLimit: 60 } }), 100, 30000],
    ['the helicopter has no time to find it', '"far"', (durationLimit) => ofFleet('tanker', 90, {}, { meta: { durationLimit } }), 300, 1200],
    ['it is too far', '"lone"', (nm) => lone({ pos: north(nm) }), 58, 57],
    ['it sails away', '"lone"', (course) => lone(cruising(course, north(70))), 0, 180],
    ['it is too slow', '"lone"', (speed) => lone({ pos: north(70), speed, behavior: { kind: 'intercept', targetId: 'ownship' } }), 10, 20],
    ['it is too late, whatever its orders', '"lone"', (spawnAt) => lone({ spawnAt }, ordering({ speed: 9 })), 3601, 3000],
    ['its orders do not move it', '"lone"', (order) => lone({ pos: north(70) }, ordering(order)), { pingSeconds: 9 }, { course: 180, speed: 30 }],
    ['no sensor holds its domain', '"lone"', (surfaceRange) => lone({}, { ownship: { sensors: { surfaceRange } } }), 0, 1],
    ['it is off the datalink', '"lone"', (faction) => lone({ pos: north(99), faction }, { ownship: { faction: 'blue' } }), 'red', 'blue'],
    ['every deal leaves it out', '"lone"', (other) => lone({}, { deals: dealing({ lone: { absent: true } }, other) }), { lone: { absent: true } }, {}],
  ],

  overLand: [
    ['the ship starts ashore', '{', (x) => ashore({ ownship: { pos: { x, y: 10 } } }), 11, 10],
    ['a ship, and not a battery, is ashore', '"lone"', (domain) => ashore(lone({ domain, pos: { x: 15, y: 10 } })), 'surface', 'land'],
    ['a course crosses it', '"lone"', (course) => ashore(lone(cruising(course))), 85, 45],
    ['a waypoint is well inland', '"lone"', (x) => ashore(patrolling(xy([x, 10]))), 15, 10.1],
    ['no water leads to a waypoint, though she can go round to one in a bay', '"lone"', (sides) => ashore(patrolling(xy([15, 10]), { x: 30, y: 10 }), lake(sides)), 4, 3],
    ['no water leads to an objective', '"task"', (sides) => ashore(tasked('reach', { pos: { x: 15, y: 10 }, nm: 1 }), lake(sides)), 4, 3],
    ['a captain’s waypoint is inland', '"lone"', (x) => ashore(captained('frigate', { waypoints: xy([x, 10]) })), 15, 30],
    ['a patrol crosses a hidden coast', '"lone"', (hidden) => ashore(patrolling(xy([30, 10])), { ...DIAMOND, hidden }), true, false],
    ['a course clips a round island', '"lone"', (y) => ashore(lone(cruising(90)), { pos: { x: 15, y }, nm: 2 }), 11, 13],
    ['a course crosses a spit', '"lone"', (y) => ashore(lone(cruising(90)), { points: xy([15, y], [15, 20]), widthNm: 1 }), 0, 11],
    ['the mission lasts until it grounds', '"lone"', (durationLimit) => ashore(lone(cruising(85), { meta: { durationLimit } })), 3600, 600],
    ['no order turns it', '"lone"', (order) => ashore(lone(cruising(85), ordering(order))), { pingSeconds: 9 }, { course: 0 }],
    ['the ship is ordered inland', '{', (waypoints) => ashore(ordering({ id: 'ownship', waypoints })), xy([15, 10]), xy([0, 12], [30, 12])],
    ['a deal puts it ashore', '"lone"', (x) => ashore(lone({}, { deals: dealing({}, { lone: { pos: { x, y: 10 } } }) })), 15, 5],
    ['all of an objective is inland', '"task"', (nm) => ashore(tasked('reach', { pos: { x: 15, y: 10 }, nm })), 3, 4],
  ],
  unusedEnvironment: [
    ['the theatre has no weather', '{', (theatre) => ({ meta: { theatre }, environment: { light: 'night' } }), 'sea', 'ocean'],
    ['an effect changes it', '{', (theatre) => ({ meta: { theatre }, nodes: [first({ effects: [{ setEnvironment: { seaState: 5 } }] })] }), 'sea', 'ocean'],
  ],
  unfitCaptain: [
    ['she has no sensors', '"tanker"', (design) => captained(design), 'tanker', 'skiff'],
    ['a battery cannot hunt', '"shoreBattery"', (task) => captained('shoreBattery', { task }, { domain: 'land' }), 'hunt', 'ambush'],
  ],
  offLand: [
    ['a battery is at sea', '"lone"', (x) => ashore(lone({ domain: 'land', pos: { x, y: 10 } })), 5, 10],
    ['a deal puts it at sea', '"lone"', (x) => ashore(lone({ domain: 'land', pos: { x: 15, y: 10 } }, { deals: dealing({}, { lone: { pos: { x, y: 10 } } }) })), 5, 12],
  ],
  oddAltitude: [
    ['a depth has no minus sign', '300', (alt) => ocean(lone({ domain: 'subsurface', alt })), 300, -300],
    ['a submarine is too deep', '-30000', (alt) => ocean(lone({ domain: 'subsurface', alt })), -30000, -900],
    ['an aircraft is on the sea', '0', (alt) => ocean(lone({ domain: 'air', alt })), 0, 30],
    ['an aircraft is too high', '350000', (alt) => ocean(lone({ domain: 'air', alt })), 350000, 35000],
    ['a ship flies', '80', (alt) => ocean(lone({ alt })), 80, 0],
    ['an order takes an aircraft under water', '-100', (alt) => ocean(lone({ domain: 'air', alt: 500 }, ordering({ alt }))), -100, 100],
  ],
  noLineOfFire: [
    ['a battery is too far inland', '"lone"', (firesAt) => ashore(lone({ domain: 'land', pos: { x: 15, y: 10 }, behavior: { ...HUNT, targetId: 'ownship', firesAt } })), 3, 5],
    ['a boat is in a lake, and not a bay', '"lone"', (sides) => ashore(lone({ pos: { x: 15, y: 10 }, speed: 20, behavior: { ...HUNT, targetId: 'ownship', weapon: 'gun' } }), lake(sides)), 4, 3],
    ['neither can move, and an island is between', '"lone"', (speed) => ashore({ contacts: [contact('lone', { pos: { x: 9, y: 10 }, speed, behavior: { ...HUNT, firesAt: 13, weapon: 'gun' } }), contact('foe', { pos: { x: 21, y: 10 } })] }), 0, 20],
  ],
  wrongDomain: [
    ['a submarine is on the surface', '"surface"', (domain) => captained('dieselSubmarine', {}, { domain }), 'surface', 'subsurface'],
  ],

  deadEvent: [
    ['nothing counts', '"late"', (key) => ({ events: [event('add', ALWAYS, [add(key)]), event('late', { flag: 'n', atLeast: 2 })] }), 'm', 'n'],
    ['it waits for itself', '"late"', (eventFired) => ({ events: [event('early', ALWAYS), event('late', { eventFired })] }), 'late', 'early'],
    ['it has no chance', '"late"', (chance) => ({ events: [event('late', ALWAYS, [], { chance })] }), 0, 0.1],
  ],
  eventLoop: [
    ['each undoes the other', '"on"', (afterSeconds) => flipping({ afterSeconds }), 0, 1],
    ['its counter never ends it', '"on"', (amount) => flipping({ trigger: { all: [is('x', false), { flag: 'n', atMost: 9 }] }, effects: [set('x'), add('n', amount)] }), -1, 1],
  ],
  spokenOrder: [
    ['a line steers an enemy', '{', (allegiance) => lone({ truth: { allegiance, type: 'boat' } }, ordering({ course: 0 })), 'hostile', 'neutral'],
    ['a line steers her group', '{', (pack) => ({ contacts: [contact('lone'), hostile('foe')], groups: { pack }, ...ordering({ id: 'pack', speed: 9 }) }), ['lone', 'foe'], ['lone']],
  ],
  groupSize: [
    ['a condition asks for too many', '2', (atLeast) => lone({}, { groups: { pack: ['lone'] }, ...after({ groupDestroyed: { id: 'pack', atLeast } }) }), 2, 1],
    ['a deal leaves an objective too few', '1', (absent) => lone({}, { groups: { pack: ['lone'] }, deals: dealing({}, { lone: { absent } }), ...tasked('destroy', { groupId: 'pack', atLeast: 1 }) }), true, false],
  ],

  unusedWaiver: [
    ['its warning is gone', '{', (trigger) => ({ ...after(trigger), waivers: [{ code: 'deadNode', reason: 'Spare.' }] }), ALWAYS, NEVER],
    ['it names another subject', '{', (subject) => ({ ...after(NEVER, first()), waivers: [{ code: 'deadNode', subject, reason: 'Spare.' }] }), 'first', 'hello'],
    ['it is for the validator, and not the explorer', '{', (code) => ({ waivers: [{ code, reason: 'Meant.' }] }), 'deadNode', 'dead-air'],
  ],
};

test('the table has every code', () => {
  expect(Object.keys(FAULTS).sort()).toEqual([...WARNING_CODES, 'unusedWaiver'].sort());
});

describe.each(Object.entries(FAULTS))('%s', (code, rows) => {
  const raisedBy = (fields) =>
    diagnose(fields, { stem: 'scene' }).filter((found) => found.code === code || found.severity === 'error');

  test.each(rows)('%s', (_, at, missionWith, faulty, mended) => {
    expect(raisedBy(missionWith(faulty))).toMatchObject([{ severity: 'warning', code, at }]);
    expect(raisedBy(missionWith(mended))).toEqual([]);
  });
});

test('a ship can keep to a corridor, but not to a polygon', () => {
  const keepingTo = (shape) =>
    diagnose({
      areas: [{ id: 'way', kind: 'lane', ...shape }],
      ...lone({ behavior: { kind: 'lane', area: 'way' } }),
    }).filter(({ severity }) => severity === 'error');
  expect(keepingTo(DIAMOND)).toMatchObject([{ code: 'behavior', at: '"way"' }]);
  expect(keepingTo(wall(5, 9))).toEqual([]);
});

describe('a waiver', () => {
  const waiving = (code, subject, fields) => {
    const loaded = loadMission(textOf({ ...fields, waivers: [{ code, subject, reason: 'Meant.' }] }));
    return { ...loaded, standing: loaded.diagnostics.filter((found) => found.code === code) };
  };
  const strays = { contacts: ['scene', 'other'].map((id) => contact(id, { pos: north(99) })) };

  test('with no subject sets aside every warning of its code, with the reason, and no others', () => {
    const { diagnostics, waived } = waiving('neverSensed', undefined, strays);
    expect(diagnostics).toMatchObject([{ code: 'geometryObjective' }]);
    expect(waived).toMatchObject(
      Array(2).fill({ code: 'neverSensed', message: expect.stringMatching(/Waived: Meant\.$/) }),
    );
  });

  // prettier-ignore
  test.each([
    ['a contact that has the mission’s id', 'neverSensed', 'scene', strays],
    ['the node of an effect', 'unreadFlag', 'a', { nodes: ['a', 'b'].map((id) => node(id, { effects: [set(`${id}Done`)] })) }],
    ['an option', 'unreadFlag', 'a', withNode({ options: ['a', 'b'].map((id) => option(id, { effects: [set(`${id}Done`)] })) })],
    ['a flag', 'unreadFlag', 'a', withNode({ effects: [set('a'), set('b')] })],
    ['a deal’s flag', 'unreadFlag', 'a', { deals: [{ id: 'd', flags: { a: 1, b: 1 } }] }],
    ['a spawned contact', 'neverSensed', 'far', lone({ pos: north(99) }, { nodes: [first({ effects: [spawning(99)] })] })],
    ['the contact of an objective', 'coupling.spoken', 'other', { ...strays, objectives: ['scene', 'other'].map((contactId) => task('protect', { contactId }, `keep-${contactId}`)) }],
  ])('can single out %s', (_, code, subject, fields) => {
    const { standing, waived } = waiving(code, subject, fields);
    expect([standing.length, waived.length]).toEqual([1, 1]);
  });

  test('does not waive an error of the same code', () => {
    const fields = { meta: { theatre: 'space' }, ownship: { hull: 'corvette' }, sellers: [] };
    const { mission, standing } = waiving('loadoutGap', undefined, fields);
    expect([mission, standing]).toMatchObject([undefined, [{ severity: 'error' }]]);
  });
});

test('outcomes that are nested deep are not compared for ever', () => {
  const nested = (name) =>
    times(25, (n) => n).reduce((inner, n) => ({ any: [inner, is(`${name}${n}`, false)] }), is(name, false));
  expect(diagnose(ending([nested('a')], [nested('b')])).map(({ code }) => code)).not.toContain('deadOutcome');
});
