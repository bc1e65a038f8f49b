/** Logs what the player believed of each body and why, and what other seats believed of the player. */
import type { TellKind } from '../content/schema/tell.js';
import { angleBetweenDeg, headingOf } from '../math/angles.js';
import { ticksToSeconds } from '../math/units.js';
import type { GameState } from '../narrative/state.js';
import { viewEvidence } from '../picture/tracks.js';
import { describeBreak, describeEvidence } from '../picture/words.js';
import {
  believedMotion,
  displayedClass,
  isPlotted,
  shownAllegiance,
  shownType,
  type Evidence,
  type Track,
} from '../sim/belief/track.js';
import { trackOf, type Association } from '../sim/sensing/observer.js';
import { areAllies } from '../sim/sensing/sides.js';
import type { Seat } from '../sim/state.js';
import type { Entity } from '../sim/world/entity.js';
import type { Belief, Body, Leg, Opinion } from './format.js';
import { entryOf, legOf, type Roster } from './roster.js';

/** A bearing is logged again once it has swung this far. */
const SWING_DEG = 1;

/** What was last logged of each live track. */
export type Logged = Map<
  Association,
  { readonly body: Body; belief: Belief | null; evidence: Track['evidence']; readonly tells: Set<TellKind> }
>;

function believedLegOf(track: Track, tick: number): Leg | null {
  if (isPlotted(track)) return track.status === 'held' ? null : legOf(believedMotion(track, tick), tick);
  const { strobe } = track;
  return (
    strobe &&
    legOf({ ...strobe.from, headingX: strobe.toward.x, headingY: strobe.toward.y, speedKt: 0 }, tick)
  );
}

function isUntrue(
  { truth, disguise }: Entity,
  { allegiance, type }: Pick<Evidence, 'allegiance' | 'type'>,
): boolean {
  // A friendly merchant's civil squawk reads neutral. That is all it can say, and no lie.
  const isWrongSide =
    allegiance !== null &&
    allegiance !== truth.allegiance &&
    (disguise !== null || truth.allegiance === 'hostile');
  return isWrongSide || (type !== null && type !== truth.type);
}

function noteEvidence(
  { world: { theatre, tick } }: GameState,
  { track, subject }: Association,
  body: Body,
): void {
  for (const filed of track.evidence.toReversed()) {
    const shown = viewEvidence(filed, track, theatre);
    const { source, answered, allegiance, type } = shown;
    // Confidence that grows just from holding the track is already logged with the belief.
    if (filed.source === theatre.automatic.presence?.id && allegiance === null && type === null) continue;
    const says = describeEvidence(shown);
    const last = body.evidence.findLast((other) => other.source === source);
    if (last?.says !== says || last.time < shown.time)
      body.evidence.push({
        time: ticksToSeconds(tick),
        source,
        says,
        isUntrue: answered && isUntrue(subject, shown),
      });
  }
}

export function noteBeliefs(state: GameState, roster: Roster, lastLogged: Logged): void {
  const {
    player: { observer, command },
    world: { tick, theatre },
  } = state;
  const time = ticksToSeconds(tick);
  for (const [association, { body, belief }] of lastLogged)
    if (observer.byNumber.get(association.track.number) !== association) {
      if (belief) body.beliefs.push({ ...belief, time, status: 'dropped', plot: null });
      lastLogged.delete(association);
    }
  for (const association of observer.associations) {
    const { track } = association;
    const { number, status, confidence, name, strobe } = track;
    let last = lastLogged.get(association);
    if (!last)
      lastLogged.set(
        association,
        (last = {
          body: entryOf(roster, association.subject).body,
          belief: null,
          evidence: [],
          tells: new Set(),
        }),
      );
    const was = last.belief;
    const shown = displayedClass(track, command.declared.has(number), theatre.rules);
    const type = shownType(track, theatre.rules) ?? track.background;
    const isSameClass = was?.displayedClass === shown && was.type === type;
    if ((!isSameClass || last.evidence !== track.evidence) && last.body.role === 'contact')
      noteEvidence(state, association, last.body);
    last.evidence = track.evidence;
    const hasSwung =
      status === 'bearing' &&
      strobe &&
      was?.plot &&
      angleBetweenDeg(strobe.toward, headingOf(was.plot[3])) > SWING_DEG;
    if (
      isSameClass &&
      was.status === status &&
      was.confidence === confidence &&
      was.name === name &&
      !hasSwung
    )
      continue;
    last.belief = {
      time,
      track: number,
      status,
      displayedClass: shown,
      confidence,
      name,
      type,
      plot: believedLegOf(track, tick),
    };
    last.body.beliefs.push(last.belief);
  }
}

function opinionOf(
  { world, player: { ship } }: GameState,
  { ship: viewer, observer }: Seat,
): Omit<Opinion, 'time'> {
  const track = trackOf(observer, ship);
  if (!track) return { hold: 'none', text: 'did not know of you' };
  if (track.status !== 'held')
    return { hold: 'vague', text: track.fix ? 'had lost you' : 'had a bearing on you' };
  if (track.background !== null) return { hold: 'fooled', text: `took you for ${track.background}` };
  const { rules } = world.theatre;
  const what = [
    viewer.truth.allegiance !== 'neutral' && shownAllegiance(track, rules),
    shownType(track, rules),
  ]
    .filter(Boolean)
    .join(' ');
  if (track.brokenBy)
    return {
      hold: 'known',
      text: `had seen through your disguise, given away by ${describeBreak(track.brokenBy, 'your')}: ${what}`,
    };
  if (ship.claim && what) return { hold: 'fooled', text: `took you for: ${what}` };
  return { hold: 'known', text: what ? `tracked you as: ${what}` : 'tracked you, as an unknown' };
}

export function noteOpinions(state: GameState, roster: Roster): void {
  for (const seat of state.seats) {
    const { ship } = seat;
    if (ship === state.player.ship || ship.status !== 'present' || areAllies(ship, state.player.ship))
      continue;
    const { body } = entryOf(roster, ship);
    const { hold, text } = opinionOf(state, seat);
    body.opinions ??= [];
    if (body.opinions.at(-1)?.text !== text)
      body.opinions.push({ time: ticksToSeconds(state.world.tick), text, hold });
  }
}
