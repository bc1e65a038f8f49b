/** Builds the static site. Every address in it is relative, so that it works from any sub-path. */
import { defineConfig, type Plugin } from 'vite';
import { buildCatalogue } from './src/cli/catalogue.js';

const missions: Plugin = {
  name: 'missions',
  generateBundle() {
    for (const [name, source] of buildCatalogue(['missions']))
      this.emitFile({ type: 'asset', fileName: `missions/${name}`, source });
  },
};

export default defineConfig({
  base: './',
  plugins: [missions],
  // The content security policy allows no data: addresses.
  build: { outDir: 'dist/web', assetsInlineLimit: 0, license: { fileName: 'THIRD-PARTY.md' } },
  worker: { format: 'es', rolldownOptions: { output: { comments: { legal: false }, topLevelVar: false } } },
});
