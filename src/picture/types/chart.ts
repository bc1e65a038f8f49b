import type { Domain } from '../../content/model/design.js';
import type { Area } from '../../content/schema/area.js';
import type { Gear } from '../../content/schema/gear.js';
import type { Sun } from '../../content/schema/mission.js';
import type { Point } from '../../math/geometry.js';

/** What is known before the mission starts, and never changes. */
export interface Chart {
  readonly id: string;
  readonly title: string;
  readonly subtitle: string | null;
  /** Markdown. */
  readonly briefing: string;
  /** The author’s rating of the mission, from 1 to 5. */
  readonly difficulty: number;
  readonly durationLimit: number | null;
  readonly areas: readonly Pick<Area, 'kind' | 'label' | 'shape'>[];
  /** The symbols that this theatre's contacts can have. */
  readonly symbols: readonly Domain['symbol'][];
  readonly suns: readonly Sun[];
  /** The temperature at which the ship starts. */
  readonly restK: number;
  /** The ship's cells, each with the id of its damage zone. */
  readonly hull: readonly (Point & { readonly zone: string })[];
  /** The ways to learn what a track is. The order for a rung is `order:` and its id. */
  readonly ladder: readonly {
    readonly id: string;
    readonly name: string;
    readonly key: string | null;
    readonly automatic: boolean;
    readonly seconds: number;
    readonly authority: number;
    readonly confidence: number;
    readonly reach: number | null;
    /** The rung always finds the truth: no disguise fools it. */
    readonly settles: boolean;
    /** The contact is warned, and may react. */
    readonly provokes: boolean;
    readonly does: string;
    readonly risk: string | null;
  }[];
  /** The gear that an item can be made to pass for, where the ship can wear a mask. */
  readonly claimable: readonly { readonly id: string; readonly name: string; readonly kind: Gear['kind'] }[];
  /** The `confidence` from which an allegiance counts as probable. */
  readonly probableFrom: number;
  /** The `confidence` from which it counts as confirmed. */
  readonly confirmedFrom: number;
}
