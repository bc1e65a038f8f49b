/** The record of a tour: its missions so far, with their ratings and points. */
import type { JSX } from 'preact';
import { pointsOf } from '../../campaign/tour.js';
import { isWin } from '../../content/schema/ratings.js';
import { formatClock } from '../../math/format.js';
import { describeConduct } from '../../picture/words.js';
import { addressOfGame } from '../site.js';
import { gameFor } from './occasions.js';
import { occasionOf, type OpenTour } from './progress.js';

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
  </section>
);

export const Score = ({ score }: { score: number }): JSX.Element => (
  <p class="score">
    <small>Score</small> <b>{score}</b>
  </p>
);
