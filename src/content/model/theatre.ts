/** A loaded theatre: its file, with every name resolved to the thing it names. */

import type { ReturnSize } from '../schema/common.js';
import type { Gear, GearOf } from '../schema/gear.js';
import type { Vocabulary } from '../schema/hints.js';
import type { Rung } from '../schema/rung.js';
import type { TheatreFile } from '../schema/theatre.js';
import type { Design, Domain } from './design.js';
import type { Hull } from './hull.js';

/** The damage zone that is the hull itself. */
export const HULL_ZONE = 'hull';

export interface Theatre extends Readonly<
  Pick<
    TheatreFile,
    | 'id'
    | 'name'
    | 'rules'
    | 'roe'
    | 'ladder'
    | 'coverWords'
    | 'magazines'
    | 'makers'
    | 'backgrounds'
    | 'gear'
    | 'loadout'
    | 'yard'
    | 'temperaments'
    | 'crew'
    | 'shipLost'
  >
> {
  readonly domains: ReadonlyMap<string, Domain>;
  readonly hulls: ReadonlyMap<string, Hull>;
  readonly designs: ReadonlyMap<string, Design>;
  /** Heat, power, light and passive sensing are updated once in this many ticks. */
  readonly stepTicks: number;
  /** The rungs that need no order, by probe. */
  readonly automatic: Readonly<Partial<Record<Rung['probe'], Rung>>>;
  /** By each rung's id, in the ladder's order. `gear` is the first in the theatre that serves it, if any does. */
  readonly rungs: ReadonlyMap<
    string,
    { readonly rung: Rung; readonly index: number; readonly gear: Gear | null }
  >;
  /** The first rung of each probe that has to be ordered. */
  readonly ordered: ReadonlyMap<Rung['probe'], Rung>;
  /** The size of each design, by the end of a type's name that stands for it, such as " tanker". */
  readonly usualSizes: ReadonlyMap<string, ReturnSize | null>;
  /** In lower case. */
  readonly civilianTypes: readonly string[];
  /** In lower case. */
  readonly laneTypes: readonly string[];
  /** By type, in lower case. */
  readonly topSpeedsKt: ReadonlyMap<string, number>;
  readonly ownship: { readonly design: Design; readonly name: string; readonly speedKt: number };
  readonly contactHulls: Readonly<Record<ReturnSize, Hull>>;
  readonly disguise: GearOf<'disguise'>;
  readonly contactTargeting: Gear | null;
  readonly vocabulary: Vocabulary;
  /** Its text, merged with whatever it extends. Null if a mission wrote all of it inline. */
  readonly source: string | null;
}

/** Looks up a name that the loader has already checked. */
export function named<Value>(table: ReadonlyMap<string, Value>, name: string): Value {
  const value = table.get(name);
  if (value === undefined) throw new RangeError(`The loader let the unknown name "${name}" through.`);
  return value;
}
