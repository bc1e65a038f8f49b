/** What the player is told of, as it happens. */
import type { NarrativeEvent, Voice } from '../../narrative/view-types.js';
import type { Sighting } from '../../sim/belief/book.js';
import type { CommandEvent } from '../../sim/command/orders/command.js';

/** A stock phrase from the crew, which skips the dialogue queue. */
export interface CrewCall {
  readonly type: 'call';
  readonly speaker: Voice;
  readonly text: string;
  readonly tracks: readonly number[];
  readonly urgent: boolean;
}

export type Noticed = Sighting | CommandEvent | NarrativeEvent;

export type PlayerEvent = (Noticed | CrewCall) & { readonly time: number };
