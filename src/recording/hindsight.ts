/** Logs, for each contact, the first visible sign of a disguise and the first chance to identify it. */
import { evaluate } from '../content/model/stat.js';
import type { Rung } from '../content/schema/rung.js';
import type { TellKind } from '../content/schema/tell.js';
import { formatNm } from '../math/format.js';
import { distanceNm } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import type { GameState } from '../narrative/state.js';
import { surroundingsOf } from '../narrative/tells.js';
import { describeTell } from '../picture/tell-words.js';
import { describeBreak } from '../picture/words.js';
import { tellsOn, type Surroundings } from '../sim/belief/tells.js';
import { isPlotted, type Plotted, type Track } from '../sim/belief/track.js';
import { refuseRung } from '../sim/command/orders/rungs.js';
import type { Situation } from '../sim/command/orders/situation.js';
import { cruiseKtOf } from '../sim/command/orders/sorties.js';
import { situationOf } from '../sim/seats.js';
import { verdictOn } from '../sim/sensing/deception/verdict.js';
import type { Association } from '../sim/sensing/observer.js';
import type { Entity } from '../sim/world/entity.js';
import { workingItem } from '../sim/world/items.js';
import type { Logged } from './beliefs.js';
import type { Body } from './format.js';

/** The first sign is the contradiction. Each tell is kept whenever it comes, since a player may miss one and catch the next. */
function noteSigns(body: Body, track: Plotted, noted: Set<TellKind>, around: Surroundings): void {
  const tells = tellsOn(track, around).filter(({ why }) => !noted.has(why));
  for (const { why } of tells) noted.add(why);
  const signs = tells.map((tell) => describeTell(tell, 'past'));
  if (!body.contradiction && track.brokenBy)
    signs.unshift(`It was given away by ${describeBreak(track.brokenBy)}.`);
  else if (!body.contradiction && track.aggressor) signs.unshift('It was seen to make a hostile act.');
  for (const text of signs) {
    const moment = { time: ticksToSeconds(around.tick), text };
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
  let around: Surroundings | undefined;
  let situation: Situation | undefined;
  for (const [association, { body, tells }] of lastLogged) {
    const { track } = association;
    if (body.role !== 'contact' || !isPlotted(track) || track.status === 'destroyed') continue;
    if (body.covers.length > 0) noteSigns(body, track, tells, (around ??= surroundingsOf(state)));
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
