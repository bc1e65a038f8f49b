/** What a captain is like, and what it is for. */
import * as z from 'zod';
import { point, positive, share, term, words } from './common.js';
import { gearKind } from './gear.js';

export const temperament = z.strictObject({
  character: words,
  leastOdds: share.describe('It holds fire below this chance of a hit.'),
  standOff: share.describe('The share of its weapon’s reach at which it likes to fight.'),
  aimsAt: z.array(gearKind).default([]).describe('The kinds of revealed gear that it aims at, in order.'),
  pingSeconds: positive.describe('How often it pings for an enemy that it has lost.'),
});

const full = z.strictObject({
  temperament: term('temperament'),
  roe: term('roe').optional().describe('By default, the mission’s at its start.'),
  waypoints: z.array(point).default([]).describe('It goes round these while it has nobody to fight.'),
});
export type Doctrine = z.output<typeof full>;

export const doctrine = z
  .union([term('temperament'), full])
  .transform((given): Doctrine => (typeof given === 'string' ? full.parse({ temperament: given }) : given))
  .meta({
    id: 'doctrine',
    description: 'Gives it a captain, who knows only what its own sensors say. It replaces "behavior".',
  });
