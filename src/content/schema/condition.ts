import * as z from 'zod';
import { hinted, reject } from '../json/hints.js';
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

const contact = bareId(contactId);

/** Refines an object that names a place either by a contact or by a position. */
export const needsOnePlace =
  (code: string, contactKey: string) =>
  (value: Record<string, unknown>, context: z.RefinementCtx): void => {
    if (contactKey in value === 'pos' in value)
      reject(context, code, [], `Give either "pos" or "${contactKey}", and not both.`);
  };

const predicates = z.strictObject({
  always: z.boolean(),
  timeAfter: seconds.describe('True from this mission time on, in seconds.'),
  timeBefore: seconds.describe('True until this mission time, in seconds.'),
  flag: words.describe('True when this flag equals "is".'),
  roeIs: term('roe'),
  integrityBelow: share,
  magazineBelow: z.strictObject({ magazine: term('magazine'), count: z.number().min(0) }),
  nodeFired: refers('node').describe('True once the node has been queued.'),
  sinceNode: z
    .strictObject({ id: refers('node'), seconds })
    .describe('True once this long has passed since the node last began to speak.'),
  contactDetected: contact,
  contactSelected: contact,
  contactLocked: contact.describe('The ship’s director is on it, however weak the lock is yet.'),
  contactDestroyed: contact,
  contactDamaged: z
    .strictObject({ id: contactId, item: term('item').optional(), below: share })
    .describe('It has less than this share of its hit points, or of those of that item or kind of item.'),
  contactClassified: z.strictObject({ id: contactId, min: percent.optional() }),
  contactWithin: z.strictObject({ id: contactId, nm }),
  ownshipWithin: z
    .strictObject({ pos: point.optional(), id: contactId.optional(), nm })
    .superRefine(needsOnePlace('trigger', 'id')),
  contactBelieved: z
    .strictObject({ id: contactId, allegiance })
    .describe('The scope shows it as probably or certainly this.'),
  contactSeenThrough: contact.describe('Its identity is settled, whether or not it was lying.'),
  contactDeclared: contact,
  contactTracked: contact.describe('It is on the scope now, neither stale nor destroyed.'),
  rungDone: z.strictObject({ id: contactId, rung: term('rung'), answered: z.boolean().optional() }),
  contactIdentified: contact.describe('Its hull is known.'),
  seenBy: z
    .strictObject({
      id: contactId,
      of: contactId.default(OWNSHIP),
      level: z.enum(['detected', 'tracked', 'identified', 'seenThrough', 'hostile']).default('tracked'),
    })
    .describe('The contact "id" has the contact "of" on its own scope.'),
  paintedBy: contact.describe('It has lately pinged, painted or locked the ship.'),
  temperatureAbove: amount.describe('The ship’s hottest cell is above this, in kelvin.'),
  gearOn: term('ownItem').describe('That item of the ship’s, or any of that kind, is switched on.'),
  contactInArea: z.strictObject({ id: contactId, area: refers('area') }),
  contactsWithin: z
    .strictObject({ id: contactId, of: contactId, nm })
    .describe('Two contacts are within this range of each other.'),
});

export type PredicateArgs = z.output<typeof predicates>;
export type PredicateName = keyof PredicateArgs;
export const PREDICATE_NAMES = Object.keys(predicates.shape) as PredicateName[];

export interface Condition extends Partial<PredicateArgs> {
  is?: unknown;
  all?: Condition[];
  any?: Condition[];
  not?: Condition;
}

export const condition: z.ZodType<Condition> = z.lazy(() => conditionObject);

const conditionObject: z.ZodType<Condition> = hinted(
  predicates
    .extend({
      is: z.unknown(),
      all: z.array(condition).min(1),
      any: z.array(condition).min(1),
      not: condition,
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
      if ('flag' in value && !('is' in value))
        reject(context, 'trigger', ['flag'], '"flag" needs an "is" beside it. Add "is": true.');
      if ('is' in value && !('flag' in value))
        reject(context, 'trigger', ['is'], '"is" needs a "flag" beside it. Add the flag’s name.');
    }),
  { code: 'trigger', unknownKey: () => ({ code: 'unknownPredicate' }) },
).meta({
  id: 'condition',
  minProperties: 1,
  dependentRequired: { flag: ['is'], is: ['flag'] },
  description: 'Several keys must all hold.',
});
