// Each finding, on a small mission that has the fault and on the same one mended.
import { expect, test } from 'vitest';
import { FINDING_CODES } from '../support/engine.js';
import { createGame, explore } from '../../src/index.js';
import { contact, hostile, load, node, north, outcome } from '../support/scene.js';

const KILL = { id: 'kill', type: 'destroy', text: 'Sink it.', params: { contactId: 'a' } };
const sink = (id) => outcome('won', 'A', { contactDestroyed: id });
const LOST = outcome('lost', 'F', { always: true });
const squawking = { sensor: { emitting: true, iffMode: 'mil' }, hp: 10, pos: north(6) };

/** Won by identifying one boat and shooting it. */
const sound = ({ meta, ...fields } = {}) => ({
  meta: { durationLimit: 200, ...meta },
  contacts: [hostile('a', squawking)],
  objectives: [KILL],
  outcomes: [sink('a'), LOST],
  ...fields,
});

const choice = (option) =>
  node('ask', {
    options: [
      { id: 'plain', text: 'Aye.' },
      { id: 'odd', text: 'No.', ...option },
    ],
    timeoutSeconds: 20,
    defaultOption: 'plain',
  });
const chatter = [100, 300, 500].map((timeAfter) => node(`at${timeAfter}`, { trigger: { timeAfter } }));
const forfeit = (effects) =>
  sound({
    meta: { durationLimit: 400 },
    nodes: [choice({ effects: [{ setFlag: { key: 'forfeit' } }, ...effects] }), ...chatter.slice(0, 2)],
    objectives: [],
    outcomes: [outcome('won', 'A', { contactDestroyed: 'a', not: { flag: 'forfeit', is: true } }), LOST],
  });
const twoBoats = (deal) =>
  sound({
    contacts: [hostile('a', squawking), contact('b', { ...squawking, pos: north(-6) })],
    objectives: [],
    deals: [{ id: 'one' }, { id: 'two', ...deal }],
    outcomes: [outcome('won', 'A', { contactDestroyed: 'a', flag: 'sys.friendlyKilled', is: false }), LOST],
  });
const hidden = (nm) => ({ contacts: [hostile('a', squawking), contact('b', { pos: north(nm) })] });

const CASES = [
  [
    'unreached-outcome',
    'met',
    (nm) =>
      sound({
        ...hidden(nm),
        outcomes: [outcome('met', 'C', { contactWithin: { id: 'b', nm: 1 } }), sink('a'), LOST],
      }),
    20,
    2,
  ],
  [
    'unreached-node',
    'met',
    (nm) =>
      sound({ ...hidden(nm), nodes: [node('met', { trigger: { contactWithin: { id: 'b', nm: 1 } } })] }),
    20,
    2,
  ],
  [
    'unreached-option',
    'odd',
    (rung) => sound({ nodes: [choice({ requires: { rungDone: { id: 'a', rung } } })] }),
    'investigate',
    'iff',
  ],
  ['dead-end-option', 'odd', forfeit, [], [{ endMission: 'lost' }]],
  [
    'idle-wins',
    'scene',
    (condition) => sound({ outcomes: [outcome('won', 'B', condition), LOST] }),
    { flag: 'sys.neutralKilled', is: false },
    { contactDestroyed: 'a' },
  ],
  ['blind-wins', 'scene', twoBoats, {}, { contacts: { a: { spawnAt: 5 } } }],
  [
    'habit-wins',
    'scene',
    (effects) => sound({ nodes: [choice({ effects })] }),
    [{ damageContact: { id: 'a', amount: 99 } }],
    [{ revealTruth: 'a' }],
  ],
  [
    'answers-earn-s',
    'scene',
    (more) =>
      sound({
        nodes: ['odd', 'plain'].map((good, nth) => ({
          ...choice(),
          id: `ask${nth}`,
          options: ['plain', 'odd'].map((id) => ({
            id,
            text: id,
            effects: id === good ? [{ addToFlag: { key: 'right' } }] : [],
          })),
        })),
        outcomes: [outcome('best', 'S', { flag: 'right', atLeast: 2, ...more }), sink('a'), LOST],
      }),
    {},
    { contactDestroyed: 'a' },
  ],
  [
    'unwinnable',
    'scene',
    (a) =>
      sound({
        deals: [
          { id: 'one', contacts: { a: { spawnAt: 120 } } },
          { id: 'two', contacts: { a } },
        ],
        contacts: [hostile('a', squawking), contact('b', { spawnAt: 60 })],
      }),
    { hp: 1e6 },
    { hp: 20 },
  ],
  ['never-ends', 'scene', (durationLimit) => sound({ meta: { durationLimit } }), undefined, 200],
  [
    'dead-air',
    'scene',
    (nodes) => sound({ meta: { durationLimit: 600 }, objectives: [], nodes }),
    [],
    chatter,
  ],
  [
    'speaks-of-gone',
    'late',
    (stillIf) =>
      sound({
        objectives: [],
        nodes: [node('late', { trigger: { timeAfter: 150 }, text: '{{contact:a}} is slow.', stillIf })],
      }),
    undefined,
    { not: { contactDestroyed: 'a' } },
  ],
  [
    'harm-unscored',
    'b',
    (flag) =>
      sound({
        meta: { initialRoe: 'free' },
        contacts: [hostile('a', squawking), contact('b', { pos: north(-3), hp: 1e5 })],
        objectives: [],
        outcomes: [outcome('won', 'A', { contactDestroyed: 'a', flag, is: false }), LOST],
      }),
    'sys.friendlyKilled',
    'sys.friendlyHit',
  ],
  [
    'event-loop',
    'from-false',
    (once) =>
      sound({
        events: [false, true].map((is) => ({
          id: `from-${is}`,
          once,
          trigger: { flag: 'x', is },
          effects: [{ setFlag: { key: 'x', value: !is } }],
        })),
      }),
    false,
    true,
  ],
  [
    'unreached-event',
    'met',
    (nm) => sound({ ...hidden(nm), events: [{ id: 'met', trigger: { contactWithin: { id: 'b', nm: 1 } } }] }),
    20,
    2,
  ],
];

