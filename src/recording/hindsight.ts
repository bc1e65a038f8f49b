/** When the player could have known: the first sign on the scope that a story was false, and the first chance to settle it. */
import { isPainting, isPlotted, shownAllegiance, shownType, type Plotted } from '../belief/track.js';
import type { Rung } from '../content/schema/theatre.js';
import { evaluate } from '../content/stat.js';
import { named } from '../content/theatre.js';
import { formatNm } from '../math/format.js';
import { distanceNm } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import { refuseRung } from '../orders/rungs.js';
import type { Situation } from '../orders/situation.js';
import { describeBreak } from '../picture/words.js';
import type { Link } from '../sensing/observer.js';
import { verdictOn } from '../sensing/verdict.js';
import { situationOf } from '../story/orders.js';
import type { Stage } from '../story/stage.js';
import { workingItem } from '../world/items.js';
import type { Seen } from './beliefs.js';

/** Two headings whose cosine is below this are plainly not the same drift. */
const SAME_DRIFT = 0.7;

function oddChunk({ fix, background }: Plotted, { world }: Stage): string | null {
  if (background === null || fix.speedKt === 0) return null;
  if (fix.speedKt > named(world.theatre.backgrounds, background).driftKt)
    return `It was making ${Math.round(fix.speedKt)} kt, and no ${background} drifts so fast.`;
  const isAlike = world.chunks.some(
    ({ speedKt, headingX, headingY }) =>
      speedKt > 0 && headingX * fix.headingX + headingY * fix.headingY > SAME_DRIFT,
  );
  return isAlike ? null : 'It did not drift with the belt.';
}

function contradictionIn(track: Plotted, stage: Stage): string | null {
  const { theatre, tick } = stage.world;
  const { evidence, fix, paint, brokenBy } = track;
  const type = shownType(track, theatre.rules);
  if (brokenBy) return `It was given away by ${describeBreak(brokenBy)}.`;
  if (track.aggressor) return 'It was seen to make a hostile act.';
  if (
    track.status === 'held' &&
    fix.speedKt > (theatre.topSpeedsKt.get(type?.toLowerCase() ?? '') ?? Infinity)
  )
    return `It was making ${Math.round(fix.speedKt)} kt, too fast for any ${type}.`;
  if (
    paint?.kind === 'track' &&
    isPainting(paint, tick) &&
    shownAllegiance(track, theatre.rules) !== 'hostile'
  )
    return 'It put fire control on the ship.';
  const sides = new Set(evidence.map(({ allegiance }) => allegiance));
  return sides.has('hostile') && (sides.has('friendly') || sides.has('neutral'))
    ? 'Your reports disagreed about its side.'
    : oddChunk(track, stage);
}

function wouldSettle(rung: Rung, link: Link, { observer, world, ship }: Stage): boolean {
  if (rung.automatic || rung.blindTo.includes(link.track.domain.id)) return false;
  if (rung.probe !== 'paint') return rung.probe === 'look';
  const director = workingItem(ship, 'director');
  const paintPower = (director && evaluate(director.fitting.gear.illumination, director)) || rung.power;
  return verdictOn(observer, link, world, { paintPower }) !== null;
}

export function noteHindsight(stage: Stage, seen: Seen): void {
  const { theatre, tick } = stage.world;
  const time = ticksToSeconds(tick);
  let situation: Situation | undefined;
  for (const [link, { body }] of seen) {
    const { track } = link;
    if (body.role !== 'contact' || !isPlotted(track) || track.status === 'destroyed') continue;
    const text = body.covers.length > 0 && !body.contradiction ? contradictionIn(track, stage) : null;
    if (text) body.contradiction = { time, text };
    if (body.opening || track.seenThrough || track.status !== 'held') continue;
    const rung = theatre.ladder.find(
      (other) =>
        wouldSettle(other, link, stage) && !refuseRung(other, track, (situation ??= situationOf(stage, []))),
    );
    if (rung)
      body.opening = {
        time,
        text: `${rung.name} would have settled it, from ${formatNm(distanceNm(stage.ship, track.fix))}.`,
      };
  }
}
