/** `horizon explore`, for a campaign. */
import { dirname, join } from 'node:path';
import { exploreCampaign, type CampaignHost, type CampaignReport } from '../../campaign/explore-campaign.js';
import { conclude, playMany } from '../../explore/explore.js';
import { PLAYER_NAMES } from '../../explore/players/names.js';
import { scriptOfSolution } from '../../game/solution.js';
import { generateMission } from '../../generate/generate.js';
import { counted } from '../../math/format.js';
import type { ExploreOptions } from '../explore/explore.js';
import { openPins, plansOf } from '../explore/pins.js';
import { EXIT_INTERRUPTED, withWorkers } from '../pool.js';
import { table } from '../table.js';
import { print, printJson, throwAsInputError } from '../terminal.js';
import { openCampaign } from './campaign-file.js';

const describe = ({ title, interrupted, visits, findings }: CampaignReport): string[] => [
  `${title}: ${counted(visits.length, 'mission')} explored${interrupted ? ', and then it was stopped' : ''}.`,
  '',
  ...table([
    ['Step', 'Mission', 'After', 'Outcome', '', 'Leads to'],
    ...visits.flatMap(({ step, mission, after, outcomes }) =>
      outcomes.map(({ id, rating, leadsTo }, index) => [
        ...(index === 0 ? [step, mission, after.join(', ')] : ['', '', '']),
        ...[id, rating, leadsTo],
      ]),
    ),
  ]),
  ...findings.map(({ code, message }) => `finding: ${message} [${code}]`),
  `${counted(findings.length, 'finding')}.`,
];

export async function exploreCampaignFile(
  file: string,
  { runs, workers, json, strict }: ExploreOptions,
): Promise<void> {
  let isStopped = false;
  const findPlans: CampaignHost['findPlans'] = async ({ offer: { file: name }, mission, seed }) => {
    const script = scriptOfSolution(mission);
    // The generator has searched this mission already, and it is only ever played on its own seed.
    if (name === undefined)
      return [
        ...PLAYER_NAMES.map((player) => ({ seed, deal: null, player })),
        ...(script ? [{ seed, deal: null, script }] : []),
      ];
    const pins = plansOf(openPins(join(dirname(file), name), mission));
    const { outcomes, interrupted } = await withWorkers(mission, workers, async (host) =>
      conclude(
        mission,
        await playMany(mission, runs, { index: 1, of: 1 }, host),
        { pins, wanted: ({ kind }) => kind === 'outcome' || kind === 'win' },
        host,
      ),
    );
    isStopped ||= interrupted;
    return Object.values(outcomes).flatMap(({ witness }) => witness ?? []);
  };
  const host = { generate: generateMission, findPlans, isStopped: () => isStopped };
  const report = await exploreCampaign(openCampaign(file), host).catch(throwAsInputError);
  if (json) printJson(report);
  else print(describe(report));
  process.exitCode = report.interrupted
    ? EXIT_INTERRUPTED
    : Number(strict === true && report.findings.length > 0);
}
