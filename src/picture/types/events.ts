/** What the player is told of, as it happens. */
import type { Sighting } from '../../belief/book.js';
import type { CommandEvent } from '../../orders/command.js';
import type { StoryEvent, Voice } from '../../story/face.js';

/** A stock phrase from the crew. It does not wait in the dialogue queue. */
export interface CrewCall {
  readonly type: 'call';
  readonly speaker: Voice;
  readonly text: string;
  readonly tracks: readonly number[];
  readonly urgent: boolean;
}

export type Noticed = Sighting | CommandEvent | StoryEvent;

export type PlayerEvent = (Noticed | CrewCall) & { readonly time: number };
