/** Reasons to ask the player to confirm an order that the gate allows. */
import type { OrderRequest } from '../content/schema/order.js';
import { formatList, formatTrack } from '../math/format.js';
import { secondsToTicks } from '../math/units.js';
import { ordersOfAnswer } from '../narrative/dialogue/options.js';
import type { GameState } from '../narrative/state.js';
import { viewNarrative } from '../narrative/view.js';
import { describeWaiting } from '../picture/pending.js';
import type { Confirmation } from '../picture/types.js';
import { describeSlip, isLocalSlip } from '../picture/words.js';
import { isSameFault, type Slip } from '../sim/belief/slip.js';
import { isOnlooker, isPlotted, shownAllegiance, shownType } from '../sim/belief/track.js';
import { requestFor } from '../sim/command/orders/gate.js';
import { isSelection, type Order } from '../sim/command/orders/order.js';
import { plannedDisguise } from '../sim/command/orders/planned.js';
import { isRefusal } from '../sim/command/orders/refusal.js';
import { pendingOf, type Situation } from '../sim/command/orders/situation.js';
import { situationOf } from '../sim/seats.js';
import { hasSeenThrough, isBlown, isOutshone } from './blown.js';
import { foreseeSlips } from './dry-run.js';
import { judgePlayerRequest } from './tick.js';

/** An order worsens an existing slip if it starts 5 s sooner, ends 5 s later or carries 20% farther. */
const WORSE_TICKS = secondsToTicks(5);
const WORSE_REACH = 1.2;

/** The part of `slip` that the order causes, or null. `anyway` is the slips without the order. */
function addedBy(slip: Slip, anyway: readonly Slip[], { book }: Situation): Slip | null {
  const same = anyway.find((other) => isSameFault(slip, other));
  // The copy's own sensing may have learned what a track really is, so only the ship's real book is trusted.
  const tracks = slip.tracks.filter((number) => {
    const track = book.tracks.get(number);
    return track && isOnlooker(track) && !(isLocalSlip(slip) && same?.tracks.includes(number));
  });
  const isWorse = isLocalSlip(slip)
    ? tracks.length > 0
    : !same ||
      slip.firstTick + WORSE_TICKS <= same.firstTick ||
      slip.lastTick - WORSE_TICKS >= same.lastTick ||
      (slip.withinNm ?? 0) > WORSE_REACH * (same.withinNm ?? 0);
  return isWorse ? { ...slip, tracks } : null;
}

/** The part of `slip` that would still give something away, or null. */
function stillTelling(slip: Slip, situation: Situation): Slip | null {
  const tracks = slip.tracks.filter((number) => {
    const track = situation.book.tracks.get(number);
    return track && isPlotted(track) && !hasSeenThrough(track, situation);
  });
  const mayShowToUnseen = !isLocalSlip(slip) && !isBlown(situation) && !isOutshone(slip, situation);
  return tracks.length > 0 || mayShowToUnseen ? { ...slip, tracks } : null;
}

function describeAudience(slip: Slip): string {
  if (isLocalSlip(slip)) return `${formatList(slip.tracks.map(formatTrack), 'and')} may see through it.`;
  return slip.withinNm === null
    ? 'Anyone who is tracking the ship will see through it.'
    : `It can be noticed from about ${Math.max(1, Math.round(slip.withinNm))} nm, and farther by keen sensors.`;
}

const withNoOrders = (state: GameState): GameState => ({
  ...state,
  player: { ...state.player, command: { ...state.player.command, pending: [] } },
});

function warnOfSlip(state: GameState, order: Order, situation: Situation): string | null {
  const isChanging = order.kind === 'claim' || pendingOf(situation, 'claim').length > 0;
  const isDisguised = state.player.ship.disguise !== null || isChanging;
  const mayOrderDisguise =
    order.kind === 'choose' && situation.ship.gear.some(({ kind }) => kind === 'disguise');
  if (isSelection(order) || !(isDisguised || mayOrderDisguise)) return null;
  const slips = foreseeSlips(state, order);
  // Taking back the order to drop the disguise is not to blame for what would have happened with no orders at all.
  const keepsDisguise = order.kind === 'withdraw' && !plannedDisguise(situation);
  const anyway = slips.length > 0 ? foreseeSlips(keepsDisguise ? withNoOrders(state) : state) : [];
  const [first] = slips
    .flatMap((slip) => addedBy(slip, anyway, situation) ?? [])
    // What was seen through is the old disguise, and not a new one.
    .flatMap((slip) => (isChanging ? slip : (stillTelling(slip, situation) ?? [])))
    .sort((a, b) => a.firstTick - b.firstTick);
  return first ? `${describeSlip(first)} ${describeAudience(first)}` : null;
}

function victimOf(order: Order): number | null {
  if (order.kind === 'task') return order.change.errand?.kind === 'attack' ? order.change.errand.track : null;
  return order.kind === 'engage' || order.kind === 'declare' || order.kind === 'fireOnBearing'
    ? order.track
    : null;
}

function warnOfTarget(order: Order, { book, theatre: { rules } }: Situation): string | null {
  const track = book.tracks.get(victimOf(order) ?? 0);
  const side = track && shownAllegiance(track, rules);
  if (!track || (side !== 'neutral' && side !== 'friendly')) return null;
  const reads = [side, shownType(track, rules)].filter(Boolean).join(' ');
  return `${track.name ?? formatTrack(track.number)} reads ${reads}, at ${track.confidence}% confidence.`;
}

const warnOfDrop = (order: Order, situation: Situation): string | null =>
  order.kind === 'claim' &&
  order.disguise === null &&
  situation.ship.disguise?.isActive &&
  !isBlown(situation)
    ? 'Anyone who is tracking the ship will see what she is.'
    : null;

/** Fixes the track and weapon now, in case the selection changes. A beam still follows a named track. */
const withExplicitTarget = (request: OrderRequest, order: Order): OrderRequest =>
  'toward' in order && 'track' in (request.payload ?? {}) ? request : requestFor(order);

export function warningOf(state: GameState, request: OrderRequest): string | null {
  const situation = situationOf(state, state.player);
  const order = judgePlayerRequest(state, request, false);
  return isRefusal(order) ? null : warnOfSlip(state, order, situation);
}

export function confirmationOf(state: GameState, request: OrderRequest): Confirmation | null {
  const situation = situationOf(state, state.player);
  const order = judgePlayerRequest(state, request, false);
  if (isRefusal(order)) return null;
  const given = order.kind === 'choose' ? ordersOfAnswer(state, order.optionId) : [order];
  const warnings = given.map((each) => warnOfTarget(each, situation) ?? warnOfDrop(each, situation));
  const reasons = [...new Set([...warnings, warnOfSlip(state, order, situation)])].filter(
    (reason) => reason !== null,
  );
  if (reasons.length === 0) return null;
  const summary = describeWaiting(order, situation, viewNarrative(state).dialogue);
  return { order: withExplicitTarget(request, order), summary, reasons };
}
