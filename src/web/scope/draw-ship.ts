import type { OwnShipView } from '../../picture/types.js';
import { toScreen } from './camera.js';
import type { Label } from './labels.js';
import { leaderOf } from './leader.js';
import { cross, setStroke, line, ring, type Pen } from './pen.js';

export const SHIP_PX = 8;

/** Her symbol, and her route. The empty label that it returns keeps the others off her. */
export function drawShip(pen: Pen, ship: OwnShipView): Label {
  const { view, inks } = pen;
  const at = toScreen(view, ship);
  const route = ship.waypoints.map((point) => toScreen(view, point));
  setStroke(pen, { ink: inks.friendly, alpha: 0.8, dash: [5, 4] });
  line(pen, [at, ...route]);
  setStroke(pen, { ink: inks.friendly });
  for (const point of route) ring(pen, point, 3);

  setStroke(pen, { ink: inks.bright, widthPx: 1.75 });
  ring(pen, at, SHIP_PX);
  cross(pen, at, SHIP_PX);
  line(pen, leaderOf(pen, at, ship));
  return { at, text: '', ink: inks.bright, gapPx: SHIP_PX + 3 };
}
