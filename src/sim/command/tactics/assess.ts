/** Who a captain takes for an enemy, and whom it doubts. */
import { named } from '../../../content/model/theatre.js';
import { coasted, distanceNm } from '../../../math/geometry.js';
import { secondsToTicks } from '../../../math/units.js';
import { isPlotted, shownAllegiance, type Plotted, type Track } from '../../belief/track.js';
import type { Tasking } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import type { Captain } from './captain-state.js';

/** A contact that is only a bearing is taken to be a long way off. */
const FAR_NM = 1e6;

export const rangeTo = ({ fix }: Track, { ship, tick }: Situation): number =>
  fix ? distanceNm(ship, coasted(fix, tick)) : FAR_NM;

/** When she last knew where it was, or which way it lay. */
const newsTickOf = ({ fix, strobe }: Track): number => Math.max(fix?.tick ?? 0, strobe?.tick ?? 0);

export const isTrailCold = (track: Track, { tick, theatre }: Situation): boolean =>
  track.status !== 'held' &&
  tick - newsTickOf(track) > secondsToTicks(theatre.rules.tactics.coldTrailSeconds);

/** An order to attack clears that one track, whatever her posture. */
export function mayFireOn({ posture, errand }: Tasking, track: Track): boolean {
  if (posture === 'free' || (errand?.kind === 'attack' && errand.track === track.number)) return true;
  return posture === 'defend' && (track.aggressor || track.munition);
}

/** Whether the ship was built with a weapon for such a target, or with null for any. It may since have run out. */
export const isArmedFor = (track: Track | null, { ship }: Situation, isGuided = false): boolean =>
  ship.design.fit.some(
    ({ gear }) =>
      gear.kind === 'weapon' &&
      !gear.pointDefence &&
      (!isGuided || !!gear.projectile) &&
      (!track || gear.killChance.has(track.domain.id)),
  );

export const isHurt = ({ temperament: { fleesBelow } }: Captain, { ship }: Situation): boolean =>
  fleesBelow > 0 && ship.integrity < fleesBelow;

export function isEnemy(track: Track, { temperament }: Captain, { theatre: { rules } }: Situation): boolean {
  if (track.status === 'destroyed' || track.munition || track.background !== null || track.isUnmanned)
    return false;
  const side = shownAllegiance(track, rules);
  if (side === 'hostile' || side === 'friendly') return side === 'hostile';
  return (
    track.aggressor ||
    (side === null && temperament.presumesHostile && track.confidence >= rules.probableFrom)
  );
}

export function chooseEnemy(
  captain: Captain,
  situation: Situation,
  isWanted?: (track: Track) => boolean,
): Track | undefined {
  let best: Track | undefined;
  let bestNm = Infinity;
  const { targetLoyalty } = situation.theatre.rules.tactics;
  for (const track of situation.book.tracks.values()) {
    if (!isEnemy(track, captain, situation)) continue;
    const weightedNm =
      rangeTo(track, situation) *
      (track.number === captain.target ? 1 / targetLoyalty : 1) *
      (track.status === 'held' ? 1 : targetLoyalty);
    if (weightedNm >= bestNm || isTrailCold(track, situation) || isWanted?.(track) === false) continue;
    best = track;
    bestNm = weightedNm;
  }
  return best;
}

/** One that fights passes over those that it cannot or may not fire on. */
function isOpponent(track: Track, captain: Captain, situation: Situation): boolean {
  const { doctrine, temperament, tasking } = captain;
  const isAircraft = track.domain.symbol === 'air';
  if (doctrine.task === 'shadow') return !isAircraft;
  if (doctrine.task === 'flee' || isHurt(captain, situation) || !isArmedFor(null, situation)) return true;
  // A ship cannot catch an aircraft, so air defence deals with those that come to her.
  if (temperament.intercepts && isAircraft && situation.ship.design.domain.symbol !== 'air') return false;
  return mayFireOn(tasking, track) && isArmedFor(track, situation);
}

/** In a crowd there is news at every look, so she goes by what she believes of her target alone, for up to this long. */
const KEEP_TARGET_TICKS = secondsToTicks(15);

/** The enemy to act on. */
export function chooseOpponent(
  captain: Captain,
  situation: Situation,
  isInCrowd: boolean,
): Track | undefined {
  const { tick, book } = situation;
  const isWanted = (track: Track): boolean => isOpponent(track, captain, situation);
  const kept = isInCrowd && tick < captain.weighTick ? book.tracks.get(captain.target ?? 0) : undefined;
  if (kept?.status === 'held' && isEnemy(kept, captain, situation) && isWanted(kept)) return kept;
  captain.weighTick = tick + KEEP_TARGET_TICKS;
  return chooseEnemy(captain, situation, isWanted);
}

/** A ship may be doubted, and so may a chunk that moves faster than real ones of its kind drift. */
function isDoubtful({ background, fix }: Plotted, { theatre }: Situation): boolean {
  return background === null || fix.speedKt > named(theatre.backgrounds, background).driftKt;
}

/** The nearest track that is worth doubting, and that it has examined for less than `doubtSeconds`. */
export function chooseSuspect({ temperament, doubted }: Captain, situation: Situation): Plotted | undefined {
  const { book, tick, theatre } = situation;
  for (const number of doubted.keys()) if (!book.tracks.has(number)) doubted.delete(number);
  let best: Plotted | undefined;
  let bestNm = temperament.doubtsWithinNm;
  for (const track of book.tracks.values()) {
    if (track.status !== 'held' || track.seenThrough || track.munition || !isPlotted(track)) continue;
    if (!isDoubtful(track, situation) || shownAllegiance(track, theatre.rules) === 'hostile') continue;
    if (temperament.trustsCivilians && track.allegiance === 'neutral') continue;
    const isSatisfied = tick - (doubted.get(track.number) ?? tick) > secondsToTicks(temperament.doubtSeconds);
    const rangeNm = rangeTo(track, situation);
    if (!isSatisfied && rangeNm < bestNm) [best, bestNm] = [track, rangeNm];
  }
  return best;
}
