import * as z from 'zod';
import { reject } from '../json/hints.js';
import { allegiance, contactId, degrees, point, positive, term, words } from './common.js';
import { gearKind } from './gear.js';

/** With neither, an order is for the selected track. */
const target = z.strictObject({ track: z.int().min(1).optional(), id: contactId.optional() });
const nothing = z.strictObject({});

export const PAYLOADS = {
  'order:select': target,
  'order:deselect': nothing,
  'order:declare': target,
  'order:shadow': target.extend({ nm: positive.optional(), offBow: degrees.optional() }),
  'order:ignore': target,
  'order:close': target,
  'order:engage': target.extend({
    weapon: term('weapon').optional(),
    untilDestroyed: z.boolean().optional(),
  }),
  'order:aim': target.extend({
    item: z
      .union([z.int().min(0), gearKind])
      .nullable()
      .describe('The id of a reveal in the picture, or a kind of gear; null for the hull.'),
    named: words.optional().describe('With a kind: only gear that the scope shows by this name.'),
  }),
  'order:keepInArc': target.extend({ weapon: term('weapon').optional() }),
  'order:ceaseFire': target,
  'order:abort': z.strictObject({ id: z.int().min(1) }),
  'order:setCourse': z
    .strictObject({ waypoints: z.array(point), waypoint: point, append: z.boolean(), course: degrees })
    .partial()
    .superRefine(({ waypoints, waypoint, course }, context) => {
      if ([waypoints, waypoint, course].every((given) => given === undefined))
        reject(context, 'order', [], 'Give "course", "waypoint" or "waypoints".');
    }),
  'order:setSpeed': z.strictObject({ speed: z.number() }),
  'order:damageControl': z.strictObject({ zone: term('zone') }),
  'order:switch': z.strictObject({ item: term('ownItem'), on: z.boolean() }),
  'order:radiators': z.strictObject({ open: z.boolean() }),
  'order:ping': target.extend({ bearing: degrees.optional() }),
  'order:vent': nothing,
  'order:masquerade': z.strictObject({
    design: term('design'),
    allegiance: allegiance.default('neutral'),
    name: words.optional(),
    item: term('ownItem').optional(),
    as: term('gear').optional(),
  }),
  'order:blend': z.strictObject({ background: term('background') }),
  'order:unmask': nothing,
  'order:jam': target.extend({ bearing: degrees.optional(), on: z.boolean().default(true) }),
  'order:deploy': z.strictObject({ item: term('ownItem').optional() }),
  'order:setThrottle': z.strictObject({ throttle: z.number().min(0.01).max(1) }),
  'order:station': target.extend({
    pos: point.optional(),
    bearing: degrees.optional(),
    nm: positive.optional(),
  }),
  'order:lock': target,
  'order:unlock': nothing,
  'dialogue:choose': z.strictObject({ optionId: words }),
};

export const RUNG_PAYLOAD = target;

export type Payloads = { [Intent in keyof typeof PAYLOADS]: z.output<(typeof PAYLOADS)[Intent]> };

export const CLOCK_INTENTS = ['clock:pause', 'clock:resume', 'clock:setCompression'];

/** Each rung of a theatre's ladder that can be ordered has the intent `order:` and its id. */
export const rungIntent = (rungId: string): string => `order:${rungId}`;

/** An order as a script, a mission or a program writes it. */
export interface OrderRequest {
  readonly intent: string;
  readonly payload?: object | undefined;
}

/** One object schema for each intent, each with the extra keys. */
export function orderSchema<Extra extends z.ZodRawShape>(
  extra: Extra,
  inScript: boolean,
): z.ZodType<Required<OrderRequest> & z.output<z.ZodObject<Extra>>> {
  const branch = (intent: z.ZodType, payload: z.ZodType): z.ZodType =>
    z.strictObject({ intent, payload: payload.prefault({}), ...extra });
  const fixed = Object.entries(PAYLOADS).filter(([intent]) => inScript || intent !== 'dialogue:choose');
  // A rung's intent is any other, or a faulty fixed order would be taken for a sound rung order.
  const otherIntent = term('rungIntent')
    .refine((intent) => !Object.hasOwn(PAYLOADS, intent), {
      abort: true,
    })
    .meta({ not: { enum: Object.keys(PAYLOADS) } });
  const union = z.union([
    ...fixed.map(([intent, payload]) => branch(z.literal(intent), payload)),
    ...(inScript ? [branch(z.enum(CLOCK_INTENTS), z.unknown())] : []),
    branch(otherIntent, RUNG_PAYLOAD),
  ]);
  return union as z.ZodType<Required<OrderRequest> & z.output<z.ZodObject<Extra>>>;
}
