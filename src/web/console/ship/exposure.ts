/** How far off the ship gives herself away, and the weather that she does it in, in words. */
import type { EmissionsView, Picture } from '../../../picture/types.js';

export const formatCarry = (nm: number): string => `${nm < 1 ? nm.toFixed(1) : Math.round(nm)} nm`;

interface Exposure {
  /** What its ring on the scope is called. */
  readonly name: string;
  readonly verb: 'heard' | 'seen';
  readonly nm: number;
}

/** Each way in which she can be noticed now, apart from her hull. */
export function exposuresOf(emissions: EmissionsView): Exposure[] {
  const { heardByShips, heardByAircraft, heardUnderWater, lightsSeenAt } = emissions;
  const isOverHorizon = heardByAircraft > heardByShips;
  const all: Exposure[] = [
    { verb: 'heard', name: isOverHorizon ? 'ships hear us' : 'we are heard', nm: heardByShips },
    { verb: 'heard', name: 'aircraft hear us', nm: isOverHorizon ? heardByAircraft : 0 },
    { verb: 'heard', name: 'sonars hear us', nm: heardUnderWater },
    { verb: 'seen', name: 'our lights show', nm: lightsSeenAt },
  ];
  return all.filter(({ nm }) => nm > 0);
}

export const isSilent = (emissions: EmissionsView): boolean =>
  exposuresOf(emissions).length === 0 && emissions.broadcast === null;

/** Every figure, in the two short lines that the panel has for them. */
export function describeExposure(emissions: EmissionsView): string {
  const { heardByShips, heardByAircraft, heardUnderWater, lightsSeenAt, broadcast } = emissions;
  const heard = [
    heardByShips > 0 && `ships ${formatCarry(heardByShips)}`,
    heardByAircraft > heardByShips && `aircraft ${formatCarry(heardByAircraft)}`,
    heardUnderWater > 0 && `sonar ${formatCarry(heardUnderWater)}`,
  ].filter(Boolean);
  const sentences = [
    heard.length > 0 && `Heard by ${heard.join(', ')}.`,
    lightsSeenAt > 0 && `Lights ${formatCarry(lightsSeenAt)}.`,
    broadcast && `${broadcast} on.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'Silent: sending nothing.';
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
