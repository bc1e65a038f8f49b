/** The arc within which the ship's disguise holds, her jammer's cone, and the bodies that she has launched. */
import { formatWait } from '../../../math/format.js';
import type { Point } from '../../../math/geometry.js';
import type { Picture } from '../../../picture/types.js';
import { toScreen } from '../../scope/camera.js';
import type { Label } from '../../scope/labels.js';
import { along, setStroke, line, ring, sector, type Pen } from '../../scope/pen.js';

const BODY_PX = 4;
const LABEL_PX = 130;

/** The cone points at a track, so its label says whose it is, and has other places in the cone to go to. */
function jammerLabel(
  { inks }: Pen,
  ship: Point,
  { bearing, cone }: { bearing: number; cone: number },
): Label {
  const orAt = [1, 0.55, 1.5, 2].flatMap((share) =>
    [0, -cone / 2, cone / 2].map((offDeg) => along(ship, bearing + offDeg, share * LABEL_PX)),
  );
  return {
    at: along(ship, bearing, 0.75 * LABEL_PX),
    orAt,
    text: 'our jamming',
    isOwn: true,
    ink: inks.friendly,
    gapPx: 0,
  };
}

export function drawWarfare(
  pen: Pen,
  { ownship, warfare: { story: disguise, jammer, bodies } }: Picture,
): Label[] {
  const { view, inks } = pen;
  const at = toScreen(view, ownship);
  const farPx = 2 * (view.widthPx + view.heightPx);
  const labels: Label[] = [];
  if (disguise?.told && disguise.arc < 360) {
    setStroke(pen, { ink: inks.unknown, alpha: 0.06 });
    sector(pen, at, farPx, ownship.course + 180, 360 - disguise.arc);
    setStroke(pen, { ink: inks.unknown, alpha: 0.5, dash: [6, 6] });
    for (const side of [-1, 1]) line(pen, [at, along(at, ownship.course + (side * disguise.arc) / 2, farPx)]);
    labels.push({
      at: along(at, ownship.course + 155, LABEL_PX),
      text: 'the truth shows',
      ink: inks.unknown,
      gapPx: 0,
      isOwn: true,
      orAt: [205, 180].map((offDeg) => along(at, ownship.course + offDeg, LABEL_PX)),
    });
  }
  if (jammer?.running) {
    setStroke(pen, { ink: inks.friendly, alpha: 0.1 });
    sector(pen, at, Math.min(farPx, jammer.reach * view.pxPerNm), jammer.bearing, jammer.cone);
    labels.push(jammerLabel(pen, at, jammer));
  }
  setStroke(pen, { ink: inks.friendly, widthPx: 1.5 });
  for (const body of bodies) {
    ring(pen, toScreen(view, body), BODY_PX);
    labels.push({
      at: toScreen(view, body),
      text: `${body.name} ${formatWait(body.secondsLeft)}`,
      ink: inks.friendly,
      gapPx: 2 * BODY_PX,
    });
  }
  return labels;
}
