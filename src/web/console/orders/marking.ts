/** Choosing a place on the scope, by pointer or by arrow keys: to steer for, to send someone to, to fire toward or to measure to. */
import { bearingDeg } from '../../../math/angles.js';
import { shotDown } from './bearing-shot.js';
import { askToFire, chosenWeapon } from './commands.js';
import { rangedTrackIn } from '../../scope/find-track.js';
import { markOn, positionOf, startOf, type Mark } from './measure.js';
import { ARROWS } from '../../scope/navigate.js';
import { giveOrder, type Session } from '../session.js';

/** An arrow moves the mark this share of the way to the scope's edge. */
const [STEP, RULER_STEP] = [0.1, 0.04];

export const RULER_KEY = 'Y';

export const isMeasuring = ({ marking }: Session): boolean => marking.value?.purpose === 'ruler';

/** Puts the ruler's far end on that track, if the ruler is out and the track has a range. */
export function measureTo(session: Session, number: number | null): void {
  const track = rangedTrackIn(session.picture.value, number);
  if (track && isMeasuring(session)) markPlace(session, markOn(track, track.number), false);
}

export function toggleMarking(session: Session, purpose: 'course' | 'leg' | 'ruler'): void {
  const { marking, picture } = session;
  marking.value = marking.value?.purpose === purpose ? null : { purpose, mark: null };
  measureTo(session, picture.value.selected);
}

function moveMark(session: Session, key: string): void {
  const { marking, picture, camera } = session;
  const way = ARROWS[key];
  if (!marking.value || !way) return;
  const { x, y } = positionOf(marking.value.mark ?? startOf(marking.value, picture.value), picture.value);
  const stepNm = (isMeasuring(session) ? RULER_STEP : STEP) * camera.value.rangeNm;
  marking.value = { ...marking.value, mark: { x: x + way.x * stepNm, y: y + way.y * stepNm } };
}

export function markPlace(session: Session, mark: Mark, isShifted: boolean): void {
  const { marking } = session;
  const [purpose, pos] = [marking.value?.purpose, { x: mark.x, y: mark.y }];
  if (purpose === 'ruler') {
    marking.value = { ...marking.value, purpose, mark };
    return;
  }
  if (purpose === 'bearing') {
    const picture = session.picture.value;
    const shot = shotDown(picture, chosenWeapon(session), bearingDeg(picture.ownship, pos));
    if (!shot) session.notice.value = { text: 'Choose a missile or a torpedo in the list first.' };
    return askToFire(session, shot);
  }
  if (purpose === 'aircraft') giveOrder(session, { intent: 'order:fly', payload: { pos } });
  else if (typeof purpose === 'number')
    giveOrder(session, { intent: 'order:station', payload: { track: purpose, pos } });
  else
    giveOrder(session, {
      intent: 'order:setCourse',
      payload: { waypoint: pos, append: isShifted || purpose === 'leg' },
    });
  marking.value = null;
}

/** What a key does to the mark, if anything. The ruler stays out, so it leaves the keys of other controls alone. */
export function markActionFor(
  session: Session,
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
  isOnScope: boolean,
): (() => void) | undefined {
  const { marking } = session;
  if (!marking.value || (isMeasuring(session) && !isOnScope)) return undefined;
  if (key in ARROWS) return () => moveMark(session, key);
  const { mark } = marking.value;
  if (key !== 'Enter' || !mark) return undefined;
  return isMeasuring(session)
    ? () => (marking.value = { purpose: 'ruler', from: mark, mark: null })
    : () => markPlace(session, mark, shiftKey);
}
