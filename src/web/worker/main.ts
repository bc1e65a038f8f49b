/** The worker's entry. The game lives here, where nothing on the page can reach it. */
import type { PlayerEvent } from '../../picture/types.js';
import type { Recording } from '../../recording/format.js';
import type { RecordedGame } from '../../recording/recorder.js';
import { replay, type Replay } from '../../recording/replay.js';
import type { FromWorker, Source, ToWorker } from '../protocol.js';
import { claimGame, type Provenance } from '../shelf.js';
import { fileFor } from './downloads.js';
import { createHost, type Host } from './host.js';
import { createKeeper, newId, shelve, type Berth, type Keeper } from './keeper.js';
import { openFile, openMission, playTail } from './sources.js';

const BEAT_MS = 40;
const SAVE_MS = 4000;

const post = (message: FromWorker): void => postMessage(message);
const writer = newId();
const newBerth = (provenance: Provenance): Berth => ({ id: newId(), writer, provenance });

/** The game that is being played, the one that is under review, and one that waits for the player's word. */
let live: { game: RecordedGame; host: Host; keeper: Keeper; berth: Berth } | undefined;
let held: { recording: Recording; provenance: Provenance } | undefined;
let offered: { replayed: Replay; provenance: Provenance } | undefined;

function review(recording: Recording, provenance: Provenance, hash: string | null = null): void {
  [held, live] = [{ recording, provenance }, undefined];
  post({
    type: 'review',
    review: { log: recording.log, seed: recording.seed, deal: recording.deal, hash, provenance },
  });
}

function finishIfOver(): void {
  if (!live?.game.debrief()) return;
  const { game, keeper, berth } = live;
  void keeper.save();
  review(game.recording(), berth.provenance, game.hash());
}

function play(game: RecordedGame, berth: Berth, events: PlayerEvent[] | null): void {
  const keeper = createKeeper(game, berth, post);
  const host = createHost(game, events ?? [], () => keeper.tail(), post);
  live = { game, host, keeper, berth };
  post({
    type: 'loaded',
    chart: game.chart(),
    frame: host.frame(),
    isResumed: events !== null,
    isPractice: berth.provenance === 'practice',
  });
  void keeper.save();
  finishIfOver();
}

/** A game that now plays differently never takes the place of the one that was saved. */
function resume(replayed: Replay, berth: Berth): void {
  const { game, events, difference } = replayed;
  if (!difference) return play(game, berth, events);
  offered = { replayed, provenance: berth.provenance };
  post({ type: 'differs', difference, time: game.time() });
}

async function load(source: Source): Promise<void> {
  if ('mission' in source) return play(await openMission(source), newBerth('played'), null);
  const saved = 'saved' in source ? await claimGame(source.saved, writer) : undefined;
  const file = 'file' in source ? source.file : saved && new Blob([saved.bytes]);
  if (!file) throw new Error('This browser has no such game. It may have been deleted.');
  const recording = await openFile(file);
  const berth = saved
    ? { id: saved.id, writer, provenance: saved.provenance }
    : newBerth(recording.isPractice ? 'practice' : 'opened');
  held = { recording, provenance: berth.provenance };
  if (recording.log.ending) {
    review(recording, berth.provenance);
    if (!saved) await shelve(recording, berth, post);
    return;
  }
  const replayed = replay(recording);
  if (saved && 'tail' in source && !replayed.difference)
    playTail(replayed, recording, saved.writer, source.tail);
  resume(replayed, berth);
}

function settle(by: 'going-on' | 'going-back' | 'reviewing'): void {
  if (!held || !offered) return;
  const { replayed, provenance } = offered;
  if (by === 'reviewing') return review(held.recording, held.provenance);
  const { game, events } =
    by === 'going-on'
      ? replayed
      : replay(held.recording, {
          until: replayed.difference?.agreedUntil,
          isPractice: provenance === 'practice',
        });
  play(game, newBerth(provenance), events);
}

async function hear(message: ToWorker): Promise<void> {
  switch (message.type) {
    case 'load':
      return load(message.source);
    case 'order':
      return live?.host.order(message.order, message.isConfirmed);
    case 'pace':
      live?.host.setPace(message.pace);
      return live?.keeper.save();
    case 'branch':
      return (
        held &&
        resume(replay(held.recording, { until: message.time, isPractice: true }), newBerth('practice'))
      );
    case 'settle':
      return settle(message.by);
    case 'download': {
      const recording = live?.game.recording() ?? held?.recording;
      if (recording) post({ type: 'file', ...(await fileFor(message.what, recording)) });
    }
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  hear(data).catch((thrown: unknown) => {
    const { message } = thrown as Error;
    // A recording that cannot be played can still be reviewed.
    if (data.type === 'load' && held && !live) review(held.recording, held.provenance);
    post((held ?? live) ? { type: 'refused', reason: message } : { type: 'failed', message });
  });
});

let lastMs = performance.now();
setInterval(() => {
  const nowMs = performance.now();
  live?.host.advance(nowMs - lastMs);
  lastMs = nowMs;
  finishIfOver();
}, BEAT_MS);
setInterval(() => void live?.keeper.save(), SAVE_MS);
