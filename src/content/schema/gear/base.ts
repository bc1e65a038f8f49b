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
        worst: figure.describe('The figure at its worst.'),
        best: figure.describe('The figure at its best.'),
        quality: exponent.describe('The exponent of the item’s quality.'),
        heat: exponent.describe('The exponent of its thermal performance.'),
        durability: exponent.describe('The exponent of its health.'),
        power: exponent.describe('The exponent of the share of its power that it gets.'),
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

const limits = z.strictObject({
  minK: amount.describe('The cold limit, in kelvin.'),
  optimumK: amount.describe('The middle of the plateau.'),
  maxK: amount.describe('The hot limit.'),
  plateauK: amount.describe('The width of the plateau.'),
});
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
  name: words.describe('Its name on the console.'),
  maker: refers('maker').optional().describe('Who makes it, which sets its quality.'),
  shape: grid
    .optional()
    .describe(
      'Its cells, drawn as a hull’s are. Without one it takes no cells, and cannot be hit or heated.',
    ),
  hardpoint: refers('hardpointType')
    .optional()
    .describe('The type of hardpoint that it fits. Without one it is a tool, and fits interior cells.'),
  mass: amount.default(0).describe('Added to the ship’s mass, and to that of its cells.'),
  price: positive.default(100).describe('Generated fits prefer cheaper gear.'),
  special: z.boolean().default(false).describe('Only a design can have it: generated fits pass it over.'),
  durability: positive.optional().describe('Its hit points. Gear that has them is a damage zone.'),
  switch: words
    .optional()
    .describe(
      'Gives it a switch. This word works all gear that shares it, and any switched item of that id.',
    ),
  startsOff: z
    .boolean()
    .default(false)
    .describe('It is switched off until it is ordered on, so it needs a switch.'),
  vital: z.boolean().default(false).describe('The ship is lost with it.'),
  provides: declares('system', true).optional().describe('The system that is lost with it.'),
  needsAny: z.array(refers('system')).default([]).describe('It works while one of these systems does.'),
  power: amount.default(0).describe('The power that it draws each second that it runs.'),
  heat: amount.default(0).describe('The heat that it makes each second that it runs.'),
  specificHeat: positive.default(1).describe('The heat that warms a unit of its mass by one kelvin.'),
  conductivity: positive.default(1).describe('It multiplies the flow of heat through its cells.'),
  temperatures: limits
    .superRefine(checkLimits)
    .optional()
    .describe('It is at its best on the plateau, and useless at either limit.'),
  resilience: positive
    .optional()
    .describe('The higher it is, the less use wears it. Without it, use does not wear it.'),
  thermotoggle: z
    .strictObject({
      targetK: amount.describe('The temperature, in kelvin.'),
      highPass: z.boolean().default(false).describe('It runs only from that temperature up instead.'),
    })
    .optional()
    .describe('Makes it run only below a temperature.'),
});

/** The figures of gear that says nothing about itself. */
export const PLAIN_GEAR = common.parse({ name: 'Gear' });

export const ofKind = <Kind extends string, Fields extends z.ZodRawShape>(
  kind: Kind,
  fields: Fields,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & typeof common.shape & Fields, z.core.$strict> =>
  z.strictObject({ kind: z.literal(kind), ...common.shape, ...fields });
