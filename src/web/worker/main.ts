/** The worker's entry. The game lives here, where nothing on the page can reach it. */
import type { Mission } from '../../content/mission.js';
import { loadSource, type MissionSource } from '../../content/source.js';
import type { PlayerEvent } from '../../picture/types.js';
import type { Recording } from '../../recording/format.js';
import { recordGame, type RecordedGame } from '../../recording/recorder.js';
import type { Replay } from '../../recording/replay.js';
import type { FromWorker, NewGame, Source, ToWorker } from '../protocol.js';
import { newId } from '../storage/ids.js';
import { claimGame, readGame, type Provenance } from '../storage/saved-games.js';
import { fetchPack } from '../site.js';
import { beat, createHost, type Host } from './host.js';
import { createKeeper, shelve, type SaveSlot, type Keeper } from './autosave.js';

const SEED_RANGE = 1e6;

const SAVE_MS = 4000;

const post = (message: FromWorker): void => postMessage(message);
const files = (): Promise<typeof import('./files.js')> => import('./files.js');
const writer = newId();
const newSaveSlot = (provenance: Provenance): SaveSlot => ({ id: newId(), writer, provenance });

/** The game that is being played, the one that is under review, and one that waits for the player's word. */
let live: { game: RecordedGame; host: Host; keeper: Keeper; slot: SaveSlot } | undefined;
let held: { recording: Recording; provenance: Provenance } | undefined;
let pausesOnChoices = false;
/** A game that has thrown is never stepped or saved again, so its last good save stands. */
let crashed: RecordedGame | undefined;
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
  const { game, keeper, slot } = live;
  void keeper.save();
  review(game.recording(), slot.provenance, game.hash());
}

function play(game: RecordedGame, slot: SaveSlot, events: PlayerEvent[] | null, briefingHtml?: string): void {
  const keeper = createKeeper(game, slot, post);
  const host = createHost(game, events ?? [], () => keeper.tail(), post);
  host.pausesOnChoices = pausesOnChoices;
  live = { game, host, keeper, slot };
  post({
    type: 'loaded',
    chart: game.chart(),
    frame: host.frame(),
    briefingHtml,
    isResumed: events !== null,
    isPractice: slot.provenance === 'practice',
  });
  void keeper.save();
  finishIfOver();
}

/** A game that now plays differently never takes the place of the one that was saved. */
function resume(replayed: Replay, slot: SaveSlot): void {
  const { game, events, difference } = replayed;
  if (!difference) return play(game, slot, events);
  offered = { replayed, provenance: slot.provenance };
  post({ type: 'differs', difference, time: game.time() });
}

function begin(
  mission: Mission,
  provenance: Provenance,
  { seed = null, deal = null, isFirstGame = false }: Partial<NewGame>,
  briefingHtml?: string,
): void {
  const options = {
    seed: seed ?? Math.floor(Math.random() * SEED_RANGE),
    deal: deal ?? (isFirstGame && seed === null ? mission.deals[0]?.id : undefined),
  };
  play(recordGame(mission, options), newSaveSlot(provenance), null, briefingHtml);
}

async function loadNew(wanted: NewGame): Promise<void> {
  const pack: MissionSource & { briefingHtml?: string } = await fetchPack(
    wanted.folder,
    wanted.mission,
  ).catch(async (thrown: unknown) => {
    const saved = wanted.orFrom === null ? undefined : await readGame(wanted.orFrom);
    if (!saved) throw thrown;
    return (await files()).openRecording(new Blob([saved.bytes]));
  });
  const isListed = pack.briefingHtml !== undefined;
  const { mission, diagnostics } = loadSource(
    pack,
    isListed ? null : (await import('../../content/lints/index.js')).LINTS,
  );
  if (!mission) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  begin(mission, isListed ? 'played' : 'opened', wanted, pack.briefingHtml);
}

async function load(source: Source): Promise<void> {
  if ('mission' in source) return loadNew(source);
  const { isMissionFile, openOwnMission, openRecording, playTail, replay } = await files();
  if ('link' in source || ('files' in source && source.files.every(isMissionFile)))
    return begin(await openOwnMission(source), 'opened', { isFirstGame: true });
  const saved = 'saved' in source ? await claimGame(source.saved, writer) : undefined;
  const file =
    'files' in source ? source.files.find((each) => !isMissionFile(each)) : saved && new Blob([saved.bytes]);
  if (!file) throw new Error('This browser has no such game. It may have been deleted.');
  const recording = await openRecording(file);
  const slot = saved
    ? { id: saved.id, writer, provenance: saved.provenance }
    : newSaveSlot(recording.isPractice ? 'practice' : 'opened');
  held = { recording, provenance: slot.provenance };
  if (recording.log.ending) {
    review(recording, slot.provenance);
    if (!saved) await shelve(recording, slot, post);
    return;
  }
  const replayed = replay(recording);
  if (saved && 'tail' in source && !replayed.difference)
    playTail(replayed, recording, saved.writer, source.tail);
  resume(replayed, slot);
}

async function settle(by: 'going-on' | 'going-back' | 'reviewing'): Promise<void> {
  const { replay } = await files();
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
  play(game, newSaveSlot(provenance), events);
}

function guarded(act: (host: Host) => void): void {
  try {
    if (live) act(live.host);
    finishIfOver();
  } catch (thrown) {
    [crashed, live] = [live?.game, undefined];
    post({
      type: 'failed',
      message: `The game has met a fault of its own, and stopped: ${String(thrown)}`,
      hasRecording: true,
    });
  }
}

async function hear(message: ToWorker): Promise<void> {
  switch (message.type) {
    case 'load':
      return load(message.source);
    case 'order':
      return guarded((host) => host.order(message.order));
    case 'answer-warning':
      return guarded((host) => host.answerWarning(message.serial, message.goesAhead));
    case 'pace':
      guarded((host) => host.setPace(message.pace));
      return message.pace.paused ? live?.keeper.save() : undefined;
    case 'pause-on-choices':
      pausesOnChoices = message.isOn;
      return guarded((host) => (host.pausesOnChoices = message.isOn));
    case 'branch': {
      const { replay } = await files();
      return (
        held &&
        resume(replay(held.recording, { until: message.time, isPractice: true }), newSaveSlot('practice'))
      );
    }
    case 'settle':
      return settle(message.by);
    case 'download': {
      const recording = (live?.game ?? crashed)?.recording() ?? held?.recording;
      if (recording) post({ type: 'file', ...(await (await files()).fileFor(message.what, recording)) });
    }
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  hear(data).catch((thrown: unknown) => {
    const { message } = thrown as Error;
    // A recording that cannot be played can still be reviewed.
    if (data.type === 'load' && held && !live) review(held.recording, held.provenance);
    post(
      (held ?? live)
        ? { type: 'refused', reason: message }
        : { type: 'failed', message, hasRecording: false },
    );
  });
});

beat((elapsedMs) => guarded((host) => host.advance(elapsedMs)));
setInterval(() => void live?.keeper.save(), SAVE_MS);
