/**
 * A ship puts her own disguise to the judge, as an observer who missed nothing would. She cannot know what others
 * believe, so who may have noticed is worked out from her own book.
 */
import { isBroken, limitsOf } from '../../../content/model/envelope.js';
import { evaluate } from '../../../content/model/stat.js';
import type { Theatre } from '../../../content/model/theatre.js';
import type { Gear } from '../../../content/schema/gear.js';
import { distanceNm } from '../../../math/geometry.js';
import { secondsToTicks } from '../../../math/units.js';
import { isSameFault, type Slip } from '../../belief/slip.js';
import { believedMotion, isOnlooker, isPainting, type Plotted } from '../../belief/track.js';
import type { Claim, Entity } from '../../world/entity.js';
import { visibilityOf } from '../../world/signature/light.js';
import type { World } from '../../world/world.js';
import { typicalReachNm } from '../detect/gain.js';
import { emissionsOn } from '../detect/hearing.js';
import { notice, type Observer } from '../observer.js';
import { trackedAtNm } from '../own-ship/plant.js';
import { updateFixes } from '../tracks/fixes.js';
import { judge, type Perception } from './judge.js';
import { readingsToJudge } from './readings.js';

/** A fault that returns after a longer pause than this is reported again. */
const PAUSE_TICKS = secondsToTicks(10);
const BEST = { quality: 1, performance: 1, health: 1, supply: 1 };

type Fault = Pick<Slip, 'why'> & Partial<Pick<Slip, 'item' | 'withinNm'>>;

function onlookersOf(observer: Observer, world: World): Plotted[] {
  updateFixes(observer, world);
  return [...observer.book.tracks.values()].filter(isOnlooker);
}

const rangeTo = ({ ship }: Observer, track: Plotted, { tick }: World): number =>
  distanceNm(ship, believedMotion(track, tick));

/** How many times farther than a typical ship the best gear in the theatre sees or hears. */
function keenness({ gear, rules }: Theatre): number {
  const factors = [...gear.values()].map((each) => {
    if (each.kind === 'listener') return each.hearing.best;
    return each.kind === 'imager'
      ? each.sensitivity.best / (rules.sensing.typicalSensitivity || Infinity)
      : 1;
  });
  return Math.max(1, ...factors);
}

/** The onlookers that would perceive a fault if they had the best gear. With `withinNm` null, those that could be tracking the ship. */
function placedToSee(observer: Observer, withinNm: number | null, world: World): Plotted[] {
  const { theatre } = world;
  const reachNm = keenness(theatre) * (withinNm ?? trackedAtNm(observer.ship, world));
  return onlookersOf(observer, world).filter(
    (track) => rangeTo(observer, track, world) <= reachNm || (withinNm === null && track.paint !== null),
  );
}

/** `seenBy` names the tracks that perceived it, where that is known. */
function noteSlip(observer: Observer, world: World, fault: Fault, seenBy?: readonly Plotted[]): void {
  const { why, item = null, withinNm = null } = fault;
  const { book } = observer;
  const last = book.slips.find((slip) => isSameFault({ why, item }, slip));
  const ongoing = last && world.tick - last.lastTick <= PAUSE_TICKS ? last : undefined;
  const tracks = seenBy ?? placedToSee(observer, withinNm, world);
  const slip = {
    why,
    item,
    firstTick: ongoing?.firstTick ?? world.tick,
    lastTick: world.tick,
    withinNm: withinNm && Math.max(withinNm, ongoing?.withinNm ?? 0),
    tracks: [...new Set([...(last?.tracks ?? []), ...tracks.map(({ number }) => number)])],
  };
  book.slips = [...book.slips.filter((other) => other !== last), slip];
  // A disguise that stops has an event of its own, and so does a launch.
  if (!ongoing && why !== 'stopped' && why !== 'launch')
    notice(observer, { type: 'disguise-slipped', why, item });
}

