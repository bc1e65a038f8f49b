/** What every observer needs of the world on one step, worked out once for them all. */
import { exp } from '../../../math/portable.js';
import { ticksToSeconds } from '../../../math/units.js';
import type { Emission } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import type { Glows } from './glow.js';
import { emissionsOn } from './hearing.js';
import { surveyGlows } from './light.js';
import { listSubjects, type Subjects } from './sleep.js';

export interface Step {
  readonly glows: Glows;
  /** By slot. */
  readonly emissions: readonly (readonly Emission[] | undefined)[];
  /** The share of the way to its settled value that info has still to go after one step. */
  readonly lag: number;
  readonly subjects: Subjects;
}

export function surveyStep(world: World, lastGlows: Glows): Step {
  const { rules, stepTicks } = world.theatre;
  const lag = exp(-rules.sensing.settlePerS * ticksToSeconds(stepTicks));
  const glows = surveyGlows(world, lastGlows, lag);
  const emissions = new Array<readonly Emission[] | undefined>(world.slotCount);
  for (const subject of world.entities) emissions[subject.slot] = emissionsOn(subject, world.tick);
  return { glows, emissions, lag, subjects: listSubjects(world, glows, emissions) };
}
