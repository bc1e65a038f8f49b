/** The magazines and the aircraft, as the console lists them. */
import { formatNm, formatWait } from '../../../math/format.js';
import type { OwnShipView } from '../../../picture/types.js';

/** A weapon or an aircraft. */
export interface Armament {
  readonly name: string;
  readonly about: string;
  /** Why it cannot be used now: "out", or the time to wait. Empty when it can. */
  readonly wait: string;
  readonly tone: string;
}

/** One count, and everything that draws on it. */
export interface Store {
  /** Null if it never runs out. */
  readonly stock: number | null;
  /** The magazine's name, where several weapons share it. */
  readonly sharedAs: string | null;
  readonly users: readonly Armament[];
}

function readiness(working: boolean, readyIn: number, stock: number | null): Pick<Armament, 'wait' | 'tone'> {
  if (!working) return { wait: 'out', tone: 'hostile' };
  // An empty weapon shows no reload time, which would suggest that it can fire again.
  if (stock === 0) return { wait: '', tone: 'faded' };
  return readyIn > 0 ? { wait: formatWait(readyIn), tone: 'unknown' } : { wait: '', tone: '' };
}

/** Shared magazines come last, since each takes a whole row. */
export function storesOf({ weapons, aircraft }: Pick<OwnShipView, 'weapons' | 'aircraft'>): Store[] {
  const magazines = weapons.flatMap((weapon): Store | [] => {
    const { magazine, stock } = weapon;
    const users = magazine ? weapons.filter((other) => other.magazine?.id === magazine.id) : [weapon];
    if (users[0] !== weapon) return [];
    return {
      stock,
      sharedAs: magazine && users.length > 1 ? magazine.name : null,
      users: users.map(({ name, reach, working, readyIn }) => ({
        name,
        about: `Reaches ${formatNm(reach)}.`,
        ...readiness(working, readyIn, stock),
      })),
    };
  });
  const hangars = aircraft.map(({ name, readyIn, sortiesLeft, lost }) => ({
    stock: sortiesLeft,
    sharedAs: null,
    users: [{ name, about: 'The count is of sorties left.', ...readiness(!lost, readyIn, sortiesLeft) }],
  }));
  return [...magazines, ...hangars].toSorted((a, b) => Number(!!a.sharedAs) - Number(!!b.sharedAs));
}
