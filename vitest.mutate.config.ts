import { defineConfig } from 'vitest/config';

// The tests that `npm run mutate` runs against each mutant: quick, and with no need of a build.
export default defineConfig({
  test: {
    include: ['test/sim/{combat,sensing}/*.test.js', 'test/sim/command/warfare-orders.test.js'],
    isolate: false,
  },
});
