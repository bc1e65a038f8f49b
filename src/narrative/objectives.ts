import type { Mission } from '../content/model/mission.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Condition } from '../content/schema/condition.js';
import type { Objective } from '../content/schema/objective.js';
import { secondsToTicks } from '../math/units.js';
import { isRinging, newWatch, reset, wakeBy, type Watch } from './conditions/alarm.js';
import { compile } from './conditions/compile.js';
import { setFlag } from './flags.js';
import { at, type GameState, type Goal, type ObjectiveState } from './state.js';
import type { ObjectiveStatus } from './view-types.js';

/** Met by keeping `broken` false until `untilS`, or else until the mission ends. */
const goalToAvoid = (broken: Condition, untilS?: number): Goal => ({
  fails: compile(broken),
  completes: untilS === undefined ? undefined : compile({ timeAfter: untilS }),
  standsAtEnd: compile({ not: broken }),
});

export function compileGoal({ type, params }: Objective, { meta }: Mission): Goal {
  switch (type) {
    case 'destroy':
      return { completes: compile({ contactDestroyed: params.contactId }) };
    case 'identify':
      return { completes: compile({ contactClassified: { id: params.contactId, min: params.min } }) };
    case 'reach':
      return { completes: compile({ ownshipWithin: params }) };
    case 'hold':
      return {
        onStation: compile({ ownshipWithin: { id: params.contactId, pos: params.pos, nm: params.nm } }),
        holdTicks: secondsToTicks(params.seconds),
      };
    case 'protect':
      return goalToAvoid({ contactDestroyed: params.contactId }, meta.durationLimit);
    case 'survive':
      return goalToAvoid({ contactDestroyed: OWNSHIP }, params.seconds ?? meta.durationLimit);
    case 'flag': {
      const matches = { flag: params.key, is: params.value };
      return params.value === false
        ? goalToAvoid({ not: matches })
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
  state.events.push({ type: 'objective', text, status });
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

export function judgeObjectives(state: GameState): void {
  const alarm = state.narrative.objectiveAlarm;
  if (!isRinging(alarm, state)) return;
  reset(alarm, state);
  state.narrative.objectives.forEach((entry, index) => {
    if (entry.status !== 'active') return;
    const goal = at(state.compiled.goals, index);
    if (goal.fails?.(state, alarm)) setStatus(state, index, 'failed');
    else if (goal.completes?.(state, alarm) ?? hasHeld(state, entry, goal, alarm))
      setStatus(state, index, 'complete');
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
