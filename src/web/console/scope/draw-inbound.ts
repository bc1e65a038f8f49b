/** The run that each weapon in flight has still to make, and the side from which the ship is threatened. */
import type { Picture } from '../../../picture/types.js';
import { inboundIn } from '../tracks/inbound.js';
import { place } from '../../scope/camera.js';
import { arc, setStroke, lines, type Pen } from '../../scope/pen.js';

const [WARNING_PX, WARNING_DEG] = [22, 40];

export function drawInbound(pen: Pen, picture: Picture): void {
  const { view, inks, scale } = pen;
  const inbound = inboundIn(picture);
  if (inbound.length === 0) return;
  setStroke(pen, { ink: inks.hostile, alpha: 0.6, dash: [2, 5], widthPx: 1.5 });
  lines(
    pen,
    inbound.flatMap(({ weapon, impact }) =>
      impact ? [[place(view, impact.target ?? picture.ownship), place(view, weapon)] as const] : [],
    ),
  );
  const ship = place(view, picture.ownship);
  setStroke(pen, { ink: inks.hostile, widthPx: 3 });
  for (const { weapon, impact } of inbound)
    if (impact?.target === null) arc(pen, ship, WARNING_PX * scale, weapon.bearing, WARNING_DEG);
}
