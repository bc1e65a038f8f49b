import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, generateMission, GeneratorError, loadMission, recordGame } from '../../src/index.js';
import {
  begin,
  createDealer,
  prove,
  testForDisarmed,
  testForLoss,
  tryToWin,
  winningRunOf,
  withCarry,
} from '../support/engine.js';
import { example } from '../support/generator.js';

const from = (data, options) => generateMission({ generator: JSON.stringify(data), ...options });
const text = await from(example(), { seed: 'a' });

describe('a generated mission', () => {
  const { mission, diagnostics } = loadMission(text);

  test('has no warnings, and is the same for the same seed only', async () => {
    expect(diagnostics).toEqual([]);
    expect(await from(example(), { seed: 'a' })).toBe(text);
    expect(JSON.parse(await from(example(), { seed: 'b' })).contacts).not.toEqual(JSON.parse(text).contacts);
  });

  test('starts on the seed of its proof, unless it is given another', () =>
    expect([{}, { seed: 9 }].map((options) => createGame(mission, options).result().seed)).toEqual([
      mission.solution.seed,
      '9',
    ]));

  test('holds a run that wins, with the liar’s tell in its log', () => {
    const { ending, bodies } = winningRunOf(recordGame(mission).recording());
    expect(ending.rating).toBe('A');
    expect(bodies.find(({ allegiance }) => allegiance === 'hostile').contradiction.text).toMatch(/too fast/);
  });

  test('still loads when an edit has spoilt its solution, and then has no winning run', () => {
    const file = JSON.parse(text);
    for (const script of [[], [{ intent: 'order:levitate' }]]) {
      const edited = loadMission(JSON.stringify({ ...file, solution: { ...file.solution, script } }));
      expect(winningRunOf(recordGame(edited.mission).recording())).toBeNull();
    }
  });

  test('is proved with the ship as the carry has her', async () => {
    const carry = { format: 'horizon-command-carry', version: 1, magazines: { gun: 0 } };
    const carried = loadMission(await from(example(), { carry })).mission;
    const { shots } = winningRunOf(recordGame(carried).recording());
    expect(new Set(shots.map(({ weapon }) => weapon))).toEqual(new Set(['Harpoon']));
  });
});

describe('the proof', () => {
  function flawOf(change) {
    const file = JSON.parse(text);
    change(
      file,
      file.contacts.find(({ id }) => id === 'liar'),
    );
    return prove(loadMission(JSON.stringify(file)).mission, file.solution.seed);
  }
  const winOn = (condition) => (file) => (file.outcomes[0].condition = condition);
  const unharmed = { flag: 'sys.neutralHit', is: false };

  test('fails a mission that the reader cannot win', () =>
    expect(flawOf((file) => (file.meta.durationLimit = 30))).toBe('reader-loses'));
  test('fails a liar that shows no tell', () =>
    expect(flawOf((_, liar) => Object.assign(liar, { speed: 8, pos: { x: 0, y: 2 } }))).toBe('no-tell'));
  test('fails a mission that shooting everything wins', () =>
    expect(flawOf(winOn({ always: true }))).toBe('reckless-wins'));
  test('fails a mission that waiting wins', () => expect(flawOf(winOn(unharmed))).toBe('idle-wins'));
  test('fails a mission that one fixed answer wins', () => {
    const options = [
      { id: 'no', text: 'No.' },
      { id: 'yes', text: 'Yes.', effects: [{ setFlag: { key: 'said' } }] },
    ];
    const flaw = flawOf((file) => {
      file.nodes.push({ id: 'ask', speaker: 'xo', text: 'Well?', trigger: { timeAfter: 1 }, options });
      winOn({ ...unharmed, any: [{ flag: 'said', is: true }, { contactDestroyed: 'liar' }] })(file);
    });
    expect(flaw).toBe('habit-wins');
  });
});

