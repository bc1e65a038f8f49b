import * as z from 'zod';
import {
  allegiance,
  contactId,
  contactOrGroup,
  degrees,
  point,
  positive,
  signed,
  term,
  words,
} from './common.js';
import { gearKind } from './gear.js';
import { reject } from './hints.js';

/** With neither, an order is for the selected track. */
const target = z.strictObject({
  track: z
    .int()
    .min(1)
    .optional()
    .describe('A track number. With neither this nor "id", the order is for the selected track.'),
  id: contactId.optional().describe('A contact id, in place of "track".'),
});
const trackOr = (id: z.ZodString) =>
  z
    .union([z.int().min(1), id])
    .nullable()
    .optional();
const otherTarget = trackOr(contactId);

const nothing = z.strictObject({});

export const PAYLOADS = {
  'order:select': target.describe('Selects the track.'),
  'order:deselect': nothing.describe('Clears the selection.'),
  'order:declare': target.describe('Declares the track hostile, for good.'),
  'order:shadow': target
    .extend({
      nm: positive.optional().describe('The range to keep, in nm.'),
      offBow: degrees
        .optional()
        .describe('The angle from its bow, in degrees. By default, the ship keeps the present bearing.'),
    })
    .describe('Keeps station on the track.'),
  'order:ignore': target.describe('Dims the track, and stands the crew down on it.'),
  'order:close': target.describe('Steers to visual range of the track.'),
  'order:engage': target
    .extend({
      weapon: term('weapon').optional().describe('By default, the first that will serve.'),
      untilDestroyed: z.boolean().optional().describe('Keeps firing until it is destroyed.'),
    })
    .describe('Fires on the track.'),
  'order:fireOnBearing': target
    .extend({
      bearing: degrees.optional().describe('In place of a track, which needs weapons free.'),
      weapon: term('weapon')
        .optional()
        .describe('A missile or a torpedo. With a track, the default is the first that will serve.'),
    })
    .describe('Fires down a bearing, or the track’s, with no range. The weapon takes what it finds.'),
  'order:aim': target
    .extend({
      item: z
        .union([z.int().min(0), gearKind])
        .nullable()
        .describe('The id of a reveal in the picture, or a kind of gear; null for the hull.'),
      named: words.optional().describe('With a kind: only gear that the scope shows by this name.'),
    })
    .describe('Aims every shot at the track at one part of it.'),
  'order:keepInArc': target
    .extend({ weapon: term('weapon').optional().describe('By default, the one with the longest reach.') })
    .describe('Closes the track, and holds it where a weapon can bear.'),
  'order:ceaseFire': target.describe('Stops firing on the track, or with none named, on all.'),
  'order:abort': z
    .strictObject({ id: z.int().min(1).describe('The shot’s id in the picture.') })
    .describe('Destroys a shot in flight.'),
  'order:setCourse': z
    .strictObject({
      waypoints: z.array(point).describe('A route to follow.'),
      waypoint: point.describe('One point to steer for.'),
      append: z.boolean().describe('Adds "waypoint" to the end of the route.'),
      course: degrees,
    })
    .partial()
    .superRefine(({ waypoints, waypoint, course }, context) => {
      if ([waypoints, waypoint, course].every((given) => given === undefined))
        reject(context, 'order', [], 'Give "course", "waypoint" or "waypoints".');
    })
    .describe('Steers the ship. Give "course", "waypoint" or "waypoints".'),
  'order:setSpeed': z
    .strictObject({ speed: z.number().describe('Knots.') })
    .describe('Changes the ship’s speed.'),
  'order:setAltitude': z
    .strictObject({ alt: signed.describe('Feet. Below zero, it is a depth.') })
    .describe('Climbs or dives, in an aircraft or a submarine.'),
  'order:damageControl': z
    .strictObject({ zone: term('zone').describe('Which zone.') })
    .describe('Repairs a zone.'),
  'order:switch': z
    .strictObject({
      item: term('ownItem').describe('An item, or a kind for all of that kind.'),
      on: z.boolean().describe('True for on.'),
    })
    .describe('Switches gear on or off.'),
  'order:radiators': z
    .strictObject({ open: z.boolean().describe('True for open.') })
    .describe('Opens or shuts all the radiators.'),
  'order:ping': target
    .extend({ bearing: degrees.optional() })
    .describe('Sends one ping: a beam if it has a track or a bearing.'),
  'order:vent': nothing.describe('Dumps a cloud of vapour.'),
  'order:masquerade': z
    .strictObject({
      design: term('design').describe('The ship to pass for.'),
      allegiance: allegiance.default('neutral').describe('The side to claim.'),
      name: words.optional().describe('The name to go by.'),
      item: term('ownItem').optional().describe('With "as", an item that is to pass for other gear.'),
      as: term('gear').optional().describe('The gear that "item" passes for.'),
    })
    .describe('Passes for another ship.'),
  'order:blend': z
    .strictObject({ background: term('background').describe('The kind of chunk.') })
    .describe('Passes for a chunk.'),
  'order:unmask': nothing.describe('Drops any disguise.'),
  'order:jam': target
    .extend({ bearing: degrees.optional(), on: z.boolean().default(true).describe('False stops it.') })
    .describe('Points the jammer at a track or along a bearing, and runs it.'),
  'order:deploy': z
    .strictObject({ item: term('ownItem').optional().describe('The item that launches it.') })
    .describe('Launches a decoy or a tender.'),
  'order:setThrottle': z
    .strictObject({ throttle: z.number().min(0.01).max(1).describe('The greatest share of it to use.') })
    .describe('Limits the ship’s thrust.'),
  'order:station': target
    .extend({
      pos: point.optional().describe('A fixed place.'),
      bearing: degrees.optional().describe('With "nm", her bearing from the ship, in degrees.'),
      nm: positive.optional().describe('With "bearing", her range from the ship.'),
    })
    .describe('Sends a consort to a place, or with none given, back to her task.'),
  'order:task': target
    .extend({
      posture: z
        .enum(['hold', 'defend', 'free'])
        .optional()
        .describe(
          '"hold" calls off any attack and fires only point defence, "defend" only on what has attacked, and "free" as her own rules allow.',
        ),
      radiates: z
        .boolean()
        .nullable()
        .optional()
        .describe('Whether her radars and sonar run. Null leaves it to her captain.'),
      attack: otherTarget.describe(
        'A track for her to attack whatever her posture, which your rules of engagement must clear. Null calls her off.',
      ),
      look: otherTarget.describe('A track for her to go and identify. Null calls her off.'),
    })
    .describe('Gives a consort her orders. Only the keys given change.'),
  'order:fly': z
    .strictObject({
      pos: point.describe('She flies there and hovers, with her sonar in the water.'),
      home: z.literal(true).describe('She comes back and lands.'),
      radar: z.boolean().describe('Whether her radar runs.'),
    })
    .partial()
    .describe('Launches or directs the ship’s aircraft.'),
  'order:lock': target.describe('Holds the director on the track.'),
  'order:unlock': nothing.describe('Lets the director go.'),
  'order:withdraw': z
    .strictObject({
      id: z.int().min(1).optional().describe('Its id in the picture’s "waiting". By default, the newest.'),
    })
    .describe('Takes back an order that has not yet been carried out.'),
  'dialogue:choose': z
    .strictObject({ optionId: words.describe('The option’s id.') })
    .describe('Answers the open choice.'),
};

