/** The narrative as the player sees it. This file must import nothing that knows the truth. */
import type { Harm } from '../content/schema/flags.js';
import type { Objective } from '../content/schema/objective.js';
import type { Point } from '../math/geometry.js';
import type { Refusal } from '../sim/command/orders/refusal.js';

export interface Voice {
  readonly name: string;
  readonly role: string;
  readonly color: string | null;
}

export interface Focus {
  readonly tracks: readonly number[];
  readonly areas: readonly { readonly pos: Point; readonly nm: number }[];
  readonly ownship: boolean;
}

export interface OptionView {
  readonly id: string;
  readonly text: string;
  readonly isDefault: boolean;
  /** The option has a `requires` condition. */
  readonly isGated: boolean;
  /** The orders that it gives. */
  readonly orders: readonly { readonly intent: string; readonly track: number | null }[];
  readonly refusal: Refusal | null;
}

export interface DialogueView {
  /** Counts what has been said, so that the same node said twice can be told apart. */
  readonly serial: number;
  readonly speaker: Voice;
  readonly text: string;
  readonly focus: Focus;
  /** Empty for a line. */
  readonly options: readonly OptionView[];
  /** Both are null for a choice that waits until it is answered. */
  readonly secondsLeft: number | null;
  readonly secondsAllowed: number | null;
  /** How many more are waiting to speak. */
  readonly waiting: number;
}

export type ObjectiveStatus = 'pending' | 'active' | 'complete' | 'failed';

export interface ObjectiveView {
  readonly type: Objective['type'];
  readonly text: string;
  readonly status: ObjectiveStatus;
  readonly optional: boolean;
  /** Seconds held or survived, of those needed. */
  readonly progress: { readonly seconds: number; readonly of: number } | null;
  /** For a group: how many of it the player has seen destroyed, and the `atLeast` that its author gave, if any. */
  readonly count: { readonly destroyed: number; readonly atLeast: number | null } | null;
  /** Why it became impossible, if it did. */
  readonly reason: string | null;
  /** Where to be: around a point, or around a track. */
  readonly place:
    { readonly pos: Point; readonly nm: number } | { readonly track: number; readonly nm: number } | null;
}

/** The worst that the ship did to one neutral or friend. It is the truth, so it is shown only after the end. */
export interface Conduct {
  readonly name: string;
  readonly allegiance: 'neutral' | 'friendly';
  readonly harm: Harm;
}

export type EndReason =
  'effect' | 'ownship-lost' | 'objective-unachievable' | 'objectives-complete' | 'time-limit';

export interface NarrativeView {
  /** `waiting` means that the clock is stopped until a choice is answered. */
  readonly status: 'running' | 'waiting' | 'ended';
  /** The mission is over, and its ending will be chosen once the ship's shots have landed. */
  readonly awaitsShots: boolean;
  readonly dialogue: DialogueView | null;
  readonly objectives: readonly ObjectiveView[];
}

export type NarrativeEvent =
  | {
      /** Someone has spoken, or asked for a decision. Only the player’s seat hears this. */
      readonly type: 'line' | 'choice';
      readonly speaker: Voice;
      readonly text: string;
      readonly tracks: readonly number[];
      /** Only on a line that is said while a choice is open. */
      readonly overChoice?: true;
    }
  | {
      /** A choice has been answered. */
      readonly type: 'answer';
      readonly text: string;
      readonly timedOut: boolean;
    }
  | {
      /** An objective has changed its status. */
      readonly type: 'objective';
      readonly text: string;
      readonly status: ObjectiveStatus;
      readonly reason?: string;
    }
  | {
      /** Only in an easy game: something about a track does not add up. */
      readonly type: 'tell';
      readonly track: number;
      readonly text: string;
    }
  | {
      /** The ship has hit what she believes to be a neutral or a friend. */
      readonly type: 'harmed-neutral' | 'harmed-friend';
      readonly track: number;
    }
  | {
      /** A fault in the mission, for its author to mend. */
      readonly type: 'mission-fault';
      readonly text: string;
    }
  | {
      /** The ending waits for her shots to land. */
      readonly type: 'awaiting-shots';
    }
  | {
      /** The rules of engagement have changed. */
      readonly type: 'roe';
      readonly name: string;
    }
  | {
      /** The mission is over. */
      readonly type: 'ended';
    };