describe('a game in the proof', () => {
  const loss = (condition) => ({ id: 'late', rating: 'C', title: 'Late', debrief: 'Too late.', condition });
  function idleUnder(change) {
    const file = JSON.parse(text);
    file.events = [{ id: 'bell', trigger: { timeAfter: 10 } }];
    change(file);
    const { mission } = loadMission(JSON.stringify(file));
    const { state, game } = tryToWin(null, mission, '1');
    return { minutes: Math.floor(game.time() / 60), isLost: testForLoss(mission)(state) };
  }
  const rung = { eventFired: 'bell' };

  test.each([[rung], [{ any: [{ timeBefore: 1 }, rung] }], [{ all: [rung, rung] }]])(
    'stops once a loss on %j is certain',
    (condition) =>
      expect(idleUnder((file) => file.outcomes.unshift(loss(condition)))).toEqual({
        minutes: 0,
        isLost: true,
      }),
  );

  test.each([
    ['the loss may stop holding', (file) => file.outcomes.unshift(loss({ ...rung, timeBefore: 60 }))],
    ['a part of it may', (file) => file.outcomes.unshift(loss({ all: [rung, { timeBefore: 60 }] }))],
    ['a win comes before it', (file) => file.outcomes.splice(1, 0, loss(rung))],
    [
      'an effect can force a win',
      (file) => {
        file.outcomes.unshift(loss(rung));
        file.events.push({ id: 'pardon', trigger: { timeAfter: 700 }, effects: [{ endMission: 'sunk' }] });
      },
    ],
  ])('is played out if %s', (_, change) => expect(idleUnder(change)).toEqual({ minutes: 10, isLost: false }));
});

describe('a ship that cannot shoot', () => {
  const carrying = (magazines, rest) => ({ format: 'horizon-command-carry', version: 1, magazines, ...rest });
  const empty = carrying({ gun: 0, harpoon: 0 });
  function proofWith(carry, change = () => {}) {
    const file = JSON.parse(text);
    // As in the shipped data, no "destroy" objective ends the game when the rounds run out.
    file.objectives[0] = { id: 'sink', type: 'flag', text: 'Sink her', params: { key: 'done', value: true } };
    change(file);
    return prove(withCarry(loadMission(JSON.stringify(file)).mission, carry), file.solution.seed);
  }
  const winOn = (condition) => (file) => (file.outcomes[0].condition = condition);
  const withHp = (hp) => (file) => file.contacts.forEach((contact) => (contact.hp = hp));
  const sinkOn = (trigger) => (file) =>
    (file.events = [{ id: 'sink', trigger, effects: [{ damageContact: { id: 'liar', amount: 9000 } }] }]);

  test('is found out, though she has rounds for other domains', () =>
    expect(proofWith(empty)).toBe('disarmed'));
  test('is found out when her last round has failed', () =>
    expect(proofWith(carrying({ gun: 10, harpoon: 0 }), withHp(500))).toBe('disarmed'));
  // The reckless player is tried only once the reader has won.
  test('may still win with her last missile, once it lands', () =>
    expect(proofWith(carrying({ gun: 0, harpoon: 1 }), withHp(30))).toBe('reckless-wins'));
  test('is not saved by an event that needs the enemy to be damaged', () =>
    expect(proofWith(empty, sinkOn({ contactDamaged: { id: 'liar', below: 0.5 } }))).toBe('disarmed'));

  test.each([
    ['time alone can win', winOn({ any: [{ contactDestroyed: 'liar' }, { timeAfter: 500 }] })],
    ['an event will sink the enemy', sinkOn({ timeAfter: 300 })],
  ])('plays on if %s', (_, change) => expect(proofWith(empty, change)).toBe('reckless-wins'));

  test('plays on beside an armed consort', () => {
    const consort = {
      id: 'consort',
      name: 'PLOVER',
      domain: 'surface',
      design: 'frigate',
      truth: { allegiance: 'friendly', type: 'frigate' },
      pos: { x: 2, y: -2 },
      course: 0,
      speed: 0,
      doctrine: { temperament: 'steady', roe: 'selfDefense' },
    };
    expect(proofWith(empty, (file) => file.contacts.push(consort))).toBe('reader-loses');
  });

  test.each([
    ['ocean', 'screen', carrying({ asroc: 0 })],
    ['space', 'convoy', carrying({ missiles: 0, slugs: 2 })],
    ['space', 'search', carrying({ missiles: 0 }, { damage: { portMount: 1, starboardMount: 1 } })],
  ])('is found out before the first tick in the shipped %s %s', async (theatre, situation, carry) => {
    const mission = withCarry(loadMission(await generateMission({ theatre, situation })).mission, carry);
    expect(testForDisarmed(mission)(begin(mission, { seed: '1', deal: null }).state)).toBe(true);
  });
});

