import * as z from 'zod';
import { hinted, reject } from './hints.js';
import {
  allegiance,
  amount,
  bareId,
  contactId,
  nm,
  OWNSHIP,
  percent,
  point,
  refers,
  seconds,
  share,
  term,
  words,
} from './common.js';
import { tellKind } from './tell.js';

const contact = bareId(contactId);

/** Refines an object that names a place either by a contact or by a position. */
export const needsOnePlace =
  (code: string, contactKey: string) =>
  (value: Record<string, unknown>, context: z.RefinementCtx): void => {
    if (contactKey in value === 'pos' in value)
      reject(context, code, [], `Give either "pos" or "${contactKey}", and not both.`);
  };

export const memberCount = z.int().min(1).optional();

const someOfGroup = z.strictObject({
  id: refers('group').describe('Which group.'),
  atLeast: memberCount.describe('How many of them. By default, all that are in this game.'),
});

const predicates = z.strictObject({
  always: z.boolean().describe('Holds if it is true.'),
  timeAfter: seconds.describe('Holds from this mission time on, in seconds.'),
  timeBefore: seconds.describe('Holds until this mission time, in seconds.'),
  flag: words.describe('Holds when this flag equals "is", or is within "atLeast" and "atMost".'),
  roeIs: term('roe').describe('These rules of engagement are in force.'),
  integrityBelow: share.describe('The ship has less than this share of its hit points.'),
  magazineBelow: z
    .strictObject({
      magazine: term('magazine').describe('Which magazine.'),
      count: z.number().min(0).describe('Fewer than this remain.'),
    })
    .describe('The ship is running out of rounds.'),
  nodeFired: refers('node').describe('The node has been queued, whether or not it was spoken.'),
  sinceNode: z
    .strictObject({
      id: refers('node').describe('Which node.'),
      seconds: seconds.describe('At least this long ago.'),
    })
    .describe(
      'Time has passed since a node last began to speak. It suits a reminder that may not be needed.',
    ),
  eventFired: refers('event').describe('The event has happened.'),
  sinceEvent: z
    .strictObject({
      id: refers('event').describe('Which event.'),
      seconds: seconds.describe('At least this long ago.'),
    })
    .describe('Time has passed since an event last happened.'),
  contactDetected: contact.describe('It has had a track, now or earlier.'),
  contactSelected: contact.describe('The player has its track selected.'),
  contactLocked: contact.describe('The ship’s director is on it, however weak the lock is yet.'),
  contactDestroyed: contact.describe('It has been destroyed.'),
  contactLeft: contact.describe('It has left the mission, and was not destroyed.'),
  groupDestroyed: someOfGroup.describe('Members of a group have been destroyed.'),
  groupGone: someOfGroup.describe('Members of a group have been destroyed or have left.'),
  contactDamaged: z
    .strictObject({
      id: contactId,
      item: term('item').optional().describe('Counts only this item, or kind of item.'),
      below: share.describe('It has less than this share of them.'),
    })
    .describe('It has lost hit points. Never use it in a "requires".'),
  contactClassified: z
    .strictObject({
      id: contactId,
      min: percent
        .optional()
        .describe('Percent. By default, the theatre’s figure for a confirmed track, 75.'),
    })
    .describe('The player’s confidence in it has reached "min".'),
  contactWithin: z
    .strictObject({ id: contactId, nm: nm.describe('The greatest range, in nm.') })
    .describe('It is near the ship, detected or not.'),
  ownshipWithin: z
    .strictObject({
      pos: point.optional().describe('The place, if it is fixed.'),
      id: contactId.optional().describe('The place, if it is a contact.'),
      nm: nm.describe('The greatest range, in nm.'),
    })
    .superRefine(needsOnePlace('trigger', 'id'))
    .describe('The ship is near a place. Give "pos" or "id".'),
  contactBelieved: z
    .strictObject({ id: contactId, allegiance: allegiance.describe('The side shown, which may be a lie.') })
    .describe('The scope shows it as probably or certainly on one side.'),
  contactSeenThrough: contact.describe('Its identity is settled, whether or not it was lying.'),
  contactDeclared: contact.describe('The player has declared it hostile.'),
  contactTracked: contact.describe('It is on the scope now, neither stale nor destroyed.'),
  rungDone: z
    .strictObject({
      id: contactId,
      rung: term('rung').describe('Which rung.'),
      answered: z
        .boolean()
        .optional()
        .describe('True asks for a reply, and false for silence. Without it, either will do.'),
    })
    .describe('A rung of the identification ladder has reported on it.'),
  contactTell: z
    .strictObject({
      id: contactId,
      tell: tellKind.optional().describe('Which tell. By default, any will do.'),
    })
    .describe(
      'Something that the ship has sensed of it does not add up. That may be so of an honest contact too.',
    ),
  contactIdentified: contact.describe('Its hull is known.'),
  seenBy: z
    .strictObject({
      id: contactId.describe('The one that looks.'),
      of: contactId.default(OWNSHIP).describe('The one that is seen.'),
      level: z
        .enum(['detected', 'tracked', 'identified', 'seenThrough', 'hostile'])
        .default('tracked')
        .describe('How much the one knows of the other.'),
    })
    .describe(
      'One contact has another on its own scope. To be taken for a rock is not to be seen. In a "requires", only a lock on the ship counts.',
    ),
  paintedBy: contact.describe('It has pinged, painted or locked the ship in the last 6 s.'),
  inbound: z
    .boolean()
    .describe(
      'If true, a weapon that is not the ship’s own is in flight and on the scope. If false, none is.',
    ),
  speedBelow: amount.describe('The ship is making less than this many knots, whatever speed is ordered.'),
  temperatureAbove: amount.describe('The ship’s hottest cell is above this, in kelvin.'),
  lying: z
    .boolean()
    .describe(
      'If true, the ship is passing for something else, whether or not anybody believes it. If false, she is not.',
    ),
  gearOn: term('ownItem').describe('That item of the ship’s, or any of that kind, is switched on.'),
  contactInArea: z
    .strictObject({ id: contactId, area: refers('area').describe('Which area.') })
    .describe('It is inside an area.'),
  contactsWithin: z
    .strictObject({
      id: contactId.describe('One of them.'),
      of: contactId.describe('The other.'),
      nm: nm.describe('The greatest range, in nm.'),
    })
    .describe('Two contacts are near each other.'),
});

