/** Where the chosen weapon can reach: a ring, or a wedge for a mount with an arc. */
import { chosenWeapon } from '../orders/commands.js';
import type { Session } from '../session.js';
import { toScreen } from '../../scope/camera.js';
import type { Label } from '../../scope/labels.js';
import { along, canvasAngle, setStroke, type Pen } from '../../scope/pen.js';

export function drawReach(pen: Pen, session: Session): Label[] {
  const { context, view, inks } = pen;
  const { ownship } = session.picture.value;
  const { mount } = chosenWeapon(session);
  const weapon = ownship.weapons.find(({ id }) => id === mount);
  if (!weapon) return [];
  const at = toScreen(view, ownship);
  // Past the corners of the scope, a larger arc looks no different and costs more.
  const radiusPx = (nm: number): number => Math.min(nm * view.pxPerNm, 10 * (view.widthPx + view.heightPx));
  const middleDeg = ownship.course + weapon.rotation;
  const [from, to] = [canvasAngle(middleDeg - weapon.arc / 2), canvasAngle(middleDeg + weapon.arc / 2)];
  context.beginPath();
  context.arc(at.x, at.y, radiusPx(weapon.reach), from, to);
  if (weapon.arc < 360) {
    context.arc(at.x, at.y, radiusPx(weapon.minRange), to, from, true);
    context.closePath();
    setStroke(pen, { ink: inks.friendly, alpha: 0.05 });
    context.fill();
  }
  setStroke(pen, { ink: inks.friendly, alpha: 0.45 });
  context.stroke();
  return [
    {
      at: along(at, middleDeg - Math.min(45, weapon.arc / 3), radiusPx(weapon.reach) + 12),
      text: weapon.name,
      ink: inks.friendly,
      gapPx: 0,
      isOwn: true,
    },
  ];
}
