import { formatBearing, formatTrack } from '../math/format.js';
import { courseOf } from '../math/angles.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { ANSWER_PENDING, formatPercent } from './words.js';

/** A few words for an order that is waiting. Null for those that the console already shows as done. */
export function describePending(order: Order, { theatre, ship }: Situation): string | null {
  switch (order.kind) {
    case 'select':
    case 'deselect':
    case 'aim':
      return null;
    case 'choose':
      return ANSWER_PENDING;
    case 'rung':
      return `${theatre.ladder.find(({ id }) => id === order.rung)?.name} ${formatTrack(order.track)}`;
    case 'declare':
    case 'shadow':
    case 'ignore':
    case 'close':
    case 'engage':
      return `${order.kind} ${formatTrack(order.track)}`;
    case 'switch':
      return `${order.item} ${order.on ? 'on' : 'off'}`;
    case 'ping':
    case 'vent':
      return order.kind;
    case 'lock':
      return order.track === null ? 'unlock' : `lock ${formatTrack(order.track)}`;
    case 'claim':
      return order.story ? 'new story' : 'unmask';
    case 'jam':
      return order.toward ? 'jam' : 'stop jamming';
    case 'deploy':
      return `launch ${order.item ?? 'a body'}`;
    case 'throttle':
      return `throttle ${formatPercent(order.share)}`;
    case 'station':
      return `station ${formatTrack(order.track)}`;
    case 'keepInArc':
      return `keep ${formatTrack(order.track)} in arc`;
    case 'ceaseFire':
      return 'cease fire';
    case 'abort':
      return 'abort shot';
    case 'route':
      return 'new course';
    case 'course':
      return `course ${formatBearing(courseOf(order.heading.x, order.heading.y))}`;
    case 'speed':
      return `speed ${Math.round(order.speedKt)} kt`;
    case 'repair':
      return `repair ${ship.zones.find(({ id }) => id === order.zone)?.name}`;
  }
}
