/** Hulls, and designs that fit them with gear. */
import * as z from 'zod';
import { amount, declares, positive, refers, returnSize, share, term, words } from './common.js';
import { arc, grid, place, rotation } from './grid.js';

const hardpoint = z.strictObject({
  id: words.describe('A design’s item of this id goes in it.'),
  type: declares('hardpointType', true).describe('It takes gear whose "hardpoint" is this word.'),
  at: place,
  shape: grid.default(['#']).describe('Its cells, as they lie in the hull’s grid.'),
  rotation: rotation
    .default(0)
    .describe('Which way its gear faces: 0, 90, 180 or 270 degrees clockwise from the bow.'),
  armour: amount.default(0).describe('Added to the hull’s, in each of its cells.'),
  arcDeg: arc.optional().describe('The width of its arc of fire. By default, "rules.fire.arcDeg".'),
});

export const hull = z.strictObject({
  name: words.describe('Its name, as the scope shows it.'),
  grid: grid.describe('Rows from bow to stern, in which "#" is a cell and "." is a gap.'),
  size: returnSize.optional().describe('What the scope says of its return.'),
  durability: positive
    .optional()
    .describe('Its hit points. By default, its domain’s. A contact’s "hp" replaces it.'),
  armour: amount.default(0).describe('The damage that each cell stops in all, before its armour is used up.'),
  provides: declares('system', true).optional().describe('The system that is lost with it.'),
  spills: z.boolean().default(true).describe('Whether damage that gear cannot absorb goes on into the hull.'),
  mass: positive
    .optional()
    .describe('Its mass, before gear. A hull without one has no heat, power or light.'),
  specificHeat: positive.default(1).describe('The heat that warms a unit of its mass by one kelvin.'),
  conductivity: positive.default(1).describe('It multiplies the flow of heat between its cells.'),
  crossSection: amount.default(1).describe('How strongly it shows to sunlight, pings, radar and lookouts.'),
  heightFt: amount.default(20).describe('The height of its mast, which sets its horizon.'),
  noise: amount.default(1).describe('How loud it is to a passive sonar when it is stopped.'),
  loudAtKt: positive
    .optional()
    .describe(
      'At this speed its noise is doubled, and it rises with the fourth power. By default, speed adds none.',
    ),
  hardpoints: z.array(hardpoint).default([]).describe('The places that take gear of one type.'),
});
export type HullData = z.output<typeof hull>;

export const fitting = z.strictObject({
  id: words.describe(
    'The name of this item in orders and missions. Typed gear goes in the hardpoint of this id.',
  ),
  gear: refers('gear').describe('What the item is.'),
  at: place.optional().describe('The top left cell of a tool that has a shape.'),
  rotation: rotation.optional().describe('How far a tool is turned clockwise: 0, 90, 180 or 270 degrees.'),
  quality: share.optional().describe('By default, its maker’s, or else 1.'),
});
export type FittingData = z.output<typeof fitting>;

const fitChange = z
  .strictObject({
    gear: term('gear').describe('What the item is. A new item must have it.'),
    at: place.describe('The top left cell of a tool that has a shape.'),
    rotation: rotation.describe('How far a tool is turned clockwise, in degrees.'),
    quality: share.describe('From 0 to 1. By default, its maker’s.'),
  })
  .partial();
export type FitChange = z.output<typeof fitChange>;

/** A mission's changes to its ship's design, by item. */
export const fitChanges = z.map(words, fitChange.nullable());

export const design = z.strictObject({
  hull: refers('hull').describe('Its hull.'),
  domain: refers('domain').describe('Where it moves. A contact’s own domain replaces this.'),
  fit: z.array(fitting).describe('Its items.'),
});
