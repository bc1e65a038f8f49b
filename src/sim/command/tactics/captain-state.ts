/** What a captain remembers between calls to `think`. None of it is truth. */
import type { Doctrine, Temperament } from '../../../content/schema/doctrine.js';
import type { Rules } from '../../../content/schema/rules.js';
import type { Fix, Point } from '../../../math/geometry.js';
import type { Finding, Hindrance } from '../../belief/book.js';
import { NO_TASKING } from '../orders/command.js';
import type { Place, Tasking } from '../orders/order.js';

/** As much of a captain as the tactics that it shares with automatic players need. */
export interface Tactician {
  readonly temperament: Pick<Temperament, SharedFigure>;
  pingTick: number;
  /** The inbound tracks that it has launched a decoy against. */
  decoyed: readonly number[];
}
type SharedFigure = keyof Temperament & keyof (Rules['fire'] & Rules['tactics']['players']);

/** For an automatic player. Requests cannot carry `leastOdds` or `standOff`, so the theatre's apply. */
export const createTactician = ({ fire, tactics }: Rules): Tactician => ({
  temperament: { ...fire, ...tactics.players },
  pingTick: 0,
  decoyed: [],
});

/** The captain's hand on one sort of emitter. */
export interface Emitters {
  /** Null while it leaves them alone. */
  wanted: boolean | null;
  /** The ids of those that were on when it took them in hand. */
  usual: readonly string[];
}

/** What a consort has to tell her flagship. */
export type Reply = { readonly why: Hindrance } | { readonly finding: Finding; readonly track: number };

export interface Captain extends Tactician {
  readonly doctrine: Doctrine;
  readonly temperament: Temperament;
  /** Its speed when it has no enemy. */
  cruiseKt: number;
  /** Ships of one faction take opposite sides by turns: 1 is starboard and -1 port. */
  readonly side: number;
  target: number | null;
  /** In a crowd: when it must next weigh its target against the other enemies. */
  weighTick: number;
  /** The captain has left its ambush or pose, and never returns to it. */
  isSprung: boolean;
  /** When it began to doubt each track. */
  readonly doubted: Map<number, number>;
  /** Where the player has sent it. */
  place: Place | null;
  /** The id of the ship that gave her that place, which is measured from it. */
  flagshipId: string | null;
  /** If it escorts a group, the member that it is guarding. */
  wardId: string | null;
  /** The rest of what the player has told it. The track in it is its own. */
  tasking: Tasking;
  /** The ship that it keeps station on, by datalink or by its own track. */
  anchor: Fix | null;
  /** While she is away on an errand: since when, since when she has been close, and the course to go back to. */
  away: { readonly sinceTick: number; closeTick: number | null; readonly heading: Point } | null;
  reply: Reply | null;
  readonly emitters: Readonly<Record<'radar' | 'sonar', Emitters>>;
  /** When its present peek ends, and when it may begin the next. */
  peekEndTick: number;
  nextPeekTick: number;
  /** Until then it is running from its last salvo. */
  evadeTick: number;
  /** When it may next look for land to hide behind, and next report an enemy. */
  coverTick: number;
  reportTick: number;
  readonly home: Point;
  /** How far a strike has got. Once it is `over`, the ship leaves the mission. */
  leg: 'ready' | 'outbound' | 'homebound' | 'over';
  /** It need not think before that tick, while its book stays at that revision. */
  restTick: number;
  restRevision: number;
}

export const createCaptain = (
  doctrine: Doctrine,
  temperament: Temperament,
  cruiseKt: number,
  side: number,
  { x, y }: Point,
): Captain => ({
  doctrine,
  temperament,
  cruiseKt,
  side,
  target: null,
  weighTick: 0,
  pingTick: 0,
  isSprung: false,
  doubted: new Map(),
  decoyed: [],
  place: null,
  flagshipId: null,
  wardId: null,
  tasking: NO_TASKING,
  anchor: null,
  away: null,
  reply: null,
  emitters: { radar: { wanted: null, usual: [] }, sonar: { wanted: null, usual: [] } },
  peekEndTick: 0,
  nextPeekTick: 0,
  evadeTick: 0,
  coverTick: 0,
  reportTick: 0,
  home: doctrine.home ?? { x, y },
  leg: 'ready',
  restTick: 0,
  restRevision: 0,
});
