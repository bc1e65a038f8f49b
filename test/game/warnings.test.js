import { describe, expect, test } from 'vitest';
import { PAYLOADS } from '../support/engine.js';
import { craft, gear, launch } from '../support/lab.js';
import { contact, give, hostile, logged, node, north, ofType, open, release, run } from '../support/scene.js';
import {
  ARMED,
  belt,
  boat,
  cannon,
  eye,
  jammer,
  lamp,
  launcher,
  mask,
  pod,
  warScene,
} from '../support/warfare.js';

const HERE = { x: 0, y: 0 };
const HAULER = { design: 'hauler' };
const ROCK = { background: 'rock' };

const DISGUISES = {
  none: [],
  hauler: [['masquerade', HAULER]],
  rock: [
    ['radiators', { open: false }],
    ['blend', ROCK],
  ],
  'hauler whose cannon passes for a tool': [['masquerade', { ...HAULER, item: 'cannon', as: 'own.popgun' }]],
  'hauler whose radar passes for a cannon': [['masquerade', { ...HAULER, item: 'radar', as: 'own.cannon' }]],
};

/** A hostile with sharp senses comes into view dead ahead, after the disguise is on. */
function watched(disguise, fields = {}) {
  const watcher = craft('watcher', boat({ eye, ear: gear('listener') }), north(50), {
    name: 'ARGUS',
    truth: { allegiance: 'hostile', type: 'raider' },
    sensor: { iffMode: 'mil' },
    spawnAt: 3,
  });
  const scene = warScene({
    items: {
      mask: mask(),
      thruster: gear('thruster'),
      fins: gear('radiator', { emissivity: 0 }),
      radar: gear('pinger'),
      lamp: lamp(),
      horn: jammer(),
      popgun: gear('weapon'),
      cannon: cannon(),
      tube: launcher(),
      vent: gear('vent', { opacity: 0.1 }),
    },
    hull: { ...ARMED, grid: Array(14).fill('###'), mass: 3000 },
    designs: { pod: pod({ bandwidth: { massRatio: 9 } }) },
    areas: [belt(HERE)],
    meta: { initialRoe: 'free' },
    contacts: [watcher],
    ...fields,
  });
  const game = launch(scene, { isRecorded: true });
  for (const order of DISGUISES[disguise]) expect(give(game, ...order)).toEqual({ ok: true });
  run(game, 6);
  const track = game.picture().tracks.find(({ background }) => background === null).number;
  for (const name of ['select', 'declare']) give(game, name, { track });
  run(game, 0.1);
  return game;
}

/** A rock whose mask makes enough heat to stop itself within a minute. */
function overheating() {
  const items = { mask: mask({ heat: 3000, ratedK: 320 }) };
  const game = launch(warScene({ items, areas: [belt(HERE)] }));
  give(game, 'blend', ROCK);
  run(game, 1);
  expect(game.forecast().storyEnds).toBeLessThan(60);
  return game;
}

const request = (name, payload) => ({ intent: name.includes(':') ? name : `order:${name}`, payload });
const warning = (game, ...order) => game.warning(request(...order));
const isSeenThrough = (game) =>
  logged(game, 'ARGUS').opinions.some(({ text }) => text.includes('seen through'));

