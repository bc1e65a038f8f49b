/** Truth: the things that are really there. Ships, aircraft and missiles are all entities. */
import type { Allegiance } from '../content/schema/common.js';
import type { Deception } from '../content/schema/contact.js';
import type { Gear, GearOf } from '../content/schema/gear.js';
import type { Design, Fitting } from '../content/theatre.js';
import type { Fix, Motion, Point } from '../math/geometry.js';
import type { Writable } from '../math/plain-data.js';

export interface Identity {
  readonly allegiance: Allegiance;
  readonly type: string | null;
  readonly name: string;
}

/** What an entity's emissions say it is, and the limits within which that story holds. */
export interface Claim extends Identity {
  readonly squawks: boolean;
  readonly arcDeg: number;
  readonly masking: number;
}

export interface Item<Fitted extends Gear = Gear> {
  readonly fitting: Fitting<Fitted>;
  /** Null if it cannot be damaged. */
  hp: number | null;
  /** When a weapon has reloaded or an aircraft is back; for a sensor, when its ping ends. */
  readyTick: number;
  uses: number;
}

/** Orders to the helm. A ship that has none is steered by its stage direction or its seeker. */
export interface Helm {
  heading: Point;
  speedKt: number;
  waypoints: Point[];
  topSpeedKt: number;
  readonly ratedSpeedKt: number;
  readonly accelerationKtPerTick: number;
}

export interface Entity {
  /** Unique and stable. It seeds this entity's dice. */
  readonly key: string;
  readonly design: Design;
  readonly truth: Identity;
  status: 'asleep' | 'present' | 'gone';
  x: number;
  y: number;
  headingX: number;
  headingY: number;
  speedKt: number;
  /** Its motion as of the last sensing. Every track that holds it shares this, which leads back to nothing. */
  readonly fix: Writable<Fix>;
  readonly altitudeFt: number;
  helm: Helm | null;

  hullHp: number;
  readonly items: readonly Item[];
  readonly systemsDown: string[];
  readonly stock: Map<string, number>;
  /** The centre of the arc, from the bow, in which damaged sensors see nothing. */
  blindOffsetDeg: number | null;
  repairing: string | null;

  /** The story that its disguise tells. Change it through `setDeception`, which rewrites the claim. */
  deception: Deception | null;
  claim: Claim | null;
  /** Null leaves it to the usual rule. */
  answersHail: boolean | null;

  /** It is a weapon on its way to a target. */
  munition: boolean;
  readonly launchedBy: Entity | null;
}

export const fixOf = ({ x, y, headingX, headingY, speedKt }: Motion, tick: number): Fix => ({
  x,
  y,
  headingX,
  headingY,
  speedKt,
  tick,
});

export function updateFix(entity: Entity, tick: number): void {
  const { fix } = entity;
  fix.x = entity.x;
  fix.y = entity.y;
  fix.headingX = entity.headingX;
  fix.headingY = entity.headingY;
  fix.speedKt = entity.speedKt;
  fix.tick = tick;
}

export function createEntity(
  key: string,
  design: Design,
  truth: Identity,
  start: Motion,
  extras: { altitudeFt?: number | undefined; launchedBy?: Entity } = {},
): Entity {
  return {
    key,
    design,
    truth,
    status: 'asleep',
    x: start.x,
    y: start.y,
    headingX: start.headingX,
    headingY: start.headingY,
    speedKt: start.speedKt,
    fix: fixOf(start, 0),
    altitudeFt: extras.altitudeFt ?? 0,
    helm: null,
    hullHp: design.durability,
    items: design.fit.map((fitting) => ({
      fitting,
      hp: fitting.gear.durability ?? null,
      readyTick: 0,
      uses: 0,
    })),
    systemsDown: [],
    stock: new Map(),
    blindOffsetDeg: null,
    repairing: null,
    deception: null,
    claim: null,
    answersHail: null,
    munition: false,
    launchedBy: extras.launchedBy ?? null,
  };
}

export const itemsOf = <Kind extends Gear['kind']>(entity: Entity, ...kinds: Kind[]): Item<GearOf<Kind>>[] =>
  entity.items.filter((item): item is Item<GearOf<Kind>> => kinds.includes(item.fitting.gear.kind as Kind));

export function isWorking(entity: Entity, { fitting, hp }: Item): boolean {
  const { needsAny } = fitting.gear;
  return (
    hp !== 0 && (needsAny.length === 0 || needsAny.some((system) => !entity.systemsDown.includes(system)))
  );
}

export const workingGear = <Kind extends Gear['kind']>(
  entity: Entity,
  kind: Kind,
): GearOf<Kind> | undefined => itemsOf(entity, kind).find((item) => isWorking(entity, item))?.fitting.gear;
