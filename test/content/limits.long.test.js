import { expect, test } from 'vitest';
import { LIMITS } from '../support/engine.js';
import { loadMission } from '../../src/index.js';
import { contact, hostile, node, scene } from '../support/scene.js';
import { times, withEffects, withNode } from './support.js';

const load = (source) => loadMission(typeof source === 'string' ? source : JSON.stringify(scene(source)));
const nested = (levels) => ({ notes: JSON.parse('['.repeat(levels - 1) + ']'.repeat(levels - 1)) });

test.each([
  ['10 MB', () => ' '.repeat(LIMITS.fileBytes + 1)],
  ['10 MB', () => `"${'é'.repeat(LIMITS.fileBytes / 2)}"`],
  ['64 levels', () => nested(65)],
  ['64 levels', () => '['.repeat(200_000)],
  ['10001 entries; the limit is 10000', () => ({ contacts: times(10_001, () => ({})) })],
  ['10001 entries; the limit is 10000', () => ({ nodes: times(10_001, () => ({})) })],
  ['24 hours', () => ({ meta: { durationLimit: 86_401 } })],
])('one refusal names the limit: %s (%#)', (says, make) => {
  expect(load(make())).toMatchObject({
    mission: undefined,
    diagnostics: [{ code: 'limit', message: expect.stringContaining(says) }],
  });
});

test('a mission at every limit on its content loads', () => {
  const liar = (index) =>
    hostile(`c${index}`, { truth: { allegiance: 'hostile', type: `fast boat ${index}` }, deception: {} });
  const { mission } = load({
    ...nested(64),
    meta: { durationLimit: 86_400 },
    contacts: times(10_000, liar),
    nodes: times(10_000, (index) => node(`n${index}`, { text: 'Something fast.' })),
  });
  expect([mission.contacts.length, mission.nodes.length]).toEqual([10_000, 10_000]);
});

test('spawned contacts count towards the limit', () => {
  const { diagnostics } = load({
    ...withEffects({ spawnContact: contact('one-more') }),
    contacts: times(10_000, (index) => contact(`c${index}`)),
  });
  expect(diagnostics).toMatchObject([{ code: 'limit', message: expect.stringContaining('spawned') }]);
});

// Enough of each to overflow the stack, were they all gathered and passed as arguments.
const FLOOD = 150_000;

test.each([
  ['unknown keys', () => ({ meta: Object.fromEntries(times(FLOOD, (index) => [`k${index}`, 1])) })],
  ['empty effects', () => withNode({ effects: times(FLOOD, () => ({})) })],
  ['unknown placeholders', () => withNode({ text: '{{x}}'.repeat(FLOOD) })],
  ['dangling names', () => withNode({ focus: times(5000, (index) => `c${index}`) })],
  ['missing commas', () => `[${'1 '.repeat(FLOOD)}]`],
])('a flood of %s is cut short, and says so', (_, make) => {
  const { diagnostics } = load(make());
  expect(diagnostics).toHaveLength(LIMITS.errors + 1);
  expect(diagnostics.at(-1)).toMatchObject({ severity: 'error', code: 'limit' });
});

test('a flood of warnings is cut short, and the mission still loads', () => {
  const any = times(2000, (index) => ({ flag: `f${index}`, is: true }));
  const { mission, diagnostics } = load(withNode({ trigger: { any } }));
  expect(mission).toBeDefined();
  expect(diagnostics.slice(LIMITS.errors)).toMatchObject([{ severity: 'warning', code: 'limit' }]);
});

test('a huge name is cut short in its message', () => {
  const { diagnostics } = load({
    ...withNode({ focus: ['b'.repeat(300_000)] }),
    contacts: [contact('a'.repeat(300_000))],
  });
  expect(diagnostics[0].message).toMatch(/^There is no contact "b{60}…"\. Use "a{60}…" or "ownship"\.$/);
});
