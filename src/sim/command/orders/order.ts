/** Orders once they have been read: every track is a number, and every default is filled in. */
import type { Deception } from '../../../content/schema/contact.js';
import type { Point } from '../../../math/geometry.js';

/** A point on the chart, or a true bearing and a range from the player's ship. */
export type Place = { readonly pos: Point } | { readonly bearing: number; readonly nm: number };

export type FlightTask =
  | { readonly kind: 'look'; readonly track: number; readonly rung: string }
  | { readonly kind: 'hover'; readonly pos: Point }
  | { readonly kind: 'home' };

/** What a consort has been told, beside her station. */
export interface Tasking {
  /** `defend` fires only on what has attacked, and `free` on whatever her own rules allow. */
  readonly posture: 'hold' | 'defend' | 'free';
  /** Null leaves her emitters to her captain. */
  readonly radiates: boolean | null;
  /** A track to attack, or to go and look at. */
  readonly errand: { readonly kind: 'attack' | 'look'; readonly track: number } | null;
}

interface OnTrack {
  readonly track: number;
}

export interface OrderArgs {
  select: OnTrack;
  deselect: object;
  rung: OnTrack & { readonly rung: string };
  declare: OnTrack;
  shadow: OnTrack & { readonly nm: number; readonly offBowDeg: number | null };
  ignore: OnTrack;
  close: OnTrack;
  /** With a null weapon, the first that can engage the track. */
  engage: OnTrack & {
    readonly weapon: string | null;
    readonly untilDestroyed: boolean;
    readonly leastOdds?: number;
  };
  /** `track` is what the bearing was taken on, if anything. */
  fireOnBearing: { readonly toward: Point; readonly track: number | null; readonly weapon: string | null };
  /** `item` is the serial of one of the track's reveals, or null for its hull. */
  aim: OnTrack & { readonly item: number | null };
  /** A null weapon means the working one of longest reach. `standOff` is a share of that reach. */
  keepInArc: OnTrack & { readonly weapon: string | null; readonly standOff: number };
  /** A null track ends every engagement. */
  ceaseFire: { readonly track: number | null };
  abort: { readonly shot: number };
  /** The gate adds the turning points that lead round land. `isMoved` says that it moved a point off the shore. */
  route: { readonly waypoints: readonly Point[]; readonly append: boolean; readonly isMoved?: boolean };
  altitude: { readonly altitudeFt: number };
  course: { readonly heading: Point };
  speed: { readonly speedKt: number };
  repair: { readonly zone: string };
  /** `item` is an item's id, or a kind of gear. */
  switch: { readonly item: string; readonly on: boolean };
  ping: { readonly toward: Point };
  vent: object;
  /** A null disguise drops the current one. */
  claim: { readonly disguise: Deception | null };
  /** With null, the jammer goes off. */
  jam: { readonly toward: Point | null };
  deploy: { readonly item: string | null };
  throttle: { readonly share: number };
  /** The track is a consort's. With a null place she goes back to her own task. */
  station: OnTrack & { readonly place: Place | null };
  /** The track is a consort's. */
  task: OnTrack & { readonly change: Partial<Tasking> };
  /** A null task leaves her on the one that she has. */
  fly: {
    readonly task: Exclude<FlightTask, { kind: 'look' }> | null;
    readonly isRadarOn: boolean | undefined;
  };
  /** A null track releases the lock. */
  lock: { readonly track: number | null };
  choose: { readonly optionId: string };
  /** `waiting` is the id of a pending order. */
  withdraw: { readonly waiting: number };
}

interface AnyOrder {
  /** Set when the crew gives the order to keep a standing one. It ends no station and is not logged. */
  readonly isStanding?: boolean;
}

export type OrderKind = keyof OrderArgs;
export type Order<Kind extends OrderKind = OrderKind> = {
  [K in Kind]: { readonly kind: K } & OrderArgs[K] & AnyOrder;
}[Kind];

export interface PendingOrder {
  readonly id: number;
  readonly order: Order;
  readonly dueTick: number;
}

/** A selection changes only what the console points at, and nothing aboard. */
export const isSelection = ({ kind }: Order): boolean => kind === 'select' || kind === 'deselect';
