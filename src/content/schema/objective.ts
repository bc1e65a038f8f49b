import * as z from 'zod';
import { hinted, reject } from './hints.js';
import { contactId, declares, nm, percent, point, rating, refers, seconds, words } from './common.js';
import { condition, memberCount, needsOnePlace } from './condition.js';

const ofType = <Type extends string, Params extends z.ZodType>(type: Type, params: Params) =>
  z.strictObject({
    type: z.literal(type),
    id: declares('objective').describe('What effects call it. A flag of this name holds its status.'),
    text: words.describe('What the player is told to do.'),
    params: params
      .prefault({} as z.core.util.NoUndefined<z.input<Params>>)
      .describe('What its type needs to know.'),
    optional: z.boolean().default(false).describe('The mission neither waits for it nor ends when it fails.'),
    hidden: z.boolean().default(false).describe('It is unseen and "pending" until "addObjective".'),
  });

const oneOrSome = (atLeast: string) =>
  z
    .strictObject({
      contactId: contactId.optional().describe('The contact, if there is one.'),
      groupId: refers('group').optional().describe('The group, if there are several.'),
      atLeast: memberCount.describe(atLeast),
    })
    .superRefine((value, context) => {
      if (!('contactId' in value || 'groupId' in value))
        reject(context, 'objective', [], 'This has no "contactId". Add one, or a "groupId".');
      else if ('contactId' in value && 'groupId' in value)
        reject(context, 'objective', [], 'Give either "contactId" or "groupId", and not both.');
      else if ('atLeast' in value && 'contactId' in value)
        reject(
          context,
          'objective',
          ['atLeast'],
          '"atLeast" counts a group. Remove it, or give a "groupId".',
        );
    });

export const objective = hinted(
  z.discriminatedUnion('type', [
    ofType('destroy', oneOrSome('How many of the group must be destroyed. By default, all.')).describe(
      'Complete when the contact, or enough of the group, is destroyed. It fails once that is impossible.',
    ),
    ofType('protect', oneOrSome('How many of the group must survive. By default, all.')).describe(
      'Complete if the contact, or enough of the group, has not been destroyed by the end. It fails as soon as that is untrue.',
    ),
    ofType(
      'identify',
      z.strictObject({
        contactId,
        min: percent
          .optional()
          .describe('Percent. By default, the theatre’s figure for a confirmed track, 75.'),
      }),
    ).describe('Complete when confidence in the contact reaches "min".'),
    ofType(
      'reach',
      z.strictObject({
        pos: point.describe('The place.'),
        nm: nm.describe('How near is near enough, in nm.'),
      }),
    ).describe('Complete when the ship is near the place.'),
    ofType(
      'hold',
      z
        .strictObject({
          contactId: contactId.optional().describe('The place, if it is a contact.'),
          pos: point.optional().describe('The place, if it is fixed.'),
          nm: nm.describe('How near is near enough, in nm.'),
          seconds: seconds.describe('How long, in total.'),
        })
        .superRefine(needsOnePlace('objective', 'contactId')),
    ).describe('Complete when the ship has spent long enough near the place. Give "contactId" or "pos".'),
    ofType(
      'survive',
      z.strictObject({ seconds: seconds.optional().describe('How long. By default, to the end.') }),
    ).describe(
      'Complete when the ship has lasted long enough. It fails if the ship is lost, or the mission ends sooner.',
    ),
    ofType(
      'flag',
      z.strictObject({
        key: words.describe('The flag’s name.'),
        value: z.unknown().default(true).describe('The value that it must have.'),
      }),
    ).describe(
      'Complete when the flag has the value. If that is false, it must stay so to the end, and any other value fails it.',
    ),
  ]),
  { code: 'objective', shapeCode: 'shape' },
);
export type Objective = z.output<typeof objective>;

export const ending = z.strictObject({
  id: declares('outcome').describe('What "endMission" and reports call it.'),
  rating: rating.describe('The grade. B or better is a win.'),
  title: words.describe('The heading of the debrief.'),
  debrief: words.describe('What the player reads afterwards, in Markdown. It may use {{flag:KEY}}.'),
});
export type Ending = z.output<typeof ending>;

const outcome = hinted(
  ending.extend({
    condition: hinted(condition, { shapeCode: 'outcome' }).describe(
      'It can be chosen if this holds at the end, judged on the truth.',
    ),
  }),
  {
    code: 'outcome',
    shapeCode: 'shape',
  },
);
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
