import * as z from 'zod';
import { hinted, reject } from '../json/hints.js';
import { contactId, declares, nm, percent, point, rating, seconds, words } from './common.js';
import { condition, needsOnePlace } from './condition.js';

const ofType = <Type extends string, Params extends z.ZodType>(type: Type, params: Params) =>
  z.strictObject({
    type: z.literal(type),
    id: declares('objective'),
    text: words,
    params: params.prefault({} as z.core.util.NoUndefined<z.input<Params>>),
    optional: z.boolean().default(false),
    hidden: z.boolean().default(false).describe('Waits for addObjective.'),
  });

export const objective = hinted(
  z.discriminatedUnion('type', [
    ofType('destroy', z.strictObject({ contactId })),
    ofType('protect', z.strictObject({ contactId })),
    ofType('identify', z.strictObject({ contactId, min: percent.optional() })),
    ofType('reach', z.strictObject({ pos: point, nm })),
    ofType(
      'hold',
      z
        .strictObject({ contactId: contactId.optional(), pos: point.optional(), nm, seconds })
        .superRefine(needsOnePlace('objective', 'contactId')),
    ),
    ofType('survive', z.strictObject({ seconds: seconds.optional() })),
    ofType('flag', z.strictObject({ key: words, value: z.unknown().default(true) })),
  ]),
  { code: 'objective', shapeCode: 'shape' },
);
export type Objective = z.output<typeof objective>;

export const ending = z.strictObject({
  id: declares('outcome'),
  rating,
  title: words,
  debrief: words.describe('Markdown.'),
});
export type Ending = z.output<typeof ending>;

const outcome = hinted(ending.extend({ condition: hinted(condition, { shapeCode: 'outcome' }) }), {
  code: 'outcome',
  shapeCode: 'shape',
});
export type Outcome = z.output<typeof outcome>;

export const outcomes = z
  .array(outcome)
  .superRefine((list: (Partial<Outcome> | undefined)[], context) => {
    const last = list.at(-1)?.condition;
    if (list.length === 0) {
      reject(
        context,
        'outcomes',
        [],
        'A mission needs at least one outcome. Add one whose condition is { "always": true }.',
      );
    } else if (last && (last.always === false || Object.keys(last).some((key) => key !== 'always'))) {
      const message =
        'The last outcome catches every ending, so its condition must be { "always": true }. Change it, or add one after it.';
      reject(context, 'catchAll', [list.length - 1, 'condition'], message);
    }
  })
  .meta({ minItems: 1 });
