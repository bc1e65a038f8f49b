/** Suns, belts and clouds, and how far the ship's own light and ping carry. */
import type { Chart, Picture } from '../../picture/types.js';
import { place, toScreen } from './camera.js';
import type { Label } from './labels.js';
import { along, arc, setStroke, disc, line, ring, type Pen } from './pen.js';

/** Any nearer, and the ring's label would lie across the ship's own symbol. */
const CLEAR_OF_SHIP_PX = 75;

const SUN_PX = 6;

/** One that is off the scope is shown at the edge. */
export function drawSun(pen: Pen, { pos, label }: Pick<Chart['suns'][number], 'pos' | 'label'>): Label {
  const at = place(pen.view, pos);
  setStroke(pen, { ink: pen.inks.bright, alpha: 0.6 });
  ring(pen, at, SUN_PX - 2);
  for (let bearing = 0; bearing < 360; bearing += 45)
    line(pen, [along(at, bearing, SUN_PX), along(at, bearing, SUN_PX + 3)]);
  return { at, text: label ?? 'Sun', ink: pen.inks.dim, gapPx: 2 * SUN_PX };
}

export function drawSky(pen: Pen, { suns }: Chart, { clouds }: Picture): Label[] {
  const { view, inks } = pen;
  for (const cloud of clouds) {
    setStroke(pen, { ink: inks.bright, alpha: 0.05 + 0.25 * cloud.opacity });
    disc(pen, toScreen(view, cloud), cloud.radiusNm * view.pxPerNm);
  }
  return suns.map((sun) => drawSun(pen, sun));
}

export function drawSignature(pen: Pen, { ownship }: Picture): Label[] {
  const { view, inks } = pen;
  if (!ownship.plant) return [];
  const { trackedAtNm, sweep } = ownship.plant;
  const at = toScreen(view, ownship);
  if (sweep) {
    setStroke(pen, { ink: inks.friendly, alpha: 0.8, widthPx: 2 });
    arc(pen, at, sweep.range * view.pxPerNm, sweep.bearing, sweep.beam);
  }
  const radiusPx = trackedAtNm * view.pxPerNm;
  setStroke(pen, { ink: inks.unknown, alpha: 0.7, widthPx: 1.5, dash: [1.5, 5] });
  ring(pen, at, radiusPx);
  return [
    {
      at: along(at, ownship.course + 180, Math.max(radiusPx + 10, CLEAR_OF_SHIP_PX)),
      text: 'you can be seen',
      ink: inks.unknown,
      gapPx: 0,
      isLoose: true,
      isOwn: true,
    },
  ];
}
