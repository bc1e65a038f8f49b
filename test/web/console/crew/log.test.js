import { expect, test } from 'vitest';
import { extendLog, withoutRepeated } from '../../../../src/web/console/crew/log.js';

const speaker = { name: 'PLOT', role: 'Plot', color: null };
const said =
  (type) =>
  ([time, text]) => ({ type, time, text, speaker, tracks: [], urgent: false });
const shown = (events) =>
  withoutRepeated(events.reduce((log, event) => extendLog(log, [event]), [])).map(({ time, text, times }) => [
    time,
    text,
    times,
  ]);

test('a call that is soon repeated is shown once, in its latest place', () => {
  const calls = [
    [0, 'Lost.'],
    [2, 'Back.'],
    [20, 'Lost.'],
    [22, 'Back.'],
    [50, 'Lost.'],
    [200, 'Back.'],
  ];
  expect(shown(calls.map(said('call')))).toEqual([
    [22, 'Back.', 2],
    [50, 'Lost.', 3],
    [200, 'Back.', 1],
  ]);
});

test('what the mission’s author wrote is never folded', () => {
  expect(
    shown(
      [
        [0, 'Aye.'],
        [5, 'Aye.'],
      ].map(said('line')),
    ),
  ).toHaveLength(2);
});
