import {
  believedMotion,
  displayedClass,
  HOSTILE_ACT,
  shownAllegiance,
  shownType,
  type Evidence,
  type Track,
} from '../belief/track.js';
import type { Theatre } from '../content/theatre.js';
import { formatTrack } from '../math/format.js';
import { bearingDeg, closestApproach, courseOf, distanceNm } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import type { Situation } from '../orders/situation.js';
import type { EvidenceView, TrackView } from './types.js';

export function viewEvidence(evidence: Evidence, track: Track, { ladder, rules }: Theatre): EvidenceView {
  const rung = ladder.find(({ id }) => id === evidence.source);
  // A profile match is no news until the track as a whole is worth showing.
  const isTooFaint = rung?.probe === 'presence' && shownAllegiance(track, rules) === null;
  return {
    source: rung?.name ?? (evidence.source === HOSTILE_ACT ? 'Hostile act' : 'Report'),
    time: ticksToSeconds(evidence.tick),
    authority: evidence.authority,
    answered: evidence.answered,
    confidence: evidence.confidence,
    allegiance: isTooFaint ? null : evidence.allegiance,
    type: shownType(track, rules) === null ? null : evidence.type,
  };
}

export function viewTrack(
  track: Track,
  { theatre, tick, ship, book, command, released }: Situation,
): TrackView {
  const { number } = track;
  const motion = believedMotion(track, tick);
  const approach = closestApproach(ship, motion);
  return {
    number,
    label: track.name ?? formatTrack(number),
    name: track.name,
    type: shownType(track, theatre.rules),
    displayedClass: displayedClass(track, command.declared.has(number), theatre.rules),
    allegiance: shownAllegiance(track, theatre.rules),
    confidence: track.confidence,
    domain: track.domain.id,
    symbol: track.domain.symbol,
    size: track.size,
    status: track.status,
    age: ticksToSeconds(tick - track.fix.tick),
    x: motion.x,
    y: motion.y,
    bearing: bearingDeg(ship, motion),
    range: distanceNm(ship, motion),
    course: courseOf(motion.headingX, motion.headingY),
    speed: motion.speedKt,
    altitude: track.altitudeFt,
    closure: approach.closureKt,
    closestRange: approach.closestNm,
    closestIn: approach.closestInS,
    seenThrough: track.seenThrough,
    aggressor: track.aggressor,
    hits: track.hits,
    munition: track.munition,
    released: released.includes(number),
    ignored: command.ignored.has(number),
    engaging: command.engagements.some((engagement) => engagement.track === number),
    evidence: track.evidence.map((evidence) => viewEvidence(evidence, track, theatre)),
    underway: book.underway
      .filter((underway) => underway.track === number)
      .map(({ rung, startTick, doneTick }) => ({
        name: theatre.ladder.find(({ id }) => id === rung)?.name ?? rung,
        isFlight: ship.rungGear.some(({ gear }) => gear.kind === 'aircraft' && gear.serves === rung),
        secondsLeft: ticksToSeconds(doneTick - tick),
        seconds: ticksToSeconds(doneTick - startTick),
      })),
  };
}
