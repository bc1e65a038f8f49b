import { expect, test } from 'vitest';
import {
  CHOICE_GUARD_MS,
  clickPress,
  isDeliberate,
  keyPress,
} from '../../../../src/web/console/crew/choice-guard.js';

const OPENED_MS = 5000;
const LATE_MS = OPENED_MS + CHOICE_GUARD_MS;

const click = (downMs, upMs, detail = 1) =>
  isDeliberate(clickPress({ timeStamp: upMs, detail }, downMs), OPENED_MS);
const key = (timeStamp) => isDeliberate(keyPress({ timeStamp }), OPENED_MS);

test('a key answers only once the first moments are over', () => {
  expect([OPENED_MS - 1, OPENED_MS, LATE_MS - 1, LATE_MS].map(key)).toEqual([false, false, false, true]);
});

test('so does a click or a tap', () => {
  expect(click(OPENED_MS + 100, OPENED_MS + 180)).toBe(false);
  expect(click(LATE_MS, LATE_MS + 80)).toBe(true);
});

test('a press that began too early does not answer, however long it is held', () => {
  expect(click(OPENED_MS - 50, LATE_MS + 2000)).toBe(false);
  expect(click(OPENED_MS + 900, LATE_MS + 100)).toBe(false);
});

test.each([2, 3])('click number %i of a run never answers, however slow the run', (detail) => {
  expect(click(LATE_MS + 5000, LATE_MS + 5080, detail)).toBe(false);
});

test('Enter on an option goes by its own time, and not by that of the last click', () => {
  expect(click(0, LATE_MS, 0)).toBe(true);
  expect(click(LATE_MS, OPENED_MS + 10, 0)).toBe(false);
});

test('nothing is guarded before the first choice', () => {
  expect(isDeliberate(keyPress({ timeStamp: 0 }), -Infinity)).toBe(true);
});
