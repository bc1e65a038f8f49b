import * as z from 'zod';
import { hinted, reject } from '../json/hints.js';
import {
  bareId,
  contactId,
  degrees,
  knots,
  positive,
  refers,
  route,
  seconds,
  share,
  term,
  words,
} from './common.js';
import { behavior, deception, pingSeconds, spawnedContact } from './contact.js';
import { doctrine } from './doctrine.js';
import { orderSchema } from './order.js';

/** Flags under this prefix belong to the engine. */
export const ENGINE_FLAG_PREFIX = 'sys.';

export const authorFlag = words.refine((key) => !key.startsWith(ENGINE_FLAG_PREFIX), {
  error: `cannot start with "${ENGINE_FLAG_PREFIX}", which is kept for the engine’s own flags`,
  params: { code: 'reservedFlag' },
});

const objective = bareId(refers('objective'));

const effects = z.strictObject({
  setFlag: z.strictObject({ key: authorFlag, value: z.unknown().default(true) }),
  spawnContact: spawnedContact,
  orderContact: z.strictObject({
    id: contactId,
    course: degrees.optional(),
    speed: knots.optional(),
    waypoints: route.optional(),
    loop: z.boolean().optional(),
    behavior: behavior.optional(),
    doctrine: doctrine.nullable().optional().describe('Hands it to a new captain; null leaves it with none.'),
    on: z.array(term('item')).optional().describe('Items, or kinds of item, to switch on.'),
    off: z.array(term('item')).optional(),
    pingSeconds: pingSeconds.optional(),
    lock: contactId
      .nullable()
      .optional()
      .describe('It locks on to this contact whenever it tracks it; null lets go.'),
    deploy: z.boolean().optional().describe('It launches a decoy or a tender now.'),
    throttle: share.optional().describe('The most of its thrust that it uses.'),
    vent: z.boolean().optional().describe('It dumps a cloud of vapour now.'),
  }),
  setRoe: z.strictObject({ level: term('roe') }),
  damageOwnship: z.strictObject({ zone: term('zone'), amount: positive }),
  revealTruth: bareId(contactId),
  setDeception: z.strictObject({ id: contactId, block: deception.nullable().optional() }),
  addObjective: objective,
  completeObjective: objective,
  failObjective: objective,
  endMission: bareId(refers('outcome'), 'outcomeId'),
  queueNode: z.strictObject({ nodeId: refers('node'), afterSeconds: seconds.default(0) }),
  order: orderSchema({}, false).describe('A real order, which the ship may refuse.'),
});

export type EffectArgs = z.output<typeof effects>;
export type EffectName = keyof EffectArgs;
export type Effect<Name extends EffectName = EffectName> = {
  [N in Name]: { name: N; args: EffectArgs[N] };
}[Name];

const effect = hinted(
  effects.partial().superRefine((value, context) => {
    const keys = Object.keys(value).length;
    if (keys !== 1)
      reject(
        context,
        'effects',
        [],
        `An effect has exactly one key, and this has ${keys}. Write each effect as an object of its own.`,
      );
  }),
  { unknownKey: () => ({ code: 'unknownEffect' }) },
)
  .transform((value) => {
    const [name, args] = Object.entries(value)[0] ?? [];
    return { name, args } as Effect;
  })
  .meta({ id: 'effect', minProperties: 1, 'x-alone': true });

export const effectList = hinted(z.array(effect), { code: 'effects' }).default([]);
