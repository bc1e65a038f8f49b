import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { applied, declarationAt, flagPartsOf, idsIn, startRenaming } from '../support/engine.js';
import { contact, node, scene } from '../support/scene.js';
import { treeOf } from '../support/tree.js';

/** `place` is the path to an id, or a whole declaration. `type` gives the mission after the id has become each in turn. */
function renaming(mission, place) {
  let text = JSON.stringify(mission);
  const root = treeOf(text);
  const { editsTo, refusalOf } = startRenaming(
    { text, root },
    Array.isArray(place) ? declarationAt(root, place) : place,
  );
  function type(...ids) {
    for (const id of ids) text = applied(text, editsTo(id));
    return parse(text);
  }
  return { type, refusalOf };
}

test('a contact is renamed wherever it is meant, and nowhere else', () => {
  const mission = (id) =>
    scene({
      contacts: [contact(id, { name: 'boat' })],
      nodes: [
        node('boat', {
          text: `A boat: {{contact:${id}}}, {{ Contact : ${id} }}, {{flag:sys.firedOn.${id}}}, {{flag:boat}}`,
          focus: [id],
          trigger: { flag: `sys.hostileAct.${id}`, is: 'boat', not: { contactDetected: { id } } },
        }),
      ],
      deals: [
        {
          id: 'boat',
          contacts: { [id]: { absent: true } },
          flags: { [`auth.release.${id}`]: true, boat: 1 },
        },
      ],
    });
  expect(renaming(mission('boat'), ['contacts', 0, 'id']).type('dhow')).toEqual(mission('dhow'));
});

test('so is the value of a role’s flag, which is a contact’s id', () => {
  const mission = (id) => ({
    contacts: [{ id }],
    deals: [
      { id: 'one', roles: { raider: id } },
      { id: 'two', flags: { raider: id, other: 'boat' } },
    ],
    nodes: [{ id: 'line', trigger: { Flag: 'raider', IS: id, not: { flag: 'other', is: 'boat' } } }],
    objectives: [{ type: 'flag', id: 'task', params: { key: 'raider', value: id } }],
  });
  expect(renaming(mission('boat'), ['contacts', 0, 'id']).type('dhow')).toEqual(mission('dhow'));
});

test('a role is offered and renamed as a contact is, with its flag', () => {
  const mission = (role) => ({
    contacts: [{ id: 'boat' }],
    deals: [{ id: 'one', roles: { [role]: 'boat' } }],
    nodes: [{ id: 'line', trigger: { contactDetected: role, flag: role, is: 'boat' } }],
  });
  expect(idsIn(treeOf(JSON.stringify(mission('raider')))).contact).toEqual(['boat', 'raider']);
  const place = { kind: 'contact', id: 'raider', path: ['deals', 0, 'roles', 'raider'] };
  expect(renaming(mission('raider'), place).type('wolf')).toEqual(mission('wolf'));
});

test('an objective takes its flag along, but not a name in an inline theatre', () => {
  const mission = (id) => ({
    meta: { theatre: { rungs: [{ key: 'h' }] } },
    objectives: [{ type: 'survive', id }],
    nodes: [{ text: `It is {{flag:${id}}}.`, trigger: { flag: id }, effects: [{ failObjective: id }] }],
  });
  expect(renaming(mission('h'), ['objectives', 0, 'id']).type('hold')).toEqual(mission('hold'));
});

test('an option takes its own node’s default along, and no other', () => {
  const choice = (id) => ({ options: [{ id }, { id: 'no' }], defaultOption: id });
  const { type, refusalOf } = renaming({ nodes: [choice('yes'), choice('yes')] }, [
    'nodes',
    1,
    'options',
    0,
    'id',
  ]);
  expect(refusalOf('no')).toBe('Another option has the id "no".');
  expect(type('aye')).toEqual({ nodes: [choice('yes'), choice('aye')] });
});

