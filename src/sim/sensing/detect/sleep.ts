/**
 * How pairs sleep for an observer that senses only on steps. Light changes on every step, so no tick can be set for
 * waking. Instead each step lists how far every subject shows, and a pair sleeps while it is farther apart than that.
 */
import { rangeBetweenNm, type Emission, type Entity } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import type { Observer } from '../observer.js';
import { areAllies } from '../sides.js';
import { reachFor } from './gain.js';
import type { Glowing, Glows } from './glow.js';
import { overlook } from './hold.js';
import { glowSeenBy } from './light.js';
import { UNSEEN } from './pairs.js';
import { lightGain } from './sensors.js';

/** A pair wakes well below the threshold of 1, so that any error in the info that it wakes with has time to fade. */
const WAKING_GAIN = 0.5;

/** Info from echoes keeps a pair awake, until it has faded to this share of the threshold. */
const SPENT_ECHO = 0.05;

/** Every entity on one step, in flat arrays: a fleet reads them a million times. */
export interface Subjects {
  readonly entities: readonly Entity[];
  readonly slots: Int32Array;
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  /** How far off her light wakes a pair, for each mile of an imager's reach. */
  readonly showsNm: Float64Array;
  /** How far her loudest emission carries. */
  readonly carriesNm: Float64Array;
  /** By faction: 1 for each of its members. `alliesAmong` fills it. */
  readonly allies: Map<Entity['faction'], Uint8Array>;
}

export function listSubjects(
  { entities, theatre }: World,
  glows: Glows,
  emissions: readonly (readonly Emission[] | undefined)[],
): Subjects {
  const { length } = entities;
  const slots = new Int32Array(length);
  const [xs, ys] = [new Float64Array(length), new Float64Array(length)];
  const [showsNm, carriesNm] = [new Float64Array(length), new Float64Array(length)];
  entities.forEach(({ slot, x, y }, index) => {
    const light = Math.max(glows[slot]?.real.total ?? 0, glows[slot]?.masked?.total ?? 0);
    slots[index] = slot;
    xs[index] = x;
    ys[index] = y;
    showsNm[index] = reachFor(light / WAKING_GAIN, 1, theatre.rules.sensing.falloff.light);
    carriesNm[index] = emissions[slot]?.reduce((most, each) => Math.max(most, each.carriesNm), 0) ?? 0;
  });
  return { entities, slots, xs, ys, showsNm, carriesNm, allies: new Map() };
}

function alliesAmong({ entities, allies }: Subjects, ship: Entity): Uint8Array {
  const marks =
    allies.get(ship.faction) ?? Uint8Array.from(entities, (each) => Number(areAllies(ship, each)));
  allies.set(ship.faction, marks);
  return marks;
}

/** The info that a sleeping pair would have by now: what the subject's recent light gives at the present gain. */
const infoOnWaking = (recentLight: number, gainPerLight: number, { theatre }: World): number =>
  theatre.rules.sensing.trackedAbove * Math.min(WAKING_GAIN, recentLight * gainPerLight);

export function wakePair(
  { pairs }: Observer,
  { slot }: Entity,
  recentLight: number,
  gainPerLight: number,
  world: World,
): void {
  pairs.info[slot] = infoOnWaking(recentLight, gainPerLight, world);
  pairs.sleeping[slot] = 0;
}

/** Whether the pair holds nothing that `infoOnWaking` could not make up again. */
function canSleep(observer: Observer, subject: Entity, glows: Glows, world: World): boolean {
  const { ship, sensors, pairs } = observer;
  const gainPerLight = lightGain(sensors.light, ship, subject, rangeBetweenNm(ship, subject));
  const { recent } = glowSeenBy(observer, subject, glows[subject.slot]);
  const fromEchoes = (pairs.info[subject.slot] ?? 0) - infoOnWaking(recent, gainPerLight, world);
  return fromEchoes < SPENT_ECHO * world.theatre.rules.sensing.trackedAbove;
}

/** Rounding must not leave out a subject that is at the very range. */
const MARGIN = 1 + 1e-9;

const isBeyond = (limitNm: number, rangeSquared: number): boolean => rangeSquared > limitNm * limitNm;

/** The subjects that the observer must sample on this look. She overlooks those outside her attention, and the rest sleep. */
export function awakeSubjects(observer: Observer, subjects: Subjects, glows: Glows, world: World): Entity[] {
  const { ship, sensors, looksAround } = observer;
  const { info, sleeping, levels } = observer.pairs;
  const { entities, slots, xs, ys, showsNm, carriesNm } = subjects;
  const attentionNm = looksAround ? Infinity : observer.attentionNm * MARGIN;
  const leftOut = attentionNm < Infinity ? alliesAmong(subjects, ship) : null;
  const sightNm = Math.max(0, ...sensors.light.map(({ reachNm }) => reachNm));
  const hearing = Math.max(sensors.hearing.radio, sensors.hearing.sound) * MARGIN;
  // Her aircraft's search sensors do not go by light, so while they are up no pair sleeps.
  const isSearching = sensors.slow.length + sensors.atOnce.length > 0;
  const { x, y } = ship;
  const awake: Entity[] = [];
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index] ?? 0;
    const dx = (xs[index] ?? 0) - x;
    const dy = (ys[index] ?? 0) - y;
    const rangeSquared = dx * dx + dy * dy;
    const subject = entities[index] as Entity;
    if (isBeyond(attentionNm, rangeSquared) || leftOut?.[index] === 1) {
      if (
        (info[slot] !== 0 || sleeping[slot] === 1 || levels[slot] !== UNSEEN) &&
        subject.status === 'present'
      )
        overlook(observer, subject, world);
      continue;
    }
    const isFaint =
      isBeyond(sightNm * (showsNm[index] ?? 0), rangeSquared) &&
      isBeyond(hearing * (carriesNm[index] ?? 0), rangeSquared) &&
      !isSearching;
    if (isFaint && sleeping[slot] === 1 && sightNm > 0) continue;
    if (
      isFaint &&
      levels[slot] === UNSEEN &&
      (info[slot] === 0 || canSleep(observer, subject, glows, world))
    ) {
      info[slot] = 0;
      // With no imager working she gathers no light, so there is nothing to make up on waking.
      sleeping[slot] = sightNm > 0 ? 1 : 0;
    } else awake.push(subject);
  }
  return awake;
}

/** Wakes a sleeping pair, so that an echo can add to its info. `clarity` is along the line of sight. */
export function wakeForEcho(
  observer: Observer,
  subject: Entity,
  glowing: Glowing | undefined,
  clarity: number,
  world: World,
): void {
  const { ship, sensors, pairs } = observer;
  if (pairs.sleeping[subject.slot] !== 1) return;
  const gainPerLight = clarity * lightGain(sensors.light, ship, subject, rangeBetweenNm(ship, subject));
  wakePair(observer, subject, glowSeenBy(observer, subject, glowing).recent, gainPerLight, world);
}
