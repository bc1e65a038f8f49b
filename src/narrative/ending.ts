import { needsTheShip } from '../content/schema/ratings.js';
import type { Ending } from '../content/schema/objective.js';
import { holds } from './conditions/compile.js';
import { settleObjectives } from './objectives.js';
import { at, type GameState } from './state.js';
import type { EndReason } from './view-types.js';

function endReason({ mission, narrative, world, compiled, player: { ship } }: GameState): EndReason | null {
  if (narrative.forcedOutcome !== null) return 'effect';
  if (ship.status === 'gone') return 'ownship-lost';
  const required = narrative.objectives.filter(
    ({ status }, index) => status !== 'pending' && !at(mission.objectives, index).optional,
  );
  if (required.some(({ status }) => status === 'failed')) return 'objective-unachievable';
  if (required.length > 0 && required.every(({ status }) => status === 'complete'))
    return 'objectives-complete';
  return world.tick >= compiled.limitTick ? 'time-limit' : null;
}

function chooseOutcome(state: GameState): Ending {
  const {
    mission,
    narrative,
    player: { ship },
  } = state;
  const open = mission.outcomes.filter(({ rating }) => ship.status !== 'gone' || !needsTheShip(rating));
  return (
    open.find(({ id }) => id === narrative.forcedOutcome) ??
    open.find(({ condition }) => holds(condition, state)) ??
    mission.theatre.shipLost
  );
}

export function checkEnd(state: GameState): void {
  const { narrative } = state;
  // Every ending but the time limit raises the revision, so an unchanged narrative needs no check.
  if (narrative.endCheckedRevision === narrative.revision && state.world.tick < state.compiled.limitTick)
    return;
  narrative.endCheckedRevision = narrative.revision;
  const reason = endReason(state);
  if (!reason) return;
  settleObjectives(state);
  narrative.end = { reason, outcome: chooseOutcome(state) };
  state.events.push({ type: 'ended' });
}
