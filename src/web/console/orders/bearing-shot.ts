/** A shot down a bearing, as it is put to the player to confirm: what goes where, and what else lies that way. */
import { headingOf } from '../../../math/angles.js';
import { formatBearing, formatList, formatNm, formatTrackNumber } from '../../../math/format.js';
import { wrapDegrees } from '../../../math/geometry.js';
import type { Confirmation, OrderRequest, Picture, TrackView, WeaponOffer } from '../../../picture/types.js';
import { describeClass, isClutter, sideOf } from '../../scope/symbols.js';

/** A track with no range may lie in the weapon's path if its bearing is within this of the line. */
const NEAR_BEARING_DEG = 10;
const MOST_NAMED = 3;

export interface BearingShot extends Confirmation {
  readonly bearing: number;
  /** How far the weapon runs, and how far to each side it may find something, in nm. */
  readonly reach: number;
  readonly width: number;
}

function isInPath(
  track: TrackView,
  { bearing, reach, width }: Omit<BearingShot, keyof Confirmation>,
): boolean {
  const offDeg = Math.abs(wrapDegrees(track.bearing - bearing + 180) - 180);
  if (track.range === null) return offDeg <= NEAR_BEARING_DEG;
  const way = headingOf(offDeg);
  return way.y > 0 && way.y * track.range <= reach && way.x * track.range <= width;
}

function describeBystanders(tracks: readonly TrackView[]): string {
  if (tracks.length === 0) return 'Nothing else on the scope lies that way, but the scope may not show all.';
  const named = tracks
    .slice(0, MOST_NAMED)
    .map(
      ({ number, name, displayedClass }) =>
        `${name ?? formatTrackNumber(number)} (${describeClass(displayedClass)})`,
    );
  const more = tracks.length > MOST_NAMED ? [`${tracks.length - MOST_NAMED} more`] : [];
  return `It may take ${formatList([...named, ...more], 'or')}.`;
}

function shotOf(
  { ownship, tracks }: Picture,
  { intent, payload }: OrderRequest,
  mount: string | null,
  bearing: number,
  target?: TrackView,
): BearingShot | null {
  const weapon = ownship.weapons.find(({ id }) => id === mount);
  if (!weapon?.seeks) return null;
  const { domains, width, sparesAllies } = weapon.seeks;
  const path = { bearing, reach: weapon.reach, width };
  const bystanders = tracks
    .filter(
      (track) => track !== target && track.status !== 'destroyed' && !track.munition && !isClutter(track),
    )
    .filter((track) => (track.range === null || domains.includes(track.domain)) && isInPath(track, path))
    .filter(({ consort }) => !(consort && sparesAllies))
    .sort(
      (a, b) =>
        Number(isHostile(a)) - Number(isHostile(b)) || (a.range ?? path.reach) - (b.range ?? path.reach),
    );
  return {
    ...path,
    order: { intent, payload: { ...payload, weapon: mount, ...(!target && { bearing }) } },
    summary: `fire ${weapon.name} down ${formatBearing(bearing)}°${target ? `, at ${target.label}` : ''}`,
    reasons: [
      `It runs ${formatNm(weapon.reach)}, and takes the first thing that it finds.`,
      describeBystanders(bystanders),
    ],
  };
}

const isHostile = ({ displayedClass }: TrackView): boolean => sideOf(displayedClass) === 'hostile';

export const shotAtTrack = (
  picture: Picture,
  { order, mount }: NonNullable<WeaponOffer['onBearing']>,
  track: TrackView,
): BearingShot | null => shotOf(picture, order, mount, track.bearing, track);

/** Null if that weapon cannot be fired so. The bearing is rounded, so that the one shown is the one fired. */
export const shotDown = (
  picture: Picture,
  { onAnyBearing, weapon }: WeaponOffer,
  bearing: number,
): BearingShot | null =>
  onAnyBearing && shotOf(picture, onAnyBearing.order, weapon, Math.round(bearing) % 360);
