/** On the debrief: the way on from a quick mission, the mission of the day, or a leg of a tour. */
import type { JSX } from 'preact';
import { pointsOf } from '../../campaign/tour.js';
import { isWin } from '../../content/schema/ratings.js';
import { counted } from '../../math/format.js';
import { addressOfTour, addressWith } from '../site.js';
import { newSeed } from '../storage/ids.js';
import type { Occasion } from '../storage/origin.js';
import { listGames } from '../storage/saved-games.js';
import { DailyResult } from './daily-result.js';
import { Fault, useWork } from './frame.js';
import { gameFor } from './occasions.js';
import './patrol.css';
import { occasionOf, tourAfterLeg } from './progress.js';

function AfterLeg({ legKey, gameId }: { legKey: string; gameId: string | null }): JSX.Element | null {
  const opened = useWork(() => tourAfterLeg(legKey), [gameId]);
  if (opened instanceof Error) return <Fault text={opened.message} />;
  if (opened === undefined) return <p class="actions">Adding this mission to the tour…</p>;
  if (opened === null) return null;
  const { tour, campaign, games } = opened;
  const leg = tour.legs.find(({ key }) => key === legKey);
  const counts = leg && gameFor(games, occasionOf(leg))?.id === gameId;
  const points = leg && pointsOf(campaign, leg);
  return (
    <p class="actions">
      <a class="primary" href={addressOfTour(tour)}>
        {tour.summary.ending === null ? `Continue ${campaign.title}` : 'See the record of the tour'}
      </a>
      {points &&
        (counts
          ? `This mission scored ${counted(points.earned - points.penalty, 'point')}.${isWin(leg.rating) ? '' : ' It is not a win, which needs a B or better.'}`
          : 'Another game of this mission ended first, and that one counts.')}
    </p>
  );
}

function AfterDaily({ date, gameId }: { date: string; gameId: string | null }): JSX.Element | null {
  const game = useWork(async () => gameFor(await listGames(), { kind: 'daily', date }), [gameId]);
  return game && !(game instanceof Error) && game.result ? (
    <DailyResult date={date} result={game.result} />
  ) : null;
}

export function Onward({ occasion, gameId }: { occasion: Occasion; gameId: string | null }): JSX.Element {
  switch (occasion.kind) {
    case 'leg':
      return <AfterLeg legKey={occasion.key} gameId={gameId} />;
    case 'daily':
      return <AfterDaily date={occasion.date} gameId={gameId} />;
    case 'quick': {
      const { theatre, difficulty } = occasion;
      return (
        <p class="actions">
          <a
            class="primary"
            href={addressWith({ quick: theatre, difficulty: String(difficulty), seed: newSeed() })}
          >
            Another quick mission
          </a>
        </p>
      );
    }
  }
}
