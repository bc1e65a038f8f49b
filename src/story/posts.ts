/** A post is a ship with someone at her console: the player, a captain, or only her point defence. */
import type { Doctrine } from '../content/schema/doctrine.js';
import { named } from '../content/theatre.js';
import { createMind, type Mind } from '../doctrine/mind.js';
import { diceFor } from '../math/dice.js';
import { createCommand } from '../orders/command.js';
import type { Order } from '../orders/order.js';
import { refuse } from '../orders/refusal.js';
import type { Situation } from '../orders/situation.js';
import { setLock } from '../sensing/locks.js';
import { createObserver, receiversOf, trackOf } from '../sensing/observer.js';
import { OwnShipView } from '../sensing/own-ship.js';
import { enrol } from '../sensing/senses.js';
import { areAllies } from '../sensing/sides.js';
import { infoOn } from '../sensing/view.js';
import type { Entity } from '../world/entity.js';
import { manHelm } from '../world/helm.js';
import type { World } from '../world/world.js';
import type { Post, Stage } from './stage.js';

function appoint(
  { posts, mission }: Stage,
  ship: Entity,
  doctrine: Doctrine | null | undefined,
  cruiseKt: number,
): Pick<Post, 'command' | 'mind'> {
  const allies = posts.filter((post) => post.mind && post.ship !== ship && areAllies(ship, post.ship));
  const side = allies.length % 2 === 0 ? 1 : -1;
  ship.isCaptained = !!doctrine;
  return {
    command: createCommand(doctrine?.roe ?? mission.meta.initialRoe),
    mind: doctrine
      ? createMind(doctrine, named(mission.theatre.temperaments, doctrine.temperament), cruiseKt, side)
      : null,
  };
}

/** An entity without sensors keeps no book, and so has no post. */
export function manPost(stage: Stage, ship: Entity, doctrine: Doctrine | undefined): void {
  if (receiversOf(ship).length === 0) return;
  const observer = createObserver(ship, false);
  enrol(stage.senses, observer);
  stage.posts.push({
    ship,
    helm: ship.helm ?? manHelm(ship),
    observer,
    // By its own dice, so that no other ship's presence can change when it thinks.
    phase: Math.floor(diceFor('', 'phase', ship.key)() * 1000),
    ...appoint(stage, ship, doctrine, ship.speedKt),
  });
}

/** The ship keeps her book, and so all that she has been fooled by. The old captain's standing orders lapse. */
export function changeCaptain(
  stage: Stage,
  ship: Entity,
  doctrine: Doctrine | null,
  cruiseKt = ship.speedKt,
): void {
  // Only a consort that is in touch can say that she has left her station.
  const track = trackOf(stage.observer, ship);
  if (track?.status === 'held') stage.command.consortStations.delete(track.number);
  stage.posts = stage.posts.map((post) => {
    if (post.ship !== ship) return post;
    setLock(post.observer, null);
    return { ...post, ...appoint(stage, ship, doctrine, cruiseKt) };
  });
}

export const mindOf = ({ posts }: Stage, ship: Entity): Mind | null =>
  posts.find((post) => post.ship === ship)?.mind ?? null;

const noChoice = (): ReturnType<Situation['refuseOption']> => refuse('nothing-to-do', 'No choice is open.');

/** What anyone at a post knows. The player's situation adds the story's part to it. */
export const situationAt = (
  world: World,
  { ship, helm, observer, command }: Post,
  pending: readonly Order[] = [],
): Situation => ({
  theatre: world.theatre,
  tick: world.tick,
  ship: new OwnShipView(ship, helm, world),
  book: observer.book,
  infoOn(track) {
    const link = observer.linkByNumber.get(track);
    return link?.track.status === 'held' ? infoOn(observer, link.subject, world) : 0;
  },
  command,
  roe: command.roe,
  released: [],
  pending,
  refuseOption: noChoice,
});
