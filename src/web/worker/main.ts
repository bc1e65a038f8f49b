/** The worker's entry. The game lives here, where nothing on the page can reach it. */
import { withCarry } from '../../content/model/carry.js';
import type { Difficulty } from '../../content/schema/difficulty.js';
import type { Trails } from '../../picture/trails.js';
import type { PlayerEvent } from '../../picture/types/events.js';
import type { Recording } from '../../recording/format.js';
import type { RecordedGame } from '../../recording/recorder.js';
import type { FromWorker, Source, ToWorker } from '../protocol.js';
import type { Origin } from '../storage/origin.js';
import { readGame, type SavedGame } from '../storage/saved-games.js';
import { createAutosave, type Autosave } from './autosave.js';
import { beat, createHost, type Host } from './host.js';
import { dealGame, startAgain, startFrom, startListed, type Started } from './new-game.js';
import type { Resumed } from './resume.js';
import { createSaveSlot, type SaveSlot } from './save-slot.js';
import { shippedNameOf } from './shipped-name.js';

const SAVE_MS = 4000;
/** Storage that never answers must not keep a game from starting. */
const LONGEST_FIRST_SAVE_MS = 2000;

const post = (message: FromWorker): void => postMessage(message);
const recordings = (): Promise<typeof import('./recordings.js')> => import('./recordings.js');

interface Live {
  readonly game: RecordedGame;
  readonly host: Host;
  readonly autosave: Autosave;
  readonly origin: Origin;
  /** Set while its briefing is only being read. It is not saved until then. */
  readonly briefed?: Started;
}

/** The game that is being played. */
let live: Live | undefined;
/** The recording that is under review, or is being resumed. */
let held: { recording: Recording; origin: Origin } | undefined;
/** A game that now plays differently, and waits for the player to decide. */
let offered: { resumed: Resumed; origin: Origin } | undefined;
/** A game that has thrown is never stepped or saved again, so its last good save stands. */
let crashed: RecordedGame | undefined;
let pausesOnChoices = false;
let missionsFolder = '';

/** The debrief is whole without it, so a failure to fetch or play it is not reported. */
async function addWinningRun(recording: Recording): Promise<void> {
  const log = (await recordings()).winningRunOf(recording);
  if (log && underReview()?.recording === recording) post({ type: 'winning-run', log });
}

function review(recording: Recording, origin: Origin, hash?: string | null): void {
  [held, live, offered] = [{ recording, origin }, undefined, undefined];
  const { log, seed, deal, difficulty, seats } = recording;
  const [shippedName, hasCarry] = [shippedNameOf(recording), recording.carry !== undefined];
  post({
    type: 'review',
    review: { log, seed, deal, difficulty, seats, hash, shippedName, hasCarry, ...origin },
  });
  if (recording.log.ending && /"solution"/i.test(recording.mission))
    void addWinningRun(recording).catch(() => undefined);
}

function finishIfOver(): void {
  if (!live?.game.debrief()) return;
  const { game, autosave, origin } = live;
  void autosave.save();
  review(game.recording(), origin, game.hash());
}

/** The console is shown only after this, so that a reload has a game to come back to however soon it comes. */
const firstSave = (autosave: Autosave): Promise<unknown> =>
  Promise.race([autosave.save(), new Promise((resolve) => setTimeout(resolve, LONGEST_FIRST_SAVE_MS))]);

function putInPlay(
  game: RecordedGame,
  slot: SaveSlot,
  events: PlayerEvent[] = [],
  savedOrders?: number,
): Live {
  const autosave = createAutosave(game, slot, savedOrders);
  const host = createHost(game, events, () => autosave.tail(), post);
  host.pausesOnChoices = pausesOnChoices;
  return { game, host, autosave, origin: slot.origin };
}

function show(next: Live, trails: Trails | null): void {
  [live, offered] = [next, undefined];
  const { game, host, origin, briefed } = next;
  post({
    type: 'loaded',
    chart: game.chart(),
    frame: host.frame(),
    briefingHtml: briefed?.briefingHtml,
    trails,
    isPractice: origin.provenance === 'practice',
    refit: briefed?.refit,
  });
  finishIfOver();
}

async function play({ game, events, trails }: Resumed, slot: SaveSlot, savedOrders?: number): Promise<void> {
  const next = putInPlay(game, slot, events, savedOrders);
  await firstSave(next.autosave);
  show(next, trails);
}

const brief = (briefed: Started): void =>
  show({ ...putInPlay(briefed.begin(), createSaveSlot(briefed.origin, post)), briefed }, null);

async function takeCommand(difficulty: Difficulty): Promise<void> {
  if (!live?.briefed) return;
  live = putInPlay(live.briefed.begin(difficulty), createSaveSlot(live.origin, post));
  await firstSave(live.autosave);
  post({ type: 'in-command' });
}

