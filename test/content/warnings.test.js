import { expect, test } from 'vitest';
import { loadMission } from '../../src/index.js';
import { contact, hostile, node } from '../support/scene.js';
import { diagnose, option, textOf, withEffects, withNode, withTrigger } from './support.js';

const arrive = { id: 'arrive', type: 'reach', text: 'Get there.', params: { pos: { x: 9, y: 9 }, nm: 1 } };
const sink = { id: 'sink', type: 'destroy', text: 'Sink it.', params: { contactId: 'a' } };
const liar = (fields) => hostile('liar', { deception: { profile: 'dhow' }, ...fields });
const gated = option('yes', { requires: { contactDetected: 'kestrel' } });
// The clock fires the node in any case, so that the comparison is the only fault.
const setThenTest = (value, is) =>
  withNode({
    effects: [{ setFlag: { key: 'count', value } }],
    trigger: { any: [{ flag: 'count', is }, { timeAfter: 5 }] },
  });

// Each: the rule, what its message says, and the mission.
// prettier-ignore
test.each([
  ['fileName', 'the file is named "scene"', { meta: { id: 'other' } }],
  ['geometryObjective', 'reach, hold or protect', { objectives: [{ ...arrive, optional: true }] }],
  ['coupling.focus', 'Add a "focus"', withNode({ options: [gated] })],
  ['coupling.requires', 'Give one a "requires"', withNode({ focus: ['kestrel'], options: [option('yes')] })],
  ['coupling.spoken', 'nobody speaks of it', { contacts: [contact('a')], objectives: [arrive, sink] }],
  ['truthLeak', 'only guessing', { contacts: [liar()], nodes: [node('n', { text: 'Is she hostile?' })] }],
  ['nameLeak', 'Give the deception a "name"', { contacts: [liar({ name: 'GUNBOAT 4' })] }],
  ['unsetFlag', 'Did you mean "sys.crippled"?', withTrigger({ flag: 'sys.cripled', is: true })],
  ['unsetFlag', 'the flag "mood"', withNode({ focus: ['kestrel'], options: [{ ...gated, unavailable: '{{flag:mood}}' }] })],
  ['flagValue', 'never equals "true". Compare it with true', withTrigger({ flag: 'sys.crippled', is: 'true' })],
  ['flagValue', 'or "complete"', withTrigger({ flag: 'arrive', is: 'Complete' })],
  ['flagValue', 'never equals "3". Compare it with 3', setThenTest(3, '3')],
  ['flagValue', 'never equals a list', setThenTest([1], [1])],
  ['flagValue', 'Use timeAfter', withTrigger({ flag: 'sys.missionTime', is: '60' })],
  ['unknownContact', 'Did you mean "kestrel"?', withEffects({ setFlag: { key: 'auth.release.kestrl' } })],
  ['interpolation', 'two on each side', withNode({ text: 'Look at {{contact:kestrel}.' })],
])('%s: %s', (code, says, fields) => {
  const text = textOf({ objectives: [arrive], ...fields });
  expect(diagnose(text, { stem: 'scene' })).toMatchObject([
    { severity: 'warning', code, message: expect.stringContaining(says) },
  ]);
  expect(loadMission(text).mission).toBeDefined();
});

// prettier-ignore
test.each([
  ['a flag tested for a value that it is given', setThenTest(3, 3)],
  ['a flag tested for false, which unset matches', setThenTest(3, false)],
  ['a flag that a deal sets', { ...withTrigger({ flag: 'fog', is: true }), deals: [{ id: 'd', flags: { fog: true } }] }],
  ['an engine flag about a contact', withTrigger({ flag: 'sys.hostileAct.kestrel', is: true })],
  ['a choice gated by its order', withNode({ focus: ['kestrel'], options: [option('ask', { effects: [{ order: { intent: 'order:iff' } }] })] })],
  ['a telling name behind a cover name', { contacts: [liar({ name: 'GUNBOAT 4', deception: { name: 'PEARL' } })] }],
])('no warning for %s', (_, fields) => {
  expect(diagnose({ objectives: [arrive], ...fields })).toEqual([]);
});
