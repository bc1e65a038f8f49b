import * as z from 'zod';
import { behavior, namedWeapon } from './behavior.js';
import {
  bareId,
  contactOrGroup,
  degrees,
  knots,
  positive,
  refers,
  route,
  seconds,
  share,
  signed,
  term,
  words,
} from './common.js';
import { deception, pingSeconds, spawnedContact } from './contact.js';
import { doctrine } from './doctrine.js';
import { environmentChange } from './environment.js';
import { ENGINE_FLAG_PREFIX } from './flags.js';
import { hinted, reject } from './hints.js';
import { LIMITS } from './limits.js';
import { orderSchema } from './order.js';

export const authorFlag = words.refine((key) => !key.startsWith(ENGINE_FLAG_PREFIX), {
  error: `cannot start with "${ENGINE_FLAG_PREFIX}", which is kept for the engine’s own flags`,
  params: { code: 'reservedFlag' },
});

const objective = bareId(refers('objective'));

const effects = z.strictObject({
  setFlag: z
    .strictObject({
      key: authorFlag.describe('The flag’s name. It cannot start with "sys.".'),
      value: z.unknown().default(true).describe('What to store.'),
    })
    .describe('Stores a value for conditions to read.'),
  addToFlag: z
    .strictObject({
      key: authorFlag.describe('The flag’s name. One that holds no number counts as 0.'),
      amount: signed.default(1).describe('What to add. Below zero, it takes away.'),
    })
    .describe('Counts, for "atLeast" and "atMost" to read.'),
  spawnContact: spawnedContact.describe('Adds a contact now, unless its id is in use.'),
  orderContact: z
    .strictObject({
      id: contactOrGroup,
      course: degrees.optional().describe('Its new course, in degrees clockwise from north.'),
      speed: knots.optional().describe('Its new speed, in knots. A captain cruises at it from then on.'),
      alt: signed
        .optional()
        .describe('It climbs or dives to this altitude, in feet. Below zero, that is a depth.'),
      waypoints: route.optional().describe('Starts a patrol through these points.'),
      loop: z.boolean().optional().describe('Its patrol starts again after the last point.'),
      behavior: behavior.optional().describe('Its new behaviour.'),
      doctrine: doctrine
        .nullable()
        .optional()
        .describe('Hands it to a new captain, who keeps its scope; null leaves it with none.'),
      on: z.array(term('item')).optional().describe('Items, or kinds of item, to switch on.'),
      off: z.array(term('item')).optional().describe('Items, or kinds of item, to switch off.'),
      pingSeconds: pingSeconds.optional(),
      lock: contactOrGroup
        .nullable()
        .optional()
        .describe(
          'It locks on to this contact, or a group’s nearest member, whenever it tracks it; null lets go.',
        ),
      fire: z
        .strictObject({
          targetId: contactOrGroup.describe(
            'Its target: a contact id, "ownship", or a group’s name for the member that is nearest now.',
          ),
          weapon: namedWeapon,
          count: z.int().min(1).max(LIMITS.volley).default(1).describe('How many times it fires.'),
        })
        .optional()
        .describe(
          'It fires now, whatever its sensors hold, and again as fast as the weapon reloads. Shots that cannot reach or bear are not fired.',
        ),
      deploy: z.boolean().optional().describe('It launches a decoy or a tender now.'),
      throttle: share.optional().describe('The greatest share of its thrust that it uses.'),
      vent: z.boolean().optional().describe('It dumps a cloud of vapour now.'),
    })
    .describe('Changes what a contact is doing. Only the keys given change.'),
  setRoe: z
    .strictObject({ level: term('roe').describe('The new rules.') })
    .describe('Changes the player’s rules of engagement.'),
  damageOwnship: z
    .strictObject({
      zone: term('zone').describe('Where it is hit.'),
      amount: positive.describe('The hit points that it loses.'),
    })
    .describe('Damages the player’s ship.'),
  damageContact: z
    .strictObject({
      id: contactOrGroup,
      amount: positive.describe('The hit points that it loses. It is destroyed if its hull has no more.'),
      item: term('item').optional().describe('Damages this item, or each of this kind, and not the hull.'),
    })
    .describe('Damages a contact that has appeared. It does not count as the player’s doing.'),
  removeContact: bareId(hinted(refers('contact'), { alsoRefers: 'group' })).describe(
    'The contact leaves the mission, or never appears. It does not count as destroyed.',
  ),
  setEnvironment: environmentChange.describe('Changes the light or the weather. Only the keys given change.'),
  revealTruth: bareId(contactOrGroup).describe('Settles a contact’s identity, without detecting it.'),
  setDeception: z
    .strictObject({
      id: contactOrGroup,
      block: deception
        .nullable()
        .optional()
        .describe('The new disguise. Without it, or with null, there is none.'),
    })
    .describe('Replaces or removes a contact’s disguise.'),
  addObjective: objective.describe('Activates a hidden objective.'),
  completeObjective: objective.describe('Completes an objective, unless it is settled already.'),
  failObjective: objective.describe('Fails an objective, unless it is settled already.'),
  endMission: bareId(refers('outcome'), 'outcomeId').describe('Ends the mission with this outcome.'),
  queueNode: z
    .strictObject({
      nodeId: refers('node').describe('Which node.'),
      afterSeconds: seconds.default(0).describe('The delay before it is queued.'),
    })
    .describe('Queues a node, whatever its trigger.'),
  order: orderSchema({}, false).describe(
    'Gives an order as the player would. An option is greyed out while its order would be refused.',
  ),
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