/** A game that now plays differently never takes the place of the one that was saved. */
async function playOrOffer(resumed: Resumed, slot: SaveSlot, savedOrders?: number): Promise<void> {
  const { game, difference } = resumed;
  if (!difference) return play(resumed, slot, savedOrders);
  offered = { resumed, origin: slot.origin };
  post({ type: 'differs', difference, time: game.time() });
}

async function openSaved(id: string): Promise<[Recording, SavedGame]> {
  const saved = await readGame(id);
  if (!saved) throw new Error('This browser has no such game. It may have been deleted.');
  return [await (await recordings()).openRecording(new Blob([saved.bytes])), saved];
}

async function open(recording: Recording, saved?: SavedGame, tail?: unknown): Promise<void> {
  const { hashOnReplay, originOfFile, resume } = await recordings();
  const slot = createSaveSlot(saved ?? originOfFile(recording), post);
  held = { recording, origin: slot.origin };
  if (!recording.log.ending)
    return playOrOffer(resume(recording, { saved, tail }), slot, saved && recording.orders.length);
  review(recording, slot.origin);
  if (!saved) await slot.write(recording);
  post({ type: 'replayed', hash: hashOnReplay(recording) });
}

async function load(source: Source): Promise<void> {
  if ('mission' in source) return brief(await startListed(missionsFolder, source));
  if ('saved' in source) return open(...(await openSaved(source.saved)), source.tail);
  if ('again' in source)
    return brief(await startAgain(missionsFolder, ...(await openSaved(source.again)), source.isSameGame));
  if ('prepared' in source) return brief(await startFrom(source.prepared, source.origin, source));
  if ('recording' in source) return open(await (await recordings()).openRecording(source.recording));
  const { openOwnMission } = await import('./own-mission.js');
  const mission = await openOwnMission(source);
  const ship = source.carry ? withCarry(mission, source.carry) : mission;
  return brief(dealGame(ship, { origin: { provenance: 'opened' } }, { isFirstGame: true }));
}

/** Only the first click of a double click finds the debrief still open. */
const underReview = (): typeof held => (live || offered ? undefined : held);

async function branch(time: number): Promise<void> {
  const reviewed = underReview();
  if (!reviewed) return;
  const resumed = (await recordings()).resume(reviewed.recording, { until: time, isPractice: true });
  post({ type: 'left-review' });
  return playOrOffer(resumed, createSaveSlot({ ...reviewed.origin, provenance: 'practice' }, post));
}

async function playAgain(isSameGame: boolean): Promise<void> {
  const reviewed = underReview();
  if (!reviewed) return;
  const started = await startAgain(missionsFolder, reviewed.recording, reviewed.origin, isSameGame);
  post({ type: 'left-review' });
  return brief(started);
}

async function settle(by: 'going-on' | 'going-back' | 'reviewing'): Promise<void> {
  if (!held || !offered) return;
  const { resumed, origin } = offered;
  if (by === 'reviewing') return review(held.recording, held.origin, null);
  const earlier = { until: resumed.difference?.agreedUntil, isPractice: origin.provenance === 'practice' };
  const chosen = by === 'going-on' ? resumed : (await recordings()).resume(held.recording, earlier);
  return play(chosen, createSaveSlot(origin, post));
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

function save(): void {
  if (live && !live.briefed) void live.autosave.save();
}

async function hear(message: ToWorker): Promise<void> {
  switch (message.type) {
    case 'load':
      ({ missionsFolder } = message);
      return load(message.source);
    case 'take-command':
      return takeCommand(message.difficulty);
    case 'refit':
      return live?.briefed?.refit && brief(live.briefed.refitted(message.carry));
    case 'order':
      return guarded((host) => host.order(message.order));
    case 'answer-warning':
      return guarded((host) => host.answerWarning(message.serial, message.goesAhead));
    case 'pace':
      guarded((host) => host.setPace(message.pace));
      return message.pace.paused ? save() : undefined;
    case 'pause-on-choices':
      pausesOnChoices = message.isOn;
      return guarded((host) => (host.pausesOnChoices = message.isOn));
    case 'branch':
      return branch(message.time);
    case 'play-again':
      return playAgain(message.isSameGame);
    case 'settle':
      return settle(message.by);
    case 'download': {
      const recording = (live?.game ?? crashed)?.recording() ?? held?.recording;
      if (recording) post({ type: 'file', ...(await (await recordings()).fileFor(message.what, recording)) });
    }
  }
}

function report({ type }: ToWorker, { message }: Error): void {
  // A recording that cannot be played can still be reviewed.
  if (type === 'load' && held && !live) review(held.recording, held.origin, null);
  post(
    (held ?? live) ? { type: 'refused', reason: message } : { type: 'failed', message, hasRecording: false },
  );
}

// Messages are handled one at a time, each after the last has finished.
let queue = Promise.resolve();
addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  queue = queue.then(() => hear(data)).catch((thrown: unknown) => report(data, thrown as Error));
});

beat((elapsedMs) => guarded((host) => host.advance(elapsedMs)));
setInterval(save, SAVE_MS);
