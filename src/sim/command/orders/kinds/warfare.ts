/** Orders to lie, jam and launch decoys. */
import { claimedDesign } from '../../../../content/model/claimed-allegiance.js';
import { canClaim } from '../../../../content/model/envelope.js';
import type { Payloads } from '../../../../content/schema/order.js';
import { courseOf } from '../../../../math/angles.js';
import { formatBearing } from '../../../../math/format.js';
import {
  nameOfGear,
  withBeam,
  withTerm,
  writeDegrees,
  type Context,
  type Parsed,
  type Readers,
  type RulesFor,
} from '../definition.js';
import { chargesLeft, refuseAll, refuseCooldown, willBeOn } from '../gear.js';
import type { Order } from '../order.js';
import { plannedLaunches } from '../planned.js';
import { refuse, type Refusal } from '../refusal.js';
import { pendingOf, type Situation } from '../situation.js';

function readMasquerade(
  { design, allegiance, name, item, as }: Payloads['order:masquerade'],
  { situation }: Context,
): Parsed {
  const { vocabulary } = situation.theatre;
  const claim = (items?: Map<string, string>): Parsed =>
    withTerm('design', design, vocabulary.design, (id) => ({
      kind: 'claim',
      disguise: { design: id, allegiance, iff: allegiance, name, items },
    }));
  if (item === undefined && as === undefined) return claim();
  if (item === undefined || as === undefined)
    return refuse('malformed', 'Give both "item" and "as", or neither.');
  return withTerm('item', item, situation.ship.partNames.ownItem, (id) =>
    withTerm('gear', as, vocabulary.gear, (gear) => claim(new Map([[id, gear]]))),
  );
}

function writeClaim({ disguise }: Order<'claim'>): [string, object] {
  if (!disguise) return ['order:unmask', {}];
  const { background, design, allegiance, name, items = [] } = disguise;
  if (background) return ['order:blend', { background }];
  const [swap] = [...items].map(([item, as]) => ({ item, as }));
  return ['order:masquerade', { design, allegiance, ...(name && { name }), ...swap }];
}

function refuseClaim({ disguise }: Order<'claim'>, situation: Situation): Refusal | null {
  const { ship, theatre } = situation;
  if (!disguise)
    return (pendingOf(situation, 'claim').at(-1) ?? ship).disguise
      ? null
      : refuse('nothing-to-do', 'The ship is not passing for anything.');
  const design = claimedDesign(disguise, theatre);
  const background = disguise.background ?? null;
  const able = ship.gear.filter(
    ({ gear }) => gear.kind === 'disguise' && canClaim(gear, ship.design, design, background),
  );
  if (able.length > 0 || !ship.gear.some(({ gear }) => gear.kind === 'disguise'))
    return refuseAll('disguise', situation, (item) =>
      able.includes(item) ? null : refuse('out-of-action', `${able[0]?.name} is out of action.`),
    );
  const what =
    background ?? `a ${design?.hull.name.toLowerCase() ?? 'ship'} of mass ${Math.round(design?.mass ?? 0)}`;
  return refuse(
    'out-of-reach',
    `Nothing aboard can make a ship of mass ${Math.round(ship.design.mass)} pass for ${what}.`,
  );
}

function refuseJam({ toward }: Order<'jam'>, situation: Situation): Refusal | null {
  const jammers = situation.ship.gear.filter(({ kind }) => kind === 'jammer');
  if (jammers.every(({ wrecked }) => wrecked))
    return refuse('out-of-action', jammers.length > 0 ? 'The jammer is wrecked.' : 'The ship has no jammer.');
  return toward || jammers.some((item) => willBeOn(item, situation))
    ? null
    : refuse('nothing-to-do', 'The jammer is off.');
}

const refuseDeploy = (order: Order<'deploy'>, situation: Situation): Refusal | null =>
  refuseAll(
    'deployer',
    situation,
    (item) => {
      const { name, readyTick } = item;

      if (chargesLeft(item) === 0) return refuse('none-left', `There is no ${name} left.`);
      if (plannedLaunches(item, situation) > 0) return refuse('under-way', `${name} is already ordered.`);
      return refuseCooldown(name, readyTick, situation);
    },
    order.item,
  );

export const WARFARE_READERS = {
  'order:masquerade': readMasquerade,
  'order:blend': ({ background }, { situation }) =>
    withTerm('background', background, situation.theatre.vocabulary.background, (id) => ({
      kind: 'claim',
      disguise: { background: id },
    })),
  'order:unmask': () => ({ kind: 'claim', disguise: null }),
  'order:jam': ({ on, ...target }, context) =>
    on ? withBeam(target, context, (toward) => ({ kind: 'jam', toward })) : { kind: 'jam', toward: null },
  'order:deploy': ({ item }, { situation }) =>
    item === undefined
      ? { kind: 'deploy', item: null }
      : withTerm('item', item, situation.ship.partNames.ownItem, (id) => ({
          kind: 'deploy',
          item: id === 'deployer' ? null : id,
        })),
} satisfies Partial<Readers<keyof Payloads>>;

export const WARFARE_RULES: RulesFor<'claim' | 'jam' | 'deploy'> = {
  claim: {
    admit: refuseClaim,
    describe: ({ disguise }) =>
      disguise
        ? `pass for ${disguise.background ?? `${disguise.allegiance} ${disguise.design}`}`
        : 'drop the disguise',
    write: writeClaim,
  },
  jam: {
    admit: refuseJam,
    describe: ({ toward }) =>
      toward ? `jam on ${formatBearing(courseOf(toward.x, toward.y))}` : 'stop jamming',
    write: ({ toward }) => ['order:jam', toward ? { bearing: writeDegrees(toward) } : { on: false }],
  },
  deploy: {
    admit: refuseDeploy,
    describe: ({ item }, situation) => `launch ${item === null ? 'a decoy' : nameOfGear(item, situation)}`,
    write: ({ item }) => ['order:deploy', item === null ? {} : { item }],
  },
};
