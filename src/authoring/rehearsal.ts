/** A playtest. Orders are kept by contact and node, not track number and time, so they survive edits. */
import type { Mission } from '../content/model/mission.js';
import type { OrderRequest } from '../content/schema/order.js';
import type { Script, ScriptEntry } from '../content/schema/script.js';
import { withTrackNumber } from '../game/game.js';
import { prepare } from '../game/prepare.js';
import { playScript } from '../game/script.js';
import { secondsToTicks, ticksToSeconds } from '../math/units.js';
import { isWaiting, speakingNode } from '../narrative/dialogue/options.js';
import { trackOfContact, type GameState } from '../narrative/state.js';
import type { PlayerEvent } from '../picture/types.js';
import { record, type RecordedGame } from '../recording/recorder.js';

/** How to get to one moment of a game. */
export interface Take {
  readonly seed: string;
  readonly deal: string | null;
  readonly time: number;
  /** With null, nobody gives orders, and a choice that stops the clock gets its first open option. */
  readonly script: Script | null;
}

export interface Rehearsal {
  readonly game: RecordedGame;
  readonly state: GameState;
  readonly events: PlayerEvent[];
  /** Returns the given take until the author plays on, so undoing an edit restores orders that it broke. */
  take(): Take;
}

/** Choices can queue each other for ever, with the clock stopped. */
const MOST_ANSWERS = 1000;

function entryFor(state: GameState, { intent, payload = {} }: OrderRequest, earlier: Script): ScriptEntry {
  const { world, narrative } = state;
  const [node, entry] = [
    speakingNode(state)?.id,
    { intent, payload, repeat: false, at: ticksToSeconds(world.tick) },
  ];
  if (intent === 'dialogue:choose' && node !== undefined) {
    const seconds = ticksToSeconds(world.tick - (narrative.speaking?.startTick ?? 0));
    const isAskedAgain = earlier.some(({ whenNodeActive }) => whenNodeActive === node);
    return {
      ...entry,
      whenNodeActive: node,
      ...(!isAskedAgain && { at: 0, when: { sinceNode: { id: node, seconds } } }),
    };
  }
  const { track, ...rest } = payload as { track?: number };
  const id =
    track === undefined
      ? undefined
      : [...state.cast.keys()].find((each) => trackOfContact(state, each)?.number === track);
  return id === undefined ? entry : { ...entry, payload: { id, ...rest } };
}

/** Plays up to the take's time. Stops early at the mission's end, or at an unanswered pausing choice. */
export function rehearse(mission: Mission, given: Take): Rehearsal {
  const { seed, time } = given;
  const deal = mission.deals.find(({ id }) => id === given.deal)?.id;
  const nodeIds = new Set(mission.nodes.map(({ id }) => id));
  const [state, player] = prepare(mission, {
    seed,
    deal,
    script: given.script?.filter(
      ({ whenNodeActive }) => whenNodeActive === undefined || nodeIds.has(whenNodeActive),
    ),
  });
  const script: ScriptEntry[] = [];
  const game = record(state, player, {
    isPractice: true,
    onOrder: (request) => script.push(entryFor(state, request, script)),
  });
  const runOn = (): PlayerEvent[] => game.step(Math.max(0, secondsToTicks(time) - state.world.tick));
  const events = runOn();
  for (
    let answers = 0;
    !player && answers < MOST_ANSWERS && game.time() < time && isWaiting(state);
    answers++
  ) {
    const optionId = game.picture().dialogue?.options.find(({ refusal }) => !refusal)?.id;
    game.order({ intent: 'dialogue:choose', payload: { optionId } });
    for (const event of runOn()) events.push(event);
  }
  if (player) {
    playScript(player, state, (entry) => game.order(withTrackNumber(state, entry)));
    player.lines = [];
  }
  const reached = { tick: state.world.tick, orders: script.length };
  const take = (): Take =>
    state.world.tick === reached.tick && script.length === reached.orders
      ? given
      : { seed, deal: given.deal, time: game.time(), script: [...script] };
  return { game, state, events, take };
}