describe('whatever breaks a disguise is warned of first', () => {
  const ORDERS = [
    ['select'],
    ['deselect'],
    ['declare'],
    ['shadow'],
    ['ignore'],
    ['close'],
    ['engage', { weapon: 'cannon' }],
    ['engage', { weapon: 'popgun' }],
    ['engage', { untilDestroyed: true }],
    ['aim', { item: null }],
    ['keepInArc'],
    ['ceaseFire'],
    ['abort', { id: 1 }],
    ['setCourse', { course: 20 }],
    ['setCourse', { course: 180 }],
    ['setCourse', { waypoint: { x: 90, y: 0 } }],
    ['setSpeed', { speed: 100 }],
    ['damageControl', { zone: 'hull' }],
    ...['mask', 'eye', 'thruster', 'fins'].map((item) => ['switch', { item, on: false }]),
    ['switch', { item: 'horn', on: true }],
    ['radiators', { open: true }],
    ['ping'],
    ['vent'],
    ['masquerade', { ...HAULER, allegiance: 'hostile' }],
    ['blend', ROCK],
    ['jam'],
    ['deploy'],
    ['setThrottle', { throttle: 1 }],
    ['station', { pos: HERE }],
    ['fireOnBearing'],
    ['setAltitude', { alt: 100 }],
    ['task', { posture: 'hold' }],
    ['fly', { home: true }],
    ['lock'],
    ['unlock'],
    ['withdraw'],
    ['illuminate'],
    ['hail'],
    ['listen'],
    ['look'],
    ['dialogue:choose', { optionId: 'ping' }],
    ['dialogue:choose', { optionId: 'wait' }],
  ];
  const options = [
    { id: 'ping', text: 'Ping.', effects: [{ order: { intent: 'order:ping' } }] },
    { id: 'wait', text: 'Wait.' },
  ];
  const nodes = [
    node('ask', { trigger: { timeAfter: 5 }, options, timeoutSeconds: 30, defaultOption: 'wait' }),
  ];

  test('the list tries every order but the one that drops a disguise on purpose', () => {
    const tried = ORDERS.map((order) => request(...order).intent);
    expect(Object.keys(PAYLOADS).filter((intent) => !tried.includes(intent))).toEqual(['order:unmask']);
  });

  test.each([
    ['rock', [], 14],
    ['hauler', [], 6],
    ['hauler', [['setThrottle', { throttle: 1 }]], 8],
  ])('as a %s, after %j', (disguise, waiting, leastBreaks) => {
    const results = ORDERS.flatMap((order) => {
      const game = watched(disguise, { nodes });
      for (const earlier of waiting) give(game, ...earlier);
      const isWarned = warning(game, ...order) !== null;
      if (!give(game, ...order).ok) return [];
      run(game, 60);
      return { order, isWarned, isBroken: isSeenThrough(game) };
    });
    expect(results.filter(({ isBroken, isWarned }) => isBroken && !isWarned)).toEqual([]);
    expect(results.filter(({ isBroken }) => isBroken).length).toBeGreaterThanOrEqual(leastBreaks);
    // A launch gives away where she is, and not what. A standing engagement may turn to any mount in the end.
    const isPrecaution = ([name, payload]) => name === 'deploy' || payload?.untilDestroyed;
    const needless = results.filter(
      ({ isBroken, isWarned, order }) => isWarned && !isBroken && !isPrecaution(order),
    );
    expect(needless).toEqual([]);
  });
});

describe('a warning', () => {
  test.each([
    ['none', 'engage', { weapon: 'cannon' }, null],
    ['hauler', 'engage', { weapon: 'cannon' }, /^The Cannon does not fit/],
    ['hauler', 'engage', { untilDestroyed: true }, /^The Cannon does not fit/],
    ['hauler whose cannon passes for a tool', 'engage', { weapon: 'cannon' }, null],
    ['hauler whose radar passes for a cannon', 'ping', {}, /^The Cannon does not fit.* from about \d+ nm/],
    ['hauler', 'setCourse', { course: 180 }, /does not cover that side.* TRACK \d+ may see/],
    ['hauler', 'switch', { item: 'mask', on: false }, /^The disguise stops/],
    ['hauler', 'blend', ROCK, /^The change of disguise/],
    ['hauler', 'unmask', {}, null],
    ['rock', 'setSpeed', { speed: 100 }, /^The plume is too bright.* Anyone who is tracking/],
    ['rock', 'ping', {}, /^The pinger does not fit/],
    ['rock', 'deploy', {}, /^The pod does not fit/],
  ])('%s: %s %j', (disguise, name, payload, expected) => {
    expect(warning(watched(disguise), name, payload)).toEqual(expected && expect.stringMatching(expected));
  });

  test('sees a disguise that is still waiting to go on, or to come off', () => {
    const honest = watched('none');
    give(honest, 'blend', ROCK);
    expect(warning(honest, 'ping')).toMatch(/pinger/);
    expect(warning(honest, 'setSpeed', { speed: 100 })).toMatch(/plume/);
    const rock = watched('rock');
    give(rock, 'unmask');
    expect(warning(rock, 'ping')).toBeNull();
  });

  test('comes before taking back the order that made a waiting one safe', () => {
    const rock = watched('rock');
    give(rock, 'unmask');
    give(rock, 'ping');
    expect(warning(rock, 'withdraw', { id: rock.picture().waiting[0].id })).toMatch(/pinger/);
  });

  test('does not blame taking back a drop for a disguise that was about to stop anyway', () => {
    const game = overheating();
    give(game, 'unmask');
    expect(warning(game, 'withdraw')).toBeNull();
    give(game, 'withdraw');
    expect(ofType(run(game, 80), 'story-stopped')).toHaveLength(1);
  });

  test('is given for a standing engagement while a disguise that will start again has stopped', () => {
    const items = { mask: mask(), cannon: cannon({ reachNm: 5 }) };
    const game = watched('hauler', { items, rules: { fire: { broadsides: true } } });
    give(game, 'switch', { item: 'mask', on: false });
    run(game, 1);
    give(game, 'switch', { item: 'mask', on: true });
    expect(warning(game, 'engage', { untilDestroyed: true })).toMatch(/does not fit/);
  });

  test('changes nothing, and is not given for an order that would be refused', () => {
    const rock = watched('rock');
    const hash = rock.hash();
    expect(warning(rock, 'ping')).not.toBeNull();
    expect(warning(rock, 'lock', { track: 99 })).toBeNull();
    expect(rock.hash()).toBe(hash);
  });
});

