import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadMission, recordGame } from '../../src/index.js';
import { beliefAt, beliefBehind, placeAt } from '../support/engine.js';
import {
  at,
  climb,
  contact,
  give,
  hostile,
  logged,
  node,
  north,
  open,
  outcome,
  raider,
  release,
  run,
  scriptFor,
  seeds,
  ship,
  track,
} from '../support/scene.js';

const watch = (fields) => open({ meta: { durationLimit: 600 }, ...fields }, { isRecorded: true });
const logOf = (game) => game.recording().log;
const untrue = ({ evidence }) => evidence.filter(({ isUntrue }) => isUntrue).map(({ source }) => source);

function example(name, entries = []) {
  const { mission } = loadMission(readFileSync(`examples/${name}.json`, 'utf8'));
  const game = recordGame(mission, { script: scriptFor(mission, entries) });
  game.step(Infinity);
  return game;
}

describe('a contact', () => {
  test('is logged with its truth, its cover, and the evidence that lied', () => {
    const game = watch({
      contacts: [hostile('a', { deception: { iff: 'friendly', profile: 'frigate', name: 'ALLY' } })],
    });
    climb(game, 'iff', 'esm', 'hail');
    run(game, 10);
    const body = logged(game);
    expect(body).toMatchObject({
      allegiance: 'hostile',
      type: 'gunboat',
      covers: [{ time: 0.1, text: 'friendly frigate' }],
    });
    expect(body.beliefs.at(-1)).toMatchObject({
      track: 1,
      displayedClass: 'confirmed-friendly',
      name: 'ALLY',
      type: 'frigate',
    });
    expect(untrue(body)).toEqual(['IFF', 'Hail']);
  });

  test('keeps a report that a later one replaced', () => {
    const game = watch({
      contacts: [hostile('a')],
      nodes: [at(10, { setDeception: { id: 'a', block: { iff: 'friendly' } } })],
    });
    climb(game, 'iff');
    run(game, 10);
    climb(game, 'iff');
    expect(logged(game).evidence.map(({ says }) => says)).toEqual(['nothing heard', 'friendly']);
  });

  test('a friendly merchant’s civil squawk is no lie, but a hostile’s is', () => {
    const lies = [contact, hostile].map((make) => {
      const game = watch({ contacts: [make('a', { sensor: { iffMode: 'civil' } })] });
      climb(game, 'iff');
      return untrue(logged(game));
    });
    expect(lies).toEqual([[], ['IFF']]);
  });

  test('is where the scope showed it, at any second, held or stale', () => {
    const waypoints = [
      { x: 3, y: 22 },
      { x: 0, y: 27 },
      { x: -3, y: 20 },
    ];
    const game = watch({
      ownship: { speed: 20 },
      contacts: [
        contact('a', { pos: north(23), speed: 200, behavior: { kind: 'patrol', waypoints, loop: true } }),
      ],
    });
    game.step(9);
    give(game, 'setCourse', { course: 100 });
    const shown = Array.from({ length: 400 }, () => (run(game, 1), [game.time(), track(game), ship(game)]));
    const [own, body] = logOf(game).bodies;
    for (const [time, seen, ownship] of shown) {
      const { belief, place } = beliefAt(body, time);
      expect([belief.status, belief.confidence]).toEqual([seen.status, seen.confidence]);
      for (const [one, other] of [
        [place, seen],
        [placeAt(own, time), ownship],
      ])
        expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeLessThan(0.025);
    }
    expect(new Set(shown.map(([, { status }]) => status))).toEqual(new Set(['held', 'stale']));
    expect(body.path.length).toBeLessThan(200);
  });

  test('that never woke is left out, and one that was never found has no beliefs', () => {
    const game = watch({
      contacts: [contact('a', { pos: north(99) }), contact('b', { name: 'ASLEEP', spawnAt: 999 })],
    });
    run(game, 5);
    expect([logged(game).beliefs, logged(game, 'ASLEEP')]).toEqual([[], undefined]);
  });
});

