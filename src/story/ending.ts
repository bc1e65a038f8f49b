import { needsTheShip } from '../content/ratings.js';
import type { Ending } from '../content/schema/objective.js';
import { holds } from './conditions.js';
import { settleObjectives } from './objectives.js';
import type { EndReason } from './face.js';
import { announce, at, type Stage } from './stage.js';

/** No watch that lost the ship is rated better than these. */

function endReason({ mission, story, ship, world, plot }: Stage): EndReason | null {
  if (story.forcedOutcome !== null) return 'effect';
  if (ship.status === 'gone') return 'ownship-lost';
  const required = story.objectives.filter(
    ({ status }, index) => status !== 'pending' && !at(mission.objectives, index).optional,
  );
  if (required.some(({ status }) => status === 'failed')) return 'objective-unachievable';
  if (required.length > 0 && required.every(({ status }) => status === 'complete'))
    return 'objectives-complete';
  return world.tick >= plot.limitTick ? 'time-limit' : null;
}

function chooseOutcome(stage: Stage): Ending {
  const { mission, story, ship } = stage;
  const open = mission.outcomes.filter(({ rating }) => ship.status !== 'gone' || !needsTheShip(rating));
  return (
    open.find(({ id }) => id === story.forcedOutcome) ??
    open.find(({ condition }) => holds(condition, stage)) ??
    mission.theatre.shipLost
  );
}

export function checkEnd(stage: Stage): void {
  const { story } = stage;
  // Every way to end but the clock sets a flag on the way.
  if (story.endCheckedRevision === story.revision && stage.world.tick < stage.plot.limitTick) return;
  story.endCheckedRevision = story.revision;
  const reason = endReason(stage);
  if (!reason) return;
  settleObjectives(stage);
  story.end = { reason, outcome: chooseOutcome(stage) };
  announce(stage, { type: 'ended' });
}
