/** The limits within which a story holds. The judge breaks a lie by them, and the liar's own panel shows them. */
import { sum } from '../math/scalar.js';
import type { Design, Fitting } from './design.js';
import type { Gear, GearOf } from './schema/gear.js';
import type { Rules } from './schema/rules.js';
import { evaluate, type Stat } from './stat.js';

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

export type Envelope =
  | { readonly of: 'background' }
  | {
      readonly of: 'design';
      readonly plume: number;
      readonly accelerationKtPerS: number;
      readonly thermal: number;
      readonly crossSection: number;
    };

export interface Limit {
  readonly name: 'plume' | 'acceleration' | 'heat' | 'cross-section' | 'belt' | 'light';
  readonly value: number;
  readonly least: number;
  readonly most: number;
}

const fitted = <Kind extends Gear['kind']>({ fit }: Design, kind: Kind): Fitting<GearOf<Kind>>[] =>
  fit.filter((fitting): fitting is Fitting<GearOf<Kind>> => fitting.kind === kind);

const whenWell = (stat: Stat, { quality }: Fitting): number =>
  evaluate(stat, { quality, performance: 1, health: 1, supply: 1 });

/** About how she glows when she is idling with her radiators open. */
function idleGlow(design: Design, { restK, radiation }: Rules['heat']): number {
  const reactorHeat = fitted(design, 'reactor').map(
    (item) => whenWell(item.gear.output, item) / (item.gear.efficiency * item.gear.throttling),
  );
  const finMasses = fitted(design, 'radiator').map(({ gear }) => gear.finMass);
  const hullGlow = (design.thermal?.border.length ?? 0) * radiation * restK * restK * restK;
  return hullGlow + (finMasses.length > 0 ? (sum(reactorHeat) * finMasses.length) / sum(finMasses) : 0);
}

export function envelopeOf(design: Design, rules: Rules): Envelope & { of: 'design' } {
  const thrusters = fitted(design, 'thruster');
  const drives = fitted(design, 'drive').map(({ gear }) => gear.accelerationKtPerS);
  const thrust = sum(thrusters.map((item) => whenWell(item.gear.thrust, item)));
  return {
    of: 'design',
    plume: sum(thrusters.map((item) => whenWell(item.gear.plume, item))),
    accelerationKtPerS: Math.max(thrust > 0 ? thrust / design.mass : 0, ...drives),
    thermal: idleGlow(design, rules.heat),
    crossSection: design.hull.crossSection,
  };
}

export function limitsOf(envelope: Envelope, readings: Readings, { deception: slack }: Rules): Limit[] {
  const { plume, accelerationKtPerS, thermal, light, crossSection, chunkLight } = readings;
  if (envelope.of === 'background')
    return [
      { name: 'plume', value: plume, least: 0, most: 0 },
      { name: 'belt', value: Number(chunkLight !== null), least: 1, most: 1 },
      { name: 'light', value: light, least: 0, most: (chunkLight ?? 0) * slack.margin },
    ];
  const about = (name: Limit['name'], value: number, usual: number, ratio: number): Limit => ({
    name,
    value,
    least: usual / ratio,
    most: usual * ratio,
  });
  return [
    { name: 'plume', value: plume, least: 0, most: envelope.plume * slack.margin },
    {
      name: 'acceleration',
      value: accelerationKtPerS,
      least: 0,
      most: envelope.accelerationKtPerS * slack.margin,
    },
    about('heat', thermal, envelope.thermal, slack.heatRatio),
    ...(crossSection === null
      ? []
      : [about('cross-section', crossSection, envelope.crossSection, slack.crossSectionRatio)]),
  ];
}

export const isBroken = ({ value, least, most }: Limit): boolean => value < least || value > most;

/** The most throttle at which one design can pass for another. */
export function throttleWithin(envelope: Envelope, own: Design, rules: Rules): number {
  if (envelope.of === 'background') return 1;
  const full = envelopeOf(own, rules);
  const share = (name: 'plume' | 'accelerationKtPerS'): number =>
    full[name] > 0 ? envelope[name] / full[name] : 1;
  return Math.min(1, share('plume'), share('accelerationKtPerS'));
}

/** Whether a hull has a place for that gear. Any ship can hold a tool. */
export const couldCarry = ({ hull }: Design, { hardpoint }: Gear): boolean =>
  hardpoint === undefined || hull.hardpoints.some(({ type }) => type === hardpoint);

/** Whether a disguise can tell that story of that ship. One with no bandwidth can tell any. */
export function canTell(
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
