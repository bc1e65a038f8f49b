import { expect, test } from 'vitest';
import { contactsTiedTo, routesOf } from '../../src/web/editor/plan-links.js';
import { planOf } from '../../src/web/editor/plan.js';
import {
  applied,
  edgesOf,
  extending,
  inspect,
  offersAt,
  partsOf,
  rehearse,
  startRenaming,
} from '../support/engine.js';
import { hostile, load, scene } from '../support/scene.js';
import { treeOf } from '../support/tree.js';

const at = (x, y) => ({ x, y });
const count = { addToFlag: { key: 'waves' } };
const attack = {
  kind: 'attack',
  targetId: 'ownship',
  firesAt: 1,
  afterwards: { kind: 'leave', waypoints: [at(9, 9)] },
};
const RAID = {
  contacts: [hostile('lead', { behavior: attack }), hostile('other', { pos: at(5, 5) })],
  groups: { raid: ['lead', 'late'] },
  events: [
    { id: 'wave', trigger: { always: true }, once: false, everySeconds: 10, effects: [count] },
    {
      id: 'more',
      trigger: { flag: 'waves', atLeast: 3 },
      afterSeconds: 5,
      effects: [
        { spawnContact: hostile('late', { pos: at(3, 4) }) },
        { setFlag: { key: 'auth.release.raid' } },
        { orderContact: { id: 'raid', speed: 5 } },
      ],
    },
  ],
  objectives: [{ id: 'splash', type: 'destroy', text: 'Sink them', params: { groupId: 'raid' } }],
};
const text = JSON.stringify(scene(RAID));
const root = treeOf(text);
const parts = partsOf(root);
const part = (name) => parts.find((each) => each.name === name);
const inspected = (fields, time) =>
  inspect(rehearse(load(fields), { seed: '1', deal: null, time, script: null }).state);

test('the story runs from an event through its counter and a group to an objective', () => {
  expect(edgesOf(load(RAID)).map(({ from, to }) => `${from} ${to}`)).toEqual(
    expect.arrayContaining([
      'event:wave flag:waves',
      'flag:waves event:more',
      'event:more group:raid',
      'group:raid objective:splash',
    ]),
  );
});

test('the story leads to a group from whatever is sent after it', () => {
  const hunt = {
    orderContact: { id: 'other', behavior: { ...attack, afterwards: { kind: 'ram', targetId: 'raid' } } },
  };
  const events = [...RAID.events, { id: 'hunt', trigger: { always: true }, effects: [hunt] }];
  expect(edgesOf(load({ ...RAID, events }))).toContainEqual({ from: 'event:hunt', to: 'group:raid' });
});

test('the inspector follows an event from waiting to having happened', () => {
  const states = (time) => inspected(RAID, time).events.map(({ state }) => state);
  expect(states(12)).toEqual([
    'Last happened at 00:10. It can happen again from 00:20.',
    expect.stringMatching(/"atLeast": 3 } \(now 2\)/),
  ]);
  expect([states(22)[1], states(30)[1]]).toEqual(['Triggered, and due at 00:25.', 'Happened at 00:25.']);
});

test('the inspector names events that ran away', () => {
  const flip = (id, is) => ({
    id,
    once: false,
    trigger: { flag: 'on', is },
    effects: [{ setFlag: { key: 'on', value: !is } }],
  });
  const { faults, events } = inspected({ events: [flip('up', false), flip('down', true)] }, 1);
  expect(faults).toEqual([expect.stringContaining('"up" and "down" trigger each other')]);
  expect(events[0].state).toContain('Stopped');
});

test('a spawned contact is on the map, and its handle is in its event', () => {
  const late = planOf(parts, undefined, root).find(({ contactId }) => contactId === 'late');
  expect(late.part).toBe(part('more'));
  expect(late.pos).toEqual({ x: 3, y: 4, path: ['events', 1, 'effects', 0, 'spawnContact', 'pos'] });
});

test('a selected group marks its members, spawned or listed', () => {
  const tied = contactsTiedTo(part('raid'), planOf(parts, part('raid'), root), root);
  expect(tied.map(({ contactId }) => contactId)).toEqual(['lead', 'late']);
});

test('an attacker goes to its target and then home, and a new waypoint joins the way home', () => {
  const plan = planOf(parts, undefined, root);
  expect(
    routesOf(
      plan.find(({ contactId }) => contactId === 'lead'),
      plan,
      root,
    ),
  ).toMatchObject([{ id: 'lead', stops: [at(0, 10), at(0, 0), at(9, 9)] }]);
  const { contacts } = JSON.parse(applied(text, extending({ text, root }, part('lead'), at(1, 2))));
  expect(contacts[0].behavior.afterwards.waypoints).toEqual([at(9, 9), at(1, 2)]);
});

test('completion offers a group and its release flag in an effect', () => {
  const offered = (before) => offersAt(text, text.indexOf(before) + before.length).map(({ word }) => word);
  expect(offered('"orderContact":{"id":"')).toEqual(expect.arrayContaining(['lead', 'late', 'raid']));
  expect(offered('"targetId":"')).toContain('raid');
  expect(offered('"addToFlag":{"key":"')).toContain('auth.release.raid');
});

test('renaming a group follows its release flag, and names the included file that it cannot reach', () => {
  const own = JSON.stringify(scene({ ...RAID, include: ['more.shared.json'] }));
  const shared = JSON.stringify({ events: [{ id: 'won', trigger: { groupGone: { id: 'raid' } } }] });
  const beside = [
    ['more.shared.json', shared],
    ['unused.shared.json', shared],
  ];
  const renaming = startRenaming(
    { text: own, root: treeOf(own) },
    { kind: 'group', id: 'raid', path: ['groups', 'raid'] },
    beside,
  );
  expect(applied(own, renaming.editsTo('strike'))).toBe(own.replaceAll('raid', 'strike'));
  expect(renaming.unreached).toEqual(['more.shared.json']);
});
