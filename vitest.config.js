import { defineConfig } from 'vitest/config';

/** These hold the tests that are slow by nature. One that belongs beside its feature is named `NAME.long.test.js`. */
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
    // Short tests end before V8's inlining has paid for itself. Without it they take a fifth less processor time.
    execArgv: mode === 'quick' ? ['--no-turbo-inlining'] : [],
    testTimeout: 60_000,
    maxWorkers: '100%',
    reporters: 'minimal',
  },
}));
