import type { Theatre } from '../content/model/theatre.js';
import { courseOf } from '../math/angles.js';
import { formatTrack } from '../math/format.js';
import { closestApproach, distanceNm, type Motion } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import {
  believedDirection,
  believedMotion,
  DATALINK,
  displayedClass,
  HOSTILE_ACT,
  isPainting,
  isPlotted,
  levelsOf,
  LIE,
  REPORT,
  shownAllegiance,
  shownType,
  type Evidence,
  type Plotted,
  type Track,
} from '../sim/belief/track.js';
import { plannedEngagements, willBeIgnored } from '../sim/command/orders/planned.js';
import { isDeclared, type Situation } from '../sim/command/orders/situation.js';
import type { EvidenceView, Plot, TrackFacts, TrackView } from './types.js';

const SOURCES = new Map([
  [HOSTILE_ACT, 'Hostile act'],
  [REPORT, 'Report'],
  [DATALINK, 'Datalink'],
  [LIE, 'Seen through'],
]);

export function viewEvidence(evidence: Evidence, track: Track, { rungs, rules }: Theatre): EvidenceView {
  const rung = rungs.get(evidence.source)?.rung;
  // A profile match is no news until the track as a whole is worth showing.
  const isTooFaint = rung?.probe === 'presence' && shownAllegiance(track, rules) === null;
  return {
    source: rung?.name ?? SOURCES.get(evidence.source) ?? evidence.source,
    time: ticksToSeconds(evidence.tick),
    authority: evidence.authority,
    answered: evidence.answered,
    confidence: evidence.confidence,
    allegiance: isTooFaint ? null : evidence.allegiance,
    type: shownType(track, rules) === null ? null : evidence.type,
  };
}

const NO_PLOT = {
  x: null,
  y: null,
  range: null,
  course: null,
  speed: null,
  altitude: null,
  closure: null,
  closestRange: null,
  closestIn: null,
};

function viewPlot(track: Plotted, ship: Motion, tick: number): Plot {
  const motion = believedMotion(track, tick);
  const approach = closestApproach(ship, motion);
  return {
    x: motion.x,
    y: motion.y,
    range: distanceNm(ship, motion),
    course: courseOf(motion.headingX, motion.headingY),
    speed: motion.speedKt,
    altitude: track.altitudeFt,
    closure: approach.closureKt,
    closestRange: approach.closestNm,
    closestIn: approach.closestInS,
  };
}

export function viewTrack(
  track: Track,
  situation: Situation,
  info = situation.infoOn(track.number),
): TrackView {
  const { theatre, tick, ship, book, released } = situation;
  const { number, strobe, paint } = track;
  const ageOf = (act: { tick: number } | null): number => ticksToSeconds(tick - (act?.tick ?? tick));
  const toward = believedDirection(track, ship, tick);
  const bearing = courseOf(toward.x, toward.y);
  const facts: TrackFacts = {
    number,
    label: track.name ?? formatTrack(number),
    name: track.name,
    type: shownType(track, theatre.rules),
    displayedClass: displayedClass(track, isDeclared(situation, number), theatre.rules),
    allegiance: shownAllegiance(track, theatre.rules),
    confidence: track.confidence,
    domain: track.domain.id,
    symbol: track.domain.symbol,
    size: track.size,
    status: track.status,
    levels: levelsOf(track, theatre.rules),
    age: track.status === 'held' ? 0 : ageOf(track.fix ?? strobe),
    bearing,

    strobe: strobe && { x: strobe.from.x, y: strobe.from.y, bearing, age: ageOf(strobe) },
    reveals: track.reveals.map((reveal) => ({
      id: reveal.serial,
      name: reveal.name,
      kind: reveal.kind,
      channel: reveal.channel,
      age: ageOf(reveal),
    })),
    paint:
      paint && isPainting(paint, tick)
        ? { kind: paint.kind, strength: paint.strength, name: paint.name }
        : null,
    info,
    lock: book.lock?.track === number ? book.lock.strength : null,
    seenThrough: track.seenThrough,
    brokenBy: track.brokenBy,
    background: track.background,
    consort: track.takesStation,
    aggressor: track.aggressor,
    hits: track.hits,
    munition: track.munition,
    released: released.includes(number),
    ignored: willBeIgnored(number, situation),
    engaging: plannedEngagements(situation).includes(number),
    evidence: track.evidence.map((evidence) => viewEvidence(evidence, track, theatre)),
    underway: book.underway
      .filter((underway) => underway.track === number)
      .map(({ rung, startTick, doneTick }) => ({
        name: theatre.rungs.get(rung)?.rung.name ?? rung,
        isFlight: ship.gear.some(
          ({ gear }) => gear.kind === 'aircraft' && gear.serves === rung && !gear.flies,
        ),
        secondsLeft: ticksToSeconds(doneTick - tick),
        seconds: ticksToSeconds(doneTick - startTick),
      })),
  };
  return Object.assign(facts, isPlotted(track) ? viewPlot(track, ship, tick) : NO_PLOT);
}
