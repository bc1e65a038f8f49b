/** The files under `missions/` on the site: an index for the menu, and one pack for each mission and campaign. */
import { basename } from 'node:path';
import { packOf } from '../campaign/load-campaign.js';
import type { Diagnostic } from '../content/diagnostic.js';
import { htmlOf } from '../content/model/markdown.js';
import type { CampaignPack, CatalogueEntry, MissionPack } from '../content/read/catalogue.js';
import { sourceOf } from '../content/read/source.js';
import { loadCampaignFile } from './campaign/campaign-file.js';
import { campaignFilesAt, kindOf, missionFilesAt, stemOf } from './files.js';
import { loadMissionFile } from './content-files.js';
import { stemClashOf } from './stem-clash.js';

export const INDEX_NAME = 'index.json';

export const packNameOf = (stem: string): string => `${stem}.pack.json`;

interface Listing {
  readonly entry: CatalogueEntry;
  readonly pack?: MissionPack | CampaignPack;
}

const faulty = (file: string, diagnostics: readonly Diagnostic[]): Listing => ({
  entry: {
    stem: stemOf(file),
    faults: diagnostics.map(({ line, column, message }) => `${basename(file)}:${line}:${column}: ${message}`),
  },
});

function listMission(file: string, load: typeof loadMissionFile): Listing {
  const { mission, diagnostics } = load(file);
  if (!mission) return faulty(file, diagnostics);
  const { id, title, subtitle, difficulty, briefing } = mission.meta;
  return {
    entry: { stem: stemOf(file), id, title, subtitle, difficulty, theatre: mission.theatre.name },
    pack: { ...sourceOf(mission), briefingHtml: htmlOf(briefing) },
  };
}

function listCampaign(file: string, load: typeof loadMissionFile): Listing {
  const { opened, text, diagnostics } = loadCampaignFile(file, load);
  if (!opened) return faulty(file, diagnostics);
  const { title, subtitle } = opened.campaign;
  return {
    entry: { stem: stemOf(file), title, subtitle, isPatrol: opened.missions.size === 0 },
    pack: packOf(text, opened),
  };
}

/** By file name under `missions/`. A later path's mission or campaign replaces an earlier one of the same name. */
export function buildCatalogue(paths: readonly string[], load = loadMissionFile): Map<string, string> {
  const files = new Map(
    paths
      .map((path) => [...missionFilesAt(path), ...campaignFilesAt(path)])
      .flatMap((siblings) =>
        siblings.map((file) => [stemOf(file), { file, clash: stemClashOf(file, siblings) }] as const),
      ),
  );
  const site = new Map<string, string>();
  const index = [...files].map(([stem, { file, clash }]): CatalogueEntry => {
    if (clash) return { stem, faults: [clash] };
    const { entry, pack } = (kindOf(file) === 'campaign' ? listCampaign : listMission)(file, load);
    if (pack) site.set(packNameOf(stem), JSON.stringify(pack));
    return entry;
  });
  return site.set(INDEX_NAME, JSON.stringify(index));
}
