/** One visit to a game: starts its worker, and follows it from the briefing to the console to the debrief. */
import { effect, signal, type Signal } from '@preact/signals';
import { createSession, receive, type Session } from '../console/session.js';
import { pausesOnChoices } from '../console/settings.js';
import { download } from '../console/download.js';
import type { FromWorker, Review, Source, Tail, ToWorker } from '../protocol.js';
import { addressWith } from '../site.js';
import { notePlayed, noteTail } from './notes.js';

type Phase =
  | { readonly name: 'loading' }
  | { readonly name: 'failed'; readonly message: string; readonly hasRecording: boolean }
  | { readonly name: 'briefing' | 'playing'; readonly session: Session }
  | ({ readonly name: 'differs' } & Omit<Extract<FromWorker, { type: 'differs' }>, 'type'>)
  | { readonly name: 'review'; readonly review: Review };

export interface Visit extends Pick<Session, 'send' | 'notice' | 'unsaved'> {
  readonly phase: Signal<Phase>;
  /** Under which the game is saved, once it is. */
  readonly savedId: Signal<string | null>;
}

/** Long enough to see the last shot land and read the last line. */
const LAST_LOOK_MS = 2500;

export function beginVisit(source: Source): Visit {
  const worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
  const phase = signal<Phase>({ name: 'loading' });
  const shared: Omit<Visit, 'phase'> = {
    send: (message: ToWorker) => worker.postMessage(message),
    notice: signal(null),
    unsaved: signal(null),
    savedId: signal('saved' in source ? source.saved : null),
  };
  const siteTitle = document.title;
  let session: Session | undefined;
  let tail: Tail | undefined;

  function fail(message: string, hasRecording: boolean): void {
    // What was played since the last save led to the fault, so it is not kept.
    tail = undefined;
    phase.value = { name: 'failed', message, hasRecording };
  }

  function showReview(review: Review): void {
    document.title = `${review.log.mission.title} · ${siteTitle}`;
    const show = (): void => {
      shared.notice.value = null;
      phase.value = { name: 'review', review };
    };
    if (!session) return show();
    if ('mission' in source) notePlayed(source.mission);
    notePlayed(review.log.mission.id);
    shared.notice.value = { text: 'The mission is over.' };
    [session, tail] = [undefined, undefined];
    setTimeout(show, LAST_LOOK_MS);
  }

  function hear(message: FromWorker): void {
    switch (message.type) {
      case 'loaded':
        session = createSession(message.chart, message.frame, {
          ...shared,
          isPractice: message.isPractice,
          briefingHtml: message.briefingHtml,
        });
        shared.savedId.value = null;
        document.title = `${message.chart.title} · ${siteTitle}`;
        phase.value = { name: message.isResumed ? 'playing' : 'briefing', session };
        return scrollTo(0, 0);
      case 'frame':
        ({ tail } = message.frame);
        return session && receive(session, message.frame);
      case 'saved':
        [shared.savedId.value, shared.unsaved.value] = [message.id, null];
        // So that a reload comes back to this game.
        return history.replaceState(null, '', addressWith({ game: message.id }));
      case 'unsaved':
        return void (shared.unsaved.value = message.reason);
      case 'refused':
        return void (shared.notice.value = { text: message.reason });
      case 'differs':
        return void (phase.value = { ...message, name: 'differs' });
      case 'review':
        return showReview(message.review);
      case 'file':
        return download(message.name, message.content);
      case 'failed':
        return fail(message.message, message.hasRecording);
    }
  }

  function beforeLeaving(): void {
    if (shared.savedId.value !== null && tail) noteTail(shared.savedId.value, tail);
  }

  worker.addEventListener('message', ({ data }: MessageEvent<FromWorker>) => hear(data));
  worker.addEventListener('error', ({ message }) =>
    fail(`The game has stopped: ${message || 'its engine could not be loaded.'}`, session !== undefined),
  );
  // A phone may close a hidden page without another word.
  document.addEventListener('visibilitychange', beforeLeaving);
  addEventListener('pagehide', beforeLeaving);
  effect(() => shared.send({ type: 'pause-on-choices', isOn: pausesOnChoices.value }));
  shared.send({ type: 'load', source });
  return { ...shared, phase };
}
