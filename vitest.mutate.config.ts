import { defineConfig } from 'vitest/config';

// The tests that `npm run mutate` runs against each mutant: quick, and with no need of a build.
export default defineConfig({
  test: {
    include: [
      'test/math/solution.test.js',
      'test/rules/{blows,gunnery,seekers,weapons}.test.js',
      'test/rules/{deception,ladder,sensors,space-sensing,worked-examples}.test.js',
      'test/rules/{invariants,judge,warfare,warfare-orders}.test.js',
    ],
    isolate: false,
  },
});
