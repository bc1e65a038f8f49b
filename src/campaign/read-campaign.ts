/** Reads a campaign's own text. The missions that it names are read by `load-campaign.ts`. */
import { error, type Diagnostic, type Problem } from '../content/diagnostic.js';
import { check, diagnosticsOf, isSound, openDocument, report } from '../content/read/json/document.js';
import { campaignFile, type Branch, type Campaign } from '../content/schema/campaign.js';
import { LASTING_FLAG } from '../content/schema/flags.js';
import { quote, suggest, suggestId } from '../content/suggest.js';

function repeatedIds({ steps, endings }: Campaign): Problem[] {
  const ids = [
    ...steps.map(({ id }, index) => ({ id, path: ['steps', index, 'id'] })),
    ...endings.map(({ id }, index) => ({ id, path: ['endings', index, 'id'] })),
  ];
  return ids
    .filter(({ id }, index) => ids.findIndex((other) => other.id === id) < index)
    .map(({ id, path }) =>
      error(
        'duplicateId',
        path,
        `Another step or ending already has the id ${quote(id)}. Rename one of them.`,
      ),
    );
}

function branchFaults(
  { steps, endings, carries }: Campaign,
  from: number,
  branch: Branch,
): [string, string][] {
  const { to, file, flag } = branch;
  const files = steps[from]?.missions.flatMap((choice) => choice.file ?? []) ?? [];
  const onward = [...steps.slice(from + 1), ...endings];
  const faults: [key: keyof Branch, message: string][] = [];
  if (!onward.some(({ id }) => id === to))
    faults.push([
      'to',
      steps.some(({ id }) => id === to)
        ? `${quote(to)} does not come after this step. A branch must lead forward, so that every tour ends.`
        : `There is no later step or ending ${quote(to)}. ${suggestId(to, onward)}`,
    ]);
  if (file !== undefined && !files.includes(file))
    faults.push(['file', `This step has no mission ${quote(file)}. ${suggest(file, files)}`]);
  if (flag !== undefined && !flag.startsWith(LASTING_FLAG))
    faults.push(['flag', `Only a flag whose name starts with "${LASTING_FLAG}" outlasts its mission.`]);
  if (branch.harmedAtLeast !== undefined && !carries.includes('conduct'))
    faults.push(['harmedAtLeast', 'This campaign keeps no record of conduct. Add "conduct" to "carries".']);
  return faults;
}

function linkFaults(campaign: Campaign): Problem[] {
  const { steps, endings, shipLost } = campaign;
  const faults = steps.flatMap(({ next }, from) =>
    next.flatMap((branch, index) =>
      branchFaults(campaign, from, branch).map(([key, message]) =>
        error('branch', ['steps', from, 'next', index, key], message),
      ),
    ),
  );
  if (shipLost === undefined || endings.some(({ id }) => id === shipLost)) return faults;
  const message = `There is no ending ${quote(shipLost)}. ${suggestId(shipLost, endings)}`;
  return [...faults, error('branch', ['shipLost'], message)];
}

/** `checkFurther` finds the problems that need more than the text. It never throws. */
export function readCampaign(
  text: string,
  checkFurther: (campaign: Campaign) => Problem[] = () => [],
): { campaign: Campaign | undefined; diagnostics: Diagnostic[] } {
  const document = openDocument(text);
  const { root } = document;
  const data = root && check(document, root, campaignFile, { label: 'The campaign', code: 'campaign' }).data;
  if (root && data)
    report(document, root, [...repeatedIds(data), ...linkFaults(data), ...checkFurther(data)]);
  return { campaign: isSound(document) ? data : undefined, diagnostics: diagnosticsOf(document) };
}
