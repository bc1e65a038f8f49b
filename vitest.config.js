import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The engine has no module-level state, so test files can share one copy of it.
  test: {
    include: ['test/**/*.test.js'],
    isolate: false,
    testTimeout: 60_000,
    maxWorkers: '100%',
    reporters: 'dot',
  },
});
