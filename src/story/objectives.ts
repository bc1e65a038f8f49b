import type { Mission } from '../content/mission.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Condition } from '../content/schema/condition.js';
import type { Objective } from '../content/schema/objective.js';
import { secondsToTicks } from '../math/units.js';
import { isRinging, newWatch, reset, wakeBy, type Watch } from './alarm.js';
import { compile } from './conditions.js';
import type { ObjectiveStatus } from './face.js';
import { setFlag } from './flags.js';
import { announce, at, type Goal, type ObjectiveState, type Stage } from './stage.js';

/** Met by keeping `broken` false until `untilS`, or else until the mission ends. */
const lasting = (broken: Condition, untilS?: number): Goal => ({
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
      return lasting({ contactDestroyed: params.contactId }, meta.durationLimit);
    case 'survive':
      return lasting({ contactDestroyed: OWNSHIP }, params.seconds ?? meta.durationLimit);
    case 'flag': {
      const matches = { flag: params.key, is: params.value };
      return params.value === false
        ? lasting({ not: matches })
        : { completes: compile(matches), standsAtEnd: compile(matches) };
    }
  }
}

export function setStatus(stage: Stage, index: number, status: ObjectiveStatus): void {
  const { id, text } = at(stage.mission.objectives, index);
  const state = at(stage.story.objectives, index);
  state.heldTicks = heldTicks(state, stage.world.tick);
  state.onStation = false;
  state.status = status;
  setFlag(stage.story, id, status);
  stage.story.objectiveAlarm.wakeTick = 0;
  announce(stage, { type: 'objective', text, status });
}

/** The count is brought up to date only when the objective wakes. */
export const heldTicks = (state: ObjectiveState, tick: number): number =>
  state.heldTicks + (state.onStation ? tick - state.countedTick : 0);

function hasHeld(
  stage: Stage,
  state: ObjectiveState,
  { onStation, holdTicks = 0 }: Goal,
  watch: Watch,
): boolean {
  if (!onStation) return false;
  const { tick } = stage.world;
  const before = heldTicks(state, tick - 1);
  state.onStation = onStation(stage, watch);
  state.heldTicks = before + (state.onStation ? 1 : 0);
  state.countedTick = tick;
  if (state.onStation) wakeBy(watch, tick + holdTicks - state.heldTicks);
  return state.heldTicks >= holdTicks;
}

export function judgeObjectives(stage: Stage): void {
  const alarm = stage.story.objectiveAlarm;
  if (!isRinging(alarm, stage)) return;
  reset(alarm, stage);
  stage.story.objectives.forEach((state, index) => {
    if (state.status !== 'active') return;
    const goal = at(stage.plot.goals, index);
    if (goal.fails?.(stage, alarm)) setStatus(stage, index, 'failed');
    else if (goal.completes?.(stage, alarm) ?? hasHeld(stage, state, goal, alarm))
      setStatus(stage, index, 'complete');
  });
}

export function settleObjectives(stage: Stage): void {
  stage.story.objectives.forEach(({ status }, index) => {
    if (status === 'active')
      setStatus(
        stage,
        index,
        at(stage.plot.goals, index).standsAtEnd?.(stage, newWatch()) ? 'complete' : 'failed',
      );
  });
}
