/** Every kind of gear. A new kind is one entry here, and the rule that reads it. */
import * as z from 'zod';
import { amount, count, declares, positive, refers, share, transponderMode, words } from './common.js';

/** Rows from bow to stern, in which `#` is a cell and `.` is a gap. */
export const grid = z.array(z.string().regex(/^[#.]+$/, 'must be drawn with "#" and "." alone')).min(1);

const ofKind = <Kind extends string, Fields extends z.ZodRawShape>(kind: Kind, fields: Fields) =>
  z.strictObject({
    kind: z.literal(kind),
    name: words,
    shape: grid.optional().describe('Without one it takes no cells, and cannot be hit.'),
    durability: positive.optional().describe('Gear that has it is a damage zone.'),
    provides: declares('system', true).optional().describe('The system that is lost with it.'),
    needsAny: z.array(refers('system')).default([]).describe('It works while one of these systems does.'),
    ...fields,
  });

const reach = {
  reachNm: amount,
  setting: words.optional().describe('The key under a mission’s ownship.sensors that changes the reach.'),
};

const projectile = z.strictObject({
  type: words.describe('What it is called on the scope.'),
  domain: refers('domain'),
  speedKt: positive,
  endurance: positive.describe(
    'Its fuel, as a multiple of the straight flight to where the target was at launch.',
  ),
});

export const gear = z.discriminatedUnion('kind', [
  ofKind('compartment', {}),
  ofKind('drive', {
    topSpeedKt: amount,
    limpSpeedKt: amount.describe('Top speed when it does not work.'),
    accelerationKtPerS: positive,
  }),
  ofKind('sensor', {
    domains: z.array(refers('domain')).min(1),
    ...reach,
    ping: z
      .strictObject({ ...reach, seconds: positive })
      .optional()
      .describe('Painting a contact in its domains starts this.'),
    degraded: z
      .strictObject({ reachFactor: share, blindArcDeg: z.number().positive().max(360) })
      .optional()
      .describe('What is left of it when it does not work.'),
  }),
  ofKind('instrument', { serves: refers('rung'), ...reach }),
  ofKind('aircraft', {
    serves: refers('rung'),
    sorties: count.optional(),
    reachNm: positive.optional(),
    speedKt: positive.optional(),
    turnaroundSeconds: amount.default(0),
  }),
  ofKind('weapon', {
    killChance: z
      .map(refers('domain'), share)
      .describe('By the target’s domain; other domains cannot be engaged.'),
    reachNm: amount,
    cooldownSeconds: amount.default(0),
    magazine: refers('magazine').optional().describe('Without one it never runs out.'),
    rounds: z.int().min(1).default(1),
    damage: positive,
    damageAgainst: z.map(refers('hull'), z.strictObject({ min: positive, max: positive })).optional(),
    precision: positive.describe('The reciprocal of its scatter, in hull cells.'),
    aim: z
      .enum(['centre', 'anywhere'])
      .default('centre')
      .describe('A seeker aims at whichever part of the hull glints.'),
    projectile: projectile.optional().describe('Without one the shot lands at once.'),
    engagesMunitions: z.boolean().default(false),
    pointDefence: z
      .boolean()
      .default(false)
      .describe('Fires by itself, once, at each munition that is coming at its ship.'),
  }),
  ofKind('transponder', { mode: transponderMode }),
  ofKind('emitter', {}),
  ofKind('radio', {}),
  ofKind('disguise', {
    arcDeg: z
      .number()
      .positive()
      .max(360)
      .describe('Seen from outside this arc about the bow, the lie fails.'),
    masking: amount.optional().describe('A paint stronger than this burns through. Without it none can.'),
  }),
]);

export type Gear = Readonly<z.output<typeof gear>>;
export type GearOf<Kind extends Gear['kind']> = Extract<Gear, { kind: Kind }>;
export type Weapon = GearOf<'weapon'>;
