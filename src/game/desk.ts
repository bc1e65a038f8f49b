/** A post and the game that it is in. Orders are carried out alike at every post; only the player's is told of it. */
import { isPlotted, type Plotted } from '../belief/track.js';
import type { Situation } from '../orders/situation.js';
import type { Link } from '../sensing/observer.js';
import { situationOf } from '../story/orders.js';
import { situationAt } from '../story/posts.js';
import { announce, type Post, type Stage, type StageEvent } from '../story/stage.js';

export const isPlayer = (post: Post): boolean => post.observer.isPlayer;

export function tell(post: Post, stage: Stage, event: StageEvent): void {
  if (isPlayer(post)) announce(stage, event);
}

/** With no orders pending. */
export const situationNow = (post: Post, stage: Stage): Situation =>
  isPlayer(post) ? situationOf(stage, []) : situationAt(stage.world, post);

export function linkOf({ observer }: Post, track: number): Link {
  const link = observer.linkByNumber.get(track);
  if (!link) throw new RangeError(`The gate admitted an order on track ${track}, which does not exist.`);
  return link;
}

export function plotOf(post: Post, number: number): Plotted {
  const { track } = linkOf(post, number);
  if (!isPlotted(track))
    throw new RangeError(`The gate admitted an order that needs a range on track ${number}.`);
  return track;
}