/** Judges the ship's claim as seen from dead ahead, unless `perceived` says otherwise. */
const judgeOwn = (subject: Entity, claim: Claim, perceived: Partial<Perception>): Slip['why'] | null =>
  judge(claim, {
    subject,
    seenFrom: { x: subject.x + subject.headingX, y: subject.y + subject.headingY },
    ...perceived,
  });

/** Notes a slip if using this gear breaks the disguise. `act` is what the gear appeared to be. */
export function checkAct(observer: Observer, world: World, act: Gear, withinNm: number | null): void {
  const { ship } = observer;
  const why = ship.claim && judgeOwn(ship, ship.claim, { act, hostileAct: act.kind === 'weapon' });
  if (why) noteSlip(observer, world, { why, item: act.name, withinNm });
}

function checkLimits(observer: Observer, { envelope }: Claim, world: World): void {
  const readings = readingsToJudge(world, observer.ship, false);
  const limits = readings ? limitsOf(envelope, readings) : [];
  for (const { name, value, least } of limits.filter(isBroken))
    noteSlip(observer, world, { why: name === 'heat' && value < least ? 'cold' : name });
}

/** Estimates a paint's strength from the name of its gear, assuming that gear is in perfect order. */
function illuminationFrom(observer: Observer, track: Plotted, world: World): number {
  const { paint } = track;
  if (!paint || !isPainting(paint, world.tick)) return 0;
  const painter = [...world.theatre.gear.values()].find(({ name }) => name === paint.name);
  const power = painter && 'illumination' in painter ? evaluate(painter.illumination, BEST) : 0;
  return power / rangeTo(observer, track, world);
}

function checkOnlookers(observer: Observer, claim: Claim, world: World): void {
  for (const track of onlookersOf(observer, world)) {
    const illumination = illuminationFrom(observer, track, world);
    const why = judgeOwn(observer.ship, claim, {
      seenFrom: believedMotion(track, world.tick),
      illumination,
    });
    if (why) noteSlip(observer, world, { why }, [track]);
  }
}

/** A decoy that cannot pass for what its ship passes for shows that somebody is there to have launched it. */
function checkBodies(observer: Observer, world: World): void {
  for (const { body } of world.bodies) {
    if (body.launchedBy !== observer.ship || body.status !== 'present') continue;
    if (body.claim && !judgeOwn(body, body.claim, { readings: readingsToJudge(world, body, false) }))
      continue;
    const withinNm = typicalReachNm(visibilityOf(body), world.theatre.rules);
    noteSlip(observer, world, { why: 'launch', item: body.truth.type, withinNm }, []);
  }
}

/** Runs each step, and notes every slip in the ship's own disguise. */
export function checkOwnDisguise(observer: Observer, world: World): void {
  const { ship } = observer;
  const { claim } = ship;
  if (!claim) return noteSlip(observer, world, { why: 'stopped' });
  checkLimits(observer, claim, world);
  // Any plume breaks a rock's limits, so naming the drive as well would only say it twice.
  for (const { claimed, channel, strength } of ship.signature.lights)
    if (claimed && (channel !== 'plume' || claim.background === null))
      checkAct(observer, world, claimed, typicalReachNm(strength, world.theatre.rules));
  for (const { claimed, carriesNm } of emissionsOn(ship, world.tick))
    checkAct(observer, world, claimed, carriesNm);
  checkOnlookers(observer, claim, world);
  checkBodies(observer, world);
}

/** Call this when the ship has taken a new disguise, or none. `before` is what she was passing for until now. */
export function resetSlips(observer: Observer, before: Claim | null, world: World): void {
  const { ship, book } = observer;
  book.slips = [];
  if (ship.disguise?.envelope.survivesChange ?? true) return;
  if (before) return noteSlip(observer, world, { why: 'changed' });
  const reachNm = typicalReachNm(visibilityOf(ship), world.theatre.rules);
  const near = onlookersOf(observer, world).filter(
    (track) =>
      rangeTo(observer, track, world) <= reachNm || (track.paint && isPainting(track.paint, world.tick)),
  );
  if (near.length > 0) noteSlip(observer, world, { why: 'changed' }, near);
}
