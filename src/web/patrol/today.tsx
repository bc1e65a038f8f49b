/** The mission of the day: the way into it, or its result once it has been played. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GENERATED_THEATRES, shippedTheatre } from '../../campaign/generators.js';
import type { Source } from '../protocol.js';
import { ErrorPage, Loading } from '../shell/placeholders.js';
import { addressOfGame } from '../site.js';
import { listGames } from '../storage/saved-games.js';
import { useFresh } from '../ui/use-fresh.js';
import { DailyResult } from './daily-result.js';
import { checkDate, dailyRequest, dateOf } from './daily.js';
import { Frame, useWork } from './frame.js';
import { MakeAndOpen } from './generating.js';
import { gameFor } from './occasions.js';

/** `date` is empty for today. */
export function TodayPage({
  date: given,
  onOpen,
}: {
  date: string;
  onOpen: (source: Source) => void;
}): JSX.Element {
  const [reads, setReads] = useState(0);
  useFresh(() => setReads((count) => count + 1));
  const [isMaking, setMaking] = useState(false);
  const found = useWork(async () => {
    const date = given || dateOf(new Date());
    checkDate(date, new Date());
    // It can be played where storage is blocked, though nothing is then kept.
    return { date, game: gameFor(await listGames().catch(() => []), { kind: 'daily', date }) };
  }, [reads]);
  if (found instanceof Error) return <ErrorPage title="There is no such mission" text={found.message} />;
  if (!found) return <Loading />;
  const { date, game } = found;
  const request = dailyRequest(date, GENERATED_THEATRES);
  const theatre = shippedTheatre(request.theatre)?.name;
  const isToday = date === dateOf(new Date());
  return (
    <Frame
      title={isToday ? 'Today’s mission' : 'Mission of the day'}
      subtitle={`${date}. ${theatre}, at difficulty ${request.difficulty} of 5.`}
    >
      {isMaking ? (
        <MakeAndOpen request={request} occasion={{ kind: 'daily', date }} onOpen={onOpen} />
      ) : (
        <>
          <p>
            {game?.result
              ? 'You have played this one. There is another each midnight.'
              : 'Every player gets the same mission, and the first game that you finish is the one that counts. It is easiest on Monday, and hardest on Sunday.'}
          </p>
          {game?.result && <DailyResult date={date} result={game.result} />}
          <p class="actions">
            {game ? (
              <a class={game.result ? '' : 'primary'} href={addressOfGame(game)}>
                {game.result ? 'Review your game' : 'Resume your game'}
              </a>
            ) : (
              <button type="button" class="primary" onClick={() => setMaking(true)}>
                Read the briefing
              </button>
            )}
            {!isToday && <a href="?today">Today’s mission</a>}
          </p>
        </>
      )}
    </Frame>
  );
}
