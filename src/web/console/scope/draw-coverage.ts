/** Rings about the ship: how far her own search reaches, and from how far she can be heard. */
import type { Point } from '../../../math/geometry.js';
import type { Coverage, Picture } from '../../../picture/types.js';
import { toScreen } from '../../scope/camera.js';
import type { Label } from '../../scope/labels.js';
import { along, arc, line, ring, sector, setStroke, type Pen } from '../../scope/pen.js';
import { exposuresOf } from '../ship/exposure.js';

const NAMES: Record<Coverage['of'], string> = {
  ships: 'radar: ships',
  aircraft: 'radar: high aircraft',
  'sea-level': 'radar: sea level',
  listening: 'passive sonar',
  pinging: 'active sonar',
  sight: 'lookouts',
};
/** The label of a smaller ring would crowd the ship. */
const LEAST_LABELLED_PX = 45;
const LABEL_BEARINGS = [215, 145, 325, 35, 290, 70, 250, 110, 200, 160, 0];

export function labelRing(pen: Pen, at: Point, radiusPx: number, text: string, ink: string): Label[] {
  const { widthPx, heightPx } = pen.view;
  const [first, ...orAt] = LABEL_BEARINGS.map((bearing) => along(at, bearing, radiusPx)).filter(
    ({ x, y }) => x > 0 && y > 0 && x < widthPx && y < heightPx,
  );
  return first && radiusPx >= LEAST_LABELLED_PX
    ? [{ at: first, orAt, text, ink, gapPx: 0, isOwn: true }]
    : [];
}

export const isRadarRunning = ({ ownship }: Picture): boolean =>
  ownship.coverage.some(({ of }) => of === 'ships' || of === 'aircraft');

export function drawCoverage(pen: Pen, picture: Picture): Label[] {
  const { view, inks } = pen;
  const { coverage, course } = picture.ownship;
  const at = toScreen(view, picture.ownship);
  return coverage.flatMap(({ of, reach, deafAstern }) => {
    // The lookouts' reach matters only once they are all that she has.
    if (of === 'sight' && coverage.some((other) => other.of === 'ships' && other.reach > reach)) return [];
    const radiusPx = reach * view.pxPerNm;
    setStroke(pen, { ink: inks.neutral, alpha: 0.4, dash: [9, 5] });
    if (deafAstern === 0 || radiusPx > view.widthPx + view.heightPx) ring(pen, at, radiusPx);
    else arc(pen, at, radiusPx, course, 360 - deafAstern);
    const labels = labelRing(pen, at, radiusPx, NAMES[of], inks.dim);
    if (deafAstern === 0) return labels;
    const wedgePx = Math.min(radiusPx, view.widthPx + view.heightPx);
    const edge = (side: number): Point => along(at, course + 180 + (side * deafAstern) / 2, wedgePx);
    line(pen, [edge(-1), at, edge(1)]);
    setStroke(pen, { ink: inks.hostile, alpha: 0.07 });
    sector(pen, at, wedgePx, course + 180, deafAstern);
    const isWidest = !coverage.some((other) => other.deafAstern > 0 && other.reach > reach);
    const deaf = {
      at: along(at, course + 180, 0.75 * wedgePx),
      text: 'deaf',
      ink: inks.dim,
      gapPx: 0,
      isOwn: true,
    };
    return isWidest && radiusPx >= LEAST_LABELLED_PX ? [...labels, deaf] : labels;
  });
}

/** A ship with a plant is given away by her light instead. */
export function drawExposure(pen: Pen, { ownship, emissions }: Picture): Label[] {
  if (emissions.switches.length === 0) return [];
  const at = toScreen(pen.view, ownship);
  setStroke(pen, { ink: pen.inks.unknown, alpha: 0.7, widthPx: 1.5, dash: [1.5, 5] });
  return exposuresOf(emissions).flatMap(({ name, nm }) => {
    ring(pen, at, nm * pen.view.pxPerNm);
    return labelRing(pen, at, nm * pen.view.pxPerNm, name, pen.inks.unknown);
  });
}
