/** Passive sensing: every observer against every light. This is the hottest loop in a large battle. */
import { clarityAlong, isClear } from '../../../math/clouds.js';
import { distanceNm } from '../../../math/geometry.js';
import type { Entity, Light } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import { reveal } from '../identify/reveals.js';
import { LEVEL_MASK, ONE_LIGHT, type Eyesight, type Observer } from '../observer.js';
import { isTakenIn } from './appearance.js';
import { setAttention } from './attention.js';
import { gain, ONE_WAY } from './gain.js';
import { eyesightOf, reachToward } from './imagers.js';
import { changeLevel, IDENTIFIED, levelOf, makeRoom, UNSEEN } from './info.js';
import { NO_FACTION, surveySky, type Sky } from './sky.js';
import { clarityOf, subjectsOf } from './view.js';
/** As many as an entry of `levels` can count. */
const MOST_LIGHTS = 63;

/** Below this many thresholds a subject is too faint for clouds to be worth working out. */
const FAINT = 0.1;

/** Smaller numbers are slow to compute with, and mean nothing. */
const NO_INFO = 1e-20;

/** The row of the lights that this observer sees of that subject. */
function rowFor(observer: Observer, { falseRows, subjects }: Sky, index: number): number {
  const falseRow = falseRows[index] ?? 0;
  return falseRow > 0 && isTakenIn(observer, subjects[index] as Entity) ? falseRow : index;
}

/** Moves every subject's info toward its settled value. Returns how many it noted for a closer look. */
function settle(observer: Observer, sky: Sky, eyesight: Eyesight, trackedAbove: number): number {
  const { ship, info, levels, attentionNm } = observer;
  const { xs, ys, lights, brightest, slots, owners, factions, veil, lag, noted, notedGains, rangesNm } = sky;
  const { x, y, slot: ownSlot } = ship;
  const faction = sky.factionNames.get(ship.faction) ?? NO_FACTION;
  const isCrowded = attentionNm !== Infinity;
  const { allRoundNm } = eyesight;
  const isAimed = eyesight.aimed.length > 0;
  const isCloudy = !isClear(veil);
  let count = 0;
  for (let index = 0; index < sky.subjects.length; index++) {
    const slot = slots[index] ?? 0;
    const isAlly = faction !== NO_FACTION && factions[index] === faction;
    if (owners[index] === ownSlot || (isAlly && owners[index] !== slot)) continue;
    const dx = (xs[index] ?? 0) - x;
    const dy = (ys[index] ?? 0) - y;
    const row = rowFor(observer, sky, index);
    const light = lights[row] ?? 0;
    const rangeNm = Math.sqrt(dx * dx + dy * dy);
    let gainPerLight = gain(
      isAimed ? reachToward(eyesight, dx, dy, rangeNm) : allRoundNm,
      rangeNm,
      ONE_WAY,
      1,
    );
    if (isCloudy && rangeNm <= attentionNm && !(isCrowded && isAlly) && gainPerLight * light > FAINT)
      gainPerLight *= clarityAlong(veil, ship, dx, dy);

    const settled = trackedAbove * gainPerLight * light;
    const next = settled + ((info[slot] ?? 0) - settled) * lag;
    info[slot] = next > 1 ? 1 : next < NO_INFO ? 0 : next;
    if (next <= trackedAbove && (brightest[row] ?? 0) * gainPerLight <= 1 && levels[slot] === 0) continue;
    noted[count] = index;
    notedGains[count] = gainPerLight;
    rangesNm[count++] = isAlly ? Infinity : rangeNm;
  }
  return count;
}

const revealingLights = ({ lightsByRow }: Sky, row: number, gainPerLight: number): Light[] =>
  (lightsByRow[row] ?? []).filter(({ item, strength }) => item !== null && strength * gainPerLight > 1);

/** It is nearly always all of them or none, which the columns can tell. */
function countRevealing(sky: Sky, row: number, gainPerLight: number): number {
  if ((sky.brightest[row] ?? 0) * gainPerLight <= 1) return 0;
  const isAll = (sky.faintest[row] ?? 0) * gainPerLight > 1;
  const count = isAll ? sky.itemCounts[row] : revealingLights(sky, row, gainPerLight).length;
  return Math.min(count ?? 0, MOST_LIGHTS);
}

function sample(observer: Observer, sky: Sky, world: World): void {
  const { sensing } = world.theatre.rules;
  makeRoom(observer, world);
  observer.eyesight = eyesightOf(observer, sensing);
  const count = settle(observer, sky, observer.eyesight, sensing.trackedAbove);
  setAttention(observer, sky.rangesNm, count, sensing.mostContacts);

  const { info, levels, attentionNm } = observer;
  for (let note = 0; note < count; note++) {
    const index = sky.noted[note] ?? 0;
    const slot = sky.slots[index] ?? 0;
    const before = levels[slot] ?? 0;
    const isAttended = (sky.rangesNm[note] ?? 0) <= attentionNm;
    const level = isAttended ? levelOf(info[slot] ?? 0, sensing) : UNSEEN;
    const gainPerLight = sky.notedGains[note] ?? 0;
    const row = rowFor(observer, sky, index);
    const revealing = isAttended ? countRevealing(sky, row, gainPerLight) : 0;
    const now = level + revealing * ONE_LIGHT;
    // A steady glow on a held track is no news. On anything else it gives a fresh bearing.
    if (now === before && (revealing === 0 || (level !== UNSEEN && sky.hasNewAct[row] === 0))) continue;

    levels[slot] = now;
    const subject = sky.subjects[index];
    if (!subject) continue;
    if (level !== (before & LEVEL_MASK)) changeLevel(observer, subject, level, world);
    if (revealing === 0) continue;
    // The first good look may have just seen through her, so the row is asked for again.
    const brightestFirst = revealingLights(sky, rowFor(observer, sky, index), gainPerLight).sort(
      (a, b) => b.strength - a.strength,
    );
    // A wreck may go on glowing, but from this near it is seen for what it is.
    for (const { item, claimed, channel } of brightestFirst)
      if (item && claimed && (item.hp !== 0 || level < IDENTIFIED))
        reveal(observer, subject, item, claimed, channel, world);
  }
}

export function sampleLight(observers: readonly Observer[], world: World): void {
  let sky: Sky | undefined;
  for (const observer of observers) {
    const { ship, isPlayer, imagers, pingers } = observer;
    // Info comes only from light and pings, and at sea nobody has either.
    if (ship.status !== 'present' || imagers.length + pingers.length === 0) continue;
    const seesChunks = isPlayer && world.chunks.length > 0;
    sample(
      observer,
      seesChunks
        ? surveySky(world, subjectsOf(world, true))
        : (sky ??= surveySky(world, subjectsOf(world, false))),
      world,
    );
  }
  for (const { status, lights } of world.entities)
    if (status === 'present') for (const light of lights) light.isNew = false;
}

/** Whether a light is bright enough, at this moment, to give its item away to that observer. */
export function isRevealing(observer: Observer, subject: Entity, { strength }: Light, world: World): boolean {
  const { ship } = observer;
  const rangeNm = distanceNm(ship, subject);
  const reachNm = strength * reachToward(observer.eyesight, subject.x - ship.x, subject.y - ship.y, rangeNm);
  return reachNm > rangeNm && gain(reachNm, rangeNm, ONE_WAY, clarityOf(world, ship, subject)) > 1;
}
