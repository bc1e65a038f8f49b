/** Passive sensing: every observer against every light. This is the hottest loop in a large battle. */
import { clarityAlong, type Veil } from '../math/clouds.js';
import { distanceNm } from '../math/geometry.js';
import { exp } from '../math/portable.js';
import { ticksToSeconds } from '../math/units.js';
import type { Entity, Light } from '../world/entity.js';
import { visibilityOf } from '../world/light.js';
import type { World } from '../world/world.js';
import { setHorizon } from './attention.js';
import { gain, ONE_WAY } from './gain.js';
import { eyesightOf, reachToward } from './imagers.js';
import { changeLevel, IDENTIFIED, levelOf, makeRoom, UNSEEN } from './info.js';
import { LEVEL_MASK, ONE_LIGHT, type Eyesight, type Observer } from './observer.js';
import { reveal } from './reveals.js';
import { clarityOf, subjectsOf } from './view.js';

/** All that is present, in flat columns. */
interface Sky {
  readonly subjects: readonly Entity[];
  /** For each subject, the lights that come from an item, brightest first. */
  readonly itemLights: readonly (readonly Light[])[];
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly lights: Float64Array;
  readonly brightest: Float64Array;
  readonly slots: Int32Array;
  /** Its own slot, or for a munition its launcher's. Nobody tracks what they or an ally launched. */
  readonly owners: Int32Array;
  readonly factions: readonly (string | null)[];
  readonly hasNewAct: Uint8Array;
  readonly veil: Veil;
  /** The share of the way to its settled value that info has still to go after one step. */
  readonly lag: number;
  /** Scratch, for what one observer perceives or did: which subject, how far, and the gain for each unit of light. */
  readonly noted: Int32Array;
  readonly notedGains: Float64Array;
  readonly rangesNm: Float64Array;
}

/** As many as an entry of `levels` can count. */
const MOST_LIGHTS = 63;

/** Below this many thresholds a subject is too faint for clouds to be worth working out. */
const FAINT = 0.1;

/** Smaller numbers are slow to compute with, and mean nothing. */
const NO_INFO = 1e-20;

function survey(world: World, subjects: readonly Entity[]): Sky {
  const itemLights = subjects.map(({ lights }) =>
    lights.filter(({ item }) => item !== null).sort((a, b) => b.strength - a.strength),
  );
  const { rules, stepTicks } = world.theatre;
  return {
    subjects,
    itemLights,
    xs: new Float64Array(subjects.map(({ x }) => x)),
    ys: new Float64Array(subjects.map(({ y }) => y)),
    lights: new Float64Array(subjects.map(visibilityOf)),
    brightest: new Float64Array(itemLights.map((lights) => lights[0]?.strength ?? 0)),
    slots: new Int32Array(subjects.map(({ slot }) => slot)),
    owners: new Int32Array(subjects.map((subject) => (subject.launchedBy ?? subject).slot)),
    factions: subjects.map(({ faction }) => faction),
    hasNewAct: new Uint8Array(itemLights.map((lights) => Number(lights.some(({ isNew }) => isNew)))),
    veil: world.veil,
    lag: exp(-rules.sensing.settlePerS * ticksToSeconds(stepTicks)),
    noted: new Int32Array(subjects.length),
    notedGains: new Float64Array(subjects.length),
    rangesNm: new Float64Array(subjects.length),
  };
}

