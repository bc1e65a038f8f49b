/** Turns an observer's findings into evidence, and weighs a track's evidence into a belief. */
import type { Rung } from '../../../content/schema/rung.js';
import { insertSorted } from '../../../math/scalar.js';
import { NEVER_TICK, secondsToTicks } from '../../../math/units.js';
import { evidenceFrom, LIE, type Broken, type Evidence } from '../../belief/track.js';
import type { Claim, Identity } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import { verdictOn, type Scrutiny } from '../deception/verdict.js';
import { isLoudEnough } from '../detect/loudness.js';
import { notice, type Association, type Observer } from '../observer.js';
import { asSeenBy } from '../sides.js';
import { updateHull } from './hull.js';
import { NOTHING, PROBES } from './probes.js';

const FULL_CONFIDENCE = 100;

const believedClaim = ({ subject, track }: Association): Claim | null =>
  track.seenThrough ? null : subject.claim;

const shownIdentity = (association: Association): Identity =>
  believedClaim(association) ?? association.subject.truth;

/** Sets the track's background, size and `isUnmanned`, none of which needs a rung. */
export function updateAppearance(association: Association): void {
  const { track, subject } = association;
  const claim = believedClaim(association);
  if (track.fix === null) return;
  track.background = claim ? claim.background : subject.background;
  track.size = track.background === null ? (claim?.design ?? subject.design).size : null;
  track.isUnmanned = track.seenThrough && subject.launchedBy !== null;
}

/** Allegiance and type each come from the highest authority that gave one; the earlier rung wins a tie. */
function weigh(observer: Observer, association: Association, { theatre }: World): void {
  const { track } = association;
  let total = 0;
  track.allegiance = null;
  track.type = null;
  for (const evidence of track.evidence) {
    total += evidence.confidence;
    track.allegiance ??=
      evidence.allegiance && (track.munition ? 'hostile' : asSeenBy(observer.ship, evidence.allegiance));
    track.type ??= evidence.type;
  }
  track.confidence = track.seenThrough ? FULL_CONFIDENCE : Math.min(FULL_CONFIDENCE, Math.round(total));
  track.name = track.confidence >= theatre.rules.confirmedFrom ? shownIdentity(association).name : null;
  updateAppearance(association);
  updateHull(association);
  observer.book.revision++;
}

/** Files evidence in order of weight, in place of any from the same source. */
export function fileEvidence(
  observer: Observer,
  association: Association,
  world: World,
  evidence: Evidence,
): void {
  const place = ({ source }: Evidence): number => world.theatre.rungs.get(source)?.index ?? -1;
  const filed = association.track.evidence.filter(({ source }) => source !== evidence.source);
  insertSorted(filed, evidence, (a, b) => b.authority - a.authority || place(a) - place(b));
  // The copy drops the spare room that `filter` leaves.
  association.track.evidence = filed.slice();
  weigh(observer, association, world);
}

/** Records the true identity for good. Evidence is filed under `source` for a look or shot, else LIE. */
export function settleIdentity(
  observer: Observer,
  association: Association,
  world: World,
  source: string,
  why: Broken,
): void {
  const { track, subject } = association;
  const isCredited = why === 'close-look' || why === 'hostile-act';
  const isCaught = !track.seenThrough && (subject.claim !== null || !isCredited);
  track.seenThrough = true;
  if (isCaught) track.brokenBy = why;
  // Reset the count, so her true lights are revealed even if they number the same as the false.
  if (isCaught && subject.slot >= 0) observer.pairs.revealing[subject.slot] = 0;
  fileEvidence(observer, association, world, {
    source: isCredited ? source : LIE,
    tick: world.tick,
    authority: world.theatre.rules.seenThroughAuthority,
    answered: true,
    confidence: FULL_CONFIDENCE,
    allegiance: track.munition ? 'hostile' : subject.truth.allegiance,
    type: subject.truth.type,
  });
  if (isCaught && !isCredited && track.number > 0)
    notice(observer, { type: 'seen-through', track: track.number });
}

/** Puts the subject's claim to the judge, and returns whether that has settled its identity. */
export function scrutinise(
  observer: Observer,
  association: Association,
  world: World,
  source: string,
  scrutiny: Scrutiny,
): boolean {
  if (association.track.seenThrough && !scrutiny.closeLook && !scrutiny.hostileAct) return false;
  const why = verdictOn(observer, association, world, scrutiny);
  if (why) settleIdentity(observer, association, world, source, why);
  return why !== null;
}

/** Files what a rung finds, and returns whether it was answered. `share` is how much of the rung is done. */
export function gather(
  observer: Observer,
  association: Association,
  world: World,
  rung: Rung,
  share = 1,
  isThere = true,
): boolean {
  const { subject } = association;
  const probe = PROBES[rung.probe];
  const reaches =
    isThere &&
    subject.status === 'present' &&
    (rung.probe !== 'emitter' || (association.isInEarshot && isLoudEnough(observer, subject, world))) &&
    !rung.blindTo.includes(subject.design.domain.id);
  // A paint always counts as answered, or it would give away that an unseen contact has sunk.
  const answered = rung.probe === 'paint' || (reaches && probe.isAnswered(subject, world.tick));
  const closeLook = rung.probe === 'look';
  if (answered && reaches && scrutinise(observer, association, world, rung.id, { closeLook }) && closeLook)
    return true;

  const { allegiance, type } = answered
    ? probe.read(shownIdentity(association), subject, world.theatre)
    : NOTHING;
  const confidence = Math.round((answered ? rung.confidence : rung.silentConfidence) * share);
  fileEvidence(observer, association, world, {
    source: rung.id,
    tick: world.tick,
    authority: rung.authority,
    answered,
    confidence,
    allegiance,
    type,
  });
  return answered;
}

/** Brings up to date a rung that builds while its subject is held. Returns the ticks until it next rises. */
export function dwell(observer: Observer, association: Association, world: World, rung: Rung): number {
  const held = evidenceFrom(association.track, rung.id);
  if (!held || held.confidence >= rung.confidence) return NEVER_TICK;
  const wholeTicks = Math.max(1, secondsToTicks(rung.seconds));
  if (association.dwellTicks >= wholeTicks) return NEVER_TICK;
  association.dwellTicks = Math.min(
    wholeTicks,
    association.dwellTicks + world.tick - (association.dwellCountedTick ?? world.tick - 1),
  );
  association.dwellCountedTick = world.tick;
  const confidence = Math.round((rung.confidence * association.dwellTicks) / wholeTicks);
  if (confidence > held.confidence) {
    // Written out, since a spread would give evidence a second layout, which slows every reader.
    const { source, tick, authority, answered, allegiance, type } = held;
    const risen = { source, tick, authority, answered, confidence, allegiance, type };
    association.track.evidence[association.track.evidence.indexOf(held)] = risen;
    weigh(observer, association, world);
  }
  return Math.max(
    1,
    Math.floor(((confidence + 0.5) * wholeTicks) / rung.confidence) - association.dwellTicks,
  );
}

/** The subject has changed its disguise, so every rung that it answered is read again. */
export function reread(observer: Observer, association: Association, world: World): void {
  if (association.track.seenThrough) return;
  association.track.evidence = association.track.evidence.map((evidence) => {
    const rung = world.theatre.rungs.get(evidence.source)?.rung;
    if (!rung || !evidence.answered) return evidence;
    return {
      ...evidence,
      ...PROBES[rung.probe].read(shownIdentity(association), association.subject, world.theatre),
    };
  });
  weigh(observer, association, world);
}
