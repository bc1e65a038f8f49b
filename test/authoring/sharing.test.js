import { parseTree } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { createGame, loadMission, recordGame } from '../../src/index.js';
import {
  applied,
  fileFor,
  handlesOf,
  offersAt,
  partsOf,
  planOf,
  startRenaming,
  withIncluded,
  withOnlyNeeded,
} from '../support/engine.js';
import { contact, node, north, scene } from '../support/scene.js';

const beside = Object.entries({
  'crew.shared.json': { speakers: { oow: { name: 'OOW', role: 'Officer of the watch' } } },
  'gulf.shared.json': {
    include: ['crew.shared.json'],
    areas: [{ id: 'isle', kind: 'coast', pos: north(-30), nm: 2 }],
    templates: { hull: contact(undefined) },
  },
  'private.shared.json': {},
  'base.json': { extends: 'sea' },
}).map(([name, file]) => [name, JSON.stringify(file)]);
const text = JSON.stringify(
  scene({
    meta: { theatre: { extends: 'base.json' } },
    include: ['gulf.shared.json'],
    templates: { boat: { like: 'hull', speed: 9 } },
    contacts: [{ id: 'boat', like: 'boat' }],
    nodes: [node('hello', { speaker: 'oow' })],
  }),
);
const root = parseTree(text);

test('a link takes each file that the mission needs, and no other', () => {
  expect(withOnlyNeeded({ text, beside }).beside.map(([name]) => name)).toEqual([
    'crew.shared.json',
    'gulf.shared.json',
    'base.json',
  ]);
});

test('completion offers the ids of included files', () => {
  const wordsAfter = (start) =>
    offersAt(text, text.indexOf(start) + start.length, undefined, beside).map(({ word }) => word);
  expect(wordsAfter('"speaker":"')).toEqual(['xo', 'oow']);
  expect(wordsAfter('"id":"boat","like":"')).toEqual(['boat', 'hull']);
});

test('renaming a template follows its uses, and leaves a contact of the same name', () => {
  const renaming = startRenaming(
    { text, root },
    { kind: 'template', id: 'boat', path: ['templates', 'boat'] },
  );
  const { templates, contacts } = JSON.parse(applied(text, renaming.editsTo('skiff')));
  expect([Object.keys(templates), contacts]).toEqual([['skiff'], [{ id: 'boat', like: 'skiff' }]]);
});

test('the map has a placed contact, which can be dragged, and an included coast, which cannot', () => {
  const plan = planOf(partsOf(root), undefined, withIncluded(root, beside));
  const [boat, isle] = ['boat', 'isle'].map((name) => plan.find(({ part }) => part.name === name));
  expect(handlesOf(boat)).toEqual([{ ...north(10), path: ['contacts', 0, 'pos'] }]);
  expect([isle.area.kind, handlesOf(isle)]).toEqual(['coast', []]);
});

test('the debrief’s download is one file that plays the same', async () => {
  const game = recordGame(loadMission(text, { readBeside: (name) => new Map(beside).get(name) }).mission);
  const download = await (await fileFor('mission', game.recording())).content.text();
  const copy = createGame(loadMission(download).mission);
  for (const each of [game, copy]) each.step(100);
  expect(copy.hash()).toBe(game.hash());
});

test('renaming a role, or its holder, names a shared file that tests the role’s flag', () => {
  const deals = [{ id: 'one', roles: { spy: 'a' } }];
  const own = JSON.stringify(scene({ include: ['spy.shared.json'], contacts: [contact('a')], deals }));
  const shared = JSON.stringify({ nodes: [node('hint', { trigger: { flag: 'spy', is: 'a' } })] });
  const unreached = (id) =>
    startRenaming({ text: own, root: parseTree(own) }, { kind: 'contact', id, path: [] }, [
      ['spy.shared.json', shared],
    ]).unreached;
  expect(['spy', 'a'].map(unreached)).toEqual([['spy.shared.json'], ['spy.shared.json']]);
});