const found = ({ findings }) => findings.map(({ code, subject }) => [code, subject]);

test.each(CASES)('%s', async (code, subject, make, faulty, mended) => {
  const [before, after] = [
    await explore(load(make(faulty)), { runs: 2 }),
    await explore(load(make(mended)), { runs: 2 }),
  ];
  expect([found(before), found(after)]).toEqual([[[code, subject]], []]);
  expect(before.findings[0].message).not.toMatch(/impossible/i);
});

test('every finding has a case', () => {
  expect(CASES.map(([code]) => code)).toEqual([...FINDING_CODES]);
});

test('a waived finding is listed apart, with its reason', async () => {
  const waivers = [{ code: 'dead-air', reason: 'It is meant to be quiet.' }];
  const report = await explore(load(sound({ meta: { durationLimit: 600 }, objectives: [], waivers })), {
    runs: 1,
  });
  expect([report.findings, report.waived]).toMatchObject([[], waivers]);
});

test('the search finds what takes a chain of particular answers and acts, and its witness is short and true', async () => {
  const step = (nth) =>
    node(`ask${nth}`, {
      trigger: nth === 0 ? { always: true } : { flag: `step${nth - 1}`, is: true },
      options: [...'abcdef'].map((id) => ({
        id,
        text: id,
        effects: id === 'e' ? [{ setFlag: { key: `step${nth}` } }] : [],
      })),
    });
  const secret = outcome('secret', 'C', {
    flag: 'step4',
    is: true,
    contactDeclared: 'b',
    contactSelected: 'a',
    not: { contactDestroyed: 'a' },
  });
  const mission = load(
    sound({ ...hidden(8), nodes: [0, 1, 2, 3, 4].map(step), outcomes: [secret, sink('a'), LOST] }),
  );
  const report = await explore(mission, { runs: 2, wanted: ({ id }) => id === 'secret' });
  const { seed, script } = report.outcomes.secret.witness;
  const game = createGame(mission, { seed, script });
  game.step(Infinity);
  expect([game.result().outcome, report.players.random.outcomes.secret]).toEqual(['secret', undefined]);
  expect(script.length).toBeLessThan(11);
});

test('a voice from a sunk ship is found, unless it is aboard her', async () => {
  const codesWith = async (aboard) => {
    const speakers = { xo: { name: 'Master', role: 'Master of Kestrel', aboard } };
    const nodes = [node('late', { trigger: { timeAfter: 150 } })];
    return found(await explore(load(sound({ objectives: [], speakers, nodes })), { runs: 2 }));
  };
  expect([await codesWith(undefined), await codesWith('a')]).toEqual([[['speaks-of-gone', 'late']], []]);
});

test('the search works back through events, a counter and a group', async () => {
  const asks = [0, 1, 2, 3].map((nth) =>
    node(`ask${nth}`, {
      options: [...'abcdef'].map((id) => ({
        id,
        text: id,
        effects: id === 'e' ? [{ addToFlag: { key: 'n' } }] : [],
      })),
    }),
  );
  const events = [
    { id: 'counted', trigger: { flag: 'n', atLeast: 4 } },
    {
      id: 'both',
      trigger: { eventFired: 'counted', groupDestroyed: { id: 'boats' } },
      effects: [{ endMission: 'secret' }],
    },
  ];
  const outcomes = [outcome('secret', 'C', { always: false }), LOST];
  const mission = load(sound({ nodes: asks, events, groups: { boats: ['a'] }, objectives: [], outcomes }));
  const report = await explore(mission, { runs: 1, wanted: ({ id }) => id === 'secret' });
  expect(report.outcomes.secret.reached).toBe(true);
  expect(report.runs.search).toBeLessThan(20);
});

test('a report that is stopped holds what was done', async () => {
  let done = 0;
  const report = await explore(load(sound()), {
    runs: 1000,
    onProgress: (_, count) => (done = count),
    isStopped: () => done >= 40,
  });
  expect([report.interrupted, report.runs.players]).toEqual([true, 40]);
});
