/** Gear as it stands aboard one entity. */
import type { Fitting } from '../../content/model/design.js';
import type { GearCondition } from '../../content/model/stat.js';
import type { Gear, GearOf } from '../../content/schema/gear.js';
import { readyForFractions, type Writable } from '../../math/plain-data.js';
import { NEVER_TICK, secondsToTicks, TICKS_PER_SECOND, ticksToSeconds } from '../../math/units.js';

/** Why an item that is switched on and whole is not running. */
export type Halt = 'hot' | 'cold' | 'thermotoggle';

export interface Item<Fitted extends Gear = Gear> extends Writable<GearCondition> {
  readonly fitting: Fitting<Fitted>;
  /** Null if it cannot be damaged. Change it through `setItemHp`. */
  hp: number | null;
  /** When a weapon has reloaded or an aircraft is back; for a sensor, a radio or an instrument, when it stops sending. */
  readyTick: number;
  /** The fraction of a tick by which a weapon was ready before `readyTick`. */
  spareTicks: number;
  uses: number;
  on: boolean;
  halt: Halt | null;
  /** The crew has been told that it is hot. */
  isHot: boolean;
  isOverRated: boolean;
  /** As of the last step. */
  temperatureK: number;
  /** How hard it is being run. Its power and its heat go by this. */
  duty: number;
}

export interface Fitted {
  readonly items: Item[];
  readonly itemsByKind: Map<Gear['kind'], readonly Item[]>;
}

interface Aboard extends Fitted {
  readonly damage: { readonly systemsDown: readonly string[] };
}

/** These draw power and make heat only while they are in use. */
const IDLE_KINDS: readonly Gear['kind'][] = ['thruster', 'pinger', 'director', 'shield', 'disguise'];

export const createItem = (fitting: Fitting): Item =>
  readyForFractions(
    {
      fitting,
      hp: fitting.fullHp,
      readyTick: 0,
      spareTicks: 0,
      uses: 0,
      on: fitting.kind !== 'jammer' && !fitting.gear.startsOff,
      halt: null,
      isHot: false,
      isOverRated: false,
      temperatureK: 0,
      duty: IDLE_KINDS.includes(fitting.kind) ? 0 : 1,
      quality: fitting.quality,
      performance: 1,
      health: 1,
      supply: 1,
    },
    ['spareTicks', 'temperatureK', 'duty', 'quality', 'performance', 'health', 'supply'],
  );

/** A weapon that fires the moment it is ready keeps the odd part of a tick, so that its rate of fire is what its gear says. */
export function reload(item: Item, tick: number, seconds: number): void {
  const dueS = seconds - (tick === item.readyTick ? ticksToSeconds(item.spareTicks) : 0);
  item.readyTick = tick + secondsToTicks(dueS);
  item.spareTicks = Math.max(0, item.readyTick - tick - dueS * TICKS_PER_SECOND);
}

/** The next tick on which one of these items becomes ready. `NEVER_TICK` if all are ready now. */
export function nextReadyTick(items: readonly Item[], tick: number): number {
  let soonest = NEVER_TICK;
  for (const { readyTick } of items) if (readyTick > tick && readyTick < soonest) soonest = readyTick;
  return soonest;
}

export function setItemHp(item: Item, hp: number): void {
  item.hp = hp;
  item.health = hp / (item.fitting.fullHp ?? 1);
}

/** Adds an item to an entity. Nothing else may, or `itemsOf` would not find it. */
export function fitItem({ items, itemsByKind }: Fitted, item: Item): void {
  items.push(item);
  itemsByKind.set(item.fitting.kind, [...(itemsByKind.get(item.fitting.kind) ?? []), item]);
}

export function fitOut(fit: readonly Fitting[]): Fitted {
  const fitted: Fitted = { items: [], itemsByKind: new Map() };
  for (const fitting of fit) fitItem(fitted, createItem(fitting));
  return fitted;
}

/** In the order they are fitted. */
export const itemsOf = <Kind extends Gear['kind']>(
  { itemsByKind }: Fitted,
  kind: Kind,
): readonly Item<GearOf<Kind>>[] => (itemsByKind.get(kind) ?? []) as Item<GearOf<Kind>>[];

export const itemsOfAny = <Kind extends Gear['kind']>(
  { items }: Fitted,
  ...kinds: Kind[]
): Item<GearOf<Kind>>[] =>
  items.filter((item): item is Item<GearOf<Kind>> => kinds.includes(item.fitting.kind as Kind));

export function isWorking(entity: Aboard, { fitting: { needsAny }, hp, on, halt }: Item): boolean {
  if (!on || halt !== null || hp === 0) return false;
  return (
    entity.damage.systemsDown.length === 0 ||
    needsAny.length === 0 ||
    needsAny.some((system) => !entity.damage.systemsDown.includes(system))
  );
}

export function workingItem<Kind extends Gear['kind']>(
  entity: Aboard,
  kind: Kind,
): Item<GearOf<Kind>> | undefined {
  return itemsOf(entity, kind).find((item) => isWorking(entity, item));
}

export const workingGear = <Kind extends Gear['kind']>(
  entity: Aboard,
  kind: Kind,
): GearOf<Kind> | undefined => workingItem(entity, kind)?.fitting.gear;
