/** Choosing a place on the scope, by pointer or by arrow keys: to steer for, to send a consort to, or to measure to. */
import { plotIn } from '../../scope/find-track.js';
import { markOn, positionOf, startOf, type Mark } from './measure.js';
import { ARROWS } from '../../scope/navigate.js';
import { give, type Session } from '../session.js';

/** An arrow moves the mark this share of the way to the scope's edge. */
const [STEP, RULER_STEP] = [0.1, 0.04];

export const RULER_KEY = 'Y';

export const isMeasuring = ({ plotting }: Session): boolean => plotting.value?.purpose === 'ruler';

/** Puts the ruler's far end on that track, if the ruler is out and the track has a range. */
export function measureTo(session: Session, number: number | null): void {
  const track = plotIn(session.picture.value, number);
  if (track && isMeasuring(session)) markPlace(session, markOn(track, track.number), false);
}

export function togglePlotting(session: Session, purpose: 'course' | 'leg' | 'ruler'): void {
  const { plotting, picture } = session;
  plotting.value = plotting.value?.purpose === purpose ? null : { purpose, mark: null };
  measureTo(session, picture.value.selected);
}

function moveMark(session: Session, key: string): void {
  const { plotting, picture, camera } = session;
  const way = ARROWS[key];
  if (!plotting.value || !way) return;
  const { x, y } = positionOf(plotting.value.mark ?? startOf(plotting.value, picture.value), picture.value);
  const stepNm = (isMeasuring(session) ? RULER_STEP : STEP) * camera.value.rangeNm;
  plotting.value = { ...plotting.value, mark: { x: x + way.x * stepNm, y: y + way.y * stepNm } };
}

export function markPlace(session: Session, mark: Mark, isShifted: boolean): void {
  const { plotting } = session;
  const [purpose, pos] = [plotting.value?.purpose, { x: mark.x, y: mark.y }];
  if (purpose === 'ruler') {
    plotting.value = { ...plotting.value, purpose, mark };
    return;
  }
  if (typeof purpose === 'number')
    give(session, { intent: 'order:station', payload: { track: purpose, pos } });
  else
    give(session, {
      intent: 'order:setCourse',
      payload: { waypoint: pos, append: isShifted || purpose === 'leg' },
    });
  plotting.value = null;
}

/** What a key does to the mark, if anything. The ruler stays out, so it leaves the keys of other controls alone. */
export function markActionFor(
  session: Session,
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
  isOnScope: boolean,
): (() => void) | undefined {
  const { plotting } = session;
  if (!plotting.value || (isMeasuring(session) && !isOnScope)) return undefined;
  if (key in ARROWS) return () => moveMark(session, key);
  const { mark } = plotting.value;
  if (key !== 'Enter' || !mark) return undefined;
  return isMeasuring(session)
    ? () => (plotting.value = { purpose: 'ruler', from: mark, mark: null })
    : () => markPlace(session, mark, shiftKey);
}
