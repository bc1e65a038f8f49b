/** Whether the ship can lie, jam or launch a body, and whether a consort can be sent somewhere. */
import type { Track } from '../belief/track.js';
import { claimedDesign } from '../content/cover.js';
import { canTell } from '../content/envelope.js';
import { formatTrack, formatWait } from '../math/format.js';
import { ticksToSeconds } from '../math/units.js';
import { chargesLeft, refuseAll, willBeOn } from './gear.js';
import type { Order } from './order.js';
import { plannedLaunches } from './planned.js';
import { refuse, type Refusal } from './refusal.js';
import { pendingOf, type Situation } from './situation.js';

export function refuseClaim({ story }: Order<'claim'>, situation: Situation): Refusal | null {
  const { ship, theatre } = situation;
  if (!story)
    return (pendingOf(situation, 'claim').at(-1) ?? ship).story
      ? null
      : refuse('nothing-to-do', 'The ship is not passing for anything.');
  const design = claimedDesign(story, theatre);
  const background = story.background ?? null;
  const able = ship.gear.filter(
    ({ gear }) => gear.kind === 'disguise' && canTell(gear, ship.design, design, background),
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

export function refuseJam({ toward }: Order<'jam'>, situation: Situation): Refusal | null {
  const jammers = situation.ship.gear.filter(({ gear }) => gear.kind === 'jammer');
  if (jammers.every(({ wrecked }) => wrecked))
    return refuse('out-of-action', jammers.length > 0 ? 'The jammer is wrecked.' : 'The ship has no jammer.');
  return toward || jammers.some((item) => willBeOn(item, situation))
    ? null
    : refuse('nothing-to-do', 'The jammer is off.');
}

export const refuseDeploy = (order: Order<'deploy'>, situation: Situation): Refusal | null =>
  refuseAll(
    'deployer',
    situation,
    (item) => {
      const { name, readyTick } = item;

      if (chargesLeft(item) === 0) return refuse('none-left', `There is no ${name} left.`);
      if (plannedLaunches(item, situation) > 0) return refuse('under-way', `${name} is already ordered.`);
      const readyInS = ticksToSeconds(readyTick - situation.tick);
      return readyInS > 0
        ? refuse('not-ready', `${name} is ready in ${formatWait(readyInS)}.`, { readyInS })
        : null;
    },
    order.item,
  );

export const refuseStation = (track: Track): Refusal | null =>
  track.takesStation
    ? null
    : refuse('wrong-domain', `${formatTrack(track.number)} is not a consort, and takes no orders from you.`);
