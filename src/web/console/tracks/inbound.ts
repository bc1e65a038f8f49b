/** What each weapon in flight is heading for, and when it will get there. It is reckoned from the picture alone. */
import { headingOf } from '../../../math/angles.js';
import { formatClock, formatTrackNumber, formatWait } from '../../../math/format.js';
import { closestApproach, type Motion } from '../../../math/geometry.js';
import { secondsToHours } from '../../../math/units.js';
import type { OwnShipView, Picture, PlottedView } from '../../../picture/types.js';
import { perPicture } from '../../scope/per-picture.js';

/** A weapon steers as it comes, so it threatens whatever it would miss by less than this share of its run, or this far. */
const [STEERING_SHARE, NEAR_MISS_NM] = [0.2, 0.1];
/** Misses that differ by less than this cannot be told apart, and the ship that it reaches first is taken. */
const SAME_MISS_NM = 0.02;
/** A weapon that would miss a ship by less than this share of its run is pointing at her. */
const AIMED_SHARE = 0.05;
const SKIMMING_FT = 200;
const LONGEST_COUNT_S = 99;

export interface Impact {
  /** Null for the player's own ship. */
  readonly target: PlottedView | null;
  readonly seconds: number;
}

export interface Inbound {
  readonly weapon: PlottedView;
  /** Null if it is heading for nothing on the scope. */
  readonly impact: Impact | null;
}

function motionOf({ x, y, course, speed }: PlottedView | OwnShipView): Motion {
  const way = headingOf(course);
  return { x, y, headingX: way.x, headingY: way.y, speedKt: speed };
}

interface Pass extends Impact {
  readonly missNm: number;
  readonly runNm: number;
}

const isWithin = ({ missNm, runNm }: Pass, share: number): boolean =>
  missNm <= Math.max(NEAR_MISS_NM, share * runNm);

/** A torpedo cannot reach an aircraft, a missile cannot reach a submarine, and a sea-skimmer passes under an airliner. */
function canReach(weapon: PlottedView, { symbol, altitude }: PlottedView): boolean {
  if (weapon.symbol === 'subsurface') return symbol !== 'air';
  const isSkimming = weapon.altitude > 0 && weapon.altitude < SKIMMING_FT;
  return symbol !== 'subsurface' && !(isSkimming && symbol === 'air' && altitude > SKIMMING_FT);
}

function impactOf(
  weapon: PlottedView,
  ships: readonly (readonly [Impact['target'], Motion])[],
): Impact | null {
  const motion = motionOf(weapon);
  const passes: Pass[] = [];
  for (const [target, ship] of ships) {
    if (target && !canReach(weapon, target)) continue;
    const { closestNm, closestInS, closureKt } = closestApproach(ship, motion);
    const pass = {
      target,
      seconds: closestInS,
      missNm: closestNm,
      runNm: closureKt * secondsToHours(closestInS),
    };
    if (closestInS > 0 && isWithin(pass, STEERING_SHARE)) passes.push(pass);
  }
  // A guided weapon flies over whatever lies between it and its target, and an enemy's target is on our side.
  const ours = passes.filter(({ target }) => !target || target.displayedClass === 'confirmed-friendly');
  let best: Pass | null = null;
  for (const pass of ours.some((each) => isWithin(each, AIMED_SHARE)) ? ours : passes) {
    const isAlike = best && Math.abs(pass.missNm - best.missNm) < SAME_MISS_NM;
    if (!best || (isAlike ? pass.seconds < best.seconds : pass.missNm < best.missNm)) best = pass;
  }
  return best && { target: best.target, seconds: best.seconds };
}

const rankOf = ({ impact }: Inbound): number => (impact === null ? 2 : impact.target === null ? 0 : 1);

/** Those that are coming for the ship are first, and the soonest first among them. */
export const inboundIn = perPicture(({ tracks, ownship }): Inbound[] => {
  if (!tracks.some(({ munition }) => munition)) return [];
  const live = tracks.filter(
    (track): track is PlottedView => track.range !== null && track.status !== 'destroyed',
  );
  const ships = [
    [null, motionOf(ownship)] as const,
    ...live
      .filter(({ munition, background, aggressor }) => !munition && background === null && !aggressor)
      .map((track) => [track, motionOf(track)] as const),
  ];
  return live
    .filter(({ munition }) => munition)
    .map((weapon) => ({ weapon, impact: impactOf(weapon, ships) }))
    .sort((a, b) => rankOf(a) - rankOf(b) || (a.impact?.seconds ?? 0) - (b.impact?.seconds ?? 0));
});

export const inboundAs = (picture: Picture, number: number): Inbound | undefined =>
  inboundIn(picture).find(({ weapon }) => weapon.number === number);

export type Launcher = Picture['warfare']['launchers'][number];

/** The launcher whose decoy is made for that weapon, if it is coming for the ship. A decoy for all alike needs no advice. */
export const decoyFor = ({ weapon, impact }: Inbound, { warfare }: Picture): Launcher | undefined =>
  impact?.target === null
    ? warfare.launchers.find(({ lures, charges }) => charges > 0 && lures?.includes(weapon.domain))
    : undefined;

export const formatCountdown = (seconds: number): string =>
  seconds > LONGEST_COUNT_S ? formatClock(seconds) : formatWait(seconds);

/** The words that come after "impact". */
export const describeImpact = ({ target, seconds }: Impact): string =>
  `on ${target ? (target.name ?? formatTrackNumber(target.number)) : 'us'} in ${formatCountdown(seconds)}`;
