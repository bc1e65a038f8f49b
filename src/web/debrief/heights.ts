/** Altitudes and depths, in words. */
import type { Body } from '../../recording/format.js';

const MOST_CHANGES = 8;

export const formatHeight = (feet: number): string =>
  `${Math.abs(Math.round(feet / 10) * 10).toLocaleString('en')} ft${feet < 0 ? ' deep' : ''}`;

/** Each climb or dive as one entry, at the time that it began. */
export function climbsOf({ altitudes = [] }: Body): { time: number; text: string }[] {
  const climbs: { time: number; fromFt: number; toFt: number }[] = [];
  let lastSign = 0;
  for (const [index, [time, fromFt]] of altitudes.entries()) {
    const toFt = altitudes[index + 1]?.[1] ?? fromFt;
    const [sign, last] = [Math.sign(toFt - fromFt), climbs.at(-1)];
    if (last && sign === lastSign) last.toFt = toFt;
    else if (sign !== 0) climbs.push({ time, fromFt, toFt });
    lastSign = sign;
  }
  return climbs.slice(0, MOST_CHANGES).map(({ time, fromFt, toFt }) => ({
    time,
    text: `It ${toFt > fromFt ? (fromFt < 0 ? 'rose' : 'climbed') : 'dived'} from ${formatHeight(fromFt)} to ${formatHeight(toFt)}.`,
  }));
}
