/** The default reward. Until the end it reads only what the seat is shown, so it cannot be used to detect a lie. */
import { isLoss, isWin, type Rating } from '../content/schema/ratings.js';
import type { Outlook } from '../picture/outlook.js';

export const REWARDS = {
  win: { amount: 1, meaning: 'The mission ends with a rating of S, A or B' },
  loss: { amount: -1, meaning: 'It ends with F or INQUIRY, or a contact’s seat is lost before it ends' },
  objectiveComplete: { amount: 0.1, meaning: 'An objective is shown as complete' },
  objectiveFailed: { amount: -0.1, meaning: 'An objective is shown as failed' },
  damage: {
    amount: -0.25,
    meaning: 'Times the share of the ship’s integrity that is lost. Repairs earn it back',
  },
} as const;

/** A step's reward is the change in this, so no loop of actions can earn the same reward twice. */
export function scoreOf({ situation, narrative }: Outlook): number {
  let score = REWARDS.damage.amount * (1 - situation.ship.integrity);
  for (const { status } of narrative.objectives) {
    if (status === 'complete') score += REWARDS.objectiveComplete.amount;
    else if (status === 'failed') score += REWARDS.objectiveFailed.amount;
  }
  return score;
}

/** A rating is the player's. A seat on any other side gets the opposite. */
export function rewardForEnding(rating: Rating, isOnPlayersSide: boolean): number {
  const isWon = isWin(rating);
  if (!isWon && !isLoss(rating)) return 0;
  return isWon === isOnPlayersSide ? REWARDS.win.amount : REWARDS.loss.amount;
}
