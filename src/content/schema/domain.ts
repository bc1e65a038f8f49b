/** Where a thing moves, such as the surface or the air. */
import * as z from 'zod';
import { amount, positive, refers } from './common.js';

export const domain = z.strictObject({
  symbol: z
    .enum(['surface', 'air', 'subsurface', 'missile', 'land'])
    .describe('Its symbol on the scope. Land stops "surface" and "subsurface" ships.'),
  turnDegPerS: amount.describe('How fast its ships turn, in degrees a second.'),
  climbFtPerS: positive.default(100).describe('How fast they change altitude or depth, in feet a second.'),
  durability: positive.describe('The hit points of a hull that gives none.'),
  weapon: refers('gear').describe('The weapon of a contact that has no design.'),
  design: refers('design').optional().describe('The design of a contact that names none.'),
  hulls: z
    .strictObject({
      small: refers('hull').describe('For a small return.'),
      medium: refers('hull').describe('For a medium return.'),
      large: refers('hull').describe('For a large return.'),
    })
    .optional()
    .describe('For a contact that has no design, in place of the theatre’s "contacts.hulls".'),
  standardGear: z
    .array(refers('gear'))
    .default([])
    .describe(
      'Given to each contact that has none of the kind, without taking cells. An emitter or a transponder is given only if its "sensor" asks for one.',
    ),
  needsAltitude: z.boolean().default(false).describe('A contact of this domain must give its "alt".'),
  isWeapon: z.boolean().default(false).describe('Always shown as hostile, and may always be engaged.'),
});
