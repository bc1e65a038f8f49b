/** The ship's damage, as the console words it. */
import type { OwnShipView, ZoneView } from '../../../picture/types.js';

/** Wear does slight damage all the time, which is neither coloured nor offered for repair. */
const SOUND_FROM = 0.99;
/** With less than this left of a part that she cannot lose, the headline is an alarm. */
const CRITICAL_BELOW = 0.5;

const shareOf = ({ hp, fullHp }: ZoneView): number => hp / fullHp;

/** Rounded down, except that only what is wrecked reads 0%. */
export const formatLeft = (share: number): string =>
  // 0.29 × 100 is a hair under 29.
  `${share > 0 ? Math.max(1, Math.floor(100 * share + 1e-9)) : 0}%`;

export const isHurt = (zone: ZoneView): boolean => !zone.working || shareOf(zone) < SOUND_FROM;

export const conditionOf = (zone: ZoneView): string =>
  !zone.working ? 'hostile' : isHurt(zone) ? 'unknown' : 'neutral';

export const describeZone = (zone: ZoneView): string => (zone.working ? formatLeft(shareOf(zone)) : 'out');

export const describeVital = ({ share }: OwnShipView['weakestVital']): { percent: string; tone: string } => ({
  percent: formatLeft(share),
  tone: share < CRITICAL_BELOW ? 'hostile' : share < SOUND_FROM ? 'unknown' : 'neutral',
});

/** Where the repair party is, or else where it is needed most: first what the ship cannot lose, then the worst hurt. */
export const nextRepair = (zones: readonly ZoneView[]): ZoneView | undefined =>
  zones.find(({ repairing }) => repairing) ??
  zones
    .filter((zone) => isHurt(zone) && !zone.repair.refusal)
    .toSorted((a, b) => Number(b.vital) - Number(a.vital) || shareOf(a) - shareOf(b))[0];

/** For example "2 hurt, 1 out". */
export function summariseDamage(zones: readonly ZoneView[]): string {
  const out = zones.filter(({ working }) => !working).length;
  const hurt = zones.filter(isHurt).length - out;
  return [hurt > 0 && `${hurt} hurt`, out > 0 && `${out} out`].filter(Boolean).join(', ') || 'No damage';
}
