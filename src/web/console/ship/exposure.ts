/** How far off the ship gives herself away, and the weather that she does it in, in words. */
import type { EmissionsView, Picture } from '../../../picture/types.js';

export const formatCarry = (nm: number): string => `${nm < 1 ? nm.toFixed(1) : Math.round(nm)} nm`;

export interface Exposure {
  /** It completes "heard" or "seen". */
  readonly how: string;
  readonly verb: 'heard' | 'seen';
  readonly nm: number;
}

/** Each way in which she can be noticed now, apart from her hull. */
export function exposuresOf(emissions: EmissionsView): Exposure[] {
  const { heardByShips, heardByAircraft, heardUnderWater, lightsSeenAt } = emissions;
  const isOverHorizon = heardByAircraft > heardByShips;
  const all: Exposure[] = [
    { verb: 'heard', how: isOverHorizon ? 'by ships' : '', nm: heardByShips },
    { verb: 'heard', how: 'by aircraft', nm: isOverHorizon ? heardByAircraft : 0 },
    { verb: 'heard', how: 'under water', nm: heardUnderWater },
    { verb: 'seen', how: 'by our lights', nm: lightsSeenAt },
  ];
  return all.filter(({ nm }) => nm > 0);
}

export const isSilent = (emissions: EmissionsView): boolean =>
  exposuresOf(emissions).length === 0 && emissions.broadcast === null;

/** One sentence with every figure. */
export function describeExposure(emissions: EmissionsView): string {
  if (isSilent(emissions)) return 'Silent: sending nothing';
  const parts = exposuresOf(emissions).map(({ verb, how, nm }, index, all) =>
    [verb !== all[index - 1]?.verb && `${verb} at`, formatCarry(nm), how].filter(Boolean).join(' '),
  );
  const text = [...parts, ...(emissions.broadcast ? [`${emissions.broadcast} on`] : [])].join(', ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A word or two for the scope's corner, with the figure that matters most. */
export function summariseExposure(emissions: EmissionsView): string {
  const [farthest] = exposuresOf(emissions).sort((a, b) => b.nm - a.nm);
  if (!farthest) return emissions.broadcast ? `${emissions.broadcast} on` : 'Silent';
  return `${farthest.verb === 'heard' ? 'Heard' : 'Lights seen'} to ${formatCarry(farthest.nm)}`;
}

export const describeWeather = ({
  light,
  visibilityNm,
  seaState,
  layerFt,
}: NonNullable<Picture['environment']>): string[] => [
  light,
  `visibility ${formatCarry(visibilityNm)}`,
  `sea ${Math.round(seaState)}`,
  layerFt > 0 ? `layer ${Math.round(layerFt)} ft` : 'no layer',
];
