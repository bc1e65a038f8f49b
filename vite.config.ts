/** Builds the static site. Every address in it is relative, so that it works from any sub-path. */
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { creditsText, noteCredits } from './scripts/credits.js';
import { dropDescriptions } from './scripts/drop-descriptions.js';
import { buildCatalogue } from './src/cli/catalogue.js';

const siteFiles: Plugin = {
  name: 'site-files',
  enforce: 'post',
  generateBundle(_, bundle) {
    const emit = (fileName: string, source: string): void =>
      void this.emitFile({ type: 'asset', fileName, source });
    for (const [name, source] of buildCatalogue(['missions'])) emit(`missions/${name}`, source);
    // A manifest's addresses are not rewritten, so these two keep their names.
    for (const name of ['manifest.webmanifest', 'icon.svg'])
      emit(name, readFileSync(`src/web/shell/${name}`, 'utf8'));
    emit('credits.txt', creditsText());
    emit('assets.json', JSON.stringify(Object.keys(bundle).filter((name) => name.startsWith('assets/'))));
  },
};

export default defineConfig({
  base: './',
  plugins: [noteCredits(), siteFiles],
  build: {
    outDir: 'dist/web',
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The editor is larger than the usual limit, and is fetched only by authors.
    chunkSizeWarningLimit: 800,

    rolldownOptions: {
      checks: { pluginTimings: false },
      input: { index: 'index.html', offline: 'src/web/offline.ts' },
      // A service worker controls only what lies beside and below it.
      output: {
        entryFileNames: ({ name }) => (name === 'offline' ? 'offline.js' : 'assets/[name]-[hash].js'),
      },
    },
  },
  worker: {
    format: 'es',
    plugins: () => [noteCredits(), dropDescriptions()],
    rolldownOptions: { output: { comments: { legal: false }, topLevelVar: false } },
  },
});
