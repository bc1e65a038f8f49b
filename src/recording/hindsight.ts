/** Logs, for each contact, the first visible sign of a disguise and the first chance to identify it. */
import { isCivilian } from '../content/model/claimed-allegiance.js';
import { evaluate } from '../content/model/stat.js';
import { isBehindLand } from '../content/model/terrain.js';
import { named } from '../content/model/theatre.js';
import type { Rung } from '../content/schema/rung.js';
import { formatNm } from '../math/format.js';
import { distanceNm } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import type { GameState } from '../narrative/state.js';
import { describeBreak } from '../picture/words.js';
import { tellsOn, type Tell } from '../sim/belief/tells.js';
import {
  isPainting,
  isPlotted,
  shownAllegiance,
  shownType,
  type Plotted,
  type Track,
} from '../sim/belief/track.js';
import { refuseRung } from '../sim/command/orders/rungs.js';
import type { Situation } from '../sim/command/orders/situation.js';
import { cruiseKtOf } from '../sim/command/orders/sorties.js';
import { situationOf } from '../sim/seats.js';
import { verdictOn } from '../sim/sensing/deception/verdict.js';
import { daylightOf, lightsNmOf, visibilityNmOf } from '../sim/sensing/detect/signal.js';
import type { Association } from '../sim/sensing/observer.js';
import type { Entity } from '../sim/world/entity.js';
import { workingItem } from '../sim/world/items.js';
import type { Logged } from './beliefs.js';
import type { Body } from './format.js';

/** Two chunks drift alike if the cosine between their headings is above this (about 45 degrees). */
const SAME_DRIFT = 0.7;

function describeOddDrift({ fix, background }: Plotted, { world }: GameState): string | null {
  if (background === null || fix.speedKt === 0) return null;
  if (fix.speedKt > named(world.theatre.backgrounds, background).driftKt)
    return `It was making ${Math.round(fix.speedKt)} kt, and no ${background} drifts so fast.`;
  const isAlike = world.chunks.some(
    ({ speedKt, headingX, headingY }) =>
      speedKt > 0 && headingX * fix.headingX + headingY * fix.headingY > SAME_DRIFT,
  );
  return isAlike ? null : 'It did not drift with the belt.';
}

function describeTell(tell: Tell): string {
  if (tell.why === 'lights') return `Its AIS said ${tell.broadcast}, but its lights said ${tell.lights}.`;
  return tell.why === 'emitter'
    ? `You heard its ${tell.emitter.toLowerCase()}, which no ${tell.type} carries.`
    : `Its return was ${tell.size}, and that of any ${tell.type} is ${tell.usual}.`;
}

/** A civilian that is near enough for even the dimmest lights to be seen, and shows none. */
function describeDarkness(
  track: Plotted,
  subject: Entity,
  { world, player: { ship } }: GameState,
): string | null {
  const { theatre, land } = world;
  const type = shownType(track, theatre.rules);
  const isLitSort =
    !track.seenThrough &&
    track.status === 'held' &&
    track.domain.symbol === 'surface' &&
    isCivilian(type, theatre);
  if (!isLitSort || daylightOf(world) === 1 || lightsNmOf(subject, world) > 0) return null;
  const lampsNm = [...theatre.gear.values()].flatMap((gear) => (gear.kind === 'lamp' ? gear.reachNm : []));
  const isInSight =
    lampsNm.length > 0 &&
    distanceNm(ship, subject) <= Math.min(visibilityNmOf(world), ...lampsNm) &&
    !isBehindLand(land, theatre.rules, ship, subject);
  return isInSight ? `It was dark at night, when any ${type} shows lights.` : null;
}

function contradictionIn(track: Plotted, state: GameState): string | null {
  const { theatre, tick } = state.world;
  const { evidence, fix, paint, brokenBy } = track;
  const type = shownType(track, theatre.rules);
  if (brokenBy) return `It was given away by ${describeBreak(brokenBy)}.`;
  if (track.aggressor) return 'It was seen to make a hostile act.';
  if (
    track.status === 'held' &&
    Math.round(fix.speedKt) > (theatre.topSpeedsKt.get(type?.toLowerCase() ?? '') ?? Infinity)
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
    : describeOddDrift(track, state);
}

/** The first sign is the contradiction. Each tell is kept whenever it comes, since a player may miss one and catch the next. */
function noteSigns(body: Body, track: Plotted, subject: Entity, state: GameState): void {
  const { theatre, tick } = state.world;
  const signs = [
    body.contradiction ? null : contradictionIn(track, state),
    ...tellsOn(track, theatre).map(describeTell),
    describeDarkness(track, subject, state),
  ];
  for (const text of signs) {
    if (!text || text === body.contradiction?.text || body.tells?.some((told) => told.text === text))
      continue;
    const moment = { time: ticksToSeconds(tick), text };
    if (body.contradiction) (body.tells ??= []).push(moment);
    else body.contradiction = moment;
  }
}

/** An aircraft that really flies cannot catch what is faster than she is. */
const outrunsAircraft = ({ fix }: Track, rung: Rung, { design }: Entity): boolean =>
  design.fit.some(
    ({ gear }) =>
      gear.kind === 'aircraft' &&
      gear.serves === rung.id &&
      gear.flies &&
      (fix?.speedKt ?? 0) > cruiseKtOf(gear),
  );

function wouldSettle(
  rung: Rung,
  association: Association,
  { world, player: { observer, ship } }: GameState,
): boolean {
  if (rung.automatic || rung.blindTo.includes(association.track.domain.id)) return false;
  if (rung.probe !== 'paint') return rung.probe === 'look' && !outrunsAircraft(association.track, rung, ship);
  const director = workingItem(ship, 'director');
  const paintPower = (director && evaluate(director.fitting.gear.illumination, director)) || rung.power;
  return verdictOn(observer, association, world, { paintPower }) !== null;
}

export function noteHindsight(state: GameState, lastLogged: Logged): void {
  const { theatre, tick } = state.world;
  const time = ticksToSeconds(tick);
  let situation: Situation | undefined;
  for (const [association, { body }] of lastLogged) {
    const { track } = association;
    if (body.role !== 'contact' || !isPlotted(track) || track.status === 'destroyed') continue;
    if (body.covers.length > 0) noteSigns(body, track, association.subject, state);
    if (body.opening || track.seenThrough || track.status !== 'held') continue;
    const rung = theatre.ladder.find(
      (other) =>
        wouldSettle(other, association, state) &&
        !refuseRung(other, track, (situation ??= situationOf(state, state.player, []))),
    );
    if (rung)
      body.opening = {
        time,
        text: `${rung.name} would have settled it, from ${formatNm(distanceNm(state.player.ship, track.fix))}.`,
      };
  }
}
