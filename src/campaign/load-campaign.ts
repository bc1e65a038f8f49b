/** Reads a campaign with the missions that it names, and checks that they fit together. */
import { error, type Diagnostic, type Path, type Problem } from '../content/diagnostic.js';
import type { Mission } from '../content/model/mission.js';
import { openBeside, type ReadBeside } from '../content/read/beside.js';
import type { CampaignPack } from '../content/read/catalogue.js';
import { diagnosticsOf } from '../content/read/json/document.js';
import type { LoadedMission } from '../content/read/load-mission.js';
import { loadMission } from '../content/read/shipped.js';
import { sourceOf } from '../content/read/source.js';
import { readGenerator } from '../generate/read-generator.js';
import { lintCampaign } from './lint-campaign.js';
import { choicesOf, type OpenCampaign } from './open-campaign.js';
import { readCampaign } from './read-campaign.js';

export interface LoadedCampaign {
  /** Undefined if any diagnostic is an error. */
  readonly opened: OpenCampaign | undefined;
  readonly diagnostics: Diagnostic[];
}

/**
 * It never throws. A mission's errors are shown where the campaign names it. `loadNamed` lets a caller use missions that
 * it has loaded already, and `checkGenerator` lets one look deeper than a generator's shape.
 */
export function loadCampaign(
  text: string,
  readBeside: ReadBeside,
  loadNamed = (_: string, missionText: string): Partial<LoadedMission> =>
    loadMission(missionText, { readBeside }),
  checkGenerator = (data: string) => ({ diagnostics: diagnosticsOf(readGenerator(data).document) }),
): LoadedCampaign {
  const missions = new Map<string, Mission>();
  const generators = new Map<string, string>();
  const tried = new Set<string>();

  function open(
    file: string | undefined,
    path: Path,
    load: (name: string, text: string) => Diagnostic[],
  ): Problem[] {
    if (file === undefined || tried.has(file)) return [];
    tried.add(file);
    const read = openBeside(file, readBeside, []);
    if ('fault' in read) return [error('file', path, read.fault)];
    return load(file, read.text)
      .filter(({ severity }) => severity === 'error')
      .map(({ code, line, column, message }) => error(code, path, `${file}:${line}:${column}: ${message}`));
  }

  function addMission(file: string, missionText: string): Diagnostic[] {
    const { mission, diagnostics = [] } = loadNamed(file, missionText);
    if (mission) missions.set(file, mission);
    return diagnostics;
  }

  function addGenerator(file: string, generatorText: string): Diagnostic[] {
    generators.set(file, generatorText);
    return checkGenerator(generatorText).diagnostics;
  }

  const { campaign, diagnostics } = readCampaign(text, (read) => [
    ...choicesOf(read).flatMap(({ file, generate, path }) => [
      ...open(file, [...path, 'file'], addMission),
      ...open(generate?.generator, [...path, 'generate', 'generator'], addGenerator),
    ]),
    ...lintCampaign({ campaign: read, missions, generators }),
  ]);
  return { opened: campaign && { campaign, missions, generators }, diagnostics };
}

export const packOf = (text: string, { missions, generators }: OpenCampaign): CampaignPack => ({
  campaign: text,
  missions: [...missions].map(([file, mission]) => [file, sourceOf(mission)]),
  generators: [...generators],
});
