/** How far off the player's ship could sense a contact, at the worst and at the best, by the engine's own formulas. */
import { headingOf, isInArc } from '../../math/angles.js';
import { distanceNm, motionAt } from '../../math/geometry.js';
import { secondsToHours } from '../../math/units.js';
import { canEmit, channelOf, mediumOf } from '../model/channels.js';
import { claimedAllegiance } from '../model/claimed-allegiance.js';
import { isCalled, type Design, type Fitting } from '../model/design.js';
import { designOfContact, designOfOwnship } from '../model/ship-designs.js';
import {
  daylightIn,
  limitNmOn,
  loudnessAt,
  reachFor,
  shareAcrossLayer,
  shareOverClutter,
  sightSignal,
} from '../model/signal.js';
import { isDisabled } from '../model/systems.js';
import { heightOf, horizonNm, isBehindLand, landOf } from '../model/terrain.js';
import { named, type Theatre } from '../model/theatre.js';
import { allEffects } from '../model/walk.js';
import { createNameResolver } from '../model/roles.js';
import type { Contact } from '../schema/contact.js';
import type { Environment } from '../schema/environment.js';
import type { Gear, GearOf } from '../schema/gear.js';
import { LIMITS } from '../schema/limits.js';
import type { MissionFile } from '../schema/mission.js';
import type { Rules } from '../schema/rules.js';
import { topSpeedKtOf } from './ship.js';

/** A ship or an aircraft as it is supposed to be. `gear` is what it has running. */
interface Craft {
  readonly design: Design;
  readonly gear: readonly Gear[];
  readonly altitudeFt: number;
  readonly speedKt: number;
}

interface Subject extends Craft {
  /** Her disguise sends a civilian's AIS, whatever she carries. */
  readonly squawks: boolean;
}

function signalOf(
  sensor: GearOf<'sensor'>,
  from: Craft,
  subject: Subject,
  weather: Environment,
  rules: Rules,
): number {
  const { crossSection, noise, loudAtKt } = subject.design.hull;
  const share = 1 / (loudnessAt(from.speedKt, sensor.deafAtKt) * sensor.ratedFor);
  const oneWay = shareAcrossLayer(sensor.depthFt ?? -from.altitudeFt, -subject.altitudeFt, weather, rules);
  switch (channelOf(sensor)) {
    case 'sound':
      return share * noise * loudnessAt(subject.speedKt, loudAtKt) * oneWay;
    case 'sonar':
      return share * oneWay * oneWay;
    case 'sight': {
      const daylight = daylightIn(weather, rules);
      const lightsNm = (daylight < 1 && subject.gear.find((gear) => gear.kind === 'lamp')?.reachNm) || 0;
      return sightSignal(
        share * crossSection,
        daylight,
        lightsNm,
        sensor.reachNm,
        rules.sensing.falloff.sight,
      );
    }
    case 'beacon':
      return subject.squawks ||
        subject.gear.some((gear) => gear.kind === 'transponder' && gear.mode === 'civil')
        ? share
        : 0;
    case 'radar':
      return rules.sensing.echoesBySize
        ? share * crossSection * shareOverClutter(crossSection, heightOf(subject), weather, rules)
        : share;
    default:
      return share;
  }
}

function searchNm(
  sensor: GearOf<'sensor'>,
  from: Craft,
  subject: Subject,
  weather: Environment,
  rules: Rules,
): number {
  if (sensor.reachNm === 0 || !sensor.domains.includes(subject.design.domain.id)) return 0;
  const channel = channelOf(sensor);
  return Math.min(
    reachFor(signalOf(sensor, from, subject, weather, rules), sensor.reachNm, rules.sensing.falloff[channel]),
    limitNmOn(channel, heightOf(from), heightOf(subject), weather, rules),
  );
}

const radioHorizonNm = (from: Craft, subject: Craft, { sensing }: Rules): number =>
  horizonNm(sensing.horizon.radio, heightOf(from), heightOf(subject));

/** How far off a listener hears the radars that she keeps running. */
function earshotNm(from: Craft, subject: Craft, rules: Rules): number {
  const hearing = Math.max(0, ...from.gear.map((gear) => (gear.kind === 'listener' ? gear.hearing.best : 0)));
  const carriesNm = subject.gear.map((gear) => {
    if (gear.kind === 'emitter') return gear.heardAtNm;
    return gear.kind === 'sensor' && channelOf(gear) === 'radar' ? gear.reachNm / gear.interceptFactor : 0;
  });
  // With a plant, hearing depends on heat and power, which the file cannot tell.
  return from.design.thermal || hearing === 0
    ? 0
    : Math.min(hearing * Math.max(0, ...carriesNm), radioHorizonNm(from, subject, rules));
}

