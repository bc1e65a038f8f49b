/** Builds the static site. Every address in it is relative, so that it works from any sub-path. */
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { creditsText, noteCredits } from './scripts/credits.js';
import { dropDescriptions } from './scripts/drop-descriptions.js';
import { manualFiles } from './scripts/manual.js';
import { buildCatalogue } from './src/cli/catalogue.js';
import type { MissionPack } from './src/content/read/catalogue.js';
import { fingerprintOf } from './src/web/worker/shipped-name.js';

const catalogue = buildCatalogue(['missions', 'campaigns']);
const shippedNames = [...catalogue].flatMap(([name, json]) => {
  const stem = /^(.*)(?<!\.campaign)\.pack\.json$/.exec(name)?.[1];
  return stem === undefined ? [] : [[fingerprintOf(JSON.parse(json) as MissionPack), stem]];
});

const serviceWorker = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/web/offline',
  filename: 'offline.ts',
  injectRegister: false,
  manifest: false,
  integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
  // The command line swaps the missions after the build, so the worker finds those for itself.
  injectManifest: { globPatterns: ['*', 'assets/*', 'manual/**'], rollupFormat: 'iife' },
});

const siteFiles: Plugin = {
  name: 'site-files',
  enforce: 'post',
  generateBundle() {
    const emit = (fileName: string, source: string | Buffer): void =>
      void this.emitFile({ type: 'asset', fileName, source });
    for (const [name, source] of catalogue) emit(`missions/${name}`, source);
    for (const [path, source] of manualFiles()) emit(path, source);
    // A manifest's addresses are not rewritten, so these two keep their names.
    for (const name of ['manifest.webmanifest', 'icon.svg'])
      emit(name, readFileSync(`src/web/shell/${name}`, 'utf8'));
    emit('credits.txt', creditsText());
  },
};

export default defineConfig({
  base: './',
  plugins: [noteCredits(), dropDescriptions(), siteFiles, serviceWorker],
  define: { SHIPPED_NAMES: Object.fromEntries(shippedNames) },
  build: {
    outDir: 'dist/web',
    // The oldest browsers that docs/hosting.md names.
    target: ['chrome117', 'edge117', 'firefox121', 'safari16.4'],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The editor is larger than the usual limit, and is fetched only by authors.
    chunkSizeWarningLimit: 800,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  worker: {
    format: 'es',
    plugins: () => [noteCredits(), dropDescriptions()],
    rolldownOptions: { output: { comments: { legal: false }, topLevelVar: false } },
  },
});
