import { expect, test } from 'vitest';
import { createEchoFilter } from '../../src/picture/echoes.js';
import { createHost } from '../../src/web/worker/host.js';
import { node, ofType, run, start } from '../support/scene.js';

const call = (time, cause, text) => [
  { type: cause, time },
  { type: 'call', time, text },
];
const heard = (...calls) =>
  ofType(calls.flat().filter(createEchoFilter()), 'call').map(({ time, text }) => `${time} ${text}`);

test('a burst is called once for each zone that it hits, and the next burst is called again', () => {
  const hits = [
    [10, 'hull'],
    [10.5, 'drive'],
    [11, 'hull'],
    [12, 'hull'],
    [18, 'hull'],
  ];
  expect(heard(...hits.map(([time, zone]) => call(time, 'damaged', zone)))).toEqual([
    '10 hull',
    '10.5 drive',
    '18 hull',
  ]);
});

test('a state that flickers is called each time, so that the last word is true', () => {
  expect(
    heard(call(1, 'story-stopped', 'off'), call(1.5, 'story-resumed', 'on'), call(2, 'story-stopped', 'off')),
  ).toEqual(['1 off', '1.5 on', '2 off']);
});

test('the page is sent every hit of a burst and one call, even if they fall in different frames', () => {
  const game = start({
    nodes: [node('hit', { effects: [{ damageOwnship: { zone: 'hull', amount: 1 } }] })],
  });
  const first = ofType(run(game, 0.5), 'damaged', 'call');
  const waiting = [...first];
  const host = createHost(game, waiting, Object, Object);
  expect(host.frame().events.map(({ type }) => type)).toEqual(['damaged', 'call']);
  waiting.push(...first.map((event) => ({ ...event, time: event.time + 0.5 })));
  expect(host.frame().events.map(({ type }) => type)).toEqual(['damaged']);
});
