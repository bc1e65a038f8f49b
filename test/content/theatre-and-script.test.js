import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadScript, loadTheatre } from '../../src/index.js';
import { load } from '../support/scene.js';
import { errorsIn, withEffects, withNode } from './support.js';

const sea = JSON.parse(readFileSync('theatres/sea.json', 'utf8'));
const lake = { ...sea, id: 'lake', roe: { ...sea.roe, fishing: sea.roe.tight } };
const on = (theatre) => ({ meta: { theatre, initialRoe: 'Fishing' } });

describe('a theatre', () => {
  test.each([
    ['passed in', 'Lake', { theatres: [loadTheatre(JSON.stringify(lake)).theatre] }],
    ['beside the mission', 'lake.theatre.json', { readBeside: () => JSON.stringify(lake) }],
    ['written inline', lake, {}],
  ])('%s supplies the mission’s words', (_, theatre, options) => {
    expect(load(on(theatre), options)).toMatchObject({
      theatre: { id: 'lake' },
      meta: { initialRoe: 'fishing' },
    });
  });

  test.each([
    ['Did you mean "sea"?', 'see', {}],
    ['not a list', [], {}],
    ['without any folder', '../lake.json', { readBeside: () => JSON.stringify(lake) }],
    ['cannot be read from here', 'lake.json', {}],
    ['lake.json:1:1: The file is empty', 'lake.json', { readBeside: () => '' }],
  ])('that cannot be had gives one error: %s', (says, theatre, options) => {
    const fields = { ...on(theatre), ...withEffects({ order: { intent: 'order:iff' } }) };
    expect(errorsIn(fields, options)).toMatchObject([
      { code: 'theatre', message: expect.stringContaining(says) },
    ]);
  });

  test.each([
    ['grid', { hulls: { ...sea.hulls, raft: { name: 'Raft', grid: ['##', '#'] } } }],
    ['unknownDesign', { ownship: { ...sea.ownship, design: 'ark' } }],
    ['gear', { contacts: { ...sea.contacts, disguise: sea.domains.surface.weapon } }],
  ])('is refused for the fault %s', (code, fields) => {
    expect(loadTheatre(JSON.stringify({ ...sea, ...fields }))).toMatchObject({
      theatre: undefined,
      diagnostics: [{ code }],
    });
  });
});

describe('a script', () => {
  const check = (entries) => loadScript(JSON.stringify(entries), load(withNode()));

  test('is read as leniently as a mission', () => {
    expect(
      check([{ AT: '5', Intent: 'ORDER:ENGAGE', payload: { id: 'kestrel', weapon: 'Gun' } }]).script,
    ).toEqual([{ at: 5, intent: 'order:engage', payload: { id: 'kestrel', weapon: 'gun' }, repeat: false }]);
  });

  test.each([
    ['must be a list', { intent: 'order:iff' }],
    ['Did you mean "order:hail"?', [{ intent: 'order:hale' }]],
    ['Did you mean "kestrel"?', [{ intent: 'order:iff', payload: { id: 'kestral' } }]],
    ['Did you mean "hello"?', [{ intent: 'order:deselect', whenNodeActive: 'helo' }]],
    ['has no "speed"', [{ intent: 'order:setSpeed' }]],
    ['must be a number', [{ intent: 'order:setCourse', payload: { course: 'north' } }]],
  ])('is refused with one error: %s', (says, entries) => {
    expect(check(entries)).toMatchObject({
      script: undefined,
      diagnostics: [{ message: expect.stringContaining(says) }],
    });
  });
});
