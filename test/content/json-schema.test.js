import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { describe, expect, test, vi } from 'vitest';
import { wordReference } from '../../scripts/word-reference.js';
import { buildJsonSchemas, shippedTheatres } from '../support/engine.js';
import { contact, node, scene } from '../support/scene.js';

const schemas = buildJsonSchemas(shippedTheatres());
const ajv = new Ajv({
  allErrors: true,
  keywords: [
    'allowComments',
    'allowTrailingCommas',
    'x-declares',
    'x-refers',
    'x-alsoRefers',
    'x-builtIn',
    'x-term',
    'x-alone',
  ],
  allowUnionTypes: true,
  code: { optimize: false },
});
const faultsIn = (kind, data) => (ajv.validate(schemas[kind], data) ? [] : ajv.errors);

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);
const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

test.each(Object.keys(schemas))('schemas/%s.schema.json is current (npm run schemas)', async (kind) => {
  await expect(`${JSON.stringify(schemas[kind], null, 2)}\n`).toMatchFileSnapshot(
    `../../schemas/${kind}.schema.json`,
  );
});

// The schema on disk may be about to be rewritten, so the reference is made from the fresh one.
vi.resetModules();
vi.doMock('../../schemas/mission.schema.json', () => ({ default: schemas.mission }));
const { fieldReference, orderReference, theatreReference, undescribed, wholeTheatre } =
  await import('../../scripts/field-reference.js');

test('docs/fields.md is current (npm run schemas)', async () => {
  await expect(fieldReference()).toMatchFileSnapshot('../../docs/fields.md');
});

test('docs/orders.md is current (npm run schemas)', async () => {
  await expect(orderReference()).toMatchFileSnapshot('../../docs/orders.md');
});

test('docs/theatre-fields.md is current (npm run schemas)', async () => {
  await expect(theatreReference(wholeTheatre(schemas.theatre))).toMatchFileSnapshot(
    '../../docs/theatre-fields.md',
  );
});

test('docs/words.md is current (npm run schemas)', async () => {
  await expect(wordReference(shippedTheatres())).toMatchFileSnapshot('../../docs/words.md');
});

test('every field of a theatre has a description', () => {
  const theatre = wholeTheatre(schemas.theatre);
  expect(undescribed(theatre)).toEqual([]);
  delete theatre.properties.hulls.additionalProperties.properties.mass.description;
  expect(undescribed(theatre)).toEqual(['.hulls[].mass']);
});

test('every field of a mission has a description', () => {
  expect(
    undescribed({ properties: { list: { description: 'A list.', items: { properties: { bare: {} } } } } }),
  ).toEqual(['.list[].bare']);
  expect(undescribed()).toEqual([]);
});

test.each([
  ['mission', 'missions', /^[^/]*\.json$/],
  ['mission', 'examples', /^[^/]*\.json$/],
  ['campaign', 'campaigns', /\.json$/],
  ['campaign', 'examples', /\.campaign\.json$/],
  ['theatre', 'theatres', /\.json$/],
  ['script', 'missions', /\.script\.json$/],
])('the %s schema accepts every such file in %s', (kind, folder, pattern) => {
  const files = filesIn(folder, pattern);
  expect(files).not.toEqual([]);
  for (const file of files) expect(faultsIn(kind, read(file)), file).toEqual([]);
});

test('"$schema" and "notes" are allowed wherever the loader allows them', () => {
  const mission = scene({
    $schema: '../schemas/mission.schema.json',
    notes: ['Draft two.'],
    ownship: { magazines: { notes: 'Low on purpose.', sm2: 2 } },
    contacts: [contact('a', { notes: 'The decoy.' })],
    nodes: [node('n', { trigger: { notes: 'At once.', always: true } })],
  });
  expect(faultsIn('mission', mission)).toEqual([]);
});

test('a theatre may be partial only if it extends another', () => {
  const changes = {
    gear: { bridge: null, sonar: { name: 'Ears' } },
    designs: { ticonderoga: { fit: { bridge: null } } },
  };
  expect(faultsIn('theatre', { extends: 'sea', ...changes })).toEqual([]);
  expect(faultsIn('theatre', changes)).not.toEqual([]);
  expect(faultsIn('theatre', { extends: 'sea', rules: { confirmedFrom: 101 } })).not.toEqual([]);
});

test('a mission may leave to a template or a shared file what it otherwise needs', () => {
  const placed = { id: 'a', truth: { type: 'skiff' } };
  expect(faultsIn('mission', scene({ contacts: [{ ...placed, like: 'boat' }] }))).toEqual([]);
  expect(faultsIn('mission', scene({ contacts: [placed] }))).not.toEqual([]);
  expect(faultsIn('mission', scene({ speakers: undefined, include: ['crew.shared.json'] }))).toEqual([]);
  expect(faultsIn('mission', scene({ speakers: undefined }))).not.toEqual([]);
  expect(faultsIn('shared', { templates: { boat: { speed: 9 } } })).toEqual([]);
  expect(faultsIn('shared', { outcomes: [] })).not.toEqual([]);
});

describe('a faulty file is rejected at the faulty place', () => {
  const withContact = (fields) => scene({ contacts: [contact('a', fields)] });
  const withNode = (fields) => scene({ nodes: [node('n', fields)] });
  const sea = read('theatres/sea.json');

  test.each([
    ['mission', '/schemaVersion', scene({ schemaVersion: 2 })],
    ['mission', '/meta/durationLimit', scene({ meta: { durationLimit: 86_401 } })],
    ['mission', '/ownship/magazines/sm2', scene({ ownship: { magazines: { sm2: -1 } } })],
    ['mission', '/speakers/xo', scene({ speakers: { xo: { name: 'XO' } } })],
    ['mission', '/contacts/0', withContact({ behaviour: {} })],
    ['mission', '/contacts/0/pos/x', withContact({ pos: { x: 'east', y: 0 } })],
    ['mission', '/contacts/0/behavior', withContact({ behavior: { kind: 'patrol' } })],
    ['mission', '/nodes/0/trigger/not', withNode({ trigger: { not: { timeAftr: 3 } } })],
    ['mission', '/nodes/0/effects/0', withNode({ effects: [{ explode: true }] })],
    ['mission', '/deals/0/contacts/a/pos', scene({ deals: [{ id: 'd', contacts: { a: { pos: 1 } } }] })],
    ['mission', '/outcomes', scene({ outcomes: [] })],
    ['script', '/0/at', [{ intent: 'order:deselect', at: -1 }]],
    ['script', '/0/payload', [{ intent: 'order:setSpeed', payload: {} }]],
    ['theatre', '/rules/confirmedFrom', { ...sea, rules: { ...sea.rules, confirmedFrom: 101 } }],
    ['theatre', '/hulls/raft/grid/0', { ...sea, hulls: { raft: { name: 'Raft', grid: ['#x'] } } }],
  ])('%s at %s', (kind, place, data) => {
    expect(faultsIn(kind, data).map(({ instancePath }) => instancePath)).toContain(place);
  });
});
