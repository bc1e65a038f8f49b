/** Truth: the things that are really there. Ships, aircraft and missiles are all entities. */
import type { Design } from '../../content/design.js';
import type { Envelope } from '../../content/envelope.js';
import type { Allegiance, LightChannel } from '../../content/schema/common.js';
import type { Gear, GearOf } from '../../content/schema/gear.js';
import type { Theatre } from '../../content/theatre.js';
import { LIVE, type Fix, type Motion, type Point } from '../../math/geometry.js';
import type { Writable } from '../../math/plain-data.js';
import { createItem, itemsOf, type Item } from './items.js';
import { createPlant, type Plant } from './plant/plant.js';
export interface Identity {
  readonly allegiance: Allegiance;
  readonly type: string | null;
  readonly name: string;
}

/** What an entity's emissions say it is, and the limits within which that story holds. */
export interface Claim extends Identity {
  /** The ship that it passes for, if its type names one of the theatre's. */
  readonly design: Design | null;
  readonly squawks: boolean;
  /** The kind of chunk that it passes for. */
  readonly background: string | null;
  /** What each item's acts pass for. */
  readonly items: ReadonlyMap<Item, Gear>;
  readonly source: Item<GearOf<'disguise'>>;
  /** Null for a story that holds whatever the ship does, short of firing. */
  readonly envelope: Envelope | null;
  /** The most throttle that stays within the envelope. */
  readonly mostThrottle: number;
  readonly arcDeg: number;
  masking: number;
  /** The honest ship whose light it shows. Null until its first step, and for a rock. See `facade.ts`. */
  facade: Entity | null;
}

export interface Light {
  readonly channel: LightChannel;
  /** Null for the hull. */
  readonly item: Item | null;
  /** What the item passed for when this was written. */
  claimed: Gear | null;
  /** As of `tick`. */
  strength: number;
  tick: number;
  /** A new act, which no observer has yet sampled. It does not fade until they have. */
  isNew: boolean;
}

/** Orders to the helm. A ship that has none is steered by its stage direction or its seeker. */
export interface Helm {
  heading: Point;
  speedKt: number;
  waypoints: Point[];
  topSpeedKt: number;
  readonly ratedSpeedKt: number;
  accelerationKtPerTick: number;
  /** It has nothing to push against, so that every change of velocity takes thrust. */
  readonly coasts: boolean;
  /** The most of its thrust that it may use: `orderedThrottle`, or less while a disguise holds it down. */
  throttle: number;
  orderedThrottle: number;
  /** The throttle on each tick since its plant last stepped, added up. */
  throttleTicks: number;
}

export interface Entity {
  /** Unique and stable. It seeds this entity's dice. */
  readonly key: string;
  /** Its place in the tables that observers keep. Another may have it once this one is gone. */
  slot: number;
  readonly faction: string | null;
  readonly design: Design;
  readonly truth: Identity;
  status: 'asleep' | 'present' | 'gone';
  x: number;
  y: number;
  headingX: number;
  headingY: number;
  speedKt: number;
  /** Its motion as of its last move. Every track that holds it shares this, which leads back to nothing. */
  readonly fix: Writable<Fix>;
  readonly altitudeFt: number;
  helm: Helm | null;

  hullHp: number;
  /** By cell. */
  readonly armourLost: Map<number, number>;
  readonly items: readonly Item[];
  readonly jammers: readonly Item<GearOf<'jammer'>>[];
  /** Where its jammers point. Null leaves each facing as it is mounted. */
  jamToward: Point | null;
  readonly plant: Plant | null;
  /** Only `light.ts` writes these. */
  readonly lights: Light[];
  /** Its plant has yet to take a step in the world, so its lack of light means nothing. */
  isUnlit: boolean;
  /** The steady light of something that has no plant. */
  readonly plume: number;
  readonly systemsDown: string[];
  readonly stock: Map<string, number>;
  /** The centre of the arc, from the bow, in which damaged sensors see nothing. */
  blindOffsetDeg: number | null;
  repairing: string | null;

  /** What it means to claim, and that same thing while its disguise is telling it. Only `claims.ts` writes these. */
  disguise: Claim | null;
  claim: Claim | null;
  /** Null leaves it to the usual rule. */
  answersHail: boolean | null;

  /** It is a weapon on its way to a target. */
  munition: boolean;
  readonly launchedBy: Entity | null;
  /** For a chunk of a belt, its kind. */
  readonly background: string | null;
  /** It has a captain, who will go where an ally asks. */
  isCaptained: boolean;
}

export const fixOf = ({ x, y, headingX, headingY, speedKt }: Motion, tick: number): Fix => ({
  x,
  y,
  headingX,
  headingY,
  speedKt,
  tick,
});

interface Extras {
  readonly altitudeFt?: number | undefined;
  readonly faction?: string | undefined;
  readonly launchedBy?: Entity;
  readonly plume?: number;
  readonly background?: string;
}

export function createEntity(
  theatre: Theatre,
  key: string,
  design: Design,
  truth: Identity,
  start: Motion,
  extras: Extras = {},
): Entity {
  const items = design.fit.map(createItem);
  return {
    key,
    slot: -1,
    faction: extras.faction ?? null,
    design,
    truth,
    status: 'asleep',
    x: start.x,
    y: start.y,
    headingX: start.headingX,
    headingY: start.headingY,
    speedKt: start.speedKt,
    fix: fixOf(start, LIVE),
    altitudeFt: extras.altitudeFt ?? 0,
    helm: null,
    hullHp: design.durability,
    armourLost: new Map(),
    items,
    jammers: itemsOf({ items, systemsDown: [] }, 'jammer'),
    jamToward: null,
    plant: design.thermal && createPlant(design.thermal, items, theatre.rules.heat.restK),
    lights: [],
    isUnlit: design.thermal !== null,
    plume: extras.plume ?? 0,
    systemsDown: [],
    stock: new Map(),
    blindOffsetDeg: null,
    repairing: null,
    disguise: null,
    claim: null,
    answersHail: null,
    munition: false,
    launchedBy: extras.launchedBy ?? null,
    background: extras.background ?? null,
    isCaptained: false,
  };
}
