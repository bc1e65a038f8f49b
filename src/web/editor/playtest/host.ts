/** Runs a playtest in a worker: the game's own host, with the truth sent beside each picture, and nothing saved. */
import { trueContactsOf, inspect } from '../../../authoring/inspect.js';
import { rehearse, type Rehearsal, type Take } from '../../../authoring/rehearsal.js';
import type { Mission } from '../../../content/model/mission.js';
import type { FromWorker, ToWorker } from '../../protocol.js';
import { fileFor } from '../../worker/downloads.js';
import { beat, createHost, type Host } from '../../worker/host.js';
import type { Reply } from '../messages.js';

const INSPECT_EVERY_MS = 500;
export const FRESH_TAKE: Take = { seed: '1', deal: null, time: 0, script: null };

export interface PlaytestHost {
  begin(mission: Mission, change: Partial<Take>): void;
  hear(message: ToWorker): Promise<void>;
}

export function createPlaytestHost(post: (reply: Reply) => void): PlaytestHost {
  let live: (Rehearsal & { readonly host: Host }) | undefined;
  let inspectedMs = 0;

  function report(isMoving: boolean): void {
    if (!live) return;
    const { state, game } = live;
    const isDue = !isMoving || performance.now() - inspectedMs > INSPECT_EVERY_MS;
    if (isDue) inspectedMs = performance.now();
    post({ type: 'truth', figures: trueContactsOf(state), inspection: isDue ? inspect(state) : undefined });
    if (!game.debrief()) return;
    const { log, seed, deal } = game.recording();
    post({ type: 'review', review: { log, seed, deal, hash: game.hash(), provenance: 'practice' } });
  }

  function relay(message: FromWorker): void {
    post(message);
    if (message.type === 'frame')
      report(!message.frame.pace.paused && message.frame.picture.status === 'running');
  }

  function begin(mission: Mission, change: Partial<Take>): void {
    if (!live) beat((elapsedMs) => live?.host.advance(elapsedMs));
    const rehearsal = rehearse(mission, { ...(live?.take() ?? FRESH_TAKE), ...change });
    const { game, events } = rehearsal;
    const host = createHost(game, events, () => ({ writer: '', from: 0, orders: [], time: 0 }), relay);
    live = { ...rehearsal, host };
    post({ type: 'rehearsed', chart: game.chart(), frame: host.frame() });
    report(false);
  }

  async function hear(message: ToWorker): Promise<void> {
    if (message.type === 'order') live?.host.order(message.order);
    if (message.type === 'answer-warning') live?.host.answerWarning(message.serial, message.goesAhead);
    if (message.type === 'pace') live?.host.setPace(message.pace);
    if (message.type === 'download' && live)
      post({ type: 'file', ...(await fileFor(message.what, live.game.recording())) });
  }

  return { begin, hear };
}
