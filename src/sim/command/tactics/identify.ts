/** How a captain finds out what its tracks are: the rungs that it orders, and the aircraft that it sends. */
import { named } from '../../../content/model/theatre.js';
import type { Rung } from '../../../content/schema/rung.js';
import { distanceNm, pointAlong } from '../../../math/geometry.js';
import { believedDirection, evidenceFrom, isPlotted, type Plotted, type Track } from '../../belief/track.js';
import { refuseByRoe } from '../orders/engagement.js';
import { flyingGear } from '../orders/kinds/group.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { isArmedFor, mayFireOn, rangeTo } from './assess.js';
import type { Captain } from './captain-state.js';

/** Whether its rules of engagement clear the track, or will once it is declared. */
export function isCleared(track: Track, situation: Situation): boolean {
  const { theatre, roe } = situation;
  const mayDeclare =
    track.confidence >= theatre.rules.probableFrom && named(theatre.roe, roe).clears.includes('declared');
  return mayDeclare || refuseByRoe(track, situation) === null;
}

const isUnderway = ({ number }: Track, { book }: Situation): boolean =>
  book.underway.some(({ track }) => track === number);

/** Each rung is tried once, but an emitter is listened for again whenever it is heard anew. */
function isWorthTrying({ id, probe, blindTo }: Rung, track: Track, { book }: Situation): boolean {
  const last = evidenceFrom(track, id);
  if (last?.answered || blindTo.includes(track.domain.id)) return false;
  if (probe === 'emitter')
    return (
      track.domain.symbol !== 'subsurface' &&
      track.reveals.some(({ channel, tick }) => channel === 'emission' && tick > (last?.tick ?? -1))
    );
  if (probe === 'look') return isPlotted(track) && !last && !book.underway.some(({ rung }) => rung === id);
  return track.status === 'held' && !last;
}

/** The next of those probes' rungs that is worth ordering on the track. */
export function probe(probes: readonly Rung['probe'][], track: Track, situation: Situation): Order[] {
  return probes.flatMap((each) => {
    const rung = situation.theatre.ordered.get(each);
    return rung && isWorthTrying(rung, track, situation)
      ? { kind: 'rung', rung: rung.id, track: track.number }
      : [];
  });
}

/** A paint is heard far off, so it is kept for a track that only wants confidence before it can be fired on. */
const isWorthPainting = ({ temperament, tasking }: Captain, track: Track, situation: Situation): boolean =>
  tasking.radiates !== false &&
  (track.allegiance === 'hostile' || temperament.presumesHostile) &&
  mayFireOn(tasking, track) &&
  isArmedFor(track, situation) &&
  !isCleared(track, situation);

/** The quiet probes come first. It paints, or sends its aircraft, only when those have done what they can. */
export function identify(captain: Captain, isHiding: boolean, situation: Situation): Order[] {
  const { identifiesBy } = captain.temperament;
  if (identifiesBy.length === 0) return [];
  const quiet = identifiesBy.filter((each) => each === 'emitter' || each === 'transponder');
  const orders: Order[] = [];
  let mayFly = !isHiding && identifiesBy.includes('look');
  for (const track of situation.book.tracks.values()) {
    const { seenThrough, munition, status, allegiance, background } = track;
    if (seenThrough || munition || status === 'destroyed' || background !== null) continue;
    if (allegiance === 'neutral' || allegiance === 'friendly' || isUnderway(track, situation)) continue;
    const first = probe(quiet, track, situation);
    orders.push(...first);
    if (first.length > 0 || status !== 'held') continue;
    if (!isHiding && identifiesBy.includes('paint') && isWorthPainting(captain, track, situation))
      orders.push(...probe(['paint'], track, situation));
    const flight =
      mayFly && !allegiance && track.domain.symbol !== 'air' ? probe(['look'], track, situation) : [];
    mayFly &&= flight.length === 0;
    orders.push(...flight);
  }
  return orders;
}

/** The aircraft is sent afresh once the place to search has moved by this share of `scoutsNm`. */
const RESEND_SHARE = 0.25;

/** Sends its aircraft toward an enemy that it does not hold, and calls her back when it has no enemy. */
export function scout(
  { temperament: { scoutsNm } }: Captain,
  enemy: Track | undefined,
  situation: Situation,
): Order[] {
  const { ship, command, tick } = situation;
  const task = command.sorties[0]?.task;
  if (!enemy)
    return task?.kind === 'hover' ? [{ kind: 'fly', task: { kind: 'home' }, isRadarOn: undefined }] : [];
  if (scoutsNm === 0 || enemy.status === 'held' || (task && task.kind !== 'hover') || !flyingGear(situation))
    return [];
  // Only over a submarine must she go all the way, to put her sonar in the water.
  const mostNm = enemy.domain.symbol === 'subsurface' ? Infinity : scoutsNm;
  const pos = enemy.strobe
    ? pointAlong(enemy.strobe.from, enemy.strobe.toward, scoutsNm)
    : pointAlong(ship, believedDirection(enemy, ship, tick), Math.min(mostNm, rangeTo(enemy, situation)));
  if (task && distanceNm(task.pos, pos) < RESEND_SHARE * scoutsNm) return [];
  return [{ kind: 'fly', task: { kind: 'hover', pos }, isRadarOn: true }];
}

/** Paints a suspect, unless she has been told to keep silent, and goes round to its flank, which most disguises do not cover. */
export function examine(captain: Captain, { number }: Plotted, situation: Situation): Order[] {
  const { command, book, theatre, tick } = situation;
  if (!captain.doubted.has(number)) captain.doubted.set(number, tick);
  const mayPaint = captain.tasking.radiates !== false;
  const paint = mayPaint && situation.theatre.ordered.get('paint');
  const orders: Order[] = paint ? [{ kind: 'rung', rung: paint.id, track: number }] : [];
  if (mayPaint ? book.lock?.track !== number : book.lock)
    orders.push({ kind: 'lock', track: mayPaint ? number : null });
  if (command.station?.track !== number)
    orders.push({
      kind: 'shadow',
      track: number,
      nm: theatre.rules.stationNm,
      offBowDeg: captain.side * theatre.rules.tactics.flankDeg,
    });
  return orders;
}