export type PredicateArgs = z.output<typeof predicates>;
export type PredicateName = keyof PredicateArgs;

export interface Condition extends Partial<PredicateArgs> {
  is?: unknown;
  atLeast?: number;
  atMost?: number;
  all?: Condition[];
  any?: Condition[];
  not?: Condition;
}

export const condition: z.ZodType<Condition> = z.lazy(() => conditionObject);

const COMPARISONS = ['is', 'atLeast', 'atMost'] as const;

function checkComparison(value: Condition, context: z.RefinementCtx): void {
  const [first, second] = COMPARISONS.filter((key) => key in value);
  const fault = (key: string, message: string): void => reject(context, 'trigger', [key], message);
  const { atLeast, atMost } = value;
  if (!first) {
    if ('flag' in value)
      fault('flag', '"flag" needs an "is", "atLeast" or "atMost" beside it. Add "is": true.');
  } else if (!('flag' in value)) fault(first, `"${first}" needs a "flag" beside it. Add the flag’s name.`);
  else if (first === 'is' && second) fault(second, `Give either "is" or "${second}", and not both.`);
  else if (typeof atLeast === 'number' && typeof atMost === 'number' && atLeast > atMost)
    fault('atMost', `No number is at least ${atLeast} and at most ${atMost}. Swap them.`);
}

const conditionObject: z.ZodType<Condition> = hinted(
  predicates
    .extend({
      is: z.unknown().describe('The value that "flag" must have, strictly. An unset flag matches false.'),
      atLeast: z.number().describe('The least number that "flag" may hold. An unset flag counts as 0.'),
      atMost: z.number().describe('The greatest number that "flag" may hold. An unset flag counts as 0.'),
      all: z.array(condition).min(1).describe('Every one of these holds.'),
      any: z.array(condition).min(1).describe('At least one of these holds.'),
      not: condition.describe('This does not hold.'),
    })
    .partial()
    .superRefine((value, context) => {
      if (Object.keys(value).length === 0)
        reject(
          context,
          'trigger',
          [],
          'This condition is empty. Write { "always": true } for one that always holds.',
        );
      checkComparison(value, context);
    }),
  { code: 'trigger', unknownKey: () => ({ code: 'unknownPredicate' }) },
).meta({
  id: 'condition',
  minProperties: 1,
  dependentRequired: Object.fromEntries(COMPARISONS.map((key) => [key, ['flag']])),
  dependentSchemas: { flag: { anyOf: COMPARISONS.map((key) => ({ required: [key] })) } },
  description: 'Something that holds or does not. If it has several keys, all must hold.',
});
