import { defineConfig } from 'vitest/config';

/** These hold tests that play many whole games. Such a test that belongs beside its feature is `NAME.long.test.js`. */
const LONG_FOLDERS = 'fuzz|missions|properties';

/** `npm test` is the mode `quick`, and `npm run test:long` is `long`. With no mode, any file can be run by its name. */
const FILES = {
  quick: [`test/!(${LONG_FOLDERS})/**/!(*.long).test.js`, 'test/properties/secrecy.test.js'],
  long: [`test/@(${LONG_FOLDERS})/**/*.test.js`, 'test/**/*.long.test.js'],
};

export default defineConfig(({ mode }) => ({
  test: {
    include: FILES[mode] ?? ['test/**/*.test.js'],
    // The engine has no module-level state, so test files can share one copy of it.
    isolate: false,
    testTimeout: 60_000,
    maxWorkers: '100%',
    reporters: 'minimal',
  },
}));
