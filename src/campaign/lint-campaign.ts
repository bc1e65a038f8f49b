/** The faults that show only when a campaign is set beside the files that it names. */
import { error, type Path, type Problem } from '../content/diagnostic.js';
import { checkOffer } from '../content/lints/refit.js';
import { withCarry } from '../content/model/carry.js';
import { dataOfFitting } from '../content/model/place-gear.js';
import type { Campaign } from '../content/schema/campaign.js';
import { CARRY_FORMAT, CARRY_VERSION } from '../content/schema/carry.js';
import { quote, suggest, suggestId } from '../content/suggest.js';
import { carriesShip, keepParts } from './carried.js';
import { GENERATED_THEATRES, generatorOf, shippedTheatre } from './generators.js';
import { carriedFlagFaults } from './lint-carried-flags.js';
import { choicesOf, type OpenCampaign } from './open-campaign.js';

type Missions = OpenCampaign['missions'];

const LEAVE_THE_SHIP =
  'Give every mission the same ship, or leave "damage", "magazines" and "fit" out of "carries".';

const warn = (code: string, path: Path, message: string): Problem => ({
  ...error(code, path, message),
  severity: 'warning',
});

/** Tries the first authored mission's ship in each of the others. */
function shipFaults(campaign: Campaign, missions: Missions): Problem[] {
  if (!carriesShip(campaign.carries)) return [];
  const authored = choicesOf(campaign).flatMap(({ file = '', path }) => {
    const mission = missions.get(file);
    return mission ? { file, path, mission } : [];
  });
  const [first, ...later] = authored;
  if (!first) return [];
  const { theatre } = first.mission;
  const { hull, fit } = theatre.ownship.design;
  const ship = { hull: hull.id, fit: fit.map((fitting) => dataOfFitting(fitting, theatre)) };
  const carry = keepParts({ format: CARRY_FORMAT, version: CARRY_VERSION, ...ship }, campaign.carries);
  return later.flatMap(({ file, path, mission }) => {
    try {
      withCarry(mission, carry);
      return [];
    } catch (thrown) {
      if (!(thrown instanceof RangeError)) throw thrown;
      return error(
        'carry',
        [...path, 'file'],
        `The ship of ${quote(first.file)} cannot be carried into ${quote(file)}. ${thrown.message} ${LEAVE_THE_SHIP}`,
      );
    }
  });
}

function branchFaults({ steps }: Campaign, missions: Missions): Problem[] {
  return steps.flatMap((step, stepIndex) =>
    step.next.flatMap(({ file, outcome }, index): Problem[] => {
      const path = ['steps', stepIndex, 'next', index];
      const played = step.missions
        .filter((choice) => file === undefined || choice.file === file)
        .map((choice) => missions.get(choice.file ?? ''));
      const outcomes = played.flatMap((mission) =>
        mission ? [...mission.outcomes, mission.theatre.shipLost] : [],
      );
      // A generated mission's outcomes are not known until it is made.
      const areKnown = played.length > 0 && played.every(Boolean);
      if (outcome === undefined || !areKnown || outcomes.some(({ id }) => id === outcome)) return [];
      const message = `No mission of this step has the outcome ${quote(outcome)}. ${suggestId(outcome, outcomes)}`;
      return [error('branch', [...path, 'outcome'], message)];
    }),
  );
}

const alwaysHolds = (branch: object): boolean => Object.keys(branch).length === 1;

function deadParts({ steps, endings, shipLost }: Campaign): Problem[] {
  const reached = new Set([steps[0]?.id, shipLost]);
  const dead = steps.flatMap(({ id, next }, index): Problem[] => {
    if (!reached.has(id))
      return [
        warn(
          'deadStep',
          ['steps', index, 'id'],
          `Nothing leads to the step ${quote(id)}. Add a branch to it, or remove it.`,
        ),
      ];
    const last = next.findIndex(alwaysHolds);
    for (const { to } of last < 0 ? next : next.slice(0, last + 1)) reached.add(to);
    if (last < 0) reached.add((steps[index + 1] ?? endings[0])?.id);
    return last >= 0 && last < next.length - 1
      ? [
          warn(
            'deadBranch',
            ['steps', index, 'next', last + 1],
            'The branch before this one has no condition, so this one is never taken. Move that one to the end.',
          ),
        ]
      : [];
  });
  return [
    ...dead,
    ...endings.flatMap(({ id }, index) =>
      reached.has(id)
        ? []
        : warn(
            'deadEnding',
            ['endings', index, 'id'],
            `Nothing leads to the ending ${quote(id)}. Add a branch to it, or remove it.`,
          ),
    ),
  ];
}

function generatedFaults({ campaign, generators }: OpenCampaign): Problem[] {
  const generated = choicesOf(campaign).flatMap(({ generate, path }) =>
    generate ? { ...generate, path: [...path, 'generate'] } : [],
  );
  const first = generated[0]?.theatre;
  return generated.flatMap(({ path, ...wanted }) => {
    const { theatre, situation } = wanted;
    const fault = (key: string, message: string): Problem => error('generate', [...path, key], message);
    const data = generatorOf(wanted, generators);
    // An author's own generator that does not load has been reported already.
    if (!data)
      return wanted.generator === undefined
        ? fault(
            'theatre',
            `There is no generator for the theatre ${quote(theatre)}. ${suggest(theatre, GENERATED_THEATRES)}`,
          )
        : [];
    if (data.theatre !== theatre)
      return fault('theatre', `That generator is for the theatre ${quote(data.theatre)}.`);
    if (situation !== undefined && !data.situations.some(({ id }) => id === situation))
      return fault(
        'situation',
        `There is no situation ${quote(situation)}. ${suggestId(situation, data.situations)}`,
      );
    return theatre !== first && carriesShip(campaign.carries)
      ? fault('theatre', `A ship cannot be carried from one theatre to another. ${LEAVE_THE_SHIP}`)
      : [];
  });
}

function refitFaults({ campaign, missions }: OpenCampaign): Problem[] {
  const problems = choicesOf(campaign).flatMap(({ step: { refit }, file = '', generate, path }) => {
    const theatre = generate ? shippedTheatre(generate.theatre) : missions.get(file)?.theatre;
    if (!refit || !theatre) return [];
    const { maker } = theatre.vocabulary;
    const sellers = (refit.sellers ?? []).flatMap((name, index) =>
      maker.includes(name)
        ? []
        : error(
            'refit',
            ['refit', 'sellers', index],
            `There is no maker ${quote(name)}. ${suggest(name, maker)}`,
          ),
    );
    // A generated mission's ship is not known until it is made.
    const offer = generate ? { ...refit, keeps: [] } : refit;
    return [...sellers, ...checkOffer(offer, theatre)].map((each) => ({
      ...each,
      path: [...path.slice(0, 2), ...each.path],
    }));
  });
  return [...new Map(problems.map((each) => [JSON.stringify(each), each])).values()];
}

export const lintCampaign = (opened: OpenCampaign): Problem[] => [
  ...generatedFaults(opened),
  ...shipFaults(opened.campaign, opened.missions),
  ...refitFaults(opened),
  ...branchFaults(opened.campaign, opened.missions),
  ...carriedFlagFaults(opened),
  ...deadParts(opened.campaign),
];
