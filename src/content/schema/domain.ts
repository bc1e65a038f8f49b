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
  needsAltitude: z.boolean().default(false),
  isWeapon: z.boolean().default(false).describe('Always shown as hostile, and may always be engaged.'),
});
