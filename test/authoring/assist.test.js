import { describe, expect, test } from 'vitest';
import {
  blankFor,
  clearPlace,
  converted,
  fieldAt,
  helpAt,
  idsIn,
  keysOf,
  edgesOf,
  edgesThrough,
  offersAt,
  partsOf,
  reachesOf,
  resolved,
  shippedTermsFor,
  variantTagged,
  wordsAt,
} from '../support/engine.js';
import { planOf } from '../../src/web/editor/plan.js';
import { contact, load, node, outcome, raider, scene } from '../support/scene.js';
import { treeOf } from '../support/tree.js';

/** The cursor is at the bar. */
const offers = (text, terms) =>
  offersAt(text.replace('|', ''), text.indexOf('|'), terms).map(({ word }) => word);

describe('completion', () => {
  test.each([
    ['the keys not yet given', '{ "contacts": [{ "truth": { "type": "a", "|" } }] }', ['allegiance']],
    [
      'the keys of that kind',
      '{ "contacts": [{ "behavior": { "kind": "patrol", | } }] }',
      ['waypoints', 'loop', 'weaponRange'],
    ],
    [
      'ids, in text that is never closed',
      '{ "contacts": [{ "id": "a" }], "nodes": [{ "trigger": { "not": { "contactDetected": "|',
      ['a', 'ownship'],
    ],
    [
      'ids in an order',
      '{ "contacts": [{ "id": "a" }], "nodes": [{ "effects": [{ "order": { "intent": "order:hail", "payload": { "id": "|" } } }] }] }',
      ['a', 'ownship'],
    ],
    ['speakers', '{ "speakers": { "xo": {} }, "nodes": [{ "speaker": | }] }', ['xo']],
    ['contacts as keys', '{ "contacts": [{ "id": "a" }], "deals": [{ "contacts": { "|" } }] }', ['a']],
    ['booleans', '{ "nodes": [{ "once": | }] }', ['true', 'false']],
    ['nothing for prose', '{ "meta": { "title": "|" } }', []],
    ['nothing under an unknown key', '{ "constructor": { "|" } }', []],
  ])('offers %s', (_, text, wanted) => expect(offers(text)).toEqual(wanted));

  test('offers the theatre’s own words, and flags in use', () => {
    expect(offers('{ "contacts": [{ "domain": "|" }] }', { domain: ['lake'] })).toEqual(['lake']);
    expect(
      offers(
        '{ "nodes": [{ "effects": [{ "setFlag": { "key": "hailed" } }], "trigger": { "flag": "|" } }] }',
      ),
    ).toContain('hailed');
  });
});

test('help is for the key or the value under the pointer', () => {
  const text = '{ "contacts": [{ "sensor": { "rcs": "small" } }] }';
  for (const word of ['rcs', 'small'])
    expect(helpAt(text, text.indexOf(word)).text).toContain(
      'One of: small, medium, large. By default, "medium".',
    );
});

test.each([
  ['{ "contacts": [{ "behavior": { "kind": "ra|m" } }] }', 'warhead'],
  ['{ "nodes": [{ "effects": [{ "order": { "intent": "order:ve|nt" } }] }] }', 'cloud'],
])('the help on a kind is about that kind: %s', (text, word) => {
  expect(helpAt(text.replace('|', ''), text.indexOf('|')).text).toContain(word);
});

test.each([
  ['{ "meta": { "theatre": "Space", ', 'ship'],
  ['', 'surface'],
  ['{ "meta": { "theatre": "mine.theatre.json" } }', undefined],
])('a text that has never loaded gets its own theatre’s words: %s', (text, domain) => {
  expect(shippedTermsFor(text)?.domain[0]).toBe(domain);
});

test('the map shows a deal while it is selected, and its points are the deal’s', () => {
  const changes = { a: { truth: { allegiance: 'hostile' }, pos: { x: 7, y: 7 } }, b: { absent: true } };
  const fields = { contacts: [contact('a'), contact('b')], deals: [{ id: 'd', contacts: changes }] };
  const parts = partsOf(treeOf(JSON.stringify(scene(fields))));
  const shown = (selected) =>
    planOf(parts, selected)
      .filter(({ part }) => part.section === 'contacts')
      .map(({ node, pos }) => [
        wordsAt(node, 'truth', 'allegiance'),
        wordsAt(node, 'truth', 'type'),
        pos.path.join('.'),
      ]);
  const { allegiance, type } = contact('a').truth;
  expect(shown(parts.at(-1))).toEqual([['hostile', type, 'deals.0.contacts.a.pos']]);
  expect(shown(parts[0])).toEqual([0, 1].map((index) => [allegiance, type, `contacts.${index}.pos`]));
});

