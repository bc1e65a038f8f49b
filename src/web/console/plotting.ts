/** Choosing a place on the scope, by pointer or by arrow keys. */
import type { Point } from '../../math/geometry.js';
import { ARROWS } from './scope/navigate.js';
import { give, type Session } from './session.js';

/** An arrow moves the mark this share of the way to the scope's edge. */
const STEP = 0.1;

export function togglePlotting({ plotting }: Session, purpose: 'course' | 'leg'): void {
  plotting.value = plotting.value?.purpose === purpose ? null : { purpose, mark: null };
}

export function moveMark({ plotting, picture, camera }: Session, key: string): void {
  const way = ARROWS[key];
  if (!plotting.value || !way) return;
  const { x, y } = plotting.value.mark ?? picture.value.ownship;
  const stepNm = STEP * camera.value.rangeNm;
  plotting.value = { ...plotting.value, mark: { x: x + way.x * stepNm, y: y + way.y * stepNm } };
}

export function markPlace(session: Session, pos: Point, isShifted: boolean): void {
  const purpose = session.plotting.value?.purpose;
  if (typeof purpose === 'number')
    give(session, { intent: 'order:station', payload: { track: purpose, pos } });
  else
    give(session, {
      intent: 'order:setCourse',
      payload: { waypoint: pos, append: isShifted || purpose === 'leg' },
    });
  session.plotting.value = null;
}
