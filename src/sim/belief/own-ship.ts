/** What a crew knows of its own ship. */
import type { Channel } from '../../content/model/channels.js';
import type { Design } from '../../content/model/design.js';
import type { Limit } from '../../content/model/envelope.js';
import { partNamesOf } from '../../content/model/vocabulary.js';
import type { Allegiance, LightChannel } from '../../content/schema/common.js';
import type { Deception } from '../../content/schema/contact.js';
import type { Gear, Weapon } from '../../content/schema/gear.js';
import type { Targeting } from '../../content/schema/rules.js';
import type { Motion, Point } from '../../math/geometry.js';

export interface Zone {
  readonly id: string;
  readonly name: string;
  readonly hp: number;
  readonly fullHp: number;
  /** False once its system is lost or switched off. */
  readonly working: boolean;
  /** Destroying this zone destroys the ship. */
  readonly isVital: boolean;
}

export interface Mount {
  readonly id: string;
  readonly name: string;
  readonly weapon: Weapon;
  /** Its arc's middle, in degrees from the bow, and its width. */
  readonly rotationDeg: number;
  readonly arcDeg: number;
  readonly isStarved: boolean;
  readonly working: boolean;
  readonly readyTick: number;
  /** Null if it never runs out. */
  readonly stock: number | null;
}

export interface OwnGear {
  readonly id: string;
  readonly name: string;
  // Copies of what is in `gear`, which is slower to read.
  readonly kind: Gear['kind'];
  readonly serves: string | null;
  readonly switchWord: string | null;
  readonly gear: Gear;
  readonly switchable: boolean;
  readonly on: boolean;
  readonly working: boolean;
  readonly wrecked: boolean;
  readonly halt: 'hot' | 'cold' | 'thermotoggle' | null;
  /** It has stopped because it is above its rated temperature. */
  readonly isOverRated: boolean;
  readonly readyTick: number;
  readonly uses: number;
  readonly temperatureK: number;
  /** The temperature at which the item stops. Null if heat cannot stop it. */
  readonly limitK: number | null;
  readonly performance: number;
  readonly supply: number;
}

export interface OwnPlant {
  readonly cellsK: ArrayLike<number>;
  readonly signature: Readonly<Record<LightChannel, number>>;
  /** How far off a typical imager would track the ship. */
  readonly trackedAtNm: number;
  /** Power made and power asked for, per second. */
  readonly output: number;
  readonly demand: number;
  /** `item` is the id of its gear. */
  readonly shields: readonly {
    readonly item: string;
    readonly charge: number;
    readonly up: boolean;
    readonly isBroken: boolean;
  }[];
  /** Energy in the capacitors. */
  readonly stored: number;
  readonly capacity: number;
}

export interface OwnDisguise {
  readonly allegiance: Allegiance;
  readonly type: string | null;
  readonly background: string | null;
  readonly arcDeg: number;
  /** The id of the disguise gear. `isActive` says whether that gear is running. */
  readonly item: string;
  readonly isActive: boolean;
  readonly limits: readonly Limit[];
  readonly mostThrottle: number;
  /** Each item that is lied about by name, and the name of the gear that it passes for. */
  readonly itemLies: readonly { readonly item: string; readonly as: string }[];
}

export interface SensorReach {
  readonly name: string;
  readonly domains: readonly string[];
  readonly channel: Channel;
  /** On the target that it is rated for, and with no horizon. */
  readonly reachNm: number;
  readonly jammable: boolean;
  /** Its centre is measured from the bow. */
  readonly blindArc: { readonly offsetDeg: number; readonly widthDeg: number } | null;
}

export interface OwnShip extends Motion {
  readonly name: string;
  readonly altitudeFt: number;
  readonly orderedAltitudeFt: number;
  /** Land ahead is holding her below the speed that was ordered. */
  readonly isShoaling: boolean;
  readonly orderedHeading: Point;
  readonly orderedSpeedKt: number;
  readonly waypoints: readonly Point[];
  readonly topSpeedKt: number;
  /** The top speed of the undamaged ship. */
  readonly ratedSpeedKt: number;
  readonly accelerationKtPerS: number;
  readonly throttle: number;
  /** What `throttle` would be if no disguise held it down. */
  readonly orderedThrottle: number;
  readonly design: Design;
  readonly partNames: ReturnType<typeof partNamesOf>;
  readonly disguise: OwnDisguise | null;
  /** What `disguise` would be if that deception were ordered. */
  readonly disguiseFrom: (deception: Deception) => OwnDisguise | null;
  /** Whether there are chunks of that kind to hide among. */
  readonly chunksNear: (kind: string) => boolean;
  readonly jamToward: Point | null;
  /** The share of its gain that jamming leaves to her radar. */
  readonly jammed: number;
  readonly targeting: Targeting;
  readonly integrity: number;
  readonly zones: readonly Zone[];
  readonly repairing: string | null;
  readonly systemsDown: readonly string[];
  readonly mounts: readonly Mount[];
  readonly gear: readonly OwnGear[];
  readonly plant: OwnPlant | null;
  /** What her weapons can draw from the capacitors. Infinite without a plant. */
  readonly storedEnergy: number;
  readonly sensors: readonly SensorReach[];
  /** What she is sending out now, and how far off each is heard where no horizon or land is in the way. */
  readonly emissions: readonly {
    readonly item: string;
    readonly medium: 'radio' | 'sound';
    readonly carriesNm: number;
  }[];
}
