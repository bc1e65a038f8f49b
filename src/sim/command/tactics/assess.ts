/** Who a captain takes for an enemy, and whom it doubts. */
import { named } from '../../../content/model/theatre.js';
import { coasted, distanceNm } from '../../../math/geometry.js';
import { secondsToTicks } from '../../../math/units.js';
import { isPlotted, shownAllegiance, type Plotted, type Track } from '../../belief/track.js';
import type { Situation } from '../orders/situation.js';
import type { Captain } from './captain-state.js';

/** A contact that is only a bearing is taken to be a long way off. */
const FAR_NM = 1e6;

export const rangeTo = ({ fix }: Track, { ship, tick }: Situation): number =>
  fix ? distanceNm(ship, coasted(fix, tick)) : FAR_NM;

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
  const { targetLoyalty } = situation.theatre.rules.tactics;
  for (const track of situation.book.tracks.values()) {
    if (!isEnemy(track, captain, situation) || isWanted?.(track) === false) continue;
    const weightedNm =
      rangeTo(track, situation) *
      (track.number === captain.target ? 1 / targetLoyalty : 1) *
      (track.status === 'held' ? 1 : targetLoyalty);
    if (weightedNm >= bestNm) continue;
    best = track;
    bestNm = weightedNm;
  }
  return best;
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
    const isSatisfied = tick - (doubted.get(track.number) ?? tick) > secondsToTicks(temperament.doubtSeconds);
    const rangeNm = rangeTo(track, situation);
    if (!isSatisfied && rangeNm < bestNm) [best, bestNm] = [track, rangeNm];
  }
  return best;
}
