/**
 * Credits the packages that are bundled. Vite's own list leaves out whatever only a worker uses, whatever is not code,
 * and the NOTICE files that the Apache licence says must be passed on.
 */
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const PREFACE = `Horizon Command is made with the work of others.

Coastlines are from Natural Earth (naturalearthdata.com), which is in the public domain.`;

/** The font, the source of the symbols' frames, and the service worker's library, which is bundled after the rest. */
const packages = new Set(
  [
    '@fontsource/ibm-plex-mono',
    'milsymbol',
    'workbox-core',
    'workbox-precaching',
    'workbox-routing',
    'workbox-strategies',
  ].map((name) => `node_modules/${name}`),
);

function textIn(folder: string, pattern: RegExp): string | undefined {
  const file = readdirSync(folder).find((name) => pattern.test(name));
  return file && readFileSync(`${folder}/${file}`, 'utf8').trim();
}

function licenceOf(folder: string): string {
  const licence = textIn(folder, /^licen[cs]e/i);
  if (!licence) throw new Error(`${folder} has no licence file.`);
  return licence;
}

const noticeOf = (folder: string): string | undefined => textIn(folder, /^notice/i);

export const noteCredits = (): Plugin => ({
  name: 'note-credits',
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) {
      const [folder] = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(id) ?? [];
      if (folder) packages.add(folder);
    }
  },
});

/** Each text once, under the names of the packages that have it. */
function sectionsOf(textOf: (folder: string) => string | undefined): string[] {
  const namesByText = new Map<string, Set<string>>();
  for (const folder of [...packages].sort()) {
    const text = textOf(folder);
    if (text)
      namesByText.set(
        text,
        (namesByText.get(text) ?? new Set<string>()).add(folder.replace(/.*node_modules\//, '')),
      );
  }
  return [...namesByText].map(([text, names]) => `${[...names].join('\n')}\n\n${text}`);
}

const joined = (sections: readonly string[]): string => `${sections.join(`\n\n${'='.repeat(80)}\n`)}\n`;

/** The site's `credits.txt`. The byte-order mark tells a browser the encoding, whatever the host says. */
export const creditsText = (): string =>
  `\uFEFF${joined([PREFACE, ...sectionsOf(licenceOf), ...sectionsOf(noticeOf)])}`;

/** Writes `NOTICE` beside the library and the command, whose licences Vite lists. */
export const writeNotices = (): Plugin => ({
  ...noteCredits(),
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'NOTICE', source: joined(sectionsOf(noticeOf)) });
  },
});
