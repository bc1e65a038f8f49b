/** Whether a missile that searches for its target might find a bystander instead. */
import { distanceNm } from '../../math/geometry.js';
import type { Glance, GlancedTrack } from '../../picture/glance.js';
import type { Track } from '../../sim/belief/track.js';
import { canTarget } from '../../sim/command/orders/engagement.js';
import type { Situation } from '../../sim/command/orders/situation.js';
import { isLive } from './controls.js';
import { isEnemy } from './doubt.js';

const BYSTANDER_NM = 4;

export const isFouled = (target: GlancedTrack, { tracks }: Glance): boolean =>
  isLive(target) &&
  target.symbol === 'surface' &&
  tracks.some(
    (other) =>
      other !== target &&
      other.symbol === 'surface' &&
      other.allegiance !== null &&
      isLive(other) &&
      !isEnemy(other) &&
      distanceNm(other, target) < BYSTANDER_NM,
  );

/** The id of a gun to use on the track, if the ship also has a missile for it that takes any echo. */
export function gunInstead(track: Track, { ship }: Situation): string | undefined {
  const mounts = ship.mounts.filter(
    (mount) => mount.working && !mount.weapon.pointDefence && mount.stock !== 0 && canTarget(mount, track),
  );
  return mounts.some(({ weapon }) => weapon.projectile?.seeker?.takesAny)
    ? mounts.find(({ weapon }) => !weapon.projectile)?.id
    : undefined;
}
