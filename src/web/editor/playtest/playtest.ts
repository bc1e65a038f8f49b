/** A playtest, on the page's side. Whenever the text loads anew, the orders so far are played again on it. */
import { batch, signal, type Signal } from '@preact/signals';
import type { TrueContact, Inspection } from '../../../authoring/inspect.js';
import type { Take } from '../../../authoring/rehearsal.js';
import type { Pen } from '../../scope/pen.js';
import { createSession, receive, type Session } from '../../console/session.js';
import { download } from '../../ui/download.js';
import type { MissionFiles } from '../../mission-files.js';
import type { Review } from '../../protocol.js';
import type { EditorModel } from '../editor-model.js';
import { drawTruth } from './draw-truth.js';
import { startWorker } from '../start-worker.js';
import type { Reply } from '../messages.js';

/** Long enough that typing a word does not replay the game for each letter. */
const REPLAY_AFTER_MS = 400;

export interface Playtest {
  readonly session: Signal<Session | undefined>;
  readonly inspection: Signal<Inspection | undefined>;
  readonly review: Signal<Review | undefined>;
  readonly showsTruth: Signal<boolean>;
  readonly showsDebrief: Signal<boolean>;
  /** Plays the same orders again, up to that time. */
  readonly goBack: (time: number) => void;
  readonly end: () => void;
}

export function beginPlaytest(model: EditorModel, first: MissionFiles, take: Take): Playtest {
  const [session, inspection, review] = [signal<Session>(), signal<Inspection>(), signal<Review>()];
  const [showsTruth, showsDebrief] = [signal(true), signal(take.time === Infinity)];
  let [files, figures]: [MissionFiles, readonly TrueContact[]] = [first, []];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function restart({ chart, frame }: Extract<Reply, { type: 'rehearsed' }>): void {
    const shared = {
      send: worker.send,
      notice: signal(null),
      unsaved: signal(null),
      isPractice: false,
      briefingHtml: undefined,
    };
    // The session is kept, so that the console neither takes the keyboard from the text nor loses its zoom.
    const kept = session.value ?? {
      ...createSession(chart, frame, shared),
      overlay: (pen: Pen) => (showsTruth.value ? drawTruth(pen, figures) : []),
    };
    kept.chart = chart;
    kept.trails.clear();
    batch(() => {
      [session.value, review.value, kept.log.value] = [kept, undefined, []];
      receive(kept, frame, true);
    });
  }

  const worker = startWorker((reply) => {
    const now = session.value;
    if (reply.type === 'rehearsed') restart(reply);
    if (reply.type === 'frame' && now) receive(now, reply.frame);
    if (reply.type === 'refused' && now) now.notice.value = { text: reply.reason };
    if (reply.type === 'truth')
      [figures, inspection.value] = [reply.figures, reply.inspection ?? inspection.value];
    if (reply.type === 'review') review.value = reply.review;
    if (reply.type === 'file') download(reply.name, reply.content);
    if (reply.type === 'failed') model.notice.value = reply.message;
  });
  const play = (change: Partial<Take>): void => worker.send({ type: 'rehearse', files, take: change });
  play(take);
  worker.send({ type: 'pace', pace: { paused: false } });
  let seen = model.loadable.peek();
  const stop = model.loadable.subscribe((loadable) => {
    if (!loadable || loadable === seen) return;
    files = seen = loadable;
    clearTimeout(timer);
    timer = setTimeout(() => play({}), REPLAY_AFTER_MS);
  });

  function end(): void {
    clearTimeout(timer);
    stop();
    worker.terminate();
  }
  return { session, inspection, review, showsTruth, showsDebrief, goBack: (time) => play({ time }), end };
}
