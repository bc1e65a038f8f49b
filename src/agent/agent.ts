/** A seat as a learning program sees it: numbers in, and one number out. */
import type { OrderRequest } from '../content/schema/order.js';
import { OUTLOOK, type HasOutlook } from '../picture/outlook.js';
import { requestFor } from '../sim/command/orders/gate.js';
import { refuse, type Answer } from '../sim/command/orders/refusal.js';
import { ACTIONS, maskOf, orderFor, WAIT } from './actions.js';
import { observationOf } from './observation.js';
import { scoreOf } from './reward.js';
import { kitOf, sceneOf, SLOTS, type Kit, type Scene } from './slots.js';

export interface Observed {
  /** One figure from -1 to 1 for each of `FEATURES`. */
  readonly observation: Float32Array;
  /** For each of `ACTIONS`, 1 if it would be accepted now. */
  readonly mask: Uint8Array;
  /** The number of the track in each slot that is filled. */
  readonly tracks: number[];
  /** The default reward of a step is the change in this, and something more at the end. */
  readonly score: number;
}

export interface Agent {
  /** The names of what fills the ship's numbered slots, which do not change during a game. */
  readonly slots: Readonly<Record<'rung' | 'weapon' | 'launcher' | 'disguise', readonly string[]>>;
  observe(): Observed;
  /** The order that an action stands for now. Null for 0, which is to wait, and for one with an empty slot. */
  orderFor(action: number): OrderRequest | null;
  /** Gives that order. Throws a RangeError if the number is no action. */
  act(action: number): Answer;
}

export function checkAction(action: number): void {
  if (!Number.isInteger(action) || action < 0 || action >= ACTIONS.length)
    throw new RangeError(
      `An action is a whole number from 0 to ${ACTIONS.length - 1}, and not ${String(action)}.`,
    );
}

function namesOf({ rungs, weapons, launchers, disguises }: Kit): Agent['slots'] {
  const names = (parts: readonly { readonly name: string }[], slots: number): string[] =>
    parts.slice(0, slots).map(({ name }) => name);
  return {
    rung: names(rungs, SLOTS.rung),
    weapon: names(weapons, SLOTS.weapon),
    launcher: names(launchers, SLOTS.launcher),
    disguise: names(disguises, SLOTS.disguise),
  };
}

/** `seat` is from `game.seat`, or is the one that a bot is given. */
export function createAgent(seat: HasOutlook & { order(request: OrderRequest): Answer }): Agent {
  if (!(OUTLOOK in Object(seat)))
    throw new TypeError('createAgent takes a seat, such as game.seat("ownship").');
  const kit = kitOf(seat[OUTLOOK]().situation);
  const look = (): Scene => sceneOf(seat[OUTLOOK](), kit);
  function requestOf(action: number): OrderRequest | null {
    checkAction(action);
    const order = action === WAIT ? null : orderFor(action, look());
    return order && requestFor(order);
  }
  return {
    slots: namesOf(kit),
    observe() {
      const scene = look();
      return {
        observation: observationOf(scene),
        mask: maskOf(scene),
        tracks: scene.tracks.map(({ track }) => track.number),
        score: scoreOf(scene),
      };
    },
    orderFor: requestOf,
    act(action) {
      const request = requestOf(action);
      if (request) return seat.order(request);
      return action === WAIT
        ? { ok: true }
        : refuse('nothing-to-do', `There is nothing for the action ${ACTIONS[action]} to work with.`);
    },
  };
}
