// Bundles modules that the package does not export, for a bench to call.
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';

const pathOf = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** `sources` are paths under `src/`, without their extensions. */
export async function importInternals(bench, sources) {
  const outDir = pathOf(`node_modules/.cache/bench-${bench}`);
  const entry = sources.map((name) => `export * from ${JSON.stringify(pathOf(`src/${name}.ts`))};`).join('');
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id.endsWith('bench-entry') ? '\0entry' : null),
        load: (id) => (id === '\0entry' ? entry : null),
      },
    ],
    build: {
      ssr: true,
      outDir,
      rolldownOptions: { input: 'bench-entry', output: { entryFileNames: 'entry.mjs', topLevelVar: false } },
    },
  });
  return import(pathToFileURL(`${outDir}/entry.mjs`));
}
