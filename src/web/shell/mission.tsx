/** One visit to a mission: starts its worker, and goes from the briefing to the console to the debrief. */
import { signal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Console } from '../console/console.js';
import { createSession, receive, setPace, type Session } from '../console/session.js';
import { hasPlayed, notePlayed } from '../console/settings.js';
import { DebriefPage } from '../debrief/debrief.js';
import type { Ending, FromWorker, Setup, ToWorker } from '../protocol.js';
import { Briefing } from './briefing.js';

type Phase =
  | { readonly name: 'loading' }
  | { readonly name: 'failed'; readonly message: string }
  | { readonly name: 'briefing' | 'playing'; readonly session: Session; readonly mission: string }
  | {
      readonly name: 'debrief';
      readonly session: Session;
      readonly mission: string;
      readonly ending: Ending;
    };

/** Long enough to see the last shot land and read the last line. */
const LAST_LOOK_MS = 2500;

export function openMission(setup: Omit<Setup, 'isFirstGame'>): Signal<Phase> {
  const { mission } = setup;
  const phase = signal<Phase>({ name: 'loading' });
  const worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
  const send = (message: ToWorker): void => worker.postMessage(message);
  let session: Session | undefined;

  function fail(message: string): void {
    worker.terminate();
    phase.value = { name: 'failed', message };
  }

  function hear(message: FromWorker): void {
    if (message.type === 'failed') return fail(message.message);
    if (message.type === 'loaded') {
      session = createSession(message.chart, message.frame, send);
      document.title = `${message.chart.title} · ${document.title}`;
      phase.value = { name: 'briefing', session, mission };
    }
    if (!session) return;
    if (message.type === 'frame') receive(session, message.frame);
    if (message.type === 'refused') session.notice.value = { text: message.reason };
    if (message.type === 'warned') session.warning.value = message.warning;
    if (message.type === 'ended') {
      worker.terminate();
      notePlayed(mission);
      session.notice.value = { text: 'The mission is over.' };
      const next = { name: 'debrief', session, mission, ending: message.ending } as const;
      setTimeout(() => (phase.value = next), LAST_LOOK_MS);
    }
  }

  worker.addEventListener('message', ({ data }: MessageEvent<FromWorker>) => hear(data));
  worker.addEventListener('error', ({ message }) =>
    fail(`The game has stopped: ${message || 'its engine could not be loaded.'}`),
  );
  send({ type: 'load', setup: { ...setup, isFirstGame: !hasPlayed(mission) } });
  return phase;
}

export function MissionPage({ phase }: { phase: Signal<Phase> }): JSX.Element {
  const now = phase.value;
  switch (now.name) {
    case 'loading':
      return (
        <main class="page">
          <p role="status">Loading the mission…</p>
        </main>
      );
    case 'failed':
      return (
        <main class="page">
          <header>
            <h1>This mission cannot go on</h1>
          </header>
          <p class="fault" role="alert">
            {now.message}
          </p>
          <p class="actions">
            <a href="./">Missions</a>
          </p>
        </main>
      );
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
    case 'debrief':
      return <DebriefPage mission={now.mission} title={now.session.chart.title} ending={now.ending} />;
  }
}
