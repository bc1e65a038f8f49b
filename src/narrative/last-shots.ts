/** A mission that is over waits for the ship's shots to land. No new ones may be fired, so the wait has an end. */
import type { Salvo } from '../sim/combat/battle.js';
import type { Order } from '../sim/command/orders/order.js';
import { clockTick, type GameState } from './state.js';

/** A mine may never go off, and a shot at a weapon changes no ending. */
export function hasShotsOut(state: GameState): boolean {
  const { battle, player } = state;
  const isAwaited = ({ shooter, item, target, startTick }: Salvo): boolean =>
    shooter === player.ship &&
    startTick <= clockTick(state) &&
    item.fitting.gear.projectile?.speedKt !== 0 &&
    !target?.munition;
  return (
    battle.salvos.some(isAwaited) ||
    battle.rounds.some(({ shot }) => isAwaited(shot.salvo)) ||
    battle.missiles.some(({ shot }) => isAwaited(shot.salvo))
  );
}

const isInbound = ({ player }: GameState, track: number): boolean =>
  player.observer.book.tracks.get(track)?.munition === true;

/** The ship may still defend herself against a weapon. */
export const isFireTooLate = (state: GameState, order: Order): boolean =>
  state.narrative.closing !== null &&
  (order.kind === 'engage' ? !isInbound(state, order.track) : order.kind === 'fireOnBearing');

export function ceaseFire(state: GameState): void {
  const { command } = state.player;
  command.engagements = command.engagements.filter(({ track }) => isInbound(state, track));
  command.pending = command.pending.filter(({ order }) => !isFireTooLate(state, order));
}
