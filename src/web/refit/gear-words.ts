/** How gear is sorted, marked and summed up for a player who is choosing it. */
import { undamagedValue } from '../../content/model/stat.js';
import { qualityOf } from '../../content/model/place-gear.js';
import { named, type Theatre } from '../../content/model/theatre.js';
import type { Gear, GearOf, Weapon } from '../../content/schema/gear.js';
import type { Stat } from '../../content/schema/gear/base.js';
import { counted, formatList, formatPercent } from '../../math/format.js';

export const GROUPS = {
  stealth: 'Stealth',
  heat: 'Heat',
  arms: 'Combat',
  sensors: 'Sensors',
  power: 'Power',
  other: 'Other',
} as const;
export type Group = keyof typeof GROUPS;

/** `mark` is drawn on the hull grid, and must fit one cell. */
const KINDS: Partial<Record<Gear['kind'], [mark: string, group: Group, purpose: string]>> = {
  cargo: ['BAY', 'other', 'Cargo space, which only adds mass'],
  drive: ['ENG', 'power', 'Moves the ship'],
  thruster: ['ENG', 'power', 'Moves the ship, with a plume that is seen far off'],
  reactor: ['PWR', 'power', 'Makes power, and heat all the time'],
  capacitor: ['CAP', 'power', 'Stores power for energy weapons'],
  radiator: ['FIN', 'heat', 'Turns heat into light'],
  heatSink: ['SNK', 'heat', 'Soaks up heat, to stretch a cold run'],
  vent: ['VNT', 'heat', 'Dumps heat in a cloud that hides the ship'],
  imager: ['EYE', 'sensors', 'Sees the light of other ships'],
  pinger: ['RDR', 'sensors', 'Finds cold ships, and is heard doing so'],
  listener: ['EAR', 'sensors', 'Hears radars and locks from farther off'],
  director: ['DIR', 'sensors', 'Locks on, and burns through disguises'],
  aircraft: ['AIR', 'sensors', 'Goes to a contact, and finds the truth'],
  transponder: ['BCN', 'other', 'Shows your side'],
  weapon: ['GUN', 'arms', 'A weapon'],
  targeting: ['AIM', 'arms', 'Aims every weapon'],
  shield: ['SHD', 'arms', 'Stops hits until it breaks'],
  deployer: ['DCY', 'arms', 'Launches decoys'],
  jammer: ['JAM', 'stealth', 'Blinds radars, and is heard far off'],
  suppressor: ['SUP', 'stealth', 'Dims the flash of your weapons'],
  disguise: ['MSK', 'stealth', 'Passes the ship off as something else'],
};

export function kindOf(gear: Gear): { mark: string; group: Group; purpose: string } {
  if (gear.kind === 'deployer' && gear.carries.best > 0)
    return { mark: 'POD', group: 'heat', purpose: 'Launches a pod that carries heat away' };
  if (gear.kind === 'compartment' && gear.vital)
    return { mark: 'CMD', group: 'other', purpose: 'The ship is lost with it, so hit points matter' };
  const [mark, group, purpose] = KINDS[gear.kind] ?? [gear.kind.slice(0, 3).toUpperCase(), 'other', ''];
  if (gear.kind !== 'weapon') return { mark, group, purpose };
  if (gear.pointDefence) return { mark: 'PD', group, purpose: 'Shoots down missiles by itself' };
  return { mark: gear.projectile ? 'MSL' : mark, group, purpose };
}

export const formatFigure = (value: number): string =>
  value.toLocaleString(
    'en',
    Math.abs(value) < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 },
  );

/** Keeps a figure on one line with its unit. */
const NO_BREAK = '\u00a0';

type Fact = string | false;

function factsOfWeapon(gear: Weapon): Fact[] {
  const { reachNm, damage, beamSeconds, cooldownSeconds, killChance, needsLock, shotEnergy, shotHeat } = gear;
  return [
    `reach ${reachNm} nm`,
    gear.pointDefence
      ? `${gear.triesEach} tries at ${formatPercent(Math.max(...killChance.values()))}`
      : `${damage * (beamSeconds ?? 1)} damage every ${cooldownSeconds} s`,
    !gear.pointDefence && gear.engagesMunitions && 'can hit missiles',
    needsLock && 'needs a lock',
    shotEnergy > 0 && 'needs a capacitor',
    shotHeat > 0 && `${formatFigure(shotHeat)} heat a shot`,
  ];
}

