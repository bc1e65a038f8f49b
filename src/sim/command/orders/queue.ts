/** Orders that have been allowed and wait to be carried out. Any of them can still be taken back. */
import { secondsToTicks } from '../../../math/units.js';
import type { Command } from './command.js';
import { admit } from './gate.js';
import { isSelection, type Order, type OrderKind, type PendingOrder } from './order.js';
import { isRefusal } from './refusal.js';
import type { Situation } from './situation.js';

/** Each of these sets one thing outright, so only the last counts. */
const SETTINGS: readonly OrderKind[] = [
  'course',
  'speed',
  'altitude',
  'throttle',
  'jam',
  'claim',
  'lock',
  'repair',
];

const replaces = (later: Order, earlier: Order): boolean =>
  later.kind === 'switch' && earlier.kind === 'switch'
    ? later.item === earlier.item
    : later.kind === earlier.kind && SETTINGS.includes(later.kind);

/** While the command system is down, orders take `lateSeconds`, except selections and answers. */
function dueTickOf(order: Order, { theatre, ship, tick }: Situation): number {
  if (!theatre.rules.command) return tick;
  const { system, lateSeconds } = theatre.rules.command;
  const isPrompt = isSelection(order) || order.kind === 'choose' || !ship.systemsDown.includes(system);
  return isPrompt ? tick : tick + secondsToTicks(lateSeconds);
}

/** Removes an order and any that depended on it, such as a shot that needed a declaration. */
function without(pending: readonly PendingOrder[], id: number, situation: Situation): PendingOrder[] {
  const kept: PendingOrder[] = [];
  for (const each of pending) {
    const before = { ...situation, pending: kept.map(({ order }) => order) };
    if (each.id < id || (each.id > id && !isRefusal(admit(each.order, before)))) kept.push(each);
  }
  return kept;
}

/** Queues an order that the gate has admitted. It replaces a waiting order for the same setting. */
export function enqueue(command: Command, order: Order, situation: Situation): void {
  if (order.kind === 'withdraw') {
    command.pending = without(command.pending, order.waiting, situation);
    return;
  }
  const added = { id: ++command.lastOrderId, order, dueTick: dueTickOf(order, situation) };
  const replaced = command.pending.find(
    (each) => each.dueTick === added.dueTick && replaces(order, each.order),
  );
  command.pending.push(added);
  if (replaced) command.pending = without(command.pending, replaced.id, situation);
}
