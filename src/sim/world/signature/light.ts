/** The only writer of light. Each source holds one entry, which a new write replaces and time fades. */
import type { LightChannel } from '../../../content/schema/common.js';
import type { Sun } from '../../../content/schema/mission.js';
import { evaluate } from '../../../content/model/stat.js';
import { distanceSquared, type Point } from '../../../math/geometry.js';
import { exp } from '../../../math/portable.js';
import { saturate } from '../../../math/scalar.js';
import { ticksToSeconds } from '../../../math/units.js';
import type { Entity, Light } from '../entity.js';
import { isWorking, type Item } from '../items.js';
import { addHeat } from '../plant/heat.js';
import { checkRating } from '../plant/rating.js';
import type { World } from '../world.js';
import { claimedClass } from './disguise.js';

/** The strength left after suppressors. They apply as light is written, so fitting order cannot matter. */
function suppressed(
  world: World,
  entity: Entity,
  channel: LightChannel,
  strength: number,
  seconds: number,
): number {
  const { plant } = entity;
  if (!plant?.suppressors.some(({ on }) => on)) return strength;
  const active = plant.suppressors.filter(
    (item) =>
      item.fitting.gear.channels.includes(channel) &&
      isWorking(entity, item) &&
      checkRating(world, entity, item),
  );
  const left = active.reduce(
    (rest, item) => rest * saturate(evaluate(item.fitting.gear.factor, item)),
    strength,
  );
  for (const item of active)
    addHeat(
      plant,
      item,
      ((strength - left) / active.length) * evaluate(item.fitting.gear.heatPerUnit, item) * seconds,
    );
  return left;
}

/**
 * For a steady glow, pass the step's `seconds`, so that suppressor heat does not depend on step length. A
 * plume lingers: it is written only if it is brighter than what is left of the last.
 */
export function shine(
  world: World,
  entity: Entity,
  channel: LightChannel,
  item: Item | null,
  given: number,
  seconds = 1,
): void {
  const { lights } = entity.signature;
  const strength = suppressed(world, entity, channel, given, seconds);
  // Disguised as a rock, the ship's thermal light names no gear, so a shut radiator is not revealed.
  const claimed =
    item && !(channel === 'thermal' && entity.claim?.background) ? claimedClass(entity, item) : null;
  const isVisible = strength >= world.theatre.rules.light.floor;
  for (let index = 0; index < lights.length; index++) {
    const light = lights[index];
    if (light?.channel !== channel || light.item !== item) continue;
    if (channel === 'plume' && strength <= light.strength) return;
    light.strength = strength;
    light.claimed = claimed;
    light.tick = world.tick;
    light.isNew ||= channel === 'flash';
    if (!isVisible) lights.splice(index, 1);
    return;
  }
  if (!isVisible) return;
  lights.push({ channel, item, claimed, strength, tick: world.tick, isNew: true });
  world.isStepped = true;
}

/** The time that one step of a ship covers, and the share of a light that outlasts it. */
export interface Span {
  readonly ticks: number;
  readonly fade: number;
}

export function fade(world: World, { signature: { lights } }: Entity, span: Span): void {
  const { tick, theatre } = world;
  let kept = 0;
  for (const light of lights) {
    if (!light.isNew) {
      light.strength *= tick - light.tick === span.ticks ? span.fade : fadeOver(world, tick - light.tick);
      light.tick = tick;
    }
    if (light.strength >= theatre.rules.light.floor) lights[kept++] = light;
  }
  if (kept < lights.length) lights.length = kept;
}

export const fadeOver = ({ theatre }: World, ticks: number): number =>
  exp(-theatre.rules.light.decayPerS * ticksToSeconds(ticks));

export function totalLight(lights: readonly Light[]): number {
  let total = 0;
  for (const { strength } of lights) total += strength;
  return total;
}

export const visibilityOf = ({ signature }: Entity): number => totalLight(signature.lights);

export const lightOn = ({ signature: { lights } }: Entity, channel: LightChannel): number =>
  lights.reduce((total, light) => total + (light.channel === channel ? light.strength : 0), 0);

export function sunlightAt(suns: readonly Sun[], point: Point): number {
  let total = 0;
  for (const { pos, nm } of suns) {
    const near = Math.max(0, 1 - (4 * distanceSquared(pos, point)) / (nm * nm));
    const fourth = near * near * near * near;
    total += fourth * fourth;
  }
  return total;
}
