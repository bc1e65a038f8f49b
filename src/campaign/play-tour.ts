/** Plays a whole tour without a console. Nothing is bought in a refit. */
import type { CampaignEnding, Step } from '../content/schema/campaign.js';
import { quote } from '../content/suggest.js';
import type { Game } from '../game/game.js';
import { legResultOf } from './leg-result.js';
import type { OpenCampaign } from './open-campaign.js';
import { makeReady, offerOf, type Generate, type Offer, type Ready } from './offers.js';
import { carryAfter, isEnding, placeAfter, type Leg, type Tour } from './tour.js';

/** Throws a RangeError unless the game has ended. */
export function legOf({ step, choice, request }: Offer, game: Game): Leg {
  const result = legResultOf(game);
  if (!result)
    throw new RangeError(
      `The mission of the step ${quote(step.id)} stopped at a choice that nothing answered.`,
    );
  return { step: step.id, choice, spent: 0, situation: request?.situation, ...result };
}

export interface Commander {
  /** Which of the step's missions to play, from 0. `done` is how many legs have been played. */
  choose(step: Step, done: number): number;
  /** Plays the mission to its end. */
  play(offer: Offer, ready: Ready): Game;
  onLeg?(leg: Leg, ready: Ready): void;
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
    const offer = await offerOf(
      opened,
      { seed, legs },
      place,
      commander.choose(place, legs.length),
      generate,
    );
    const ready = await makeReady(offer, carryAfter(opened.campaign, legs), generate);
    const leg = legOf(offer, commander.play(offer, ready));
    legs.push(leg);
    commander.onLeg?.(leg, ready);
  }
}