/** How far off she could be heard if she pinged. */
const pingNm = ({ gear: all }: Craft): number =>
  Math.max(
    0,
    ...all.map((gear) =>
      gear.kind === 'sensor' && canEmit(gear) && mediumOf(gear) === 'sound'
        ? (gear.ping ?? gear).reachNm / gear.interceptFactor
        : 0,
    ),
  );

const LIGHTS = ['day', 'dusk', 'night'] as const;

/** The worst or the best of each thing that the mission's weather ever is. There is one for each extreme of the layer. */
function extremeWeathers(mission: MissionFile, worstOrBest: 'worst' | 'best'): Environment[] {
  const changes = allEffects(mission).flatMap(({ value }) =>
    value.name === 'setEnvironment' ? value.args : [],
  );
  const [more, less] = worstOrBest === 'worst' ? [Math.max, Math.min] : [Math.min, Math.max];
  const { environment } = mission;
  const extreme = (key: 'visibilityNm' | 'seaState' | 'layerFt', pick: typeof more): number =>
    changes.reduce((kept, change) => pick(kept, change[key] ?? kept), environment[key]);
  const darkness = changes.reduce(
    (kept, { light }) => (light ? more(kept, LIGHTS.indexOf(light)) : kept),
    LIGHTS.indexOf(environment.light),
  );
  const rest = {
    light: LIGHTS[darkness] ?? environment.light,
    visibilityNm: extreme('visibilityNm', less),
    seaState: extreme('seaState', more),
  };
  return [...new Set([environment.layerFt, extreme('layerFt', more), extreme('layerFt', less)])].map(
    (layerFt) => ({ ...rest, layerFt }),
  );
}

export interface Sensing {
  /** Whether she is sure to be on the scope as she appears. `isAtStart` is for one that is there from the first second. */
  isInView(contact: Contact, isAtStart: boolean): boolean;
  /** How far off she is sure to be on the scope at any later time. A sensor that starts off or crippled promises nothing. */
  sureNm(contact: Contact): number;
  /** How far from the ship she could possibly be found, by the ship or by its aircraft. */
  mostNm(contact: Contact): number;
}

