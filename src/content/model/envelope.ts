/** The limits within which a disguise is believed. Observers and the player's panel both use them. */
import { deepFreeze } from '../../math/plain-data.js';
import { sum } from '../../math/scalar.js';
import type { Design, Fitting } from './design.js';
import type { Hull } from './hull.js';
import type { Gear, GearOf } from '../schema/gear.js';
import type { Rules } from '../schema/rules.js';
import { undamagedValue } from './stat.js';
/** What anyone who tracks a ship can tell of her. */
export interface Readings {
  readonly plume: number;
  readonly accelerationKtPerS: number;
  readonly thermal: number;
  readonly light: number;
  /** Null in the dark, unless she is being painted. */
  readonly crossSection: number | null;
  /** The brightest chunk near her of the kind that she claims to be. Null if there is none. */
  readonly chunkLight: number | null;
}

/** What a disguised ship must keep to, or observers see through her disguise. */
export interface Envelope {
  /** The band for "light" is in multiples of the brightest chunk near her. */
  readonly bands: readonly Omit<Limit, 'value'>[];
  /** The gear that she may be seen to use: whatever fits that hull, or any, or none. */
  readonly gear: Hull | 'any' | 'none';
  readonly survivesFire: boolean;
  /** Whether the claim can change in view of an observer, who then believes the new claim. */
  readonly survivesChange: boolean;
}

/** The envelope of disguise gear with no `bandwidth`: only firing breaks the disguise. */
export const WIDE_ENVELOPE: Envelope = deepFreeze({
  bands: [],
  gear: 'any',
  survivesFire: false,
  survivesChange: true,
});

export interface Limit {
  readonly name: 'plume' | 'acceleration' | 'heat' | 'cross-section' | 'belt' | 'light';
  readonly value: number;
  readonly least: number;
  readonly most: number;
}

const fitted = <Kind extends Gear['kind']>({ fit }: Design, kind: Kind): Fitting<GearOf<Kind>>[] =>
  fit.filter((fitting): fitting is Fitting<GearOf<Kind>> => fitting.kind === kind);

/** A design's approximate thermal signature when idling with her radiators open. */
function idleGlow(design: Design, { restK, radiation }: Rules['heat']): number {
  const reactorHeat = fitted(design, 'reactor').map(
    (item) => undamagedValue(item.gear.output, item.quality) / (item.gear.efficiency * item.gear.throttling),
  );
  const finMasses = fitted(design, 'radiator').map(({ gear }) => gear.finMass);
  const hullGlow = (design.thermal?.border.length ?? 0) * radiation * restK * restK * restK;
  return hullGlow + (finMasses.length > 0 ? (sum(reactorHeat) * finMasses.length) / sum(finMasses) : 0);
}

function fullBurnOf(design: Design): Pick<Readings, 'plume' | 'accelerationKtPerS'> {
  const thrusters = fitted(design, 'thruster');
  const drives = fitted(design, 'drive').map(({ gear }) => gear.accelerationKtPerS);
  const thrust = sum(thrusters.map((item) => undamagedValue(item.gear.thrust, item.quality)));
  return {
    plume: sum(thrusters.map((item) => undamagedValue(item.gear.plume, item.quality))),
    accelerationKtPerS: Math.max(thrust > 0 ? thrust / design.mass : 0, ...drives),
  };
}

/** `gear` is "any" for a ship that claims another side, and no other hull. */
export function envelopeOfShip(design: Design, gear: Envelope['gear'], { heat, deception }: Rules): Envelope {
  const { plume, accelerationKtPerS } = fullBurnOf(design);
  const about = (usual: number, ratio: number): Pick<Limit, 'least' | 'most'> => ({
    least: usual / ratio,
    most: usual * ratio,
  });
  const bands: Envelope['bands'] = [
    { name: 'plume', least: 0, most: plume * deception.margin },
    { name: 'acceleration', least: 0, most: accelerationKtPerS * deception.margin },
    { name: 'heat', ...about(idleGlow(design, heat), deception.heatRatio) },
    { name: 'cross-section', ...about(design.hull.crossSection, deception.crossSectionRatio) },
  ];
  return { bands, gear, survivesFire: true, survivesChange: false };
}

export const envelopeOfChunk = ({ deception }: Rules): Envelope => ({
  bands: [
    { name: 'plume', least: 0, most: 0 },
    { name: 'belt', least: 1, most: 1 },
    { name: 'light', least: 0, most: deception.margin },
  ],
  gear: 'none',
  survivesFire: true,
  survivesChange: false,
});

/** Null if it cannot be read. */
function valueFor(name: Limit['name'], readings: Readings): number | null {
  switch (name) {
    case 'acceleration':
      return readings.accelerationKtPerS;
    case 'heat':
      return readings.thermal;
    case 'cross-section':
      return readings.crossSection;
    case 'belt':
      return Number(readings.chunkLight !== null);
    case 'plume':
      return readings.plume;
    case 'light':
      return readings.light;
  }
}

function limitOf({ name, least, most }: Envelope['bands'][number], readings: Readings): Limit | null {
  const value = valueFor(name, readings);
  if (value === null) return null;
  return { name, value, least, most: name === 'light' ? most * (readings.chunkLight ?? 0) : most };
}

/** Each band with its reading. One that cannot be read is left out. */
export const limitsOf = ({ bands }: Envelope, readings: Readings): Limit[] =>
  bands.map((band) => limitOf(band, readings)).filter((limit) => limit !== null);

/** The name of the first limit that those readings break, or null. */
export function firstBroken({ bands }: Envelope, readings: Readings): Limit['name'] | null {
  for (const band of bands) {
    const limit = limitOf(band, readings);
    if (limit && isBroken(limit)) return limit.name;
  }
  return null;
}

export const isBroken = ({ value, least, most }: Limit): boolean => value < least || value > most;

/** The most throttle at which one design can pass for another. */
export function throttleWithin(claimed: Design, own: Design): number {
  const [allowed, full] = [fullBurnOf(claimed), fullBurnOf(own)];
  const share = (name: keyof typeof full): number => (full[name] > 0 ? allowed[name] / full[name] : 1);
  return Math.min(1, share('plume'), share('accelerationKtPerS'));
}

/** Any ship can hold a tool. Other gear needs a hardpoint of its type. */
export const allowsGear = ({ gear }: Envelope, { hardpoint }: Gear): boolean =>
  typeof gear === 'string'
    ? gear === 'any'
    : hardpoint === undefined || gear.hardpoints.some(({ type }) => type === hardpoint);

/** Whether the gear can disguise `own` as the design or chunk. Without `bandwidth`, it always can. */
export function canClaim(
  { bandwidth }: GearOf<'disguise'>,
  own: Design,
  claimed: Design | null,
  background: string | null,
): boolean {
  if (!bandwidth) return true;
  if (background !== null) return bandwidth.backgrounds.includes(background);
  const ratio = claimed && claimed.mass > 0 && own.mass > 0 ? claimed.mass / own.mass : 1;
  return bandwidth.massRatio !== undefined && Math.max(ratio, 1 / ratio) <= bandwidth.massRatio;
}
