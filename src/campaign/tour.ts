/** A tour is one playing of a campaign, and a leg is one mission of it. Where a tour stands follows from its legs alone. */
import type { Branch, Campaign, CampaignEnding, Choice, Step } from '../content/schema/campaign.js';
import type { Carry } from '../content/schema/carry.js';
import { isWin } from '../content/schema/ratings.js';
import { sum } from '../math/scalar.js';
import { keepParts } from './carried.js';
import type { LegResult } from './leg-result.js';

export interface Leg extends LegResult {
  readonly step: string;
  /** Which of the step's missions was played, from 0. */
  readonly choice: number;
  /** What the refit before it took from the budget. */
  readonly spent: number;
  /** The generator's situation, if the mission was generated. */
  readonly situation?: string | undefined;
}

export interface Tour {
  readonly seed: string;
  readonly legs: readonly Leg[];
}

const ENDED: CampaignEnding = { id: 'ended', title: 'Tour complete', text: '' };
const SHIP_LOST: CampaignEnding = { id: 'ship-lost', title: 'Ship lost', text: '' };

export const isEnding = (place: Step | CampaignEnding): place is CampaignEnding => !('missions' in place);

export function choiceOf({ steps }: Campaign, { step, choice }: Pick<Leg, 'step' | 'choice'>): Choice {
  const found = steps.find(({ id }) => id === step)?.missions[choice];
  if (!found) throw new RangeError('This tour does not fit its campaign.');
  return found;
}

/** What the next mission starts from. Undefined before the first. */
export function carryAfter({ carries }: Campaign, legs: readonly Leg[]): Carry | undefined {
  const last = legs.at(-1);
  return last && keepParts(last.carry, carries);
}

export const lossesIn = (legs: readonly Leg[]): number => legs.filter(({ rating }) => !isWin(rating)).length;

/** How many missions not won will end the tour, whatever else happens. Infinity if no number will. */
export function lossLimitAfter(campaign: Campaign, legs: readonly Leg[]): number {
  const { steps, endings } = campaign;
  const place = placeAfter(campaign, legs);
  const branches = isEnding(place) ? [] : steps.slice(steps.indexOf(place)).flatMap(({ next }) => next);
  return Math.min(
    ...branches.map(({ to, lossesAtLeast = Infinity, file, outcome, won, harmedAtLeast, flag }) =>
      endings.some(({ id }) => id === to) &&
      [file, outcome, won, harmedAtLeast, flag].every((condition) => condition === undefined)
        ? lossesAtLeast
        : Infinity,
    ),
  );
}

/** The branch that the last leg takes, if any holds. */
function branchAfter(campaign: Campaign, legs: readonly Leg[]): Branch | undefined {
  const last = legs.at(-1);
  if (!last || last.isShipLost) return undefined;
  const { flags = {}, conduct = [] } = last.carry;
  const holds = ({ file, outcome, won, lossesAtLeast = 0, harmedAtLeast = 0, flag }: Branch): boolean =>
    (file === undefined || file === choiceOf(campaign, last).file) &&
    (outcome === undefined || outcome === last.outcome) &&
    (won === undefined || won === isWin(last.rating)) &&
    lossesIn(legs) >= lossesAtLeast &&
    conduct.filter(({ harm }) => harm !== 'firedOn').length >= harmedAtLeast &&
    (flag === undefined || Boolean(flags[flag]));
  return campaign.steps.find(({ id }) => id === last.step)?.next.find(holds);
}

/** The step that is to be played next, or the ending. */
export function placeAfter(campaign: Campaign, legs: readonly Leg[]): Step | CampaignEnding {
  const { steps, endings, shipLost } = campaign;
  const last = legs.at(-1);
  if (last?.isShipLost) return endings.find(({ id }) => id === shipLost) ?? SHIP_LOST;
  const to = branchAfter(campaign, legs)?.to;
  const following = steps[steps.findIndex(({ id }) => id === last?.step) + 1];
  return [...steps, ...endings].find(({ id }) => id === to) ?? following ?? endings[0] ?? ENDED;
}

/** What there is to spend before the next mission: every budget and reward so far, less what has been spent. */
export function budgetAfter(campaign: Campaign, legs: readonly Leg[]): number {
  const reached = [...legs.map(({ step }) => step), placeAfter(campaign, legs).id];
  return (
    sum(campaign.steps.map(({ id, refit }) => (reached.includes(id) ? (refit?.budget ?? 0) : 0))) +
    sum(legs.map((leg) => (isWin(leg.rating) ? choiceOf(campaign, leg).reward : 0) - leg.spent))
  );
}

export function pointsOf(campaign: Campaign, leg: Leg): { earned: number; penalty: number } {
  const { shares, penalties } = campaign.scoring;
  return {
    earned: Math.round(choiceOf(campaign, leg).points * (shares.get(leg.rating) ?? 0)),
    penalty: sum(leg.conduct.map(({ harm }) => penalties[harm])),
  };
}

export const scoreOf = (campaign: Campaign, legs: readonly Leg[]): number =>
  sum(legs.map((leg) => pointsOf(campaign, leg)).map(({ earned, penalty }) => earned - penalty));
