/** The page for whichever phase a game is in. */
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatClock } from '../../math/format.js';
import { Console } from '../console/console.js';
import type { Session } from '../console/session.js';
import { zoomed } from '../scope/camera.js';
import { difficulty } from '../ui/settings.js';
import { Briefing } from './briefing.js';
import type { GameClient } from './game-client.js';
import { zoomOf } from './game-notes.js';
import { ErrorPage, LazyPage, Loading } from './placeholders.js';

function Playing({ session, savedId }: { session: Session; savedId: string | null }): JSX.Element {
  // Set after the scope mounts, so that the scope treats it as the player's zoom and does not refit.
  useLayoutEffect(() => {
    const zoom = savedId === null ? undefined : zoomOf(savedId);
    if (zoom) session.camera.value = zoomed({ ...session.camera.value, ...zoom }, 1);
  }, [session]);
  return <Console session={session} />;
}

export function MissionPage({ client }: { client: GameClient }): JSX.Element {
  const { phase, send } = client;
  const now = phase.value;
  switch (now.name) {
    case 'loading':
      return <Loading />;
    case 'failed':
      return (
        <ErrorPage title="This game cannot go on" text={now.message}>
          {now.hasRecording && (
            <button
              type="button"
              class="primary"
              onClick={() => send({ type: 'download', what: 'recording' })}
            >
              Download the recording
            </button>
          )}
          {now.hasRecording && client.savedId.value !== null && (
            <a href={location.href}>Go back to the last save</a>
          )}
        </ErrorPage>
      );
    case 'differs': {
      const { time, agreedUntil } = now.difference;
      const text = `The rules have changed since this game was recorded. Your orders play out the same until ${formatClock(agreedUntil)}, and differently by ${formatClock(time)}. Whatever you choose, the recording is kept as it is.`;
      return (
        <ErrorPage title="This game now plays differently" text={text}>
          <button type="button" class="primary" onClick={() => send({ type: 'settle', by: 'going-on' })}>
            Go on from {formatClock(now.time)}, as it plays now
          </button>
          <button type="button" class="link" onClick={() => send({ type: 'settle', by: 'going-back' })}>
            Go back to {formatClock(agreedUntil)}
          </button>
          <button type="button" class="link" onClick={() => send({ type: 'settle', by: 'reviewing' })}>
            Review it, with the truth
          </button>
        </ErrorPage>
      );
    }
    case 'refit':
      return (
        <LazyPage
          key="refit"
          name="refit"
          load={() => import('../refit/refit.js')}
          show={({ RefitPage }) => (
            <RefitPage
              source={now.refit.source}
              offer={now.refit.offer}
              onDone={(carry) => send({ type: 'refit', carry })}
              onBack={() => location.assign('./')}
            />
          )}
        />
      );
    case 'briefing': {
      const { session, refit } = now;
      return (
        <Briefing
          session={session}
          onBegin={() => send({ type: 'take-command', difficulty: difficulty.value })}
          onRefit={refit && (() => (phase.value = { name: 'refit', refit }))}
        />
      );
    }
    case 'playing':
      return <Playing session={now.session} savedId={client.savedId.peek()} />;
    case 'review':
      return (
        <LazyPage
          name="debrief"
          load={() => import('./review.js')}
          show={({ ReviewPage }) => <ReviewPage client={client} review={now.review} />}
        />
      );
  }
}
