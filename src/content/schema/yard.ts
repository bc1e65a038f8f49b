/** What a refit sells in a theatre, and at what price. */
import * as z from 'zod';
import { amount, count, positive, refers, share, words } from './common.js';

const stocked = z.strictObject({
  price: positive.optional().describe('Its price in a refit. By default, the gear’s own.'),
  note: words.optional().describe('A line for the player on what it is good for.'),
});

const rounds = z.strictObject({
  price: amount.describe('The price of one round.'),
  lot: z.int().min(1).default(1).describe('How many rounds one press loads or unloads.'),
  launcher: words.optional().describe('The entry in "launchers" whose room it shares with other magazines.'),
  holds: count
    .optional()
    .describe('The most that it holds. By default, its launcher’s room, or else its stock.'),
});

const launcher = z.strictObject({
  name: words.describe('Its name.'),
  holds: count.max(1000).describe('How many rounds it holds in all.'),
});

const consort = z.strictObject({
  name: words.describe('Her name.'),
  type: words.describe('What she is, such as "frigate".'),
  design: refers('design').describe('Her design.'),
  temperament: words.describe('What her captain is like.'),
  price: amount.describe('What it costs to hire her. She stays until she is lost or released.'),
  offNm: amount.default(2).describe('How far from the ship she starts.'),
  altitudeFt: amount.optional().describe('Her altitude, if she is an aircraft.'),
  note: words.optional().describe('A line for the player on what she is good for.'),
});
export type HiredConsort = z.output<typeof consort>;

const table = <Key extends z.ZodString, Value extends z.ZodType>(key: Key, value: Value) =>
  z.map(key, value).default(() => new Map());

export const yard = z.strictObject({
  resale: share.default(0.5).describe('The share of its price that is paid for anything that is given back.'),
  perHitPoint: amount.default(1).describe('The price of mending one hit point.'),
  parts: share
    .default(0.3)
    .describe(
      'The share of an item’s price that is added for mending all of it, or refilling all its charges.',
    ),
  gear: table(refers('gear'), stocked).describe(
    'Gear that is sold besides all that has a maker and is not "special". Gear without a shape replaces the ship’s item of its kind.',
  ),
  rounds: table(refers('magazine'), rounds).describe('The rounds that are sold, by magazine.'),
  launchers: table(words, launcher).describe('Launchers that several magazines share, by id.'),
  consorts: table(words, consort).describe(
    'The ships that can be hired as a consort, by the id that each gets as a contact.',
  ),
});
