import * as z from 'zod';
import { shapeOf } from '../../math/shapes.js';
import { hinted, reject, type Partly } from './hints.js';
import { LIMITS } from './limits.js';
import { count, declares, degrees, point, positive, term, words } from './common.js';

const fields = z.strictObject({
  id: declares('area').describe('What "contactInArea" calls it.'),
  kind: z
    .enum(['coast', 'lane', 'airway', 'basket', 'zone', 'belt'])
    .describe('How the scope draws it. A "coast" is land.'),
  chunks: z
    .strictObject({
      of: term('background').describe('The kind of chunk.'),
      count: count.max(LIMITS.chunks).describe('How many there are.'),
      course: degrees.optional().describe('They drift this way, in degrees. Without it they lie still.'),
    })
    .optional()
    .describe('What is scattered through it, in space.'),
  label: words.optional().describe('Its name on the scope.'),
  hidden: z
    .boolean()
    .default(false)
    .describe('The player never sees it. It is for "contactInArea", or to hold chunks.'),
  points: z
    .array(point)
    .min(2)
    .optional()
    .describe('Three or more corners of a polygon, or with "widthNm" the centre line of a corridor.'),
  widthNm: positive.optional().describe('With "points", the width of a corridor, in nm.'),
  pos: point.optional().describe('With "nm", the centre of a circle.'),
  nm: positive.optional().describe('With "pos", the radius of a circle.'),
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
  ({ id, kind, label, hidden, chunks, ...outline }) => ({
    id,
    kind,
    label: label ?? null,
    hidden,
    chunks: chunks ?? null,
    shape: shapeOf(outline),
  }),
);
export type Area = z.output<typeof area>;

export const shownAreas = (areas: readonly Area[]): Area[] => areas.filter(({ hidden }) => !hidden);
