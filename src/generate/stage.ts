/** A situation is written about 0, 0 and facing north. A stage moves, turns and perhaps mirrors it onto a chart. */
import type { Place } from '../content/schema/generator.js';
import { headingOf } from '../math/angles.js';
import { pickFrom, type Dice } from '../math/dice.js';
import { fromBow, motionAt, ORIGIN, wrapDegrees, type Point } from '../math/geometry.js';
import { isCompound } from '../math/plain-data.js';
import { isPoint, rounded, type Scope } from './template.js';

export interface Stage {
  readonly pos: Point;
  readonly course: number;
  /** -1 swaps port and starboard. */
  readonly hand: 1 | -1;
}

export function drawStage({ stages }: Place, roll: Dice): Stage {
  const { pos = ORIGIN, course = Math.floor(360 * roll()) } = pickFrom(stages, roll) ?? {};
  return { pos, course, hand: roll() < 0.5 ? 1 : -1 };
}

/** A copy of a filled template, with every point and every "course" as it lies on the chart. */
export function staged(filled: unknown, stage: Stage, origins: Scope['origins']): unknown {
  const { pos, course, hand } = stage;
  const frame = motionAt(pos, headingOf(course), 0);
  function move(value: unknown, key?: string): unknown {
    if (key === 'course' && typeof value === 'number')
      return Math.round(wrapDegrees(course + hand * value)) % 360;
    if (!isCompound(value)) return value;
    const offset = isPoint(value) && fromBow(frame, { x: hand * value.x, y: value.y });
    const copy = Array.isArray(value)
      ? value.map((entry) => move(entry))
      : offset
        ? { ...value, x: rounded(pos.x + offset.x), y: rounded(pos.y + offset.y) }
        : Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, move(entry, name)]));
    const origin = origins.get(value);
    if (origin) origins.set(copy, origin);
    return copy;
  }
  return move(filled);
}

export const outlinesOf = ({ coasts }: Place): Point[][] =>
  coasts.map((figures) =>
    figures.flatMap((x, index) => (index % 2 === 0 ? { x, y: figures[index + 1] ?? 0 } : [])),
  );
