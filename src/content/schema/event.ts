/** Mission logic that acts on the tick, and has no speaker. */
import * as z from 'zod';
import { declares, seconds, share } from './common.js';
import { condition } from './condition.js';
import { effectList } from './effect.js';
import { hinted, reject } from './hints.js';
import { LIMITS } from './limits.js';

const delay = z.union([
  seconds,
  z
    .strictObject({
      min: seconds.describe('The shortest delay, in seconds.'),
      max: seconds.describe('The longest delay, in seconds.'),
    })
    .superRefine(({ min, max }, context) => {
      if (typeof max === 'number' && min > max)
        reject(context, 'event', ['max'], '"max" is less than "min". Swap them.');
    }),
]);

const missionEvent = hinted(
  z
    .strictObject({
      id: declares('event').describe('What conditions and reports call it.'),
      trigger: condition.describe('It happens on the tick that this holds, judged on the truth.'),
      effects: effectList.describe('What happens, in order.'),
      once: z
        .boolean()
        .default(true)
        .describe('If false, it happens again each time that its trigger stops holding and then holds.'),
      everySeconds: z
        .number()
        .min(0.1)
        .optional()
        .describe('With "once": false, it happens this often for as long as its trigger holds.'),
      afterSeconds: delay
        .optional()
        .describe('A delay between its trigger and its effects. Given "min" and "max", the seed picks it.'),
      chance: share.optional().describe('The chance that it happens when triggered. The seed decides.'),
    })
    .superRefine(({ once, everySeconds }, context) => {
      if (once && everySeconds !== undefined)
        reject(
          context,
          'event',
          ['everySeconds'],
          'An event happens once by default. Add "once": false to repeat it.',
        );
    }),
  { code: 'event', shapeCode: 'shape' },
);
export type MissionEvent = z.output<typeof missionEvent>;

export const events = hinted(z.array(missionEvent), { limit: LIMITS.events })
  .default([])
  .describe('Silent logic, which never waits for anybody to finish speaking.');
