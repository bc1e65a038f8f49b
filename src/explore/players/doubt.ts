/** How much a track deserves a closer look, from how it moves, how it has answered and what tells it shows. */
import type { TellKind } from '../../content/schema/tell.js';
import { closestApproach } from '../../math/geometry.js';
import type { Glance, GlancedPlot, GlancedTrack } from '../../picture/glance.js';
import { tellsOn } from '../../sim/belief/tells.js';
import { motionOf } from './helm.js';
import { isLive, type Controls } from './controls.js';

/** A track that will pass a friend within this share of its present range counts as closing on her. */
const NEAR_MISS = 0.35;
const SOON_S = 600;
/** A story that does not add up counts for more than any way of moving. */
const TELL_DOUBT = 3;

export const isEnemy = ({ allegiance, aggressor, released, munition }: GlancedTrack): boolean =>
  munition || aggressor || allegiance === 'hostile' || (released && allegiance === null);

export interface Doubt {
  readonly track: GlancedPlot;
  readonly doubt: number;
  readonly tells: readonly TellKind[];
}

/** The tracks not yet seen through, most doubtful first. A doubt of 1 or more is worth a sortie. */
export function doubtsIn(
  { tracks, ownship }: Glance,
  { situation, chart }: Controls,
  heeded: readonly TellKind[],
): Doubt[] {
  const around = { ...situation(), areas: chart.areas };
  const live = tracks.filter(isLive);
  const protectedShips = [
    ownship,
    ...live.filter(({ allegiance, symbol }) => allegiance === 'friendly' && symbol === 'surface'),
  ].map((ship) => ({ ship, motion: motionOf(ship) }));

  function doubtOf(track: GlancedPlot): number {
    if (track.background !== null) return 0;
    const trackMotion = motionOf(track);
    const menace = protectedShips.map(({ ship, motion }) => {
      const { closestNm, closestInS, closureKt } = closestApproach(motion, trackMotion);
      const isComing = ship !== track && closureKt > 0 && closestNm < NEAR_MISS * track.range;
      return isComing ? 1 + 1 / (1 + closestNm) + Math.max(0, 1 - closestInS / SOON_S) : 0;
    });
    const silences = track.evidence.filter(({ answered }) => !answered).length;
    return (
      0.1 +
      Math.max(...menace) +
      0.3 * silences +
      Number(track.allegiance === 'hostile') -
      Number(track.symbol === 'air' && track.allegiance !== null && track.allegiance !== 'hostile')
    );
  }

  return live
    .filter(({ seenThrough, munition }) => !seenThrough && !munition)
    .map((track) => {
      const known = around.book.tracks.get(track.number);
      const tells = known ? tellsOn(known, around, heeded).map(({ why }) => why) : [];
      return { track, tells, doubt: doubtOf(track) + TELL_DOUBT * tells.length };
    })
    .filter(({ track, doubt }) => doubt > 0 || track.background === null)
    .sort((a, b) => b.doubt - a.doubt);
}
