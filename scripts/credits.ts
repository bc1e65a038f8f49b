/** Writes `credits.txt`. Vite's own list leaves out whatever only a worker uses, and whatever is not code. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const PREFACE = `Horizon Command is made with the work of others.

Coastlines are from Natural Earth (naturalearthdata.com), which is in the public domain.`;

/** The font, and the source of the symbols' frames. */
const packages = new Set(['node_modules/@fontsource/ibm-plex-mono', 'node_modules/milsymbol']);

function licenceOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file.`);
  return readFileSync(`${folder}/${file}`, 'utf8').trim();
}

export const noteCredits = (): Plugin => ({
  name: 'note-credits',
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) {
      const [folder] = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(id) ?? [];
      if (folder) packages.add(folder);
    }
  },
});

export function creditsText(): string {
  const namesByLicence = new Map<string, Set<string>>();
  for (const folder of [...packages].sort()) {
    const licence = licenceOf(folder);
    namesByLicence.set(
      licence,
      (namesByLicence.get(licence) ?? new Set<string>()).add(folder.replace(/.*node_modules\//, '')),
    );
  }
  const sections = [...namesByLicence].map(([licence, names]) => `${[...names].join('\n')}\n\n${licence}`);
  // The byte-order mark tells a browser the encoding, whatever the host says.
  return `\uFEFF${[PREFACE, ...sections].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}