describe('a slip', () => {
  test('is logged once, and stays on the panel with who may have seen it', () => {
    const game = watched('rock');
    expect(game.picture().warfare.story).toMatchObject({ slips: [], suspects: [] });
    give(game, 'ping');
    expect(ofType(run(game, 30), 'disguise-slipped')).toMatchObject([{ why: 'gear', item: 'pinger' }]);
    expect(game.picture().warfare.story).toMatchObject({
      slips: [{ why: 'gear', item: 'pinger' }],
      suspects: [{ track: game.picture().selected, why: 'gear' }],
    });
  });

  test('is not put down to a ship too far off to be tracking her, or to a launch', () => {
    const far = craft('far', boat({}, { crossSection: 1e6 }), north(20000), {
      truth: { allegiance: 'hostile', type: 'raider' },
    });
    const game = launch(warScene({ items: { mask: mask(), tube: launcher() }, contacts: [far] }));
    run(game, 2);
    give(game, 'blend', ROCK);
    run(game, 1);
    give(game, 'deploy');
    run(game, 2);
    expect(game.picture().tracks.filter(({ range }) => range > 1000)).toHaveLength(1);
    expect(game.picture().warfare.story).toMatchObject({
      slips: [{ why: 'belt' }, { why: 'light' }],
      suspects: [],
    });
  });

  test('is named in the debrief ahead of a launch that came before it', () => {
    const game = watched('rock', { meta: { initialRoe: 'free', durationLimit: 20 } });
    give(game, 'deploy');
    run(game, 5);
    give(game, 'ping');
    run(game, 20);
    expect(game.recording().log.ending.why).toMatch(/ARGUS found your pod.* At 00:1\d, ARGUS saw through/);
  });

  test.each([
    ['ping', /At 00:0\d, ARGUS saw through your disguise. You were given away by gear/],
    ['deploy', /At 00:0\d, ARGUS found your pod, which did not fit/],
  ])('by %s is named in the debrief', (name, cause) => {
    const game = watched('rock', { meta: { initialRoe: 'free', durationLimit: 20 } });
    give(game, name);
    run(game, 20);
    expect(game.recording().log.ending.why).toMatch(cause);
  });
});

describe('a confirmation', () => {
  const liner = contact('liner', { truth: { allegiance: 'neutral', type: 'ferry' }, pos: north(4) });
  const boatInSight = hostile('boat', { pos: north(-4) });
  const atSea = () => open({ contacts: [liner, boatInSight], nodes: [release('liner', 'boat')] });

  test.each(['engage', 'declare'])(
    'is asked before %s on a track that reads neutral, and says what it reads',
    (name) => {
      const game = atSea();
      run(game, 1);
      expect(game.confirmation(request(name, { track: 1 })).reasons).toEqual([
        'KESTREL reads neutral ferry, at 100% confidence.',
      ]);
      expect(game.confirmation(request(name, { track: 2 }))).toBeNull();
      expect(game.confirmation(request('shadow', { track: 1 }))).toBeNull();
    },
  );

  test('is asked before an answer that fires on a track that reads neutral, and the answer can be held', () => {
    const effects = [{ order: { intent: 'order:engage', payload: { id: 'liner' } } }];
    const options = [
      { id: 'fire', text: 'Sink her.', effects },
      { id: 'wait', text: 'Wait.' },
    ];
    const ask = node('ask', {
      trigger: { timeAfter: 5 },
      options,
      timeoutSeconds: 30,
      defaultOption: 'wait',
    });
    const game = open({ contacts: [liner], nodes: [release('liner'), ask] });
    run(game, 10);
    expect(game.confirmation(request('dialogue:choose', { optionId: 'wait' }))).toBeNull();
    const { order, ...asked } = game.confirmation(request('dialogue:choose', { optionId: 'fire' }));
    expect(asked).toEqual({
      summary: 'answer “Sink her”',
      reasons: ['KESTREL reads neutral ferry, at 100% confidence.'],
    });
    game.order(order);
    expect(game.picture().waiting).toMatchObject([{ text: 'answer “Sink her”', fires: true }]);
  });

  test('is asked before a disguise is dropped, and names the side of a new one', () => {
    const game = watched('hauler');
    expect(game.confirmation(request('unmask')).reasons).toEqual([
      expect.stringMatching(/will see what she is/),
    ]);
    expect(game.confirmation(request('masquerade', { ...HAULER, allegiance: 'hostile' })).summary).toBe(
      'pass for hostile hauler',
    );
  });

  test('holds the order with its track and weapon, whatever is selected next', () => {
    const game = atSea();
    run(game, 1);
    give(game, 'select', { track: 1 });
    const { order, summary } = game.confirmation(request('engage'));
    expect(summary).toMatch(/^engage TRACK 0001 with /);
    give(game, 'select', { track: 2 });
    game.order(order);
    expect(ofType(run(game, 1), 'fired')).toMatchObject([{ track: 1, weapon: order.payload.weapon }]);
  });
});
