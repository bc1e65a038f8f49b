/** Truth: the things that are really there. Ships, aircraft and missiles are all entities. */
import { canEmit } from '../../content/model/channels.js';
import type { Design } from '../../content/model/design.js';
import type { Envelope } from '../../content/model/envelope.js';
import type { Theatre } from '../../content/model/theatre.js';
import type { Allegiance, LightChannel } from '../../content/schema/common.js';
import type { Gear, GearOf } from '../../content/schema/gear.js';
import { lengthOf, type Fix, type Motion, type Point } from '../../math/geometry.js';
import { readyForFractions, type Writable } from '../../math/plain-data.js';
import { fitOut, itemsOf, itemsOfAny, type Fitted, type Item } from './items.js';
import { createPlant, type Plant } from './plant/plant.js';

export interface Identity {
  readonly allegiance: Allegiance;
  readonly type: string | null;
  readonly name: string;
}

/** What a disguise says that its ship is, and the limits within which that is believed. */
export interface Claim extends Identity {
  /** The ship that it passes for, if its type names one of the theatre's. */
  readonly design: Design | null;
  /** The kind of chunk that it passes for. */
  readonly background: string | null;
  readonly squawks: boolean;
  /** The types that her AIS and her lights give, where they differ from `type`. */
  readonly aisType: string | null;
  readonly lightsType: string | null;
  /** What each of her items passes for when it is used. */
  readonly items: ReadonlyMap<Item, Gear>;
  /** The items for which the disguise names other gear outright. */
  readonly liedAbout: readonly Item[];
  /** The gear that makes the claim. */
  readonly source: Item<GearOf<'disguise'>>;
  readonly envelope: Envelope;
  /** The most throttle that stays within the envelope. */
  readonly mostThrottle: number;
  readonly arcDeg: number;
  masking: number;
  /** Whether the disguise shows the claimed design's light. `facade` simulates it: see `facade.ts`. */
  readonly shapesLight: boolean;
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
  /** No observer has sampled this light yet. It does not fade until they have. */
  isNew: boolean;
}

/** Orders to the helm. A ship that has none is steered by its behaviour or its seeker. */
export interface Helm {
  heading: Point;
  speedKt: number;
  waypoints: Point[];
  topSpeedKt: number;
  readonly ratedSpeedKt: number;
  accelerationKtPerTick: number;
  /** The ship has no drive, only thrusters, so every change of velocity takes thrust. */
  readonly coasts: boolean;
  /** The most of its thrust that it may use: `orderedThrottle`, or less while a disguise holds it down. */
  throttle: number;
  orderedThrottle: number;
  /** The throttle on each tick since its plant last stepped, added up. */
  throttleTicks: number;
}

/** What keeps a ship off the shore. `shore.ts` writes it, and `makeSpeed` makes her look again. */
interface Pilot {
  /** She started inside the charted coast, and has not yet reached water. It is taken to be so until she first moves. */
  isInPort: boolean;
  /** She cannot come near land before this tick. */
  checkTick: number;
  /** The most speed from which she can stop short of the land ahead. */
  mostKt: number;
  /** For a ship with no helm that has been stopped, the speed to go back to. */
  wantedKt: number | null;
}

/** Something that is heard rather than seen: a ping, a paint, a lock, jamming, or a search radar. */
export interface Emission {
  readonly item: Item;
  /** What the item passed for when it emitted. */
  readonly claimed: Gear;
  readonly channel: 'radio' | 'sound';
  /** How far off it is heard, with ordinary hearing and nothing in the way. */
  readonly carriesNm: number;
}

/** All that an entity gives off. Light is added only by `shine`, and pulses only by `emit`. */
interface Signature {
  readonly lights: Light[];
  /** True until the plant's first step, so that the lack of light is not judged as cold. */
  isUnlit: boolean;
  /** When its heat and light were last stepped. */
  steppedTick: number;
  /** The steady light of something that has no plant. */
  readonly plume: number;
  /** The emissions made since observers last sampled. */
  readonly pulses: Emission[];
  /** The gear that can emit for longer than a pulse. */
  readonly emitters: readonly Item<GearOf<'sensor' | 'emitter' | 'radio' | 'instrument'>>[];
  readonly jammers: readonly Item<GearOf<'jammer'>>[];
  /** Where its jammers point. Null leaves each facing as it is mounted. */
  jamToward: Point | null;
}

interface Damage {
  hullHp: number;
  /** By cell. */
  readonly armourLost: Map<number, number>;
  readonly systemsDown: string[];
  /** The centre of the arc, from the bow, in which damaged sensors see nothing. */
  blindOffsetDeg: number | null;
}

