/** Who a captain takes for an enemy, and whom it doubts. */
import { named } from '../../../content/theatre.js';
import { rangeToFixNm } from '../../../math/geometry.js';
import { secondsToTicks } from '../../../math/units.js';
import { isPlotted, shownAllegiance, type Plotted, type Track } from '../../belief/track.js';
import type { Situation } from '../orders/situation.js';
import type { Captain } from './captain-state.js';
/** It stays with its target until another is this much nearer, so that it does not dither. */
const LOYALTY = 1.5;

/** A contact that is only a bearing is taken to be a long way off. */
const FAR_NM = 1e6;

export const rangeTo = ({ fix }: Track, { ship, tick }: Situation): number =>
  fix ? rangeToFixNm(ship, fix, tick) : FAR_NM;

function isEnemy(track: Track, { temperament }: Captain, { theatre: { rules } }: Situation): boolean {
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
  for (const track of situation.book.tracks.values()) {
    if (!isEnemy(track, captain, situation) || isWanted?.(track) === false) continue;
    const feltNm =
      rangeTo(track, situation) *
      (track.number === captain.target ? 1 / LOYALTY : 1) *
      (track.status === 'held' ? 1 : LOYALTY);
    if (feltNm >= bestNm) continue;
    best = track;
    bestNm = feltNm;
  }
  return best;
}

/** No real chunk outruns its belt, so a captain needs no track on the real ones to know which to doubt. */
function isOdd({ background, fix }: Plotted, { theatre }: Situation): boolean {
  return background === null || fix.speedKt > named(theatre.backgrounds, background).driftKt;
}

/** The nearest stranger that it has not yet satisfied itself about. */
export function chooseSuspect({ temperament, doubted }: Captain, situation: Situation): Plotted | undefined {
  const { book, tick, theatre } = situation;
  for (const number of doubted.keys()) if (!book.tracks.has(number)) doubted.delete(number);
  let best: Plotted | undefined;
  let bestNm = temperament.doubtsWithinNm;
  for (const track of book.tracks.values()) {
    if (
      track.status !== 'held' ||
      track.seenThrough ||
      track.munition ||
      !isPlotted(track) ||
      !isOdd(track, situation)
    )
      continue;
    const isSatisfied = tick - (doubted.get(track.number) ?? tick) > secondsToTicks(temperament.doubtSeconds);
    if (
      !isSatisfied &&
      rangeTo(track, situation) < bestNm &&
      shownAllegiance(track, theatre.rules) !== 'hostile'
    )
      [best, bestNm] = [track, rangeTo(track, situation)];
  }
  return best;
}
