import type { Land } from '../../math/land/land.js';
import type { Carry } from '../schema/carry.js';
import type { MissionFile } from '../schema/mission.js';
import type { Design } from './design.js';
import type { Theatre } from './theatre.js';

/** A loaded mission. It is frozen, and any number of games may share it. */
export interface Mission extends Readonly<Omit<MissionFile, 'meta' | 'templates'>> {
  readonly meta: Readonly<Omit<MissionFile['meta'], 'theatre'>>;
  readonly theatre: Theatre;
  readonly ownDesign: Design;
  readonly land: Land;
  /** What an earlier game handed on to it, if `withCarry` made it. */
  readonly carry?: Carry;
  /** The text that it was loaded from. */
  readonly source: string;
  /** The texts of the files beside it that it needs, by name. */
  readonly sourceFiles: ReadonlyMap<string, string>;
}
