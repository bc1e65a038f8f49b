/** Orders to the ship's own gear. */
import { isCalled } from '../../../../content/model/design.js';
import type { Payloads } from '../../../../content/schema/order.js';
import { withBeam, withTerm, writeDegrees, type Readers, type RulesFor } from '../definition.js';
import { chargesLeft, refuseAll, refuseCooldown, willBeOn } from '../gear.js';
import type { Order } from '../order.js';
import { refuse, type Refusal } from '../refusal.js';
import { pendingOf, type Situation } from '../situation.js';

function refuseSwitch({ item: name, on }: Order<'switch'>, situation: Situation): Refusal | null {
  const items = situation.ship.gear.filter((item) => item.switchable && isCalled(item, name));
  const [first] = items;
  if (!first) return refuse('out-of-action', `The ship has no ${name} to switch.`);
  if (items.every(({ wrecked }) => wrecked)) return refuse('destroyed', `${first.gear.name} is wrecked.`);
  if (items.some((item) => willBeOn(item, situation) !== on)) return null;
  return refuse('done', `${first.gear.name} is already ${on ? 'on' : 'off'}.`);
}

const refusePing = (situation: Situation): Refusal | null =>
  refuseAll('pinger', situation, ({ gear, readyTick }) => {
    if (pendingOf(situation, 'ping').length > 0) return refuse('under-way', 'A ping is already ordered.');
    return refuseCooldown(gear.name, readyTick, situation);
  });

function refuseVent(situation: Situation): Refusal | null {
  if (pendingOf(situation, 'vent').length > 0) return refuse('under-way', 'A cloud is already ordered.');
  return refuseAll('vent', situation, (item) =>
    chargesLeft(item) > 0 ? null : refuse('none-left', `${item.gear.name} is empty.`),
  );
}

export const GEAR_READERS = {
  'order:switch': ({ item, on }, { situation }) =>
    withTerm('item', item, situation.ship.partNames.ownItem, (name) => ({
      kind: 'switch',
      item: name,
      on,
    })),
  'order:radiators': ({ open }) => ({ kind: 'switch', item: 'radiator', on: open }),
  'order:ping': (target, context) => withBeam(target, context, (toward) => ({ kind: 'ping', toward })),
  'order:vent': () => ({ kind: 'vent' }),
  'order:damageControl': ({ zone }, { situation }) =>
    withTerm('zone', zone, situation.ship.partNames.zone, (id) => ({ kind: 'repair', zone: id })),
} satisfies Partial<Readers<keyof Payloads>>;

export const GEAR_RULES: RulesFor<'switch' | 'ping' | 'vent' | 'repair'> = {
  switch: {
    admit: refuseSwitch,
    describe({ item, on }, { ship }) {
      const [only, ...more] = ship.gear.filter((fitted) => fitted.switchable && isCalled(fitted, item));
      const plural = item.endsWith('s') ? item : `${item}s`;
      return `${more.length > 0 ? plural : (only?.name ?? item)} ${on ? 'on' : 'off'}`;
    },
    write: ({ item, on }) =>
      item === 'radiator' ? ['order:radiators', { open: on }] : ['order:switch', { item, on }],
  },
  ping: {
    admit: (_, situation) => refusePing(situation),
    describe: () => 'ping',
    write: ({ toward }) => ['order:ping', { bearing: writeDegrees(toward) }],
  },
  vent: {
    admit: (_, situation) => refuseVent(situation),
    describe: () => 'vent',
  },
  repair: {
    admit: (order, { ship }) => {
      const zone = ship.zones.find(({ id }) => id === order.zone);
      if (!zone) return refuse('malformed', 'There is no such zone.');
      if (zone.hp === 0)
        return refuse('destroyed', `${zone.name} is wrecked, and cannot be repaired under way.`);
      return zone.hp < zone.fullHp ? null : refuse('nothing-to-do', `${zone.name} is undamaged.`);
    },
    describe: ({ zone }, { ship }) => `repair ${ship.zones.find(({ id }) => id === zone)?.name}`,
    write: ({ zone }) => ['order:damageControl', { zone }],
  },
};