function factsOfAircraft(
  { speedKt, sorties, reachNm, flies, turnaroundSeconds }: GearOf<'aircraft'>,
  { designs }: Theatre,
): Fact[] {
  const sensors = (flies ? named(designs, flies.design).fit : []).map(
    ({ gear }) => gear.kind === 'sensor' && `${gear.name} ${gear.reachNm} nm`,
  );
  return [
    speedKt !== undefined && `${formatFigure(speedKt)} kt`,
    sorties !== undefined && counted(sorties, 'flight'),
    reachNm !== undefined && `reach ${reachNm} nm`,
    flies !== undefined && `fuel for ${Math.round(flies.enduranceSeconds / 60)} min`,
    turnaroundSeconds > 0 && `${turnaroundSeconds} s on deck`,
    ...sensors,
  ];
}

function factsOfKind(gear: Gear, theatre: Theatre): Fact[] {
  const value = (stat: Stat): number => undamagedValue(stat, qualityOf(gear, theatre));
  const figure = (stat: Stat): string => formatFigure(value(stat));
  switch (gear.kind) {
    case 'weapon':
      return factsOfWeapon(gear);
    case 'aircraft':
      return factsOfAircraft(gear, theatre);
    case 'reactor':
      return [`makes ${figure(gear.output)} power`, `${formatFigure(1 / gear.efficiency)} heat for each`];
    case 'thruster':
      return [
        `thrust ${figure(gear.thrust)}`,
        `plume ${figure(gear.plume)}`,
        `up to ${formatFigure(gear.topSpeedKt)} kt`,
      ];
    case 'capacitor':
      return [`stores ${formatFigure(gear.capacity)}`];
    case 'radiator':
      return [`cooling ${figure(gear.pump)}`, `leaks ${formatPercent(gear.shutGlow)} when shut`];
    case 'heatSink':
      return [`takes ${formatFigure(gear.mass * gear.specificHeat)} heat per kelvin`];
    case 'vent':
      return [counted(gear.charges, 'cloud'), `each takes ${figure(gear.carries)} heat`];
    case 'imager':
      return [
        `sees ${formatPercent(value(gear.sensitivity) / theatre.rules.sensing.typicalSensitivity)} as far as a typical one`,
      ];
    case 'pinger':
      return [
        `finds a ship at ${figure(gear.findsNm)} nm`,
        gear.beamDeg < 360 && `${gear.beamDeg}° beam`,
        `every ${gear.cooldownSeconds} s`,
      ];
    case 'listener':
      return [`hears ${figure(gear.hearing)} times as far`];
    case 'director':
      return [
        `locks within ${gear.reachNm} nm`,
        `burn-through ${figure(gear.illumination)}`,
        gear.angleDeg < 180 && `${gear.angleDeg}° off the bow at most`,
      ];
    case 'targeting':
      return [`accuracy ${formatPercent(value(gear.accuracy))}`];
    case 'shield':
      return [
        `stops ${formatFigure(gear.capacity / gear.energyUsage)} damage`,
        `refills in ${gear.refillSeconds} s`,
      ];
    case 'deployer':
      return [`holds ${gear.charges}`, `each lasts ${gear.lifetimeSeconds} s`];
    case 'jammer':
      return [`reach ${gear.reachNm} nm`, `${gear.coneDeg}° cone`];
    case 'suppressor':
      return [`lets out ${formatPercent(value(gear.factor))} of the ${formatList(gear.channels, 'and')}`];
    case 'disguise': {
      const { massRatio, backgrounds = [] } = gear.bandwidth ?? {};
      const claims = [...(massRatio === undefined ? [] : ['another ship']), ...backgrounds];
      return [
        claims.length > 0 && `passes for ${formatList(claims, 'or')}`,
        gear.arcDeg < 360 && `over ${gear.arcDeg}° ahead`,
        !!gear.masking && `masking ${figure(gear.masking)}`,
      ];
    }
    default:
      return [];
  }
}

/** Its figures when it is new, cool and fully powered. */
export const factsOf = (gear: Gear, theatre: Theatre): string =>
  [
    ...factsOfKind(gear, theatre),
    gear.power > 0 && `draws ${gear.power}`,
    gear.mass > 0 && `mass ${formatFigure(gear.mass)}`,
    gear.durability !== undefined && `${gear.durability} hp`,
  ]
    .flatMap((fact) => (fact ? fact.replace(/(?<=\d) | (?=\d)/g, NO_BREAK) : []))
    .join(', ');

export const formatPrice = (price: number): string =>
  price < 0 ? `+${formatFigure(-price)} back` : formatFigure(price);

/** `portMount` is shown as "Port mount". */
export const nameOfId = (id: string): string =>
  id
    .replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
    .toLowerCase()
    .replace(/^./, (first) => first.toUpperCase());
