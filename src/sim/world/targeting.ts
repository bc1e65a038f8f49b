import type { Targeting } from '../../content/schema/rules.js';
import { evaluate } from '../../content/model/stat.js';
import type { Entity } from './entity.js';
import { workingItem } from './items.js';

/** However starved or hot its targeting system, a ship is never worse off than with none. */
export function targetingOf(ship: Entity, unaided: Targeting): Targeting {
  const item = workingItem(ship, 'targeting');
  if (!item) return unaided;
  const figure = (name: keyof Targeting): number =>
    Math.max(unaided[name], evaluate(item.fitting.gear[name], item));
  return {
    accuracy: figure('accuracy'),
    resolution: figure('resolution'),
    precision: figure('precision'),
    trackingNm: figure('trackingNm'),
  };
}
