/** The page for whichever phase a visit is in. */
import type { JSX } from 'preact';
import { formatClock } from '../../math/format.js';
import { Console } from '../console/console.js';
import { setPace } from '../console/session.js';
import { Briefing } from './briefing.js';
import { Halt, LazyPage, Loading } from './placeholders.js';
import type { Visit } from './visit.js';

export function MissionPage({ visit }: { visit: Visit }): JSX.Element {
  const { phase, send } = visit;
  const now = phase.value;
  switch (now.name) {
    case 'loading':
      return <Loading />;
    case 'failed':
      return (
        <Halt title="This game cannot go on" text={now.message}>
          {now.hasRecording && (
            <button
              type="button"
              class="primary"
              onClick={() => send({ type: 'download', what: 'recording' })}
            >
              Download the recording
            </button>
          )}
          {now.hasRecording && visit.savedId.value !== null && (
            <a href={location.href}>Go back to the last save</a>
          )}
        </Halt>
      );
    case 'differs': {
      const { time, agreedUntil } = now.difference;
      const text = `The rules have changed since this game was recorded. Your orders play out the same until ${formatClock(agreedUntil)}, and differently by ${formatClock(time)}. Whatever you choose, the recording is kept as it is.`;
      return (
        <Halt title="This game now plays differently" text={text}>
          <button type="button" class="primary" onClick={() => send({ type: 'settle', by: 'going-on' })}>
            Go on from {formatClock(now.time)}, as it plays now
          </button>
          <button type="button" class="link" onClick={() => send({ type: 'settle', by: 'going-back' })}>
            Go back to {formatClock(agreedUntil)}
          </button>
          <button type="button" class="link" onClick={() => send({ type: 'settle', by: 'reviewing' })}>
            Review it, with the truth
          </button>
        </Halt>
      );
    }
    case 'briefing': {
      const begin = (): void => {
        phase.value = { ...now, name: 'playing' };
        setPace(now.session, { paused: false });
        scrollTo(0, 0);
      };
      return <Briefing session={now.session} onBegin={begin} />;
    }
    case 'playing':
      return <Console session={now.session} />;
    case 'review':
      return (
        <LazyPage
          name="debrief"
          load={() => import('./review.js')}
          show={({ ReviewPage }) => <ReviewPage visit={visit} review={now.review} />}
        />
      );
  }
}
