/** How much a track deserves a closer look, from how it moves and how it has answered. */
import { angleBetweenDeg, headingOf } from '../../math/angles.js';
import { closestApproach } from '../../math/geometry.js';
import type { Picture, PlottedView, TrackView } from '../../picture/types.js';
import { motionOf } from './helm.js';
import { isLive } from './controls.js';
/** A track that will pass a friend within this share of its present range counts as closing on her. */
const NEAR_MISS = 0.35;
const SOON_S = 600;
const ODD_DRIFT_DEG = 45;
/** Clutter this many times faster than most is not drifting. */
const ODD_SPEED = 2.5;

export const isEnemy = ({ allegiance, aggressor, released, munition }: TrackView): boolean =>
  munition || aggressor || allegiance === 'hostile' || (released && allegiance === null);

function driftsOddly(chunk: PlottedView, chunks: readonly PlottedView[], medianKt: number): boolean {
  if (chunk.speed > ODD_SPEED * medianKt) return true;
  const isAlike = ({ course, speed }: PlottedView): boolean =>
    speed > 0 && angleBetweenDeg(headingOf(course), headingOf(chunk.course)) < ODD_DRIFT_DEG;
  return (
    chunk.speed > 0 && chunks.slice(0, 5).filter((other) => other !== chunk && isAlike(other)).length === 0
  );
}

/** The tracks not yet seen through, most doubtful first. A doubt of 1 or more is worth a sortie. */
export function doubtsIn({ tracks, ownship }: Picture): { track: PlottedView; doubt: number }[] {
  const live = tracks.filter(isLive);
  const protectedShips = [
    ownship,
    ...live.filter(({ allegiance, symbol }) => allegiance === 'friendly' && symbol === 'surface'),
  ];
  const chunks = live.filter(({ background }) => background !== null);
  const medianKt = chunks.map(({ speed }) => speed).sort((a, b) => a - b)[chunks.length >> 1] ?? 0;

  function doubtOf(track: PlottedView): number {
    if (track.background !== null) return driftsOddly(track, chunks, medianKt) ? 2 : 0;
    const menace = protectedShips.map((ship) => {
      const { closestNm, closestInS, closureKt } = closestApproach(motionOf(ship), motionOf(track));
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
    .map((track) => ({ track, doubt: doubtOf(track) }))
    .filter(({ track, doubt }) => doubt > 0 || track.background === null)
    .sort((a, b) => b.doubt - a.doubt);
}
