/** What an order would do to the ship's own story. It is allowed all the same: the captain is only told first. */
import type { OwnGear, OwnStory } from '../belief/own-ship.js';
import { isCalled } from '../content/design.js';
import { couldCarry } from '../content/envelope.js';
import type { Gear } from '../content/schema/gear.js';
import type { Order } from './order.js';
import type { Situation } from './situation.js';

const HELM_ORDERS: readonly Order['kind'][] = ['route', 'course', 'speed', 'shadow', 'close', 'keepInArc'];

/** The kind of gear that the order would give away. */
function kindUsed(order: Order, { theatre }: Situation): Gear['kind'] | null {
  if (order.kind === 'engage') return 'weapon';
  if (order.kind === 'ping') return 'pinger';
  if (order.kind === 'jam') return order.toward ? 'jammer' : null;
  const isPaint =
    order.kind === 'rung' && theatre.ladder.some(({ id, probe }) => id === order.rung && probe === 'paint');
  return isPaint || (order.kind === 'lock' && order.track !== null) ? 'director' : null;
}

function gearUsed(order: Order, situation: Situation): OwnGear[] {
  const { gear } = situation.ship;
  if (order.kind === 'switch')
    return gear.filter((item) => order.on && item.gear.kind === 'jammer' && isCalled(item, order.item));
  const kind = kindUsed(order, situation);
  const named = order.kind === 'engage' ? order.weapon : null;
  return gear.filter((item) => item.gear.kind === kind && (named ?? item.id) === item.id);
}

function warnOfSwitch(
  { item: name, on }: Order<'switch'>,
  story: OwnStory,
  { ship }: Situation,
): string | null {
  const named = ship.gear.filter((item) => isCalled(item, name));
  if (!on && named.some(({ id }) => id === story.item)) return 'That is what is telling the story.';
  if (!named.some(({ gear }) => gear.kind === 'radiator')) return null;
  if (story.background !== null) return on ? 'Open radiators will outshine every chunk here.' : null;
  return on
    ? null
    : `With radiators shut, the ship will be too cold for a ${story.type ?? 'ship under way'}.`;
}

export function warningFor(order: Order, situation: Situation): string | null {
  const { story } = situation.ship;
  if (!story?.isTold || story.limits.length === 0) return null;
  const what = (story.type ?? 'ship').toLowerCase();
  const ofSwitch = order.kind === 'switch' && warnOfSwitch(order, story, situation);
  if (ofSwitch) return ofSwitch;
  if (order.kind === 'claim' && order.story)
    return 'Anyone who is tracking the ship will see the story change.';
  if (order.kind === 'throttle')
    return order.share > story.mostThrottle
      ? `A ${what} could not burn harder than ${Math.floor(100 * story.mostThrottle)}% of this drive.`
      : null;
  if (story.background !== null && HELM_ORDERS.includes(order.kind))
    return `That takes a burn, and a ${what} has no plume.`;

  const { design, background, passesFor } = story;
  const odd = gearUsed(order, situation)
    .map(({ id, gear }) => passesFor.get(id) ?? gear)
    .find((gear) => background !== null || (design !== null && !couldCarry(design, gear)));
  return odd ? `A ${what} has no ${odd.name}. Anyone who sees it used will see through the story.` : null;
}
