/** One way to identify a track. */
import * as z from 'zod';
import { amount, count, declares, percent, refers, words } from './common.js';
import { call } from './crew.js';

export const rung = z.strictObject({
  id: declares('rung'),
  name: words,
  probe: z
    .enum([
      'presence',
      'transponder',
      'emitter',
      'radio',
      'paint',
      'look',
      'reveal',
      'profile',
      'broadcast',
      'lights',
      'sound',
    ])
    .describe('What it perceives.'),
  automatic: z.boolean().default(false),
  key: z
    .string()
    .regex(/^[a-z]$/, 'must be one lower-case letter')
    .optional(),
  seconds: amount,
  authority: count,
  confidence: percent,
  silentConfidence: percent.default(0),
  repeatAfterSilence: z.boolean().default(false),
  power: amount
    .default(0)
    .describe(
      'Over the range in nm, this burns through any weaker masking. A director’s own figure replaces it.',
    ),
  blindTo: z.array(refers('domain')).default([]),
  does: words,
  risk: words.optional(),
  calls: z.strictObject({ started: call, answered: call, silent: call }).prefault({}),
});
export type Rung = Readonly<z.output<typeof rung>>;
