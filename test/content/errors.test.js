import { expect, test } from 'vitest';
import { loadMission } from '../../src/index.js';
import { contact, hostile, node, outcome } from '../support/scene.js';
import {
  errorsIn,
  option,
  textOf,
  withContact,
  withEffects,
  withNode,
  withObjective,
  withTrigger,
} from './support.js';

const liar = (fields) => hostile('liar', { deception: { profile: 'dhow' }, ...fields });
const last = outcome('over', 'C', { always: true });

// Each: the rule, the token that the error points at, what its message says, and the mission.
// prettier-ignore
test.each([
  ['schemaVersion', '2', 'must be 1', { schemaVersion: 2 }],
  ['shape', '{', 'has no "nodes"', { nodes: undefined }],
  ['shape', '{}', 'square brackets', { objectives: {} }],
  ['shape', 'null', 'must be an object', { contacts: [null] }],
  ['shape', '{', 'has no "id"', withNode({ id: undefined })],
  ['meta', '" "', 'must not be empty', { meta: { title: ' ' } }],
  ['meta', '2.5', 'whole number', { meta: { difficulty: 2.5 } }],
  ['meta', '"self defense"', 'Did you mean "selfDefense"?', { meta: { initialRoe: 'self defense' } }],
  ['meta', '"10:00"', 'no units or separators', { meta: { durationLimit: '10:00' } }],
  ['meta', 'null', 'Leave the key out', { meta: { durationLimit: null } }],
  ['ownship', '-1', 'at least 0', { ownship: { speed: -1 } }],
  ['ownship', '-2', 'at least 0', { ownship: { magazines: { gun: -2 } } }],
  ['ownship', '"brige": 1', 'Did you mean "bridge"?', { ownship: { integrity: { brige: 1 } } }],
  ['ownship', '999', 'only 200 hit points', { ownship: { integrity: { hull: 999 } } }],
  ['contact', '0', 'more than 0', withContact({ hp: 0 })],
  ['contact', '"1,200"', 'must be a number', withContact({ hp: '1,200' })],
  ['contact', '-1', 'at least 0', withContact({ spawnAt: -1 })],
  ['contact', '7', 'Write "7"', withContact({ id: 7 })],
  ['contact', '"ownship"', 'reserved', withContact({ id: 'ownship' })],
  ['contact', '[', 'needs "x" and "y"', withContact({ pos: [1, 2] })],
  ['contact', '"behaviour": {', 'Did you mean "behavior"?', withContact({ behaviour: { kind: 'static' } })],
  ['contact', '"cover": "x"', 'Use "iff", "profile"', withContact({ deception: { cover: 'x' } })],
  ['contact', '{', 'needs "alt"', withContact({ domain: 'air' })],
  ['contact', '"high"', 'must be a number', withContact({ domain: 'air', alt: 'high' })],
  ['authoredRuntimeField', '"confidence": 50', 'Remove it', withContact({ confidence: 50 })],
  ['behavior', '"patroll"', 'Did you mean "patrol"?', withContact({ behavior: { kind: 'patroll' } })],
  ['behavior', '[]', 'at least 1 entry', withContact({ behavior: { kind: 'patrol', waypoints: [] } })],
  ['behavior', '{', 'has no "firesAt"', withContact({ behavior: { kind: 'attack', targetId: 'ownship' } })],
  ['speaker', '{', 'has no "role"', { speakers: { xo: { name: 'XO' } } }],
  ['node', '11', 'at most 10', withNode({ priority: 11 })],
  ['option', '{', 'has no "text"', withNode({ options: [{ id: 'yes' }] })],
  ['focus', '"kestrel"', 'square brackets', withNode({ focus: 'kestrel' })],
  ['objective', '"destory"', 'Did you mean "destroy"?', withObjective({ type: 'destory' })],
  ['objective', '{', 'has no "contactId"', withObjective({ type: 'destroy' })],
  ['objective', '{', 'either "pos" or', withObjective({ type: 'hold', params: { nm: 1, seconds: 1 } })],
  ['outcome', '"Z"', 'Use "S", "A"', { outcomes: [{ ...last, rating: 'Z' }] }],
  ['trigger', '"always"', 'must be an object', withTrigger('always')],
  ['trigger', '{}', 'is empty', withTrigger({})],
  ['trigger', '[]', 'at least 1 entry', withTrigger({ any: [] })],
  ['trigger', '"ready"', 'Add "is": true', withTrigger({ flag: 'ready' })],
  ['trigger', 'true', 'needs a "flag"', withTrigger({ is: true })],
  ['trigger', '-5', 'at least 0', withTrigger({ not: { timeAfter: -5 } })],
  ['trigger', '"sm3"', 'Did you mean "sm2"?', withTrigger({ magazineBelow: { magazine: 'sm3', count: 1 } })],
  ['unknownPredicate', '"timeAftr": 3', 'Did you mean "timeAfter"?', withTrigger({ timeAftr: 3 })],
  ['effects', '{}', 'must be a list', withNode({ effects: {} })],
  ['effects', '{', 'exactly one key', withEffects({ revealTruth: 'kestrel', endMission: 'over' })],
  ['effects', '0', 'more than 0', withEffects({ damageOwnship: { zone: 'hull', amount: 0 } })],
  ['effects', '""', 'must not be empty', withEffects({ setFlag: { key: '' } })],
  ['effects', '"order:if"', 'Did you mean "order:iff"?', withEffects({ order: { intent: 'order:if' } })],
  ['order', '{', 'Give "course"', withEffects({ order: { intent: 'order:setCourse' } })],
  ['unknownEffect', '"setFlg": {', 'Did you mean "setFlag"?', withEffects({ setFlg: { key: 'a' } })],
  ['reservedFlag', '"sys.mine"', 'kept for the engine', withEffects({ setFlag: { key: 'sys.mine' } })],
  ['interpolation', '"{{ownship:nam}}"', 'Did you mean "name"?', withNode({ text: '{{ownship:nam}}' })],
  ['unknownContact', '"{{contact:kestrl}}"', 'Did you mean "kestrel"?', withNode({ text: '{{contact:kestrl}}' })],
  ['unknownContact', '"KESTREL"', 'Did you mean "kestrel"?', withTrigger({ contactDetected: 'KESTREL' })],
  ['unknownNode', '"helo"', 'Did you mean "hello"?', withEffects({ queueNode: { nodeId: 'helo' } })],
  ['unknownSpeaker', '"ｘｏ"', 'Did you mean "xo"?', withNode({ speaker: 'ｘｏ' })],
  ['unknownObjective', '"task"', 'none to choose from', withEffects({ addObjective: 'task' })],
  ['unknownOutcome', '"win"', 'Use "over"', withEffects({ endMission: 'win' })],
  ['unknownArea', '"bay"', 'no area "bay"', withTrigger({ contactInArea: { id: 'ownship', area: 'bay' } })],
  ['duplicateId', '"a"', 'Another contact', { contacts: [contact('a'), contact('a')] }],
  ['duplicateId', '"a"', 'Another node', { nodes: [node('a'), node('a')] }],
  ['duplicateId', '"over"', 'Another outcome', { outcomes: [last, last] }],
  ['duplicateId', '"yes"', 'Another option', withNode({ options: [option('yes'), option('yes')] })],
  ['duplicateKey', '"SM2": 2', 'appears twice', { ownship: { magazines: { sm2: 1, SM2: 2 } } }],
  ['duplicateKey', '"Speed": 2', 'appears twice', { ownship: { Speed: 2 } }],
  ['timerPair', '5', 'go together', withNode({ options: [option('yes')], timeoutSeconds: 5 })],
  ['timerPair', '5', 'belongs on a choice', withNode({ timeoutSeconds: 5, defaultOption: 'yes' })],
  ['defaultOption', '"yse"', '"yes"', withNode({ options: [option('yes')], timeoutSeconds: 5, defaultOption: 'yse' })],
  ['outcomes', '[]', 'at least one outcome', { outcomes: [] }],
  ['catchAll', '{', '"always": true', { outcomes: [outcome('late', 'C', { always: true, timeAfter: 1 })] }],
  ['catchAll', '{', '"always": true', { outcomes: [outcome('never', 'C', { always: false })] }],
  ['truthLeak', '"{{truth:kestrel}}"', 'cannot know', withNode({ text: '{{truth:kestrel}}' })],
  ['truthLeak', '"A GUNBOAT!"', '"liar" is hiding', { contacts: [liar()], nodes: [node('n', { text: 'A GUNBOAT!' })] }],
  ['area', '{', 'An area is a circle', { areas: [{ id: 'bay', kind: 'zone', nm: 3 }] }],
  ['deal', '5', 'must be text', { contacts: [liar()], deals: [{ id: 'd', contacts: { liar: { truth: { type: 5 } } } }] }],
  ['deal', '0', 'more than 0', { deals: [{ id: 'd', weight: 0 }] }],
  ['unknownContact', '"nobody": {}', 'no contact "nobody"', { deals: [{ id: 'd', contacts: { nobody: {} } }] }],
])('%s, at %s: %s', (code, at, says, fields) => {
  expect(errorsIn(fields)).toMatchObject([{ code, at, message: expect.stringContaining(says) }]);
  expect(loadMission(textOf(fields)).mission).toBeUndefined();
});

