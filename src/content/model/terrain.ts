/** What land and the curve of the earth hide. Sensing applies these rules to the truth, and the gate to belief. */
import type { Point } from '../../math/geometry.js';
import { buildLand, type Land } from '../../math/land/land.js';
import { isHidden, sightMarginNm } from '../../math/land/sight.js';
import { shownAreas, type Area } from '../schema/area.js';
import type { Weapon } from '../schema/gear.js';
import type { Rules } from '../schema/rules.js';
import type { Design, Domain } from './design.js';

/** A hidden coast is not solid, since the player could not steer round it. */
export const landOf = (areas: readonly Area[], { land }: Rules): Land =>
  buildLand(
    shownAreas(areas).flatMap(({ kind, shape }) => (kind === 'coast' ? shape : [])),
    land.clearanceNm,
  );

export const hasLand = ({ edges }: Land): boolean => edges.length > 0;

export const isAfloat = ({ symbol }: Domain): boolean => symbol === 'surface' || symbol === 'subsurface';

/** One end of a line of sight. */
export interface Viewed extends Point {
  readonly altitudeFt: number;
  readonly design: { readonly domain: Domain };
  /** Where it is known, it saves asking the land. */
  readonly pilot?: { readonly isInPort: boolean };
}

/** A battery, or a ship in port, is not hidden by the stretch of land that it stands on. */
const stands = ({ design: { domain }, pilot }: Viewed): boolean =>
  domain.symbol === 'land' || (isAfloat(domain) && pilot?.isInPort !== false);

const canBeHidden = (land: Land, { land: { clearFt } }: Rules, a: Viewed, b: Viewed): boolean =>
  hasLand(land) && a.altitudeFt < clearFt && b.altitudeFt < clearFt;

export const isBehindLand = (land: Land, rules: Rules, a: Viewed, b: Viewed): boolean =>
  canBeHidden(land, rules, a, b) && isHidden(land, a, b, stands(a), stands(b));

/** Negative if land lies between the two. Its size is how far either must move before that can change. */
export const landMarginNm = (land: Land, rules: Rules, a: Viewed, b: Viewed): number =>
  canBeHidden(land, rules, a, b) ? sightMarginNm(land, a, b, stands(a), stands(b)) : Infinity;

/** A missile crosses land if it flies high, or is sent against something ashore. */
export const crossesLand = ({ projectile }: Weapon, target: Domain | undefined, { land }: Rules): boolean =>
  !!projectile && (target?.symbol === 'land' || (projectile.altitudeFt ?? 0) >= land.clearFt);

/** Its altitude, or else the height of its mast. Negative under water. */
export function heightOf({
  altitudeFt,
  design,
}: {
  altitudeFt: number;
  design: Pick<Design, 'hull' | 'domain'>;
}): number {
  if (altitudeFt !== 0) return altitudeFt;
  return design.domain.symbol === 'subsurface' ? -1 : design.hull.heightFt;
}

/** `factor` is the theatre's for the channel, and without one there is no horizon. */
export function horizonNm(factor: number | undefined, oneFt: number, otherFt: number): number {
  if (factor === undefined) return Infinity;
  return oneFt < 0 || otherFt < 0 ? 0 : factor * (Math.sqrt(oneFt) + Math.sqrt(otherFt));
}