/** Moves every subject's info toward its settled value. Returns how many it noted for a closer look. */
function settle(
  { ship, info, levels, horizonNm }: Observer,
  sky: Sky,
  eyesight: Eyesight,
  trackedAbove: number,
): number {
  const { xs, ys, lights, brightest, slots, owners, factions, veil, lag, noted, notedGains, rangesNm } = sky;
  const { x, y, slot: ownSlot, faction } = ship;
  const { allRoundNm } = eyesight;
  const isAimed = eyesight.aimed.length > 0;
  const isCloudy = veil.discs.length > 0;
  let count = 0;
  for (let index = 0; index < xs.length; index++) {
    if (owners[index] === ownSlot) continue;
    const dx = (xs[index] ?? 0) - x;
    const dy = (ys[index] ?? 0) - y;
    const light = lights[index] ?? 0;
    const slot = slots[index] ?? 0;
    const rangeNm = Math.sqrt(dx * dx + dy * dy);
    let gainPerLight = gain(
      isAimed ? reachToward(eyesight, dx, dy, rangeNm) : allRoundNm,
      rangeNm,
      ONE_WAY,
      1,
    );
    if (isCloudy && rangeNm <= horizonNm && gainPerLight * light > FAINT)
      gainPerLight *= clarityAlong(veil, ship, dx, dy);

    const settled = trackedAbove * gainPerLight * light;
    const next = settled + ((info[slot] ?? 0) - settled) * lag;
    info[slot] = next > 1 ? 1 : next < NO_INFO ? 0 : next;
    if (next <= trackedAbove && (brightest[index] ?? 0) * gainPerLight <= 1 && levels[slot] === 0) continue;
    const isAlly = faction !== null && factions[index] === faction;
    if (isAlly && owners[index] !== slot) continue;
    noted[count] = index;
    notedGains[count] = gainPerLight;
    rangesNm[count++] = isAlly ? Infinity : rangeNm;
  }
  return count;
}

function countRevealing(lights: readonly Light[] = [], gainPerLight: number): number {
  let count = 0;
  while (count < Math.min(lights.length, MOST_LIGHTS) && (lights[count]?.strength ?? 0) * gainPerLight > 1)
    count++;
  return count;
}

function sample(observer: Observer, sky: Sky, world: World): void {
  const { sensing } = world.theatre.rules;
  makeRoom(observer, world);
  observer.eyesight = eyesightOf(observer, sensing);
  const count = settle(observer, sky, observer.eyesight, sensing.trackedAbove);
  setHorizon(observer, sky.rangesNm.subarray(0, count), sensing.mostContacts);

  const { info, levels, horizonNm } = observer;
  for (let note = 0; note < count; note++) {
    const index = sky.noted[note] ?? 0;
    const slot = sky.slots[index] ?? 0;
    const before = levels[slot] ?? 0;
    const isAttended = (sky.rangesNm[note] ?? 0) <= horizonNm;
    const level = isAttended ? levelOf(info[slot] ?? 0, sensing) : UNSEEN;
    const revealing = isAttended ? countRevealing(sky.itemLights[index], sky.notedGains[note] ?? 0) : 0;
    const now = level + revealing * ONE_LIGHT;
    // A steady glow on a held track is no news. On anything else it gives a fresh bearing.
    if (now === before && (revealing === 0 || (level !== UNSEEN && sky.hasNewAct[index] === 0))) continue;

    levels[slot] = now;
    const subject = sky.subjects[index];
    if (!subject) continue;
    if (level !== (before & LEVEL_MASK)) changeLevel(observer, subject, level, world);
    // A wreck may go on glowing, but from this near it is seen for what it is.
    for (const { item, claimed, channel } of sky.itemLights[index]?.slice(0, revealing) ?? [])
      if (item && claimed && (item.hp !== 0 || level < IDENTIFIED))
        reveal(observer, subject, item, claimed, channel, world);
  }
}

export function sampleLight(observers: readonly Observer[], world: World): void {
  const sky = survey(world, subjectsOf(world, false));
  for (const observer of observers) {
    const seesChunks = observer.isPlayer && world.chunks.length > 0;
    if (observer.ship.status === 'present')
      sample(observer, seesChunks ? survey(world, subjectsOf(world, true)) : sky, world);
  }
  for (const { lights } of sky.subjects) for (const light of lights) light.isNew = false;
}

/** Whether a light is bright enough, at this moment, to give its item away to that observer. */
export function isRevealing(observer: Observer, subject: Entity, { strength }: Light, world: World): boolean {
  const { ship } = observer;
  const rangeNm = distanceNm(ship, subject);
  const reachNm = strength * reachToward(observer.eyesight, subject.x - ship.x, subject.y - ship.y, rangeNm);
  return reachNm > rangeNm && gain(reachNm, rangeNm, ONE_WAY, clarityOf(world, ship, subject)) > 1;
}
