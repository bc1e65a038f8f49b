/** One way to identify a track. */
import * as z from 'zod';
import { amount, count, declares, percent, refers, words } from './common.js';
import { call } from './crew.js';

export const rung = z.strictObject({
  id: declares('rung').describe('Unless it is automatic, its order is "order:" and this.'),
  name: words.describe('Its name on the console.'),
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
    .describe('What it perceives, which decides who answers it and what it learns.'),
  automatic: z
    .boolean()
    .default(false)
    .describe(
      'It is taken by itself, and cannot be ordered. This does not work for "emitter", "radio" or "paint".',
    ),
  key: z
    .string()
    .regex(/^[a-z]$/, 'must be one lower-case letter')
    .optional()
    .describe('The letter that orders it from the keyboard.'),
  seconds: amount.describe(
    'How long it takes when ordered. An automatic "presence" builds its confidence over this time.',
  ),
  authority: count.describe('Evidence of higher authority overrules that of lower.'),
  confidence: percent.describe(
    'The confidence that an answer gives, in percent. A "look" that settles the contact gives 100.',
  ),
  silentConfidence: percent.default(0).describe('The confidence that silence gives, in percent.'),
  repeatAfterSilence: z
    .boolean()
    .default(false)
    .describe('It can be ordered again on a track that did not answer.'),
  power: amount
    .default(0)
    .describe(
      'For a "paint": over the range in nm, this burns through any weaker masking. A director’s own figure replaces it.',
    ),
  blindTo: z.array(refers('domain')).default([]).describe('The domains that never answer it.'),
  does: words.describe('What it does, in words for the player.'),
  risk: words.optional().describe('What it gives away, in words for the player.'),
  calls: z
    .strictObject({
      started: call.describe('When it starts.'),
      answered: call.describe('When it is answered.'),
      silent: call.describe('When it gets no answer.'),
    })
    .prefault({})
    .describe('What the crew says about it.'),
});
export type Rung = Readonly<z.output<typeof rung>>;