describe('blanks', () => {
  const fields = {
    contacts: [contact('a')],
    nodes: [node('n')],
    objectives: [{ id: 'o', type: 'survive', text: 'Live' }],
    areas: [{ id: 'z', kind: 'zone', pos: { x: 0, y: 0 }, nm: 1 }],
  };
  const lexicon = {
    ids: idsIn(treeOf(JSON.stringify(scene(fields)))),
    terms: load(fields).theatre.vocabulary,
  };
  const blank = (...path) => blankFor(fieldAt(undefined, path), path.at(-1), lexicon);

  test('a new altitude is one at which an aircraft would fly', () => {
    expect(blank('contacts', 0, 'alt')).toBe(1000);
  });

  test('a new part of each kind loads as it is', () => {
    const added = Object.fromEntries(
      ['contacts', 'nodes', 'objectives'].map((list) => [list, [...fields[list], blank(list, 1)]]),
    );
    const mission = load({
      ...fields,
      ...added,
      deals: [blank('deals', 0)],
      outcomes: [blank('outcomes', 0), outcome('over', 'C', { always: true })],
    });
    expect(mission.contacts.map(({ id }) => id)).toEqual(['a', 'contact1']);
  });

  test('so does every effect, and options get ids of their own', () => {
    const effects = keysOf(resolved(fieldAt(undefined, ['nodes', 0, 'effects', 0]))).map((key) => ({
      [key]: blank('nodes', 0, 'effects', 0, key),
    }));
    const options = [0, 1].map((index) => blank('nodes', 0, 'options', index));
    expect(load({ ...fields, nodes: [node('n', { effects, options })] }).nodes[0].effects).toHaveLength(
      effects.length,
    );
  });

  test('another kind keeps what still has a place', () => {
    const attack = variantTagged(fieldAt(undefined, ['contacts', 0, 'behavior']), 'kind', 'attack');
    expect(
      converted({ kind: 'patrol', loop: true, weaponRange: 3 }, attack, { kind: 'attack' }, lexicon),
    ).toEqual({ kind: 'attack', targetId: 'a', firesAt: 10, weaponRange: 3 });
  });
});

test('the story leads from nodes through flags to outcomes', () => {
  const edges = edgesOf(
    load({
      nodes: [
        node('ask', {
          options: [
            {
              id: 'yes',
              text: 'Yes.',
              effects: [{ setFlag: { key: 'said' } }, { queueNode: { nodeId: 'reply' } }],
            },
          ],
        }),
        node('reply'),
      ],
      outcomes: [
        outcome('good', 'A', { not: { flag: 'said', is: false } }),
        outcome('over', 'C', { always: true }),
      ],
    }),
  );
  const paths = (focus, most) =>
    edgesThrough(edges, focus, most)
      .map(({ from, to }) => `${from} ${to}`)
      .sort();
  expect(paths('outcome:good', 9)).toEqual(['flag:said outcome:good', 'node:ask flag:said']);
  expect(paths('node:ask', 2)).toEqual(['node:ask flag:said', 'node:ask node:reply']);
});

test('rings are at the mission’s own figures', () => {
  const { ship, contact: hers } = reachesOf(
    load({ ownship: { sensors: { radarRange: 77 } }, contacts: [raider('a', { domain: 'air', alt: 5000 })] }),
    'a',
  );
  expect(ship).toContainEqual(expect.objectContaining({ nm: 77, isWeapon: false }));
  expect(hers).toEqual([{ name: 'firesAt', nm: 200, isWeapon: true }]);
});

test('a new part is placed north of the ship, and clear of the others', () => {
  const placeIn = (fields, offNm) => clearPlace(partsOf(treeOf(JSON.stringify(scene(fields)))), offNm);
  expect(placeIn({}, 300)).toEqual({ x: 0, y: 300 });
  expect(placeIn({ ownship: { pos: { x: 5, y: -300 } } }, 300)).toEqual({ x: 5, y: 0 });
  expect(placeIn({ suns: [{ pos: { x: 0, y: 300 }, nm: 4000 }] }, 300)).toEqual({ x: 300, y: 300 });
  expect(placeIn({ contacts: [contact('a'), contact('b', { pos: { x: 9, y: 11 } })] }, 10)).toEqual({
    x: 20,
    y: 10,
  });
});
