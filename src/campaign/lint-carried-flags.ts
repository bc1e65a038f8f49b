/** A mission that is checked alone takes any `campaign.` flag on trust, so only its campaign can tell that one never arrives. */
import { warning, type Problem } from '../content/diagnostic.js';
import { readsOf, writesOf } from '../content/lints/flags.js';
import type { Mission } from '../content/model/mission.js';
import { LASTING_FLAG } from '../content/schema/flags.js';
import { quote, suggest } from '../content/suggest.js';
import { choicesOf, type OpenCampaign } from './open-campaign.js';

const lastingKeys = (uses: readonly { readonly key: string }[]): string[] =>
  [...new Set(uses.map(({ key }) => key))].filter((key) => key.startsWith(LASTING_FLAG));

const awaitedBy = (mission: Mission): string[] => {
  const own = new Set(lastingKeys(writesOf(mission)));
  return lastingKeys(readsOf(mission)).filter((key) => !own.has(key));
};

export function carriedFlagFaults({ campaign, missions }: OpenCampaign): Problem[] {
  const choices = choicesOf(campaign);
  const written = lastingKeys([...missions.values()].flatMap(writesOf));
  // A generated mission's flags are not known until it is made.
  const isAllAuthored = choices.every(({ file = '' }) => missions.has(file));
  const whyNever = (key: string): string | undefined => {
    if (isAllAuthored && !written.includes(key))
      return `no mission of this campaign sets it. ${suggest(key, written)}`;
    return campaign.carries.includes('flags')
      ? undefined
      : 'flags do not carry over. Add "flags" to "carries".';
  };
  const waiting = choices.flatMap(({ file = '', path }) => {
    const mission = missions.get(file);
    return (mission ? awaitedBy(mission) : []).flatMap((key) => {
      const why = whyNever(key);
      return why
        ? warning('unsetFlag', [...path, 'file'], `${quote(file)} reads the flag ${quote(key)}, but ${why}`)
        : [];
    });
  });
  const branching = campaign.steps.flatMap(({ next }, step) =>
    next.flatMap(({ flag }, index) =>
      flag !== undefined && isAllAuthored && !written.includes(flag)
        ? warning(
            'unsetFlag',
            ['steps', step, 'next', index, 'flag'],
            `No mission of this campaign sets the flag ${quote(flag)}. ${suggest(flag, written)}`,
          )
        : [],
    ),
  );
  return [...waiting, ...branching];
}
