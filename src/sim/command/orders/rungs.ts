/** Whether a rung of the ladder can be started on a track. */
import type { Rung } from '../../../content/schema/rung.js';
import { formatTrack, formatWait } from '../../../math/format.js';
import { distanceNm } from '../../../math/geometry.js';
import { ticksToSeconds } from '../../../math/units.js';
import type { OwnGear } from '../../belief/own-ship.js';
import { believedMotion, evidenceFrom, isPlotted, type Track } from '../../belief/track.js';
import { refuseIdle } from './gear.js';
import { noRange, outOfReach, refuse, type Refusal } from './refusal.js';
import { pendingOf, type Situation } from './situation.js';
import { refuseSortie } from './sorties.js';

function refuseAircraft(
  { gear, readyTick, uses }: OwnGear,
  rung: Rung,
  situation: Situation,
): Refusal | null {
  if (gear.kind !== 'aircraft' || gear.flies) return null;
  const ordered = pendingOf(situation, 'rung').find((order) => order.rung === rung.id);
  if (ordered)
    return refuse('not-ready', `${gear.name} is already ordered to ${formatTrack(ordered.track)}.`);
  const readyInS = ticksToSeconds(readyTick - situation.tick);
  const sortie = situation.book.underway.find((underway) => underway.rung === rung.id);
  if (gear.sorties !== undefined && uses >= gear.sorties)
    return refuse('none-left', `${gear.name} has no sorties left.`);
  if (readyInS <= 0) return null;
  const doing = sortie ? `is out to ${formatTrack(sortie.track)}` : 'is returning to refuel';
  return refuse('not-ready', `${gear.name} ${doing}: ready in ${formatWait(readyInS)}.`, { readyInS });
}

/** A rung needs gear only if some gear in the theatre serves it. */
function refuseGear(rung: Rung, track: Track, situation: Situation): Refusal | null {
  const { ship, theatre, tick } = situation;
  const fitted = ship.gear.find(({ serves }) => serves === rung.id);
  // Listening to an emitter, or calling it, needs no range.
  if (!isPlotted(track) && fitted && ['emitter', 'radio'].includes(rung.probe))
    return refuseIdle(fitted, situation);
  if (!isPlotted(track) && (fitted || rung.probe === 'paint')) return noRange(track.number);
  if (!fitted || !isPlotted(track)) {
    const needed = theatre.rungs.get(rung.id)?.gear;
    return needed ? refuse('out-of-action', `The ship has no ${needed.name}.`) : null;
  }
  const { gear } = fitted;
  const reachNm = ('reachNm' in gear ? gear.reachNm : undefined) ?? Infinity;
  return (
    refuseSortie(fitted, believedMotion(track, tick), situation) ??
    refuseIdle(fitted, situation) ??
    outOfReach(track.number, distanceNm(ship, believedMotion(track, tick)), gear.name, reachNm) ??
    refuseAircraft(fitted, rung, situation)
  );
}

export function refuseRung(rung: Rung, track: Track, situation: Situation): Refusal | null {
  const isThis = (act: { rung: string; track: number }): boolean =>
    act.rung === rung.id && act.track === track.number;
  const label = (): string => `${rung.name} on ${formatTrack(track.number)}`;
  if (pendingOf(situation, 'rung').some(isThis)) return refuse('under-way', `${label()} is already ordered.`);

  const underway = situation.book.underway.find(isThis);
  if (underway) {
    const readyInS = ticksToSeconds(underway.doneTick - situation.tick);
    return refuse('under-way', `${label()} is under way: ${formatWait(readyInS)} to go.`, { readyInS });
  }

  const last = evidenceFrom(track, rung.id);
  const mayRepeat = rung.probe === 'look' || (rung.repeatAfterSilence && !last?.answered);
  return last && !mayRepeat
    ? refuse('done', `${label()} is already done.`)
    : refuseGear(rung, track, situation);
}
