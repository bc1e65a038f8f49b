/** A design: a hull with gear in it, and what follows from the two. */
import { headingOf } from '../../math/angles.js';
import type { Point } from '../../math/geometry.js';
import { deepFreeze } from '../../math/plain-data.js';
import { sum } from '../../math/scalar.js';
import type { ReturnSize } from '../schema/common.js';
import type { Gear, Weapon } from '../schema/gear.js';
import type { Stat, Temperatures } from '../schema/gear/base.js';
import type { Rules } from '../schema/rules.js';
import type { TheatreFile } from '../schema/theatre.js';
import { isSameWord } from '../suggest.js';
import { switchWordOf } from './channels.js';
import type { Hull } from './hull.js';
import { layOutHeat, type ThermalLayout } from './thermal-layout.js';

/** The order in which gear gets power when power is short. All other kinds come last. */
const POWER_PRIORITY: readonly Gear['kind'][] = ['radiator', 'shield', 'thruster', 'weapon'];
export const POWER_TIERS = POWER_PRIORITY.length + 1;

type DomainData = TheatreFile['domains'] extends Map<string, infer Data> ? Data : never;

export interface Domain extends Readonly<Omit<DomainData, 'weapon'>> {
  readonly id: string;
  /** Its place in the theatre's list, for tables by domain. */
  readonly index: number;
  readonly weapon: Weapon;
  /** One tick's turn to starboard, as the heading it gives a ship that pointed north. */
  readonly turn: Point;
}

export interface Fitting<Fitted extends Gear = Gear> {
  readonly id: string;
  /** Its gear's name, with its id if the ship has two of that name. */
  readonly name: string;
  readonly gear: Fitted;
  /** Indices into the hull's cells. */
  readonly cells: Uint16Array;
  /** The same cells, by their place in the grid. */
  readonly points: readonly Point[];
  readonly quality: number;
  /** Which way it faces, in degrees from the bow, and as the heading that it has on a ship that points north. */
  readonly rotationDeg: number;
  readonly facing: Point;
  readonly arcDeg: number;
  readonly powerTier: number;
  // Copied from `gear`, whose many object shapes are slow to read, as every step reads these.
  readonly kind: Fitted['kind'];
  readonly power: number;
  readonly heat: number;
  readonly temperatures: Temperatures | null;
  readonly thermotoggle: NonNullable<Gear['thermotoggle']> | null;
  readonly resilience: number | null;
  readonly needsAny: readonly string[];
  readonly fullHp: number | null;
  readonly ratedK: Stat | null;
  readonly serves: string | null;
  readonly switchWord: string | null;
  /** Whether it has a switch, on a ship that has a plant. */
  readonly hasSwitch: boolean;
}

export interface Design {
  readonly hull: Hull;
  readonly domain: Domain;
  readonly size: ReturnSize | null;
  readonly durability: number;
  readonly fit: readonly Fitting[];
  readonly mass: number;
  /** Null for a hull that has no heat, power or light. */
  readonly thermal: ThermalLayout | null;
}

export type Placement = Partial<
  Pick<Fitting, 'name' | 'cells' | 'points' | 'quality' | 'rotationDeg' | 'arcDeg'>
>;

export const rungServedBy = (gear: Gear): string | null => ('serves' in gear && gear.serves) || null;

export const createFitting = (
  id: string,
  gear: Gear,
  {
    name = gear.name,
    cells = new Uint16Array(),
    points = [],
    quality = 1,
    rotationDeg = 0,
    arcDeg = 360,
  }: Placement = {},
): Fitting => ({
  id,
  name,
  gear,
  cells,
  points,
  quality,
  rotationDeg,
  facing: headingOf(rotationDeg),
  arcDeg,
  powerTier: POWER_PRIORITY.includes(gear.kind) ? POWER_PRIORITY.indexOf(gear.kind) : POWER_PRIORITY.length,
  kind: gear.kind,
  power: gear.power,
  heat: gear.heat,
  temperatures: gear.temperatures ?? null,
  thermotoggle: gear.thermotoggle ?? null,
  resilience: gear.resilience ?? null,
  needsAny: gear.needsAny,
  fullHp: gear.durability ?? null,
  ratedK: ('ratedK' in gear && gear.ratedK) || null,
  serves: rungServedBy(gear),
  switchWord: switchWordOf(gear) ?? null,
  hasSwitch: cells.length > 0 && !['compartment', 'cargo', 'heatSink'].includes(gear.kind),
});

export const createDesign = (hull: Hull, domain: Domain, fit: readonly Fitting[], rules: Rules): Design => ({
  hull,
  domain,
  size: hull.size ?? null,
  durability: hull.durability ?? domain.durability,
  fit,
  mass: (hull.mass ?? 0) + sum(fit.map(({ gear }) => gear.mass)),
  thermal: layOutHeat(hull, fit, rules.heat.conductance),
});

/**
 * A copy with changes, frozen throughout so that a fork shares all of it. Keys are listed, since a spread gives each
 * copy its own slow V8 shape.
 */
export const refit = (
  base: Design,
  {
    hull = base.hull,
    domain = base.domain,
    size = base.size,
    durability = base.durability,
    fit = base.fit,
  }: Partial<Omit<Design, 'mass' | 'thermal'>>,
): Design => deepFreeze({ hull, domain, size, durability, fit, mass: base.mass, thermal: base.thermal });

/** Jammers, pingers, radar, sonar and gear with a `switch` always have one. Other gear needs `hasSwitch` and a plant. */
export const isSwitchable = ({ thermal }: Design, { kind, switchWord, hasSwitch }: Fitting): boolean =>
  kind === 'jammer' || kind === 'pinger' || switchWord !== null || (thermal !== null && hasSwitch);

/** An item goes by its id, by its kind, and by the word for its switch, such as "radar", in any letter case. */
export const isCalled = (
  { id, kind, switchWord }: Pick<Fitting, 'id' | 'kind' | 'switchWord'>,
  name: string,
): boolean =>
  isSameWord(id, name) || isSameWord(kind, name) || (switchWord !== null && isSameWord(switchWord, name));
