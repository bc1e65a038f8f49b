/** Where a thing moves, such as the surface or the air. */
import * as z from 'zod';
import { amount, positive, refers } from './common.js';

export const domain = z.strictObject({
  symbol: z.enum(['surface', 'air', 'subsurface', 'missile', 'land']),
  turnDegPerS: amount,
  climbFtPerS: positive.default(100).describe('How fast it changes altitude or depth.'),
  durability: positive.describe('A contact’s default hp.'),
  weapon: refers('gear').describe('What a contact of this domain fires.'),
  design: refers('design').optional().describe('For a contact that names none.'),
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
      'Given to each contact that has none of the kind. An emitter or a transponder is given only if its "sensor" asks for one.',
    ),
  needsAltitude: z.boolean().default(false),
  isWeapon: z.boolean().default(false).describe('Always shown as hostile, and may always be engaged.'),
});
