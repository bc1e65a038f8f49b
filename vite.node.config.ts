/** Builds the library and the command. Their dependencies are bundled in, which halves the time to start. */
import { defineConfig } from 'vite';
import { checkTheatres } from './scripts/check-theatres.js';
import { writeNotices } from './scripts/credits.js';

export default defineConfig({
  plugins: [checkTheatres(), writeNotices()],
  // Piscina starts its threads from files of its own, so it stays whole.
  ssr: { noExternal: true, external: ['piscina'], resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: true,
    target: 'node20.19',
    // `dist` also holds the site and the types.
    emptyOutDir: false,
    license: { fileName: 'THIRD-PARTY.md' },
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
      // Chunks stay beside the entries, since the command finds the package's files from its own place.
      // V8 folds top-level constants into hot loops only if they stay `const`.
      // Comments would be read at every start, and one character past ASCII doubles the size of a file in memory.
      output: { chunkFileNames: 'shared-[name].js', comments: false, charset: 'ascii', topLevelVar: false },
    },
  },
});
