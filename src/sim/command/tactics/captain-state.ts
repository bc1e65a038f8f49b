/** What a captain remembers between calls to `think`. None of it is truth. */
import type { Doctrine, Temperament } from '../../../content/schema/doctrine.js';
import type { Rules } from '../../../content/schema/rules.js';
import type { Fix } from '../../../math/geometry.js';
import { NO_TASKING, type Tasking } from '../orders/command.js';
import type { Place } from '../orders/order.js';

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

export interface Captain extends Tactician {
  readonly doctrine: Doctrine;
  readonly temperament: Temperament;
  /** Its speed when it has no enemy. */
  cruiseKt: number;
  /** Ships of one faction take opposite sides by turns: 1 is starboard and -1 port. */
  readonly side: number;
  target: number | null;
  /** The captain has left its ambush or pose, and never returns to it. */
  isSprung: boolean;
  /** When it began to doubt each track. */
  readonly doubted: Map<number, number>;
  /** Where the player has sent it. */
  place: Place | null;
  /** The rest of what the player has told it. The track in it is its own. */
  tasking: Tasking;
  /** The ship that it keeps station on, by datalink or by its own track. */
  anchor: Fix | null;
}

export const createCaptain = (
  doctrine: Doctrine,
  temperament: Temperament,
  cruiseKt: number,
  side: number,
): Captain => ({
  doctrine,
  temperament,
  cruiseKt,
  side,
  target: null,
  pingTick: 0,
  isSprung: false,
  doubted: new Map(),
  decoyed: [],
  place: null,
  tasking: NO_TASKING,
  anchor: null,
});