test('a waiver follows the one thing of that name that its code is about', () => {
  const mission = (nodeId, outcomeId) => ({
    nodes: [{ id: nodeId }],
    outcomes: [{ id: outcomeId }],
    waivers: [
      { code: 'truthLeak', subject: nodeId },
      { code: 'unreached-outcome', subject: outcomeId },
    ],
  });
  expect(renaming(mission('a', 'a'), ['nodes', 0, 'id']).type('b')).toEqual(mission('b', 'a'));
  expect(renaming(mission('a', 'a'), ['outcomes', 0, 'id']).type('b')).toEqual(mission('a', 'b'));
});

test('an id that the typing passes through brings none of its references along', () => {
  const mission = (id) => ({ contacts: [{ id }], nodes: [{ focus: [id, 'lost', id] }] });
  const { type } = renaming(mission('boat'), ['contacts', 0, 'id']);
  expect(type('l', 'lost', 'lost "one"')).toEqual(mission('lost "one"'));
  expect(type('boat')).toEqual(mission('boat'));
});

test('of two with one id, only the chosen one is renamed', () => {
  const mission = (second) => ({ contacts: [{ id: 'a' }, { id: second }], nodes: [{ focus: ['a'] }] });
  expect(renaming(mission('a'), ['contacts', 1, 'id']).type('b')).toEqual(mission('b'));
});

test.each([
  ['contacts', '', 'cannot be empty'],
  ['contacts', 'b', 'Another contact'],
  ['contacts', 'ownship', 'the player’s ship'],
  ['contacts', 'a}', 'cannot hold'],
  ['objectives', 'hailed', 'name of a flag'],
])('the first of the %s cannot become %j', (section, id, reason) => {
  const mission = {
    contacts: [{ id: 'a' }, { id: 'b' }],
    objectives: [{ type: 'survive', id: 'live' }],
    nodes: [{ trigger: { flag: 'hailed' } }],
  };
  expect(renaming(mission, [section, 0, 'id']).refusalOf(id)).toContain(reason);
});

const counting = (flag) => ({
  contacts: [{ id: 'hits' }],
  deals: [{ id: 'one', flags: { [flag]: 1, other: 'hits' }, roles: { raider: 'hits' } }],
  events: [
    {
      id: 'hits',
      trigger: {
        flag,
        atLeast: 1,
        not: { flag: 'sys.firedOn.hits', is: true },
        all: [{ flag: 'raider', is: 'hits' }],
      },
      effects: [{ addToFlag: { key: flag } }, { setFlag: { key: 'auth.release.hits', value: 'hits' } }],
    },
  ],
  nodes: [
    {
      id: 'say',
      text: `{{flag:${flag}}} hits on {{contact:hits}}`,
      options: [
        {
          text: `{{ flag : ${flag} }}`,
          requires: { flag, atMost: 2 },
          effects: [{ setFlag: { key: flag } }],
        },
      ],
    },
  ],
  objectives: [{ id: 'task', type: 'flag', params: { key: flag, value: 3 } }],
  outcomes: [{ condition: { flag: 'task', is: 'complete' }, debrief: `{{flag:${flag}}}` }],
  waivers: [
    { code: 'flagValue', subject: flag },
    { code: 'deadEvent', subject: 'hits' },
  ],
});
const HITS = { kind: 'flag', id: 'hits', path: ['flags', 'hits'] };

test('a counter is renamed wherever it is read, written or quoted', () =>
  expect(renaming(counting('hits'), HITS).type('campaign.', 'campaign.score')).toEqual(
    counting('campaign.score'),
  ));

test('only the author’s own flags can be renamed, and not to a name that has a meaning', () => {
  expect(flagPartsOf(treeOf(JSON.stringify(counting('hits')))).map(({ name }) => name)).toEqual([
    'hits',
    'other',
  ]);
  const { refusalOf } = renaming(counting('hits'), HITS);
  expect(
    ['other', 'task', 'raider', 'sys.x', 'auth.release.x', 'say'].filter((id) => !refusalOf(id)),
  ).toEqual(['say']);
});