export function createSensing(mission: MissionFile, theatre: Theatre): Sensing {
  const { ownship, sellers, meta } = mission;
  const { rules } = theatre;
  const land = landOf(mission.areas, rules);
  const [worst, best] = [extremeWeathers(mission, 'worst'), extremeWeathers(mission, 'best')];
  const idsFor = createNameResolver(mission);
  const climbers = new Set(
    allEffects(mission).flatMap(({ value: { name, args } }) =>
      name === 'orderContact' && (args.alt ?? args.doctrine) !== undefined ? idsFor(args.id) : [],
    ),
  );
  const isAmong = (fitting: Fitting, names: readonly string[] = []): boolean =>
    names.some((name) => isCalled(fitting, name));
  const running = (
    { fit }: Design,
    { on, off }: { on?: readonly string[] | undefined; off?: readonly string[] | undefined },
  ): Gear[] =>
    fit.flatMap((fitting) =>
      (fitting.gear.startsOff && !isAmong(fitting, on)) || isAmong(fitting, off) ? [] : fitting.gear,
    );
  const fitted = ({ fit }: Design): Gear[] => fit.map(({ gear }) => gear);

  const design = designOfOwnship(ownship, theatre);
  const ship: Craft = {
    design,
    gear: running(design, ownship).filter((gear) => !isDisabled(gear, ownship.systemsDisabled)),
    altitudeFt: 0,
    speedKt: ownship.speed ?? theatre.ownship.speedKt,
  };
  const bow = motionAt(ownship.pos, headingOf(ownship.course), 0);
  const aircraft = fitted(design).flatMap((gear) => {
    if (gear.kind !== 'aircraft' || !gear.flies || gear.sorties === 0) return [];
    const { design: id, altitudeFt, enduranceSeconds } = gear.flies;
    const flown = named(theatre.designs, id);
    const outS = Math.min(enduranceSeconds / 2, meta.durationLimit ?? LIMITS.missionS);
    const outNm = Math.min(gear.reachNm ?? Infinity, (gear.speedKt ?? 0) * secondsToHours(outS));
    return { craft: { design: flown, gear: fitted(flown), altitudeFt, speedKt: 0 }, outNm };
  });
  const searchers = [{ craft: { ...ship, gear: fitted(design), speedKt: 0 }, outNm: 0 }, ...aircraft];

  const designs = new Map<string, Design>();
  function subjectOf(contact: Contact): Subject {
    const { domain, design: id, hull, carries, sensor, deception, alt = 0, speed } = contact;
    const key = JSON.stringify([domain, id, hull, carries, sensor]);
    const built = designs.get(key) ?? designOfContact(contact, theatre, { seed: '', sellers });
    designs.set(key, built);
    // A captain may put out her radars, and a generated ship's gear depends on the seed.
    const gear =
      hull === undefined
        ? running(built, contact).filter(
            ({ kind }) => !contact.doctrine || (kind !== 'sensor' && kind !== 'emitter'),
          )
        : [];
    const squawks =
      deception?.iff !== undefined &&
      !deception.background &&
      claimedAllegiance(deception, theatre) === 'neutral';
    return { design: built, gear, altitudeFt: alt, speedKt: speed, squawks };
  }

  /** `isAstern` leaves out the sonars that are deaf there. */
  function heldNm(
    contact: Contact,
    from: Craft,
    subject: Subject,
    weathers: readonly Environment[],
    isAstern: (widthDeg: number) => boolean,
  ): number {
    const isHidden = isBehindLand(land, rules, { ...from, ...ownship.pos }, { ...subject, ...contact.pos });
    const sensors = from.gear
      .filter((gear) => gear.kind === 'sensor')
      .filter(
        (gear) =>
          (!isHidden || channelOf(gear) === 'chart') && !(gear.deafAsternDeg && isAstern(gear.deafAsternDeg)),
      );
    const searchedNm = weathers.map((weather) =>
      Math.max(0, ...sensors.map((sensor) => searchNm(sensor, from, subject, weather, rules))),
    );
    return Math.max(Math.min(...searchedNm), isHidden ? 0 : earshotNm(from, subject, rules));
  }

  return {
    isInView(contact, isAtStart) {
      const weathers = isAtStart ? [mission.environment] : worst;
      const reachNm = heldNm(
        contact,
        ship,
        subjectOf(contact),
        weathers,
        (widthDeg) => !isAtStart || isInArc(bow, contact.pos, 180, widthDeg),
      );
      return reachNm > 0 && distanceNm(ownship.pos, contact.pos) <= reachNm;
    },
    sureNm(contact) {
      const subject = subjectOf(contact);
      const lowFt =
        contact.doctrine && named(theatre.temperaments, contact.doctrine.temperament).fliesAt?.lowFt;
      const altitudeFt = Math.min(subject.altitudeFt, climbers.has(contact.id) ? 0 : (lowFt ?? Infinity));
      return heldNm(
        contact,
        { ...ship, speedKt: topSpeedKtOf(design) },
        { ...subject, altitudeFt, speedKt: 0 },
        worst,
        () => true,
      );
    },
    mostNm(contact) {
      if (design.fit.some(({ kind }) => kind === 'imager' || kind === 'pinger')) return Infinity;
      const base = subjectOf(contact);
      const mayClimb = (contact.doctrine !== undefined || climbers.has(contact.id)) && base.altitudeFt !== 0;
      if (mayClimb) return Infinity;
      const subject = {
        ...base,
        gear: fitted(base.design),
        speedKt: Math.max(base.speedKt, topSpeedKtOf(base.design)),
      };
      const reaches = searchers.flatMap(({ craft, outNm }) =>
        craft.gear.flatMap((gear) => {
          // An effect can make her transmit, so any listener may hear her as far as its horizon.
          if (gear.kind === 'listener') return radioHorizonNm(craft, subject, rules);
          if (gear.kind !== 'sensor') return [];
          const pinging = { ...gear, reachNm: Math.max(gear.reachNm, gear.ping?.reachNm ?? 0) };
          const nm = Math.max(...best.map((weather) => searchNm(pinging, craft, subject, weather, rules)));
          return Math.max(nm > 0 ? nm + outNm : 0, mediumOf(gear) === 'sound' ? pingNm(subject) : 0);
        }),
      );
      return Math.max(0, ...reaches);
    },
  };
}