describe('with a least hardness', () => {
  test('a draw that meets it is the same as without', async () =>
    expect(await from(example(), { seed: 'a', atLeast: { difficulty: 3, enemies: 1, liars: 1 } })).toBe(
      text,
    ));

  test.each([
    [{ difficulty: 3, enemies: 2, liars: 0 }, 24],
    [{ difficulty: 2, enemies: 1, liars: 2 }, 30],
  ])('no draw below %j is played, and it gives up after %i', async (atLeast, draws) => {
    const reasons = new Set();
    const onProgress = ({ rejected }) => reasons.add(rejected);
    await expect(from(example(), { atLeast, onProgress })).rejects.toThrow(`None of ${draws} draws`);
    expect(reasons).toEqual(new Set([undefined, 'too-easy']));
  });
});

test('it gives up sooner for a carried ship', async () => {
  const data = example();
  data.situations[0].spacingNm = 100;
  const carry = { format: 'horizon-command-carry', version: 1 };
  await expect(from(data, { carry })).rejects.toThrow(/None of 48 draws.*too damaged/);
});

test('it says so when no draw is fair, having reported each', async () => {
  const data = example();
  data.situations[0].spacingNm = 100;
  const reasons = [];
  await expect(from(data, { onProgress: ({ rejected }) => reasons.push(rejected) })).rejects.toThrow(
    GeneratorError,
  );
  expect(new Set(reasons)).toEqual(new Set([undefined, 'no-room']));
});

test.each([
  [{ theatre: 'oceen' }, /no generator for the theatre "oceen".*"ocean"/],
  [{ difficulty: 6 }, /from 1 to 5/],
  [{ difficulty: '3' }, /from 1 to 5/],
  [{ situation: 'escrot' }, /no situation "escrot".*"escort"/],
  [{ seed: ' ' }, /cannot be empty/],
  [{ sead: 1 }, /no option "sead"/],
  [{ carry: {} }, /carry cannot be used/],
  [{ atLeast: 3 }, /as an object/],
  [{ atLeast: { difficulty: 3, enemies: 1 } }, /whole number from 0 as its "liars"/],
  [{ atLeast: { difficulty: 4, enemies: 1, liars: 1 } }, /more than the difficulty/],
])('%j is refused', (options, message) => expect(generateMission(options)).rejects.toThrow(message));

test.each([5, 7, 10, 23])('five turns in a row share nothing from a list of %i', (length) => {
  const list = Array.from({ length }, (_, index) => index);
  for (const first of [0, 3, 98]) {
    const dealt = [0, 1, 2, 3, 4].flatMap((turn) => {
      const deal = createDealer(`tour-${first + turn}`);
      return Array.from({ length: Math.floor(length / 5) }, () => deal('list', list));
    });
    expect(new Set(dealt).size).toBe(dealt.length);
  }
});

test('the order of keys, and quotes round numbers, change nothing', async () => {
  const retyped = (value) =>
    Array.isArray(value)
      ? value.map(retyped)
      : typeof value === 'object'
        ? Object.fromEntries(
            Object.entries(value)
              .reverse()
              .map(([key, entry]) => [key, key === 'course' ? String(entry) : retyped(entry)]),
          )
        : value;
  expect(await from(retyped(example()), { seed: 'a' })).toBe(text);
});

// Never edit these two files: they stand for what users have kept.
test('version 1 of the data still gives missions, and a version 1 solution still wins', async () => {
  const kept = (name) => readFileSync(`test/generate/version-1.${name}.json`, 'utf8');
  expect(loadMission(await generateMission({ generator: kept('generator') })).diagnostics).toEqual([]);
  expect(winningRunOf(recordGame(loadMission(kept('mission')).mission).recording()).ending.rating).toBe('A');
});