describe('hindsight', () => {
  const trawler = (fields) =>
    hostile('a', { deception: { profile: 'trawler' }, behavior: { kind: 'cruise' }, speed: 8, ...fields });

  test('finds when a contact outran its story', () => {
    const game = watch({ contacts: [trawler()], nodes: [at(60, { orderContact: { id: 'a', speed: 30 } })] });
    climb(game, 'hail');
    run(game, 60);
    expect(logged(game).contradiction).toEqual({
      time: 60,
      text: 'It was making 30 kt, too fast for any trawler.',
    });
  });

  test('does not count a story that the scope had not yet shown', () => {
    const game = watch({ contacts: [trawler({ speed: 30 })] });
    run(game, 60);
    expect(logged(game).contradiction).toBe(null);
  });

  test('finds when the helicopter was first free and in reach', () => {
    const game = watch({
      ownship: { helicopter: { reachNm: 9 } },
      contacts: [trawler({ course: 180, speed: 36 })],
    });
    run(game, 200);
    expect(logged(game).opening).toEqual({
      time: expect.closeTo(100.5, -0.2),
      text: expect.stringMatching(/would have settled it, from 9.0 nm/),
    });
  });

  test('finds a rock that drifts the wrong way, and counts a paint only from where it would burn through', () => {
    expect(logged(example('illumination'), 'PATIENCE').contradiction.text).toBe(
      'It did not drift with the belt.',
    );
    const probesOff = [{ intent: 'order:switch', payload: { item: 'aircraft', on: false } }];
    expect(logged(example('illumination', probesOff), 'PATIENCE').opening.text).toMatch(/^Illuminate/);
    expect(logged(example('second-aspect', probesOff), 'SLOW MARCH').opening).toBe(null);
  });
});

test('what the enemy believed is logged', () => {
  const { opinions } = logged(
    example('running-hot', [{ intent: 'order:blend', payload: { background: 'rock' } }]),
    'WATCHMAN',
  );
  expect(opinions.map(({ hold }) => hold)).toEqual(['none', 'fooled', 'known']);
  expect(opinions[1].text).toBe('took you for rock');
});

test('each decision is logged with what it was about, and whether it timed out', () => {
  const ask = (id, timeAfter) =>
    node(id, {
      text: 'Well?',
      trigger: { timeAfter },
      focus: ['a'],
      options: [
        { id: 'y', text: 'Yes.' },
        { id: 'n', text: 'No.' },
      ],
      timeoutSeconds: 5,
      defaultOption: 'n',
    });
  const game = watch({ contacts: [contact('a')], nodes: [ask('one', 1), ask('two', 10)] });
  run(game, 2);
  give(game, 'dialogue:choose', { optionId: 'y' });
  run(game, 20);
  give(game, 'ignore', { track: 1 });
  run(game, 1);
  expect(
    logOf(game).decisions.map(({ question, answer, timedOut, about }) => [question, answer, timedOut, about]),
  ).toEqual([
    ['XO: Well?', 'Yes.', false, [1]],
    ['XO: Well?', 'No.', true, [1]],
    [null, 'Ignore TRACK 0001', false, [1]],
  ]);
});

test('each shot is logged with the odds that were shown, the true odds, and its result', () => {
  const game = watch({
    contacts: [hostile('a', { hp: 1e4 }), raider('b', { name: 'RAIDER', pos: north(-5) })],
    nodes: [release('a')],
  });
  give(game, 'select', { track: 1 });
  const { odds } = game.picture().rail.engage;
  give(game, 'engage', { track: 1 });
  const [{ hit }] = run(game, 5).filter(({ type }) => type === 'shot-landed');
  give(game, 'engage', { track: 1, weapon: 'harpoon' });
  run(game, 1);
  give(game, 'abort', { id: 2 });
  run(game, 60);
  const { shots, bodies } = logOf(game);
  const [gun, harpoon] = shots.filter(({ shooter }) => shooter === 0);
  expect(gun).toMatchObject({
    target: 1,
    reckoned: expect.closeTo(odds, 2),
    chance: expect.closeTo(odds, 1),
    result: hit ? 'hit' : 'miss',
  });
  expect(harpoon).toMatchObject({ chance: null, result: 'aborted' });
  expect(shots.find(({ shooter }) => bodies[shooter].name === 'RAIDER')).toMatchObject({
    target: 0,
    reckoned: null,
  });
  expect(bodies.filter(({ role, end }) => role === 'weapon' && end)).toHaveLength(2);
});

