// Builds the library for browsers and their bundlers. Node's build will not do: it shares its chunks with the
// command, and so imports `node:module`.
import { build } from 'vite';

await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'portable' },
    emptyOutDir: false,
    minify: false,
    // The notices are in THIRD-PARTY.md and NOTICE, which Node's build writes.
    rolldownOptions: { output: { comments: { legal: false }, topLevelVar: false } },
  },
});
