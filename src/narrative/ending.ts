import { LIMITS } from '../content/schema/limits.js';
import { needsTheShip, RATINGS } from '../content/schema/ratings.js';
import type { Ending } from '../content/schema/objective.js';
import { secondsToTicks } from '../math/units.js';
import { holds } from './conditions/compile.js';
import { speakingNode } from './dialogue/options.js';
import { dropQueued } from './dialogue/queue.js';
import { ceaseFire, hasShotsOut } from './last-shots.js';
import { settleObjectives } from './objectives.js';
import { at, clockTick, type GameState } from './state.js';
import type { EndReason } from './view-types.js';

function endReason(state: GameState): EndReason | null {
  const { mission, narrative, compiled, player } = state;
  if (narrative.forcedOutcome !== null) return 'effect';
  if (player.ship.status === 'gone') return 'ownship-lost';
  const required = narrative.objectives.filter(
    ({ status }, index) => status !== 'pending' && !at(mission.objectives, index).optional,
  );
  if (required.some(({ status }) => status === 'failed')) return 'objective-unachievable';
  if (required.length > 0 && required.every(({ status }) => status === 'complete'))
    return 'objectives-complete';
  return clockTick(state) >= compiled.limitTick ? 'time-limit' : null;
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

/** The first `endMission` stands, unless a shot that lands after it brings about a worse one. */
export function forceOutcome({ narrative, mission }: GameState, outcomeId: string): void {
  const rankOf = (id: string | null): number =>
    RATINGS.findIndex((rating) =>
      mission.outcomes.some((outcome) => outcome.id === id && outcome.rating === rating),
    );
  if (
    narrative.forcedOutcome === null ||
    (narrative.closing && rankOf(outcomeId) > rankOf(narrative.forcedOutcome))
  )
    narrative.forcedOutcome = outcomeId;
  narrative.revision++;
}

/** What was waiting to be asked or done would never have been, had the mission ended at once. */
function awaitShots(state: GameState, reason: EndReason): void {
  const { narrative, world } = state;
  narrative.closing = { reason, tick: world.tick };
  dropQueued(state, ({ options, effects }) => options.length + effects.length > 0);
  if (speakingNode(state)?.options.length) narrative.speaking = null;
  state.events.push({ type: 'awaiting-shots' });
}

export function checkEnd(state: GameState): void {
  const { narrative, world, compiled, player } = state;
  // Every ending but the time limit raises the revision, so an unchanged narrative needs no check.
  const isUnchanged = narrative.endCheckedRevision === narrative.revision && world.tick < compiled.limitTick;
  if (isUnchanged && !narrative.closing) return;
  narrative.endCheckedRevision = narrative.revision;
  const reason = endReason(state) ?? narrative.closing?.reason;
  if (!reason) return;
  if (player.ship.status !== 'gone' && world.tick < secondsToTicks(LIMITS.missionS) && hasShotsOut(state)) {
    if (!narrative.closing) awaitShots(state, reason);
    return ceaseFire(state);
  }
  settleObjectives(state);
  narrative.end = { reason, outcome: chooseOutcome(state) };
  state.events.push({ type: 'ended' });
}
