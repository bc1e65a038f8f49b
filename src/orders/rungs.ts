/** Whether a rung of the ladder can be started on a track. */
import type { RungGear } from '../belief/own-ship.js';
import { believedMotion, evidenceFrom, type Track } from '../belief/track.js';
import type { Rung } from '../content/schema/theatre.js';
import { formatNm, formatTrack, formatWait } from '../math/format.js';
import { distanceNm } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import { refuse, type Refusal } from './refusal.js';
import { pendingOf, type Situation } from './situation.js';

function refuseAircraft(
  { gear, readyTick, uses }: RungGear,
  rung: Rung,
  situation: Situation,
): Refusal | null {
  if (gear.kind !== 'aircraft') return null;
  const ordered = pendingOf(situation, 'rung').find((order) => order.rung === rung.id);
  if (ordered)
    return refuse('not-ready', `${gear.name} is already ordered to ${formatTrack(ordered.track)}.`);
  const readyInS = ticksToSeconds(readyTick - situation.tick);
  const sortie = situation.book.underway.find((underway) => underway.rung === rung.id);
  if (gear.sorties !== undefined && uses >= gear.sorties)
    return refuse('none-left', `${gear.name} has no sorties left.`);
  if (readyInS <= 0) return null;
  const doing = sortie ? `is committed to ${formatTrack(sortie.track)}` : 'is returning to refuel';
  return refuse('not-ready', `${gear.name} ${doing}: ready in ${formatWait(readyInS)}.`, { readyInS });
}

function refuseGear(rung: Rung, track: Track, situation: Situation): Refusal | null {
  const fitted = situation.ship.rungGear.find(({ gear }) => gear.serves === rung.id);
  if (!fitted) return null;
  const { name, reachNm = Infinity } = fitted.gear;
  if (!fitted.working) return refuse('out-of-action', `${name} is out of action.`);
  const rangeNm = distanceNm(situation.ship, believedMotion(track, situation.tick));
  if (rangeNm <= reachNm) return refuseAircraft(fitted, rung, situation);
  return refuse(
    'out-of-reach',
    `${formatTrack(track.number)} is at ${formatNm(rangeNm)}, and ${name} reaches ${formatNm(reachNm)}.`,
    { rangeNm, reachNm },
  );
}

export function refuseRung(rung: Rung, track: Track, situation: Situation): Refusal | null {
  const isThis = (act: { rung: string; track: number }): boolean =>
    act.rung === rung.id && act.track === track.number;
  const label = `${rung.name} on ${formatTrack(track.number)}`;
  if (pendingOf(situation, 'rung').some(isThis)) return refuse('under-way', `${label} is already ordered.`);

  const underway = situation.book.underway.find(isThis);
  if (underway) {
    const readyInS = ticksToSeconds(underway.doneTick - situation.tick);
    return refuse('under-way', `${label} is under way: ${formatWait(readyInS)} to go.`, { readyInS });
  }

  const last = evidenceFrom(track, rung.id);
  const mayRepeat = rung.probe === 'look' || (rung.repeatAfterSilence && !last?.answered);
  return last && !mayRepeat
    ? refuse('done', `${label} is already done.`)
    : refuseGear(rung, track, situation);
}
