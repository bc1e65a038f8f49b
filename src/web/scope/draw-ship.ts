import { distanceNm } from '../../math/geometry.js';
import type { OwnShipView } from '../../picture/types.js';
import { toScreen } from './camera.js';
import type { Label } from './labels.js';
import { leaderOf } from './leader.js';
import { cross, setStroke, line, ring, type Pen } from './pen.js';

export const SHIP_PX = 8;
const LEAST_TURN_GAP_PX = 16;

/** Her symbol, and her route. The empty label that it returns keeps the others off her. */
export function drawShip(pen: Pen, ship: OwnShipView): Label {
  const { view, inks } = pen;
  const at = toScreen(view, ship);
  const route = ship.waypoints.map((point) => toScreen(view, point));
  setStroke(pen, { ink: inks.friendly, alpha: 0.8, dash: [5, 4] });
  line(pen, [at, ...route]);
  setStroke(pen, { ink: inks.friendly });
  // A route round land has clusters of turning points, whose rings would run together.
  let last = at;
  for (const point of route.slice(0, -1))
    if (distanceNm(last, point) >= LEAST_TURN_GAP_PX) ring(pen, (last = point), 2.5);
  for (const end of route.slice(-1)) for (const radiusPx of [2, 5.5]) ring(pen, end, radiusPx);

  setStroke(pen, { ink: inks.bright, widthPx: 1.75 });
  ring(pen, at, SHIP_PX);
  cross(pen, at, SHIP_PX);
  line(pen, leaderOf(pen, at, ship));
  return { at, text: '', ink: inks.bright, gapPx: SHIP_PX + 3 };
}
