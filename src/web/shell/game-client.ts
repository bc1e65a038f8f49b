/** The page's side of a game: starts its worker, and follows it from the briefing to the console to the debrief. */
import { effect, signal, type Signal } from '@preact/signals';
import type { WorkerPort } from '../ui/worker-port.js';
import { download } from '../ui/download.js';
import { createSession, receive, setPace, type Session } from '../console/session.js';
import { pausesOnChoices } from '../ui/settings.js';
import type { FromWorker, OfferedRefit, Review, Source, Tail, ToWorker } from '../protocol.js';
import { missionsFolder } from '../site.js';
import { requestPersistence } from '../storage/persistence.js';
import { dropNotes, notePlayed, noteTail, noteZoom } from './game-notes.js';
import { addHistoryEntry, showGameInAddress } from './history.js';

type Phase =
  | { readonly name: 'loading' }
  | { readonly name: 'failed'; readonly message: string; readonly hasRecording: boolean }
  | {
      readonly name: 'briefing' | 'playing';
      readonly session: Session;
      readonly refit?: OfferedRefit | undefined;
    }
  | { readonly name: 'refit'; readonly refit: OfferedRefit }
  | ({ readonly name: 'differs' } & Omit<Extract<FromWorker, { type: 'differs' }>, 'type'>)
  | { readonly name: 'review'; readonly review: Review };

export interface GameClient extends WorkerPort {
  readonly phase: Signal<Phase>;
  /** Under which the game is saved, once it is. */
  readonly savedId: Signal<string | null>;
}

/** Long enough to see the last shot land and read the last line. */
const LAST_LOOK_MS = 2500;
const NOW_A_COPY = 'This game was also played in another tab, so this one is now saved as a copy.';

export function openGame(source: Source): GameClient {
  const worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
  const phase = signal<Phase>({ name: 'loading' });
  const shared: Omit<GameClient, 'phase'> = {
    send: (message: ToWorker) => worker.postMessage(message),
    notice: signal(null),
    unsaved: signal(null),
    savedId: signal('saved' in source ? source.saved : null),
  };
  const { notice, unsaved, savedId } = shared;
  const siteTitle = document.title;
  let session: Session | undefined;
  let tail: Tail | null = null;
  /** It may come before the debrief is shown. */
  let winningRun: Review['winningRun'];

  function fail(message: string, hasRecording: boolean): void {
    // What was played since the last save led to the fault, so it is not kept.
    tail = null;
    phase.value = { name: 'failed', message, hasRecording };
  }

  function showGame({
    chart,
    frame,
    trails,
    isPractice,
    briefingHtml,
    refit,
  }: FromWorker & { type: 'loaded' }): void {
    session = createSession(chart, frame, { ...shared, isPractice, briefingHtml });
    for (const [track, dots] of trails ?? []) session.trails.set(track, dots);
    document.title = `${chart.title} · ${siteTitle}`;
    phase.value =
      refit?.isDone === false
        ? { name: 'refit', refit }
        : { name: trails ? 'playing' : 'briefing', session, refit };
    scrollTo(0, 0);
  }

  function leaveBriefing(): void {
    if (!session) return;
    phase.value = { name: 'playing', session };
    setPace(session, { paused: document.hidden });
    scrollTo(0, 0);
  }

  function showReview(review: Review): void {
    document.title = `${review.log.mission.title} · ${siteTitle}`;
    winningRun = undefined;
    const show = (): void => {
      notice.value = null;
      phase.value = { name: 'review', review: { ...review, winningRun } };
    };
    if (!session) return show();
    if ('mission' in source) notePlayed(source.mission);
    if (review.stem !== undefined) notePlayed(review.stem);
    notice.value = { text: 'The mission is over.' };
    session = undefined;
    setTimeout(show, LAST_LOOK_MS);
  }

  function amendReview(news: Partial<Review>): void {
    const now = phase.value;
    if (now.name === 'review') phase.value = { ...now, review: { ...now.review, ...news } };
  }

  function noteSaved(id: string, isCopy: boolean): void {
    [savedId.value, unsaved.value] = [id, null];
    showGameInAddress(id);
    void requestPersistence();
    if (isCopy) notice.value = { text: NOW_A_COPY };
    if (session) return;
    tail = null;
    dropNotes(id);
  }

  function hear(message: FromWorker): void {
    switch (message.type) {
      case 'loaded':
        return showGame(message);
      case 'in-command':
        return leaveBriefing();
      case 'frame':
        ({ tail } = message.frame);
        return session && receive(session, message.frame);
      case 'saved':
        return noteSaved(message.id, message.isCopy);
      case 'unsaved':
        return void (unsaved.value = message.reason);
      case 'refused':
        return void (notice.value = { text: message.reason });
      case 'differs':
        return void (phase.value = { ...message, name: 'differs' });
      case 'review':
        return showReview(message.review);
      case 'replayed':
        return amendReview({ hash: message.hash });
      case 'winning-run':
        winningRun = message.log;
        return amendReview({ winningRun });
      case 'left-review':
        [savedId.value, unsaved.value, notice.value, tail] = [null, null, null, null];
        return addHistoryEntry();
      case 'file':
        return download(message.name, message.content);
      case 'failed':
        return fail(message.message, message.hasRecording);
    }
  }

  function beforeLeaving(): void {
    if (savedId.value === null) return;
    if (tail) noteTail(savedId.value, tail);
    if (session) noteZoom(savedId.value, session.camera.value);
  }

  worker.addEventListener('message', ({ data }: MessageEvent<FromWorker>) => hear(data));
  worker.addEventListener('error', ({ message }) =>
    fail(`The game has stopped: ${message || 'its engine could not be loaded.'}`, session !== undefined),
  );
  // A phone may close a hidden page without sending another event.
  document.addEventListener('visibilitychange', beforeLeaving);
  addEventListener('pagehide', beforeLeaving);
  // Back may bring this page out of memory, after its game has been played on or deleted elsewhere.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && savedId.value !== null && unsaved.value === null) location.reload();
  });
  effect(() => shared.send({ type: 'pause-on-choices', isOn: pausesOnChoices.value }));
  shared.send({ type: 'load', source, missionsFolder: missionsFolder() });
  return { ...shared, phase };
}
