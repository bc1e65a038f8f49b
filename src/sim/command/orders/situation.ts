import type { Knowledge } from '../../belief/knowledge.js';
import type { Command } from './command.js';
import type { Order, OrderKind } from './order.js';

/** All that the gate, a captain or the console may know. There is no truth in it. */
export interface Situation extends Knowledge {
  /** How well a track is held, from 0 to 1. */
  readonly infoOn: (track: number) => number;
  /** Whether another ship of the task group has a missile on its way to a track. */
  readonly isCovered: (track: number) => boolean;
  readonly command: Readonly<Command>;
  readonly roe: string;
  /** The tracks on which fire has been authorised. */
  readonly released: readonly number[];
  /** Orders that will be carried out before the one being judged. */
  readonly pending: readonly Order[];
}

/** Enough of a situation to tell what the captain has decided, counting the orders that are pending. */
export type Decisions = Pick<Situation, 'book' | 'command' | 'pending'>;

export const pendingOf = <Kind extends OrderKind>({ pending }: Decisions, ...kinds: Kind[]): Order<Kind>[] =>
  pending.length === 0 ? [] : (pending.filter(({ kind }) => kinds.includes(kind as Kind)) as Order<Kind>[]);

/** The selection as it will be once the pending orders are carried out. */
export function selectedTrack(situation: Decisions): number | null {
  const last = pendingOf(situation, 'select', 'deselect').at(-1);
  const selected = last ? ('track' in last ? last.track : null) : situation.command.selected;
  return selected !== null && situation.book.tracks.has(selected) ? selected : null;
}

export const isDeclared = (situation: Decisions, track: number): boolean =>
  situation.command.declared.has(track) ||
  pendingOf(situation, 'declare').some((order) => order.track === track);
