import * as z from 'zod';
import { count } from './common.js';

/** Rows from bow to stern, in which `#` is a cell and `.` is a gap. */
export const grid = z
  .array(
    z
      .string()
      .regex(/^[#.]+$/, 'must be drawn with "#" and "." alone')
      .max(100),
  )
  .min(1)
  .max(100);

export const place = z
  .strictObject({
    column: count.describe('From 0, at the port side of the hull’s grid.'),
    row: count.describe('From 0, at the bow.'),
  })
  .describe('Where the top left of its shape lies in the hull’s grid, from 0.');

export const rotation = z
  .number()
  .refine((degrees) => [0, 90, 180, 270].includes(degrees), 'must be 0, 90, 180 or 270')
  .describe('Degrees clockwise from the bow.');

export const arc = z.number().positive().max(360);
