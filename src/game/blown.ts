/**
 * Who has already seen through the ship's disguise, as far as her own book can tell. A slip's list of tracks assumes
 * the keenest sensors, so it is not proof: trusting it would silence warnings while the disguise still held.
 */
import { distanceNm } from '../math/geometry.js';
import { knotsToNmPerTick } from '../math/units.js';
import type { Slip } from '../sim/belief/slip.js';
import { believedMotion, type Plotted } from '../sim/belief/track.js';
import type { Situation } from '../sim/command/orders/situation.js';

/** A decoy that is found gives away nothing of the ship herself. */
const slipsBefore = (number: number, { book }: Situation): Slip[] =>
  book.slips.filter(({ why, tracks }) => why !== 'launch' && tracks.includes(number));

/** A ship that may have seen the disguise fail has opened fire. */
export const isBlown = (situation: Situation): boolean =>
  [...situation.book.tracks.values()].some(
    ({ aggressor, number }) => aggressor && slipsBefore(number, situation).length > 0,
  );

/** Short of a fight, the track must have been near enough for ordinary sensors, however fast the two have closed since. */
export function hasSeenThrough(track: Plotted, situation: Situation): boolean {
  const { ship, tick } = situation;
  const slips = slipsBefore(track.number, situation);
  const rangeNm = distanceNm(ship, believedMotion(track, tick));
  const closingNmPerTick = knotsToNmPerTick(ship.speedKt + track.fix.speedKt);
  const wasNear = ({ withinNm, lastTick }: Slip): boolean =>
    withinNm !== null && rangeNm + closingNmPerTick * (tick - lastTick) <= withinNm;
  return slips.some(wasNear) || (slips.length > 0 && isBlown(situation));
}

/** An earlier slip carried at least as far, in front of the same ships. */
export const isOutshone = ({ withinNm, tracks }: Slip, situation: Situation): boolean =>
  withinNm !== null &&
  tracks.some((number) => slipsBefore(number, situation).some((slip) => (slip.withinNm ?? 0) >= withinNm));
