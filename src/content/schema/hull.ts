/** Hulls, and designs that fit them with gear. */
import * as z from 'zod';
import { amount, declares, positive, refers, returnSize, share, term, words } from './common.js';
import { arc, grid, place, rotation } from './grid.js';

const hardpoint = z.strictObject({
  id: words,
  type: declares('hardpointType', true),
  at: place,
  shape: grid.default(['#']).describe('As it lies in the hull’s grid.'),
  rotation: rotation.default(0),
  armour: amount.default(0).describe('Added to the hull’s, in each of its cells.'),
  arcDeg: arc.optional(),
});

export const hull = z.strictObject({
  name: words,
  grid,
  size: returnSize.optional().describe('What the scope says of its return.'),
  durability: positive.optional().describe('Without it, a contact’s hp.'),
  armour: amount.default(0).describe('In each cell.'),
  provides: declares('system', true).optional(),
  spills: z.boolean().default(true).describe('Whether damage that gear cannot absorb goes on into the hull.'),
  mass: positive.optional().describe('A hull without one has no heat, power or light.'),
  specificHeat: positive.default(1),
  conductivity: positive.default(1),
  crossSection: amount.default(1).describe('For sunlight, pings and radar.'),
  heightFt: amount.default(0).describe('Of its mast, which sets its horizon.'),
  noise: amount.default(1).describe('How loud it is to a passive sonar when it is stopped.'),
  loudAtKt: positive
    .optional()
    .describe(
      'At this speed its noise is doubled, and it rises with the fourth power. By default, speed adds none.',
    ),
  hardpoints: z.array(hardpoint).default([]),
});
export type HullData = z.output<typeof hull>;

const fitting = z.strictObject({
  id: words.describe(
    'The name of this item in orders and missions. Typed gear goes in the hardpoint of this id.',
  ),
  gear: refers('gear'),
  at: place.optional(),
  rotation: rotation.optional(),
  quality: share.optional().describe('By default, its maker’s.'),
});
export type FittingData = z.output<typeof fitting>;

const fitChange = z
  .strictObject({
    gear: term('gear').describe('What the item is. A new item must have it.'),
    at: z
      .strictObject({
        column: place.shape.column.describe('From 0, at the port side of the hull’s grid.'),
        row: place.shape.row.describe('From 0, at the bow.'),
      })
      .describe('The top left cell of a tool that has a shape.'),
    rotation: rotation.describe('How far a tool is turned clockwise, in degrees.'),
    quality: share.describe('From 0 to 1. By default, its maker’s.'),
  })
  .partial();
export type FitChange = z.output<typeof fitChange>;

/** A mission's changes to its ship's design, by item. */
export const fitChanges = z.map(words, fitChange.nullable());

export const design = z.strictObject({
  hull: refers('hull'),
  domain: refers('domain'),
  fit: z.array(fitting),
});
