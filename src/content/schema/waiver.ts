import * as z from 'zod';
import { FINDING_CODES, WARNING_CODES } from '../codes.js';
import { hinted } from './hints.js';
import { words } from './common.js';

export const waiver = hinted(
  z.strictObject({
    code: z.enum([...WARNING_CODES, ...FINDING_CODES]).describe('The code of the warning or finding.'),
    subject: words
      .optional()
      .describe(
        'The id of the node, option, event, contact, objective or outcome. Without it, all are waived.',
      ),
    reason: words.describe('Why it is meant.'),
  }),
  { code: 'waiver', shapeCode: 'shape' },
);
export type Waiver = z.output<typeof waiver>;

/** `subjects` are the ids that the warning or finding could go by. */
export const waiverOf = (
  waivers: readonly Waiver[],
  code: string,
  subjects: readonly string[],
): Waiver | undefined =>
  waivers.find(
    (each) => each.code === code && (each.subject === undefined || subjects.includes(each.subject)),
  );
