/** Orders in a few words each, for the list of those that are waiting and for the question that confirms one. */
import { isCalled } from '../content/design.js';
import { courseOf } from '../math/angles.js';
import { formatBearing, formatTrack } from '../math/format.js';
import { isSelection, type Order, type OrderKind } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { offer } from './offer.js';
import type { WaitingOrder } from './types.js';
import { ANSWER_PENDING, formatPercent } from './words.js';

function nameOfGear(item: string, { ship }: Situation): string {
  const [only, ...more] = ship.gear.filter((fitted) => isCalled(fitted, item));
  return more.length > 0 ? `${item}s` : (only?.name ?? item);
}

const onTrack = ({ kind, track }: Order & { readonly track: number }): string =>
  `${kind} ${formatTrack(track)}`;

const WORDS: { [Kind in OrderKind]: (order: Order<Kind>, situation: Situation) => string } = {
  select: onTrack,
  deselect: () => 'deselect',
  declare: onTrack,
  shadow: onTrack,
  ignore: onTrack,
  close: onTrack,
  choose: () => ANSWER_PENDING,
  aim: ({ track }) => `new aim on ${formatTrack(track)}`,
  rung: ({ rung, track }, { theatre }) =>
    `${theatre.ladder.find(({ id }) => id === rung)?.name} ${formatTrack(track)}`,
  engage: ({ track, weapon, untilDestroyed }, situation) =>
    `${untilDestroyed ? 'destroy' : 'engage'} ${formatTrack(track)}${weapon === null ? '' : ` with ${nameOfGear(weapon, situation)}`}`,
  switch: ({ item, on }, situation) => `${nameOfGear(item, situation)} ${on ? 'on' : 'off'}`,
  ping: () => 'ping',
  vent: () => 'vent',
  lock: ({ track }) => (track === null ? 'unlock' : `lock ${formatTrack(track)}`),
  claim: ({ story }) => (story ? `pass for ${story.background ?? story.design}` : 'drop the disguise'),
  jam: ({ toward }) => (toward ? `jam on ${formatBearing(courseOf(toward.x, toward.y))}` : 'stop jamming'),
  deploy: ({ item }, situation) => `launch ${item === null ? 'a decoy' : nameOfGear(item, situation)}`,
  throttle: ({ share }) => `thrust ${formatPercent(share)}`,
  station: ({ track, place }) => `${place ? 'station' : 'release'} ${formatTrack(track)}`,
  keepInArc: ({ track }) => `keep ${formatTrack(track)} in arc`,
  ceaseFire: () => 'cease fire',
  abort: () => 'abort shot',
  route: ({ append }) => (append ? 'another leg' : 'new course'),
  course: ({ heading }) => `course ${formatBearing(courseOf(heading.x, heading.y))}`,
  speed: ({ speedKt }) => `speed ${Math.round(speedKt)} kt`,
  repair: ({ zone }, { ship }) => `repair ${ship.zones.find(({ id }) => id === zone)?.name}`,
  withdraw: ({ waiting }, situation) => {
    const order = situation.command.pending.find(({ id }) => id === waiting)?.order;
    return `take back ${order ? `“${describeOrder(order, situation)}”` : 'an order'}`;
  },
};

export function describeOrder<Kind extends OrderKind>(order: Order<Kind>, situation: Situation): string {
  const describe: (order: Order<Kind>, situation: Situation) => string = WORDS[order.kind];
  return describe(order, situation);
}

/** A selection or an aim point is left out, since the console already shows it as done. */
export const viewWaiting = (situation: Situation): WaitingOrder[] =>
  situation.command.pending
    .filter(({ order }) => !isSelection(order) && order.kind !== 'aim')
    .map(({ id, order }) => ({
      ...offer(situation, 'order:withdraw', { id }),
      id,
      text: describeOrder(order, situation),
      fires: order.kind === 'engage',
    }));
