import { limitsOf } from '../../../content/model/envelope.js';
import { partNamesOf } from '../../../content/model/vocabulary.js';
import type { Deception } from '../../../content/schema/contact.js';
import { TICKS_PER_SECOND } from '../../../math/units.js';
import type { Mount, OwnDisguise, OwnShip, Zone } from '../../belief/own-ship.js';
import { chunkLightNear } from '../../world/chunks.js';
import type { Claim, Entity, Helm } from '../../world/entity.js';
import { isWorking, itemsOf } from '../../world/items.js';
import { storedEnergy } from '../../world/plant/power.js';
import { composeClaim } from '../../world/signature/disguise.js';
import { steadyEmissionsOf } from '../../world/signature/emissions.js';
import { jammingOn } from '../../world/signature/jamming.js';
import { targetingOf } from '../../world/targeting.js';
import type { World } from '../../world/world.js';
import { integrityOf, zonesOf } from '../../world/zones.js';
import { readingsOf } from '../deception/readings.js';
import { sensorsOf } from '../detect/sensors.js';
import { viewGear, viewPlant } from './plant.js';

const viewZones = (ship: Entity): Zone[] =>
  zonesOf(ship).map(({ id, name, hp, fullHp, system, isVital }) => ({
    id,
    name,
    hp,
    fullHp,
    isVital,
    working: hp > 0 && !ship.damage.systemsDown.includes(system ?? ''),
  }));

const viewMounts = (ship: Entity): Mount[] =>
  itemsOf(ship, 'weapon').map((item) => {
    const { id, name, gear, rotationDeg, arcDeg } = item.fitting;
    return {
      id,
      name,
      weapon: gear,
      rotationDeg,
      arcDeg,
      isStarved: item.supply < 1,
      working: isWorking(ship, item),
      readyTick: item.readyTick,
      stock: gear.magazine === undefined ? null : (ship.stock.get(gear.magazine) ?? 0),
    };
  });

/** A ship knows what she is claiming, what it costs, and what will break it. */
function viewDisguise(ship: Entity, disguise: Claim | null, world: World): OwnDisguise | null {
  if (!disguise) return null;
  const { allegiance, type, background, envelope, arcDeg, source } = disguise;
  return {
    allegiance,
    type,
    background,
    arcDeg,
    item: source.fitting.id,
    isActive: disguise === ship.disguise ? ship.claim !== null : !source.isOverRated,
    limits: limitsOf(envelope, readingsOf(world, ship, false, background)),
    mostThrottle: disguise.mostThrottle,
    itemLies: disguise.liedAbout.map((item) => ({
      item: item.fitting.name,
      as: (disguise.items.get(item) ?? item.fitting.gear).name,
    })),
  };
}

/**
 * Built field by field, so that nothing added to an entity later leaks through it; the truth is in private fields.
 * Most readers want one or two of the costly parts, so each is worked out when it is first read. Use a view on the
 * tick that it was made, and do not keep it.
 */
export class OwnShipView implements OwnShip {
  readonly name;
  readonly x;
  readonly y;
  readonly headingX;
  readonly headingY;
  readonly speedKt;
  readonly altitudeFt;
  readonly isShoaling;
  readonly orderedHeading;
  readonly orderedSpeedKt;
  readonly waypoints;
  readonly topSpeedKt;
  readonly ratedSpeedKt;
  readonly accelerationKtPerS;
  readonly throttle;
  readonly orderedThrottle;
  readonly design;
  readonly jamToward;
  readonly repairing;
  readonly systemsDown;

  readonly #ship: Entity;
  readonly #world: World;
  #disguise?: OwnShip['disguise'];
  #partNames?: OwnShip['partNames'];
  #targeting?: OwnShip['targeting'];
  #zones?: OwnShip['zones'];
  #mounts?: OwnShip['mounts'];
  #gear?: OwnShip['gear'];
  #plant?: OwnShip['plant'];

  constructor(ship: Entity, helm: Helm, world: World) {
    this.#ship = ship;
    this.#world = world;
    this.name = ship.truth.name;
    this.x = ship.x;
    this.y = ship.y;
    this.headingX = ship.headingX;
    this.headingY = ship.headingY;
    this.speedKt = ship.speedKt;
    this.altitudeFt = ship.altitudeFt;
    this.isShoaling = ship.pilot.mostKt < Math.min(helm.speedKt, helm.topSpeedKt);
    this.orderedHeading = helm.heading;
    this.orderedSpeedKt = helm.speedKt;
    this.waypoints = helm.waypoints;
    this.topSpeedKt = helm.topSpeedKt;
    this.ratedSpeedKt = helm.ratedSpeedKt;
    this.accelerationKtPerS = helm.accelerationKtPerTick * helm.throttle * TICKS_PER_SECOND;
    this.throttle = helm.throttle;
    this.orderedThrottle = helm.orderedThrottle;
    this.design = ship.design;
    this.jamToward = ship.signature.jamToward;
    this.repairing = world.repairing.get(ship) ?? null;
    this.systemsDown = ship.damage.systemsDown;
  }

  chunksNear(kind: string): boolean {
    return chunkLightNear(this.#world, this.#ship, kind) !== null;
  }

  get disguise(): OwnShip['disguise'] {
    return (this.#disguise ??= viewDisguise(this.#ship, this.#ship.disguise, this.#world));
  }

  disguiseFrom(deception: Deception): OwnShip['disguise'] {
    return viewDisguise(this.#ship, composeClaim(this.#ship, deception, this.#world.theatre), this.#world);
  }

  get orderedAltitudeFt(): number {
    return this.#world.climbing.get(this.#ship) ?? this.altitudeFt;
  }

  get emissions(): OwnShip['emissions'] {
    return steadyEmissionsOf(this.#ship, this.#world.tick).map(({ item, channel, carriesNm }) => ({
      item: item.fitting.id,
      medium: channel,
      carriesNm,
    }));
  }

  get jammed(): number {
    return jammingOn(this.#world, this.#ship);
  }

  get targeting(): OwnShip['targeting'] {
    return (this.#targeting ??= targetingOf(this.#ship, this.#world.theatre.rules.fire.unaided));
  }

  get integrity(): number {
    return integrityOf(this.#ship);
  }

  get zones(): OwnShip['zones'] {
    return (this.#zones ??= viewZones(this.#ship));
  }

  get mounts(): OwnShip['mounts'] {
    return (this.#mounts ??= viewMounts(this.#ship));
  }

  get gear(): OwnShip['gear'] {
    return (this.#gear ??= viewGear(this.#ship, this.#world.theatre.rules));
  }

  get plant(): OwnShip['plant'] {
    const { plant } = this.#ship;
    return (this.#plant ??= plant && viewPlant(this.#ship, plant, this.#world));
  }

  get storedEnergy(): number {
    const { plant } = this.#ship;
    return plant ? storedEnergy(this.#ship, plant) : Infinity;
  }

  get sensors(): OwnShip['sensors'] {
    return sensorsOf(this.#ship, itemsOf(this.#ship, 'sensor'), this.#world).map(
      ({ name, domains, channel, jammable, reachNm, blindArc }) => ({
        name,
        domains,
        channel,
        jammable,
        reachNm,
        blindArc,
      }),
    );
  }

  get partNames(): OwnShip['partNames'] {
    return (this.#partNames ??= partNamesOf(this.design));
  }
}
