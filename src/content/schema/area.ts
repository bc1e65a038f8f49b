import * as z from 'zod';
import { shapeOf } from '../../math/shapes.js';
import { hinted, reject, type Partly } from '../json/hints.js';
import { LIMITS } from '../limits.js';
import { count, declares, degrees, point, positive, term, words } from './common.js';

const fields = z.strictObject({
  id: declares('area'),
  kind: z.enum(['coast', 'lane', 'airway', 'basket', 'zone', 'belt']),
  chunks: z
    .strictObject({
      of: term('background'),
      count: count.max(LIMITS.chunks),
      course: degrees.optional().describe('They drift this way. Without it they lie still.'),
    })
    .optional()
    .describe('What is scattered through it.'),
  label: words.optional(),
  points: z
    .array(point)
    .min(2)
    .optional()
    .describe('The corners of a polygon, or with "widthNm" the centre line of a corridor.'),
  widthNm: positive.optional(),
  pos: point.optional().describe('With "nm", a circle.'),
  nm: positive.optional(),
});

function checkShape(
  { points, widthNm, pos, nm }: Partly<z.output<typeof fields>>,
  context: z.RefinementCtx,
): void {
  const isCircle = pos !== undefined && nm !== undefined && points === undefined && widthNm === undefined;
  const hasArea = widthNm !== undefined || !points || points.length >= 3;
  const isOutline = points !== undefined && pos === undefined && nm === undefined && hasArea;
  if (!isCircle && !isOutline) {
    reject(
      context,
      'area',
      [],
      'An area is a circle ("pos" and "nm"), a corridor ("points" and "widthNm") or a polygon (three or more "points"). Give one of those.',
    );
  }
}

export const area = hinted(fields.superRefine(checkShape), { code: 'area', shapeCode: 'shape' }).transform(
  ({ id, kind, label, chunks, ...outline }) => ({
    id,
    kind,
    label: label ?? null,
    chunks: chunks ?? null,
    shape: shapeOf(outline),
  }),
);
export type Area = z.output<typeof area>;
