/** A consort's errand: whether she can go on with it, and how she takes a look. */
import { hoursToSeconds, secondsToTicks } from '../../../math/units.js';
import type { Finding, Hindrance } from '../../belief/book.js';
import { isPlotted, type Track } from '../../belief/track.js';
import { mountToBear } from '../orders/engagement.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { isHurt, isTrailCold, rangeTo } from './assess.js';
import type { Captain, Reply } from './captain-state.js';
import { examine, isCleared, probe } from './identify.js';
import { pursue } from './moves.js';

/** She is close to a contact within this many times the range at which she would keep station on it. */
const CLOSE_FACTOR = 1.5;

function findHindrance(captain: Captain, track: Track, situation: Situation): Hindrance | null {
  if (isHurt(captain, situation)) return 'damaged';
  if (captain.tasking.errand?.kind === 'look') return situation.ship.topSpeedKt > 0 ? null : 'no-engines';
  if (!isCleared(track, situation)) return 'roe';
  // With her last weapons still in flight, she waits to see what they do.
  return mountToBear(track, null, situation) || situation.command.shots.length > 0 ? null : 'no-weapon';
}

function findingOf({ away, tasking }: Captain, track: Track, situation: Situation): Finding | null {
  const { tick, theatre } = situation;
  const { stationNm, tactics } = theatre.rules;
  if (track.status === 'destroyed') return 'destroyed';
  if (!away || tasking.errand?.kind !== 'look') return isTrailCold(track, situation) ? 'not-found' : null;
  if (track.seenThrough) return 'settled';
  if (rangeTo(track, situation) <= CLOSE_FACTOR * stationNm) away.closeTick ??= tick;
  const isOver =
    tick - (away.closeTick ?? tick) >= secondsToTicks(tactics.lookSeconds) + closingTicks(situation) ||
    tick - away.sinceTick >= secondsToTicks(tactics.errandSeconds);
  if (!isOver) return null;
  return track.status === 'held' ? 'unsure' : 'not-found';
}

/** Time to run the rest of the way in, since at night or in fog her lookouts must be almost alongside. */
const closingTicks = ({ ship, theatre }: Situation): number =>
  secondsToTicks(hoursToSeconds((CLOSE_FACTOR * theatre.rules.stationNm) / ship.topSpeedKt));

/** The track of her errand, if it goes on. If it has ended, she has a reply for her flagship. */
export function reviewErrand(captain: Captain, situation: Situation): Track | undefined {
  const { errand } = captain.tasking;
  if (!errand) return undefined;
  const { book, ship, tick } = situation;
  captain.away ??= { sinceTick: tick, closeTick: null, heading: ship.orderedHeading };
  const track = book.tracks.get(errand.track);
  const finding = track ? findingOf(captain, track, situation) : 'not-found';
  const why = track && !finding ? findHindrance(captain, track, situation) : null;
  const reply: Reply | null = finding ? { finding, track: errand.track } : why && { why };
  if (!reply) return track;
  captain.reply = reply;
  captain.tasking = { ...captain.tasking, errand: null };
  return undefined;
}

/** Once an errand is over she takes up her old course and speed, until her station or her task says otherwise. */
export function comeBack(captain: Captain): Order[] {
  const { away, tasking, cruiseKt } = captain;
  if (!away || tasking.errand) return [];
  captain.away = null;
  return [
    { kind: 'course', heading: away.heading },
    { kind: 'speed', speedKt: cruiseKt },
  ];
}

const hasLookouts = (track: Track, { theatre: { automatic }, ship }: Situation): boolean =>
  automatic.look?.blindTo.includes(track.domain.id) === false &&
  ship.design.fit.some(({ gear }) => gear.kind === 'instrument' && gear.serves === automatic.look?.id);

/** She closes it until her lookouts have it. Where they cannot help, she paints it and goes round it. */
export function takeLook(captain: Captain, track: Track, situation: Situation): Order[] {
  const { book, command } = situation;
  const isProbing = book.underway.some((each) => each.track === track.number);
  const rungs = isProbing ? [] : probe(['transponder', 'emitter', 'look'], track, situation);
  if (!isPlotted(track) || track.strobe) return [...rungs, ...pursue(captain, track, situation)];
  if (!hasLookouts(track, situation))
    return [...rungs, ...(track.status === 'held' ? examine : pursue)(captain, track, situation)];
  const isClosing = command.station?.kind === 'close' && command.station.track === track.number;
  return isClosing ? rungs : [...rungs, { kind: 'close', track: track.number }];
}
