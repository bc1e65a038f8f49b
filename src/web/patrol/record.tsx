/** The record of a tour: its missions so far, with their ratings and points. */
import type { JSX } from 'preact';
import { lossesIn, lossLimitAfter, pointsOf } from '../../campaign/tour.js';
import { isWin } from '../../content/schema/ratings.js';
import { counted, formatClock } from '../../math/format.js';
import { describeConduct } from '../../picture/words.js';
import { addressOfGame } from '../site.js';
import { gameFor } from './occasions.js';
import { occasionOf, type OpenTour } from './progress.js';

function Losses({ tour: { legs }, campaign }: Omit<OpenTour, 'games'>): JSX.Element | null {
  const [losses, limit] = [lossesIn(legs), lossLimitAfter(campaign, legs)];
  return losses > 0 && losses < limit && limit < Infinity ? (
    <p class="unknown">
      You have failed to win {counted(losses, 'mission')}. The tour ends if you fail {limit - losses} more.
    </p>
  ) : null;
}

export const TourRecord = ({ tour, campaign, games }: OpenTour): JSX.Element => (
  <section aria-label="Record of the tour">
    <h2>Record of the tour</h2>
    <ol class="legs">
      {tour.legs.map((leg) => {
        const { earned, penalty } = pointsOf(campaign, leg);
        const game = gameFor(games, occasionOf(leg));
        return (
          <li key={leg.key}>
            <b class={isWin(leg.rating) ? 'neutral' : 'unknown'}>
              <span class="unseen">Rating </span>
              {leg.rating}
            </b>
            <div>
              {game ? <a href={addressOfGame(game)}>{leg.title}</a> : leg.title}
              <small>
                {leg.outcomeTitle}, at {formatClock(leg.timeS)}.{leg.isShipLost && ' The ship was lost.'}
              </small>
              {leg.conduct.length > 0 && (
                <small class="hostile">{describeConduct(leg.conduct).join(' ')}</small>
              )}
            </div>
            <span>
              +{earned}
              {penalty > 0 && <span class="hostile"> −{penalty}</span>}
              <span class="unseen"> points</span>
            </span>
          </li>
        );
      })}
    </ol>
    <Losses tour={tour} campaign={campaign} />
  </section>
);

export const Score = ({ score }: { score: number }): JSX.Element => (
  <p class="score">
    <small>Score</small> <b>{score}</b>
  </p>
);
