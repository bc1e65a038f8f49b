/** The symbols, routes and edges that the editor can show only once the mission has loaded. */
import { parseTree } from 'jsonc-parser';
import type { Mission } from '../content/model/mission.js';
import { SHIPPED_THEATRES } from '../content/read/shipped-theatres.js';
import { isSameWord } from '../content/suggest.js';
import type { TrackView } from '../picture/types.js';
import { detoursOf } from './detours.js';
import type { Detours } from './legs.js';
import type { Names } from './names.js';
import type { Edge } from './edges.js';
import { edgesOf } from './story-graph.js';
import { wordsAt } from './tree.js';

export interface Outline {
  readonly symbols: ReadonlyMap<string, TrackView['symbol']>;
  readonly detours: ReadonlyMap<string, Detours>;
  readonly edges: readonly Edge[];
}

export const outlineOf = (mission: Mission): Outline => ({
  symbols: new Map([...mission.theatre.domains].map(([id, { symbol }]) => [id, symbol])),
  detours: detoursOf(mission),
  edges: edgesOf(mission),
});

/** For a text that has never loaded: the words of the shipped theatre that it names. */
export function shippedTermsFor(text: string): Names | undefined {
  const root = parseTree(text);
  const named = wordsAt(root, 'meta', 'theatre') ?? wordsAt(root, 'meta', 'theatre', 'extends');
  return SHIPPED_THEATRES.find(({ id }) => named === undefined || isSameWord(id, named))?.open().vocabulary;
}
