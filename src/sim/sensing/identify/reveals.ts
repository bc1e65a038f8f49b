/** An item is revealed by acting. That gives its class and a bearing, but no range. */
import type { Gear } from '../../../content/schema/gear.js';
import { isInArc } from '../../../math/angles.js';
import { directionTo } from '../../../math/geometry.js';
import type { Writable } from '../../../math/plain-data.js';
import { LIE, type Reveal } from '../../belief/track.js';
import type { Entity } from '../../world/entity.js';
import type { Item } from '../../world/items.js';
import type { World } from '../../world/world.js';
import { notice, type Association, type Observer } from '../observer.js';
import { addToBook, remember, takeRung } from '../tracks/lifecycle.js';
import { scrutinise } from './evidence.js';
import { seemingCells } from './hull.js';

/** Opens a contact on the subject if there is none, and notes which way it lay. */
export function takeBearing(observer: Observer, subject: Entity, world: World): Association {
  const association = addToBook(observer, subject);
  const { track } = association;
  if (track.status === 'held') return association;
  const { x, y } = observer.ship;
  const isFirst = track.fix === null && track.strobe === null;
  track.strobe = { from: { x, y }, toward: directionTo(observer.ship, subject), tick: world.tick };
  remember(observer, association, world);
  if (isFirst) notice(observer, { type: 'bearing-new', track: track.number });
  return association;
}

/** What the track shows of that item. Its place in the list is its serial, unless an earlier reveal has been dropped. */
export function revealOf({ track, revealed }: Association, item: Item): Writable<Reveal> | undefined {
  const serial = revealed.indexOf(item);
  if (serial < 0) return undefined;
  const placed = track.reveals.at(serial);
  return placed?.serial === serial ? placed : track.reveals.find((other) => other.serial === serial);
}

/** `claimed` is what the act passed for. A later act by the same item replaces the earlier. */
export function reveal(
  observer: Observer,
  subject: Entity,
  item: Item,
  claimed: Gear,
  channel: Reveal['channel'],
  world: World,
): Association {
  const association = takeBearing(observer, subject, world);
  const { track } = association;
  if (subject.claim) scrutinise(observer, association, world, LIE, { act: claimed });
  const isFooled =
    claimed !== item.fitting.gear &&
    !track.seenThrough &&
    isInArc(subject, observer.ship, 0, subject.disguise?.arcDeg ?? 360);
  const { name, kind } = isFooled ? claimed : item.fitting.gear;
  const known = revealOf(association, item);
  if (known) {
    known.name = name;
    known.kind = kind;
    known.channel = channel;
    known.tick = world.tick;
    return association;
  }
  // A fleet has a hundred thousand tracks, and `push` would leave room in each list for 16 more entries.
  if (!association.revealed.includes(item)) association.revealed = association.revealed.concat(item);
  const [serial, cells] = [association.revealed.indexOf(item), seemingCells(association, item)];
  track.reveals = track.reveals.concat({ serial, name, kind, channel, cells, tick: world.tick });
  observer.book.revision++;
  takeRung(observer, association, world, world.theatre.automatic.reveal);
  return association;
}

/** For an observer that holds the subject well enough to see what has become of its gear. */
export function dropWreckedReveals(observer: Observer, { track, revealed }: Association): void {
  const whole = track.reveals.filter(({ serial }) => revealed[serial]?.hp !== 0);
  if (whole.length === track.reveals.length) return;
  track.reveals = whole;
  observer.book.revision++;
}
