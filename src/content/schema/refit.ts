/** What an author offers the player before a mission. The theatre's `yard` sets the prices. */
import * as z from 'zod';
import { count, term, words } from './common.js';
import { LIMITS } from './limits.js';

export const refit = z.strictObject({
  budget: count
    .max(LIMITS.magnitude)
    .describe('What the player may spend. With 0, she can still sell one thing to buy another.'),
  sellers: z.array(term('maker')).optional().describe('The makers whose gear is for sale. By default, all.'),
  consorts: z
    .array(words)
    .optional()
    .describe('The theatre’s consorts that can be hired, by id. By default, all.'),
  keeps: z.array(words).optional().describe('The ids of the items that cannot be sold or replaced.'),
});
export type RefitOffer = z.output<typeof refit>;