test('every error comes at once and in order, even those that share an entry', () => {
  const text = textOf({
    contacts: [contact('a', { hp: -1, behavior: { kind: 'evade', targetId: 'nobody' } })],
    nodes: [
      node('choice', {
        text: undefined,
        trigger: { is: true, timeAfter: 'soon' },
        options: [option('yes'), option('yes')],
        timeoutSeconds: 5,
        defaultOption: 'no',
      }),
      node('line', { priority: 'high' }),
    ],
    outcomes: [outcome('late', 'Z', { timeAfter: 1 })],
  }).replace('"Scene",', '"Scene"');
  expect(errorsIn(text).map(({ code }) => code)).toEqual([
    'json',
    'contact',
    'unknownContact',
    'node',
    'trigger',
    'trigger',
    'duplicateId',
    'defaultOption',
    'node',
    'outcome',
    'catchAll',
  ]);
});

test('a leak is found although the liar and the line have other faults', () => {
  const fields = { contacts: [liar({ hp: -1 })], nodes: [node('n', { text: 'A gunboat.', priority: 12 })] };
  expect(errorsIn(fields).map(({ code }) => code)).toEqual(['contact', 'truthLeak', 'node']);
});

test.each([
  ['the node reveals it', { text: 'A fast gunboat.', effects: [{ revealTruth: 'liar' }] }, 0],
  ['it is part of a longer word', { text: 'Fast gunboats.' }, 0],
  ['only some of its words are said', { text: 'A fast dhow, no gunboat.' }, 0],
  ['it is split by punctuation', { text: 'One fast, fast-gunboat.' }, 1],
])('a true type of two words, where %s', (_, fields, leaks) => {
  const contacts = [liar({ truth: { allegiance: 'hostile', type: 'fast gunboat' } })];
  expect(errorsIn({ contacts, nodes: [node('n', fields)] })).toHaveLength(leaks);
});

test('a type is a secret if any deal disguises it, and not if none does', () => {
  const speaking = (contacts, deals) =>
    errorsIn({ contacts, deals, nodes: [node('n', { text: 'A gunboat.' })] });
  const deal = (id, deception) => ({ id, contacts: { liar: { deception } } });
  expect(speaking([hostile('liar')], [{ id: 'open' }, deal('masked', {})])).toHaveLength(1);
  expect(speaking([liar()], [deal('open', null), { id: 'masked' }])).toHaveLength(1);
  expect(speaking([liar()], [deal('open', null)])).toEqual([]);
});

test('a spawned contact may be named before it exists, and spawned twice', () => {
  const spawn = { spawnContact: contact('late') };
  expect(errorsIn(withNode({ focus: ['late'], effects: [spawn, spawn] }))).toEqual([]);
});
