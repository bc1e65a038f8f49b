import type { Mission } from '../content/model/mission.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Objective } from '../content/schema/objective.js';
import { secondsToTicks } from '../math/units.js';
import { isRinging, newWatch, reset, TOPIC, wakeBy, type Watch } from './conditions/alarm.js';
import { allOf, compile } from './conditions/compile.js';
import { dependingOn, negate } from './conditions/predicates.js';
import { TRUTH } from './conditions/viewpoints.js';
import { setFlag } from './flags.js';
import { membersOf } from './groups.js';
import { compileImpossible } from './impossible.js';
import { hasShotsOut } from './last-shots.js';
import { at, type GameState, type Goal, type ObjectiveState, type Test } from './state.js';
import type { ObjectiveStatus } from './view-types.js';

/** Met by keeping `fails` false until `completes` holds, or else until the mission ends. */
const goalToAvoid = (fails: Test, completes?: Test): Goal => ({
  fails,
  completes,
  standsAtEnd: negate(fails),
});

/** A shot that is still in flight at the time limit may yet break the goal. */
const atLimit = ({ meta }: Mission): Test | undefined =>
  meta.durationLimit === undefined
    ? undefined
    : allOf([
        compile({ timeAfter: meta.durationLimit }),
        dependingOn(TOPIC.world, (state) => !hasShotsOut(state)),
      ]);

/** A member that has left counts as saved. */
const tooFewSurvive = (name: string, atLeast = Infinity): Test =>
  dependingOn(TOPIC.narrative, (state) => {
    const members = membersOf(state, name);
    return members.filter((id) => !TRUTH.isDestroyed(state, id)).length < Math.min(atLeast, members.length);
  });

export function compileGoal(objective: Objective, mission: Mission): Goal {
  const { type, params } = objective;
  const impossible = compileImpossible(objective, mission);
  switch (type) {
    case 'destroy': {
      const { contactId, groupId: id, atLeast } = params;
      const met = id === undefined ? { contactDestroyed: contactId } : { groupDestroyed: { id, atLeast } };
      return { completes: compile(met), impossible };
    }
    case 'identify':
      return {
        completes: compile({ contactClassified: { id: params.contactId, min: params.min } }),
        impossible,
      };
    case 'reach':
      return { completes: compile({ ownshipWithin: params }) };
    case 'hold':
      return {
        onStation: compile({ ownshipWithin: { id: params.contactId, pos: params.pos, nm: params.nm } }),
        holdTicks: secondsToTicks(params.seconds),
        impossible,
      };
    case 'protect':
      return goalToAvoid(
        tooFewSurvive(params.groupId ?? params.contactId ?? '', params.atLeast),
        atLimit(mission),
      );
    case 'survive': {
      const isLost = compile({ contactDestroyed: OWNSHIP });
      return params.seconds === undefined
        ? goalToAvoid(isLost, atLimit(mission))
        : { fails: isLost, completes: compile({ timeAfter: params.seconds }) };
    }
    case 'flag': {
      const matches = { flag: params.key, is: params.value };
      return params.value === false
        ? goalToAvoid(compile({ not: matches }))
        : { completes: compile(matches), standsAtEnd: compile(matches) };
    }
  }
}

export function setStatus(state: GameState, index: number, status: ObjectiveStatus): void {
  const { id, text } = at(state.mission.objectives, index);
  const entry = at(state.narrative.objectives, index);
  entry.heldTicks = heldTicks(entry, state.world.tick);
  entry.onStation = false;
  entry.status = status;
  setFlag(state, id, status);
  state.narrative.objectiveAlarm.wakeTick = 0;
  state.events.push({
    type: 'objective',
    text,
    status,
    ...(entry.reason !== null && { reason: entry.reason }),
  });
}

/** Ticks spent on station so far. The stored count is updated only when the objective is tested. */
export const heldTicks = (entry: ObjectiveState, tick: number): number =>
  entry.heldTicks + (entry.onStation ? tick - entry.countedTick : 0);

function hasHeld(
  state: GameState,
  entry: ObjectiveState,
  { onStation, holdTicks = 0 }: Goal,
  watch: Watch,
): boolean {
  if (!onStation) return false;
  const { tick } = state.world;
  const before = heldTicks(entry, tick - 1);
  entry.onStation = onStation(state, watch);
  entry.heldTicks = before + (entry.onStation ? 1 : 0);
  entry.countedTick = tick;
  if (entry.onStation) wakeBy(watch, tick + holdTicks - entry.heldTicks);
  return entry.heldTicks >= holdTicks;
}

/** The wait for the last shots is no extra time in which to get somewhere or to learn something. */
const isTooLate = ({ narrative, mission }: GameState, index: number): boolean =>
  narrative.closing !== null && ['reach', 'hold', 'identify'].includes(at(mission.objectives, index).type);

export function judgeObjectives(state: GameState): void {
  const alarm = state.narrative.objectiveAlarm;
  if (!isRinging(alarm, state)) return;
  reset(alarm, state);
  state.narrative.objectives.forEach((entry, index) => {
    if (entry.status !== 'active') return;
    const goal = at(state.compiled.goals, index);
    if (goal.fails?.(state, alarm)) setStatus(state, index, 'failed');
    else if (isTooLate(state, index)) return;
    else if (goal.completes?.(state, alarm) ?? hasHeld(state, entry, goal, alarm))
      setStatus(state, index, 'complete');
    else if ((entry.reason = goal.impossible?.(state, alarm) ?? null) !== null)
      setStatus(state, index, 'failed');
  });
}

export function settleObjectives(state: GameState): void {
  state.narrative.objectives.forEach(({ status }, index) => {
    if (status === 'active')
      setStatus(
        state,
        index,
        at(state.compiled.goals, index).standsAtEnd?.(state, newWatch()) ? 'complete' : 'failed',
      );
  });
}
