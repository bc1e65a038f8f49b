/** Mission logic that acts on the tick, and has no speaker. */
import * as z from 'zod';
import { declares } from './common.js';
import { condition } from './condition.js';
import { effectList } from './effect.js';
import { hinted } from './hints.js';
import { LIMITS } from './limits.js';

const missionEvent = hinted(
  z.strictObject({
    id: declares('event').describe('What conditions and reports call it.'),
    trigger: condition.describe('It happens on the tick that this holds, judged on the truth.'),
    effects: effectList.describe('What happens, in order.'),
    once: z.boolean().default(true).describe('If false, it can happen again.'),
  }),
  { code: 'event', shapeCode: 'shape' },
);

export const events = hinted(z.array(missionEvent), { limit: LIMITS.events })
  .default([])
  .describe('Silent logic, which never waits for anybody to finish speaking.');
