/** Plays a whole tour without a console. A refit buys repairs and rounds, and nothing else. */
import type { Campaign, CampaignEnding, Step } from '../content/schema/campaign.js';
import type { Carry } from '../content/schema/carry.js';
import { quote } from '../content/suggest.js';
import type { Game } from '../game/game.js';
import { refitShip } from '../refit/refit-ship.js';
import { legResultOf } from './leg-result.js';
import type { OpenCampaign } from './open-campaign.js';
import {
  carriedInto,
  makeReady,
  offerOf,
  refitFor,
  type Generate,
  type Offer,
  type Ready,
} from './offers.js';
import { carryAfter, isEnding, placeAfter, type Leg, type Tour } from './tour.js';

/** The ship after whatever repairs and rounds the budget will buy. */
function mended(
  campaign: Campaign,
  legs: readonly Leg[],
  offer: Offer,
): { carry: Carry | undefined; spent: number } {
  const carry = carryAfter(campaign, legs);
  const refit = refitFor(campaign, legs, offer);
  if (!carry || !refit) return { carry, spent: 0 };
  const refitted = refitShip(carriedInto(offer, carry), refit, { repairs: true });
  return { carry: refitted.carry, spent: offer.step.refit ? refitted.spent : 0 };
}

export interface Departure extends Ready {
  readonly offer: Offer;
  readonly spent: number;
}

export async function depart(
  opened: OpenCampaign,
  tour: Tour,
  step: Step,
  choice: number,
  generate: Generate,
): Promise<Departure> {
  const offer = await offerOf(opened, tour, step, choice, generate);
  const { carry, spent } = mended(opened.campaign, tour.legs, offer);
  return { ...(await makeReady(offer, carry, generate)), offer, spent };
}

/** Throws a RangeError unless the game has ended. */
export function legOf({ offer: { step, choice, request }, spent }: Departure, game: Game): Leg {
  const result = legResultOf(game);
  if (!result)
    throw new RangeError(
      `The mission of the step ${quote(step.id)} stopped at a choice that nothing answered.`,
    );
  return { step: step.id, choice, spent, situation: request?.situation, ...result };
}

export interface Commander {
  /** Which of the step's missions to play, from 0. `done` is how many legs have been played. */
  choose(step: Step, done: number): number;
  /** Plays the mission to its end. */
  play(departure: Departure): Game;
  onLeg?(leg: Leg, departure: Departure): void;
}

export async function playTour(
  opened: OpenCampaign,
  seed: string,
  commander: Commander,
  generate: Generate,
): Promise<Tour & { ending: CampaignEnding }> {
  const legs: Leg[] = [];
  for (;;) {
    const place = placeAfter(opened.campaign, legs);
    if (isEnding(place)) return { seed, legs, ending: place };
    const departure = await depart(
      opened,
      { seed, legs },
      place,
      commander.choose(place, legs.length),
      generate,
    );
    const leg = legOf(departure, commander.play(departure));
    legs.push(leg);
    commander.onLeg?.(leg, departure);
  }
}
