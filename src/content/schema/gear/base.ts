/** What every kind of gear has. Give a new field a default, so that older theatre files go on loading. */
import * as z from 'zod';
import { amount, declares, positive, refers, words } from '../common.js';
import { grid } from '../grid.js';
import { reject, type Partly } from '../hints.js';

/** The figure runs from `worst` to `best`. The other fields are exponents, and 0 makes that factor irrelevant. */
export interface Stat {
  readonly worst: number;
  readonly best: number;
  readonly quality: number;
  readonly heat: number;
  readonly durability: number;
  readonly power: number;
}

const exponent = z.number().min(0).max(10).default(0);

const statOver = (figure: z.ZodNumber): z.ZodType<Stat> =>
  z
    .union([
      figure,
      z.strictObject({
        worst: figure,
        best: figure,
        quality: exponent,
        heat: exponent,
        durability: exponent,
        power: exponent,
      }),
    ])
    .transform((given) =>
      typeof given === 'number'
        ? { worst: given, best: given, quality: 0, heat: 0, durability: 0, power: 0 }
        : given,
    );

const ABOUT_STATS = 'A figure, or a range with an exponent for each thing that it answers to.';
export const stat = statOver(amount).meta({ id: 'stat', description: ABOUT_STATS });
export const positiveStat = statOver(positive).meta({ id: 'positiveStat', description: ABOUT_STATS });

const limits = z.strictObject({ minK: amount, optimumK: amount, maxK: amount, plateauK: amount });
export type Temperatures = z.output<typeof limits>;

function checkLimits(
  { minK, optimumK, maxK, plateauK }: Partly<Temperatures>,
  context: z.RefinementCtx,
): void {
  if (
    typeof minK !== 'number' ||
    typeof optimumK !== 'number' ||
    typeof maxK !== 'number' ||
    typeof plateauK !== 'number'
  )
    return;
  if (optimumK - plateauK / 2 <= minK || optimumK + plateauK / 2 >= maxK)
    reject(context, 'gear', [], 'The plateau, centred on "optimumK", must lie between "minK" and "maxK".');
}

const common = z.strictObject({
  name: words,
  maker: refers('maker').optional(),
  shape: grid.optional().describe('Without one it takes no cells, and cannot be hit or heated.'),
  hardpoint: refers('hardpointType')
    .optional()
    .describe('The type that it fits. Without one it is a tool, and fits interior cells.'),
  mass: amount.default(0),
  price: positive.default(100).describe('Generated fits prefer cheaper gear.'),
  special: z.boolean().default(false).describe('Only a design can have it: generated fits pass it over.'),
  durability: positive.optional().describe('Gear that has it is a damage zone.'),
  switch: words.optional().describe('Gives it a switch, which this word works for all gear that shares it.'),
  startsOff: z.boolean().default(false).describe('It is switched off until it is ordered on.'),
  vital: z.boolean().default(false).describe('The ship is lost with it.'),
  provides: declares('system', true).optional().describe('The system that is lost with it.'),
  needsAny: z.array(refers('system')).default([]).describe('It works while one of these systems does.'),
  power: amount.default(0).describe('Drawn each second that it runs.'),
  heat: amount.default(0).describe('Made each second that it runs.'),
  specificHeat: positive.default(1),
  conductivity: positive.default(1),
  temperatures: limits
    .superRefine(checkLimits)
    .optional()
    .describe('It is at its best on the plateau, and useless at either limit.'),
  resilience: positive.optional().describe('Without it, use does not wear it.'),
  thermotoggle: z
    .strictObject({ targetK: amount, highPass: z.boolean().default(false) })
    .optional()
    .describe('It runs only below this temperature, or with "highPass" only from it up.'),
});

/** The figures of gear that says nothing about itself. */
export const PLAIN_GEAR = common.parse({ name: 'Gear' });

export const ofKind = <Kind extends string, Fields extends z.ZodRawShape>(
  kind: Kind,
  fields: Fields,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & typeof common.shape & Fields, z.core.$strict> =>
  z.strictObject({ kind: z.literal(kind), ...common.shape, ...fields });
