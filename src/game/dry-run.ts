/**
 * Runs a copy of the player's ship ahead by the game's own rules, with nobody else acting, to see what her orders
 * will do to her. Only her own heat, light and slips may be read from the copy: the rest of it holds the truth.
 */
import { copyUnfrozen } from '../math/plain-data.js';
import { secondsToTicks } from '../math/units.js';
import { newSleepers } from '../narrative/conditions/sleepers.js';
import type { GameState } from '../narrative/state.js';
import type { Slip } from '../sim/belief/slip.js';
import { createBattle } from '../sim/combat/battle.js';
import { continueSalvos } from '../sim/combat/trigger.js';
import { isCandidate } from '../sim/command/orders/engagement.js';
import type { Order } from '../sim/command/orders/order.js';
import { enqueue } from '../sim/command/orders/queue.js';
import { situationOf } from '../sim/seats.js';
import { checkAct } from '../sim/sensing/deception/slips.js';
import { addObserver, createSenses } from '../sim/sensing/senses.js';
import { runSensing, runShips } from '../sim/tick.js';
import { advance } from '../sim/world/motion.js';
import { claimedClass } from '../sim/world/signature/disguise.js';
import { sandboxFor } from '../sim/world/world.js';
import { carryOutPlayerOrders } from './tick.js';

/** Long enough for a turn to finish. `forecastOverheat` covers heat beyond that. */
const DRY_RUN_TICKS = secondsToTicks(90);

/** A copy in which every waiting order, and then `extra`, has just been carried out. */
export function afterOrders(state: GameState, extra?: Order): GameState {
  const copy = copyUnfrozen<GameState>({
    ...state,
    world: { ...sandboxFor(state.world, state.player.ship), liars: new Set(), bodies: [] },
    senses: createSenses(),
    battle: createBattle(),
    seats: [state.player],
    scripted: [],
    guests: [],
    news: [],
    // An answer must not open the next node or set off an event, whose effects the player cannot know of.
    narrative: { ...state.narrative, queue: [], events: [], eventAlarm: newSleepers(0) },
  });
  const { command, observer } = copy.player;
  addObserver(copy.senses, observer);
  observer.book.slips = [];
  if (extra) enqueue(command, extra, situationOf(copy, copy.player));
  // A dialogue answer can queue more orders, so loop until none is left.
  while (command.pending.length > 0) {
    command.pending = command.pending.map((waiting) => ({ ...waiting, dueTick: 0 }));
    carryOutPlayerOrders(copy);
  }
  return copy;
}

/** Checks standing engagements as if they fired now, since they may fire only after the dry run ends. */
function checkStandingFire(copy: GameState): void {
  const { world, player } = copy;
  const { ship, observer, command } = player;
  const { mounts } = situationOf(copy, player).ship;
  for (const { track: number, weapon } of command.engagements) {
    const track = observer.book.tracks.get(number);
    const serving = mounts.filter((mount) => track && mount.working && isCandidate(mount, track, weapon));
    for (const item of ship.items.filter(({ fitting }) => serving.some(({ id }) => id === fitting.id)))
      checkAct(observer, world, claimedClass(ship, item), null);
  }
}

/** Shots leave their mounts but never land, so that nothing here depends on the dice or on what a track really is. */
function runAlone(copy: GameState): void {
  const { player } = copy;
  const { observer } = player;
  const coasting = observer.associations.filter(
    ({ track, subject }) => track.status === 'held' && subject.background === null,
  );
  let isFireChecked = false;
  for (let left = DRY_RUN_TICKS; left > 0; left--) {
    // A disguise that has stopped makes no claim to break until it starts again.
    if (player.ship.claim && !isFireChecked) checkStandingFire(copy);
    isFireChecked ||= player.ship.claim !== null;
    for (const { subject } of coasting) advance(subject);
    runShips(copy);
    continueSalvos(copy);
    runSensing(copy);
  }
}

/** What would give her disguise away, once the waiting orders and `extra` are carried out. */
export function foreseeSlips(state: GameState, extra?: Order): readonly Slip[] {
  const copy = afterOrders(state, extra);
  if (!copy.player.ship.disguise) return [];
  runAlone(copy);
  return copy.player.observer.book.slips;
}