export const RUNG_PAYLOAD = target.describe('Starts that rung of the identification ladder on the track.');

export type Payloads = { [Intent in keyof typeof PAYLOADS]: z.output<(typeof PAYLOADS)[Intent]> };

export const CLOCK_INTENTS = ['clock:pause', 'clock:resume', 'clock:setCompression'];

/** Each rung of a theatre's ladder that can be ordered has the intent `order:` and its id. */
export const rungIntent = (rungId: string): string => `order:${rungId}`;

/** An order as a script, a mission or a program writes it. */
export interface OrderRequest {
  readonly intent: string;
  readonly payload?: object | undefined;
}

/** The keys of a payload that may hold a contact's id. */
export const CONTACT_KEYS: readonly string[] = ['id', 'attack', 'look'];

/** These can stand for several tracks at once. The ship has only one helm, director and selection. */
const ORDERS_FOR_MANY: readonly string[] = [
  'order:declare',
  'order:ignore',
  'order:engage',
  'order:aim',
  'order:ceaseFire',
  'order:station',
  'order:task',
] satisfies (keyof Payloads)[];

/** Whether a group's name at that key of an `order` effect means each member, or else only the nearest. */
export const isForEachMember = (intent: string, key: string): boolean =>
  key === 'id' && ORDERS_FOR_MANY.includes(intent);

/** The same payload, but that a group's name serves wherever a contact's id does. */
function withGroups(intent: string, payload: z.ZodObject): z.ZodObject {
  const shape: Record<string, z.ZodType> = payload.shape;
  if (shape['id'] !== target.shape.id) return payload;
  const about = (key: string): string =>
    `${shape[key]?.description} A group’s name means ${isForEachMember(intent, key) ? 'each' : 'the nearest'} member on the scope.`;
  const fields = CONTACT_KEYS.filter((key) => key in shape).map((key): [string, z.ZodType] => [
    key,
    (key === 'id' ? contactOrGroup.optional() : trackOr(contactOrGroup)).describe(about(key)),
  ]);
  return payload.extend(Object.fromEntries(fields)).describe(payload.description ?? '');
}

/** One object schema for each intent, each with the extra keys. */
export function orderSchema<Extra extends z.ZodRawShape>(
  extra: Extra,
  inScript: boolean,
): z.ZodType<Required<OrderRequest> & z.output<z.ZodObject<Extra>>> {
  const branch = (intent: z.ZodType, payload: z.ZodType): z.ZodType =>
    z.strictObject({
      intent: intent.describe(payload.description ?? 'Which order it is.'),
      payload: payload.prefault({}),
      ...extra,
    });
  const fixed = Object.entries(PAYLOADS).filter(([intent]) => inScript || intent !== 'dialogue:choose');
  // The fixed intents are excluded, or one with a faulty payload would pass as a rung's order.
  const otherIntent = term('rungIntent')
    .refine((intent) => !Object.hasOwn(PAYLOADS, intent), {
      abort: true,
    })
    .meta({ not: { enum: Object.keys(PAYLOADS) } });
  const union = z.union([
    ...fixed.map(([intent, payload]) =>
      branch(z.literal(intent), inScript ? payload : withGroups(intent, payload)),
    ),
    ...(inScript ? [branch(z.enum(CLOCK_INTENTS), z.unknown())] : []),
    branch(otherIntent, inScript ? RUNG_PAYLOAD : withGroups('', RUNG_PAYLOAD)),
  ]);
  return union as z.ZodType<Required<OrderRequest> & z.output<z.ZodObject<Extra>>>;
}
