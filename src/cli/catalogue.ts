/** The files under `missions/` on the site: an index for the menu, and one pack for each mission. */
import type { CatalogueEntry, MissionPack } from '../content/read/catalogue.js';
import { basename } from 'node:path';
import { htmlOf } from '../content/model/markdown.js';
import { sourceOf } from '../content/read/source.js';
import { loadMissionFile, missionFilesAt, stemOf } from './files.js';
import { stemClashOf } from './stem-clash.js';

export const INDEX_NAME = 'index.json';

export const packNameOf = (stem: string): string => `${stem}.pack.json`;

/** By file name under `missions/`. A later path's mission replaces an earlier one of the same name. */
export function buildCatalogue(paths: readonly string[], load = loadMissionFile): Map<string, string> {
  const files = new Map(
    paths
      .map(missionFilesAt)
      .flatMap((siblings) =>
        siblings.map((file) => [stemOf(file), { file, clash: stemClashOf(file, siblings) }] as const),
      ),
  );
  const site = new Map<string, string>();
  const index = [...files].map(([stem, { file, clash }]): CatalogueEntry => {
    if (clash) return { stem, faults: [clash] };
    const { mission, diagnostics } = load(file);
    if (!mission)
      return {
        stem,
        faults: diagnostics.map(
          ({ line, column, message }) => `${basename(file)}:${line}:${column}: ${message}`,
        ),
      };
    site.set(
      packNameOf(stem),
      JSON.stringify({
        ...sourceOf(mission),
        briefingHtml: htmlOf(mission.meta.briefing),
      } satisfies MissionPack),
    );
    const { id, title, subtitle, difficulty } = mission.meta;
    return { stem, id, title, subtitle, difficulty, theatre: mission.theatre.name };
  });
  return site.set(INDEX_NAME, JSON.stringify(index));
}
