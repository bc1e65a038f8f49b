/** The missions that a step offers, and how the chosen one is made ready for the ship that will sail it. */
import { applyEdits, modify } from 'jsonc-parser';
import { withCarry } from '../content/model/carry.js';
import type { Mission } from '../content/model/mission.js';
import { loadMission } from '../content/read/shipped.js';
import type { Campaign, Step } from '../content/schema/campaign.js';
import type { Carry } from '../content/schema/carry.js';
import type { RefitOffer } from '../content/schema/refit.js';
import type { GenerateOptions } from '../generate/generate.js';
import { hardnessOf, isEasier } from '../generate/hardness.js';
import { suitedTo, withoutStrangers } from './carried.js';
import type { OpenCampaign } from './open-campaign.js';
import { situationsOffered } from './situations.js';
import { budgetAfter, choiceOf, type Leg, type Tour } from './tour.js';

export type Request = Omit<GenerateOptions, 'onProgress'>;
export type Generate = (request: Request) => Promise<string>;

export interface Offer {
  readonly step: Step;
  readonly choice: number;
  /** With the ship as the mission itself has her. */
  readonly mission: Mission;
  readonly seed: string;
  /** For an authored mission. */
  readonly file?: string;
  /** For a generated one. */
  readonly request?: Request | undefined;
}

export interface Ready {
  /** With its carry. */
  readonly mission: Mission;
  readonly seed: string;
  /** It was generated, and no draw as hard as the one that was offered was fair for this ship. */
  readonly isUnproved: boolean;
}

export function loadGenerated(text: string): Mission {
  const { mission, diagnostics } = loadMission(text);
  if (!mission) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return mission;
}

export async function offerOf(
  opened: OpenCampaign,
  tour: Tour,
  step: Step,
  choice: number,
  generate: Generate,
): Promise<Offer> {
  const { file = '', generate: generated } = choiceOf(opened.campaign, { step: step.id, choice });
  // Counting up from leg to leg is what keeps the generator from repeating its lines.
  const seed = `${tour.seed}-${tour.legs.length + 1}`;
  if (!generated) {
    const mission = opened.missions.get(file);
    if (!mission) throw new RangeError(`The campaign lacks its mission ${file}.`);
    return { step, choice, mission, seed: mission.solution?.seed ?? seed, file };
  }
  const { theatre, difficulty, generator = '' } = generated;
  const situation = situationsOffered(opened, tour, step)[choice];
  const request = { theatre, difficulty, seed, situation, generator: opened.generators.get(generator) };
  const mission = loadGenerated(await generate(request));
  return { step, choice, mission, seed: mission.solution?.seed ?? seed, request };
}

/** Throws a RangeError if the carry does not suit the mission. */
export function carriedInto(
  { mission, request }: Pick<Offer, 'mission' | 'request'>,
  carry: Carry | undefined,
): Mission {
  if (!carry) return mission;
  return withCarry(mission, suitedTo(mission, request ? withoutStrangers(mission, carry) : carry));
}

/** A mission's own refit stands if its step has none. That one's budget is for that mission alone. */
export const refitFor = (
  campaign: Campaign,
  legs: readonly Leg[],
  { step, mission }: Offer,
): RefitOffer | undefined =>
  step.refit ? { ...step.refit, budget: budgetAfter(campaign, legs) } : mission.refit;

/** Undefined if no draw is fair. */
async function drawFor(request: Request, generate: Generate): Promise<Mission | undefined> {
  try {
    return loadGenerated(await generate(request));
  } catch (thrown) {
    if ((thrown as Error).name !== 'GeneratorError') throw thrown;
    return undefined;
  }
}

/**
 * A generated mission is proved again with the ship as she now is, and is drawn again if it is no longer fair.
 * An easier draw is not taken, or a ship that had sold her rounds would earn the same points against no enemy.
 */
export async function makeReady(
  { mission, seed, request }: Offer,
  carry: Carry | undefined,
  generate: Generate,
): Promise<Ready> {
  const offered = carriedInto({ mission, request }, carry);
  if (!request || !offered.carry) return { mission: offered, seed, isUnproved: false };
  const atLeast = hardnessOf(mission);
  const proved = await drawFor({ ...request, carry: offered.carry, atLeast }, generate);
  if (proved && !isEasier(proved, atLeast))
    return {
      mission: withCarry(proved, offered.carry),
      seed: proved.solution?.seed ?? seed,
      isUnproved: false,
    };
  // Its winning run was made by another ship, so the debrief must not show it.
  const unproved = applyEdits(mission.source, modify(mission.source, ['solution'], undefined, {}));
  return { mission: withCarry(loadGenerated(unproved), offered.carry), seed, isUnproved: true };
}