interface Comms {
  /** Null means that she answers unless she appears hostile. */
  answersHail: boolean | null;
  /** She will go where an ally asks. */
  takesStation: boolean;
}

export interface Entity extends Writable<Motion>, Fitted {
  /** Unique and stable. It seeds this entity's dice, so it is made of nothing that an author might rename. */
  readonly key: string;
  /** What the mission calls it. Null for what the mission does not list, such as a missile. */
  readonly id: string | null;
  /** Its place in the tables that observers keep. Another may have it once this one is gone. */
  slot: number;
  /** The world's revision when she last changed, other than by steady motion. */
  revision: number;
  status: 'asleep' | 'present' | 'gone';
  /** It is gone because it left the mission, and was not destroyed. */
  hasLeft: boolean;
  readonly truth: Identity;
  readonly faction: string | null;
  readonly design: Design;
  /** Below zero, it is a depth. */
  altitudeFt: number;

  helm: Helm | null;
  readonly pilot: Pilot;
  readonly stock: Map<string, number>;
  readonly plant: Plant | null;
  readonly damage: Damage;
  readonly signature: Signature;
  readonly comms: Comms;
  /** The disguise that was ordered. `claim` is the same, but null while its gear is off or overheated. */
  disguise: Claim | null;
  claim: Claim | null;

  /** It is a weapon on its way to a target. */
  munition: boolean;
  readonly launchedBy: Entity | null;
  /** For a decoy, the domains of the weapons that it can draw off. Null means all. */
  readonly lures: readonly string[] | null;
  /** For an aircraft, the ship that flies her. */
  readonly carrier: Entity | null;
  /** For a chunk of a belt, its kind. */
  readonly background: string | null;
}

/** `distanceNm` meets so many kinds of point that V8 reads them all slowly. This meets only one. */
export const rangeBetweenNm = (one: Entity, other: Entity): number =>
  lengthOf(other.x - one.x, other.y - one.y);

export const fixOf = ({ x, y, headingX, headingY, speedKt }: Motion, tick: number): Fix => ({
  x,
  y,
  headingX,
  headingY,
  speedKt,
  tick,
});

/** Overwrites a fix, for one that is taken too often to make anew each time. */
export function copyFix(fix: Writable<Fix>, entity: Entity, tick: number): void {
  fix.x = entity.x;
  fix.y = entity.y;
  fix.headingX = entity.headingX;
  fix.headingY = entity.headingY;
  fix.speedKt = entity.speedKt;
  fix.tick = tick;
}

interface Extras {
  readonly id?: string;
  readonly altitudeFt?: number | undefined;
  readonly faction?: string | undefined;
  readonly launchedBy?: Entity;
  readonly lures?: readonly string[] | undefined;
  readonly carrier?: Entity;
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
  const fitted = fitOut(design.fit);
  const entity: Entity = {
    // What every tick reads comes first, so that a crowd's entities take fewer cache lines.
    status: 'asleep',
    munition: false,
    hasLeft: false,
    helm: null,
    x: start.x,
    y: start.y,
    headingX: start.headingX,
    headingY: start.headingY,
    speedKt: start.speedKt,
    altitudeFt: extras.altitudeFt ?? 0,
    design,
    key,
    id: extras.id ?? null,
    slot: -1,
    revision: 0,
    faction: extras.faction ?? null,
    truth,
    pilot: { isInPort: true, checkTick: 0, mostKt: Infinity, wantedKt: null },
    items: fitted.items,
    itemsByKind: fitted.itemsByKind,
    stock: new Map(),
    plant: design.thermal && createPlant(design.thermal, fitted, theatre.rules.heat.restK),
    damage: {
      hullHp: design.durability,
      armourLost: new Map(),
      systemsDown: [],
      blindOffsetDeg: null,
    },
    signature: {
      lights: [],
      isUnlit: design.thermal !== null,
      steppedTick: 0,
      plume: extras.plume ?? 0,
      pulses: [],
      emitters: itemsOfAny(fitted, 'sensor', 'emitter', 'radio', 'instrument').filter(({ fitting }) =>
        canEmit(fitting.gear),
      ),
      jammers: itemsOf(fitted, 'jammer'),
      jamToward: null,
    },
    comms: { answersHail: null, takesStation: false },
    disguise: null,
    claim: null,
    launchedBy: extras.launchedBy ?? null,
    lures: extras.lures ?? null,
    carrier: extras.carrier ?? null,
    background: extras.background ?? null,
  };
  readyForFractions(entity.damage, ['hullHp']);
  readyForFractions(entity.signature, ['plume']);
  return readyForFractions(entity, ['x', 'y', 'headingX', 'headingY', 'speedKt']);
}
