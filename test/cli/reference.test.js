import { Command } from 'commander';
import { expect, test, vi } from 'vitest';
import { commandReference } from '../../scripts/command-reference.js';

test('docs/command-options.md is current (npm run schemas)', async () => {
  // The program runs as it is imported, so it is caught at the moment when it would read its arguments.
  const parse = vi.spyOn(Command.prototype, 'parseAsync').mockResolvedValue();
  await import('../../src/cli/main.js');
  await expect(commandReference(parse.mock.contexts[0])).toMatchFileSnapshot('../../docs/command-options.md');
});
