/** One thing that the search wants done in a game. `wishes.ts` derives them; `agent.ts` acts on them. */
import type { Point } from '../math/geometry.js';

/** A contact by its id, or any one of a side, or any at all. */
export type Whom = { readonly id: string } | { readonly side: string | null };

export type Wish =
  | { readonly to: 'choose' | 'avoid'; readonly node: number; readonly option: string }
  /** `act` is `kill`, `cull` (kill them all), `fire`, `wound` (hit without sinking), `know`, `declare`, `select`, `paint`, `look`, or a rung's id. */
  | { readonly to: 'act'; readonly act: string; readonly on: Whom }
  /** Bars the orders named in `acts` against the contact. Null bars all orders. */
  | { readonly to: 'spare'; readonly acts: readonly string[] | null; readonly on: Whom }
  | { readonly to: 'go'; readonly place: Point | Whom; readonly nm: number }
  | { readonly to: 'order'; readonly intent: string; readonly payload: object }
  | { readonly to: 'linger' }
  | { readonly to: 'deal'; readonly id: string };

export const ANYONE = { side: null };
export const act = (name: string, on: Whom): Wish => ({ to: 'act', act: name, on });
export const spare = (on: Whom, ...acts: string[]): Wish => ({
  to: 'spare',
  acts: acts.length > 0 ? acts : null,
  on,
});
export const give = (intent: string, payload: object = {}): Wish => ({
  to: 'order',
  intent: `order:${intent}`,
  payload,
});
export const TAKE_HITS: Wish[] = [
  spare(ANYONE, 'engage', 'deploy'),
  { to: 'go', place: { side: 'hostile' }, nm: 1 },
];
