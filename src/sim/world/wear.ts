/** The damage and the spent stores that a ship takes from one game into the next. */
import { HULL_ZONE } from '../../content/model/theatre.js';
import type { Wear } from '../../content/schema/carry.js';
import type { Entity } from './entity.js';
import { setItemHp } from './items.js';
import { LEAST_HP, disableSystem } from './zones.js';

/** To four places, so that a file stays readable. Only a zone that is destroyed has lost all. */
const shareLost = (left: number): number =>
  left === 0 ? 1 : Math.min(0.9999, Math.round(1e4 * (1 - left)) / 1e4);

export function wearOf({ damage, design, items, stock }: Entity): Required<Wear> {
  const lost = [
    [HULL_ZONE, shareLost(Math.max(0, damage.hullHp) / design.durability)] as const,
    ...items.map(
      ({ fitting, hp }) => [fitting.id, hp === null ? 0 : shareLost(hp / (fitting.fullHp ?? 1))] as const,
    ),
  ];
  return {
    damage: Object.fromEntries(lost.filter(([, share]) => share > 0)),
    magazines: Object.fromEntries(stock),
    launched: Object.fromEntries(
      items.flatMap(({ fitting, uses }) =>
        uses > 0 && 'charges' in fitting.gear ? [[fitting.id, uses]] : [],
      ),
    ),
  };
}

/** Names that the ship lacks are passed over, since a consort's design may differ from mission to mission. */
export function applyWear(ship: Entity, { damage = {}, magazines = {}, launched = {} }: Wear): void {
  const [lost, used] = [new Map(Object.entries(damage)), new Map(Object.entries(launched))];
  if (lost.has(HULL_ZONE))
    ship.damage.hullHp = Math.max(LEAST_HP, ship.design.durability * (1 - (lost.get(HULL_ZONE) ?? 0)));
  for (const item of ship.items) {
    const { id, fullHp, gear } = item.fitting;
    const share = lost.get(id);
    if (share !== undefined && (fullHp !== null || share === 1)) setItemHp(item, (fullHp ?? 0) * (1 - share));
    if (share === 1 && gear.provides !== undefined) disableSystem(ship, gear.provides);
    if ('charges' in gear) item.uses = Math.min(gear.charges, used.get(id) ?? item.uses);
  }
  for (const [magazine, rounds] of Object.entries(magazines))
    if (ship.stock.has(magazine)) ship.stock.set(magazine, rounds);
}