test('a missile that takes a decoy keeps what it was fired at', () => {
  const script = [{ at: 2, intent: 'order:deploy' }];

  const fates = seeds(12).map((seed) => {
    const game = open({ contacts: [raider('boat', { pos: north(6) })] }, { seed, script, isRecorded: true });
    run(game, 120);
    const { shots, bodies } = logOf(game);
    const { aimedAt, target } = shots.find(({ shooter }) => shooter !== 0);
    return `${bodies[aimedAt]?.role} ${bodies[target].role}`;
  });
  expect(new Set(fates)).toEqual(new Set(['undefined ownship', 'ownship decoy']));
});

test('a missile whose target is gone before it arrives is a miss, and has no result only while it flies', () => {
  const behavior = { kind: 'attack', targetId: 'prey', firesAt: 200, reloadSeconds: 9999 };
  const game = watch({
    contacts: [raider('boat', { pos: north(30), behavior }), hostile('prey', { pos: north(2), hp: 1 })],
    nodes: [release('prey')],
  });
  const results = () => logOf(game).shots.flatMap(({ shooter, result }) => (shooter === 0 ? [] : [result]));
  run(game, 5);
  expect(results()).toEqual([null]);
  const prey = game.picture().tracks.find(({ range }) => range === 2);
  give(game, 'engage', { track: prey.number, untilDestroyed: true });
  expect(run(game, 500).map(({ type }) => type)).toContain('track-destroyed');
  expect(results()).toEqual(['miss']);
});

describe('the ending says why', () => {
  const objectives = ['Stay.', 'Go.'].map((text, index) => ({
    id: `goal${index}`,
    type: 'flag',
    text,
    params: { key: 'never' },
  }));
  test.each([
    [[{ failObjective: 'goal1' }], 'A required objective failed: “Go.”'],
    [[{ endMission: 'over' }], 'Events ended the mission: “Aye.”'],
    [[], 'Time ran out.'],
  ])('%j', (effects, why) => {
    const game = watch({ objectives, nodes: [at(5, ...effects)] });
    game.step(Infinity);
    expect(logOf(game).ending.why).toBe(why);
  });

  test('and does not quote an earlier line when a silent event ended it', () => {
    const events = [{ id: 'end', trigger: { timeAfter: 20 }, effects: [{ endMission: 'over' }] }];
    const game = watch({ objectives, nodes: [at(5)], events });
    game.step(Infinity);
    expect(logOf(game).ending.why).toBe('Events ended the mission.');
  });
});

test('no id of a contact, node, option, objective or outcome is in the log', () => {
  const game = watch({
    contacts: [raider('id_contact')],
    nodes: [
      node('id_node', {
        focus: ['id_contact'],
        options: [{ id: 'id_option', text: 'Yes.' }],
        timeoutSeconds: 1,
        defaultOption: 'id_option',
      }),
    ],
    objectives: [{ id: 'id_goal', type: 'survive', text: 'Last.' }],
    outcomes: [{ ...outcome('id_outcome', 'C', { always: true }), title: 'Over' }],
  });
  game.step(Infinity);
  expect(logOf(game).shots.length).toBeGreaterThan(0);
  expect(JSON.stringify(logOf(game))).not.toContain('id_');
});

test('an answer is judged on the news that stopped the clock for it, and not on what it brought about', () => {
  const declare = { order: { intent: 'order:declare', payload: { id: 'a' } } };
  const game = watch({
    contacts: [hostile('a')],
    nodes: [
      node('ask', {
        trigger: { rungDone: { id: 'a', rung: 'hail' } },
        focus: ['a'],
        options: [{ id: 'yes', text: 'Declare her.', effects: [declare] }],
      }),
    ],
  });
  climb(game, 'iff', 'hail');
  run(game, 5);
  const { displayedClass, confidence } = track(game);
  game.order({ intent: 'dialogue:choose', payload: { optionId: 'yes' } });
  run(game, 1);
  const [body, [answer]] = [logged(game), logOf(game).decisions];
  expect(body.beliefs.findLast(({ time }) => time < answer.time).confidence).toBeLessThan(confidence);
  expect(body.beliefs.at(-1).displayedClass).toBe('declared-hostile');
  expect(beliefBehind(body, answer)).toMatchObject({ displayedClass, confidence });
});
