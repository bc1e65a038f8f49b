import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { agentReference } from '../../scripts/agent-reference.js';
import { ACTIONS, FEATURES } from '../../src/index.js';
import { PROTOCOL_VERSION } from '../support/engine.js';

test('docs/agent-reference.md is current (npm run schemas)', async () => {
  await expect(agentReference()).toMatchFileSnapshot('../../docs/agent-reference.md');
});

test('no two features or actions share a name', () => {
  for (const names of [FEATURES, ACTIONS]) expect(new Set(names).size).toBe(names.length);
});

// Trained policies depend on the layout. To change it, raise the version here and in the Python client.
test('the layout is that of its protocol version', () => {
  const layout = createHash('sha256')
    .update([...FEATURES, ...ACTIONS].join())
    .digest('hex')
    .slice(0, 12);
  expect({ [PROTOCOL_VERSION]: layout }).toEqual({ 1: '4ed3b14803b9' });
});
