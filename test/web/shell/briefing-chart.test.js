import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame, loadMission } from '../../../src/index.js';
import { objectivePlacesIn } from '../../../src/web/scope/objective-places.js';
import { place, viewOf } from '../../../src/web/scope/camera.js';
import { describeChart, describeStart, frameChart } from '../../../src/web/shell/chart-frame.js';
import { drawBriefing } from '../../../src/web/shell/draw-briefing.js';
import { contact, start } from '../../support/scene.js';
import { recordingPen } from '../../support/scope.js';

function brief(game) {
  const [chart, picture] = [game.chart(), game.picture()];
  const [ship, places] = [picture.ownship, objectivePlacesIn(picture, chart)];
  const pen = recordingPen(
    viewOf(frameChart(ship, chart.areas, places, 4 / 3), { ship, aheadS: 0 }, 580, 435),
  );
  drawBriefing(pen, chart, ship, places);
  return { chart, ship, places, pen, words: describeChart(ship, chart.areas, places) };
}

test.each(readdirSync('missions').filter((name) => name.endsWith('.json')))(
  'the chart of %s shows the start, each objective’s place and each named area but far coasts',
  (name) => {
    const { chart, ship, places, pen } = brief(
      createGame(loadMission(readFileSync(`missions/${name}`, 'utf8')).mission),
    );
    for (const point of [ship, ...places.map(({ at }) => at)])
      expect(place(pen.view, point).isOffScope).toBe(false);
    const names = chart.areas.flatMap(({ kind, label }) => (kind === 'coast' ? [] : (label ?? [])));
    expect(pen.written()).toEqual(
      expect.arrayContaining([ship.name, ...names, ...places.map(({ number }) => String(number))]),
    );
  },
);

const bank = { id: 'bank', kind: 'zone', label: 'BANK', pos: { x: 10, y: 0 }, nm: 2 };
const reach = (id, pos, fields) => ({ id, type: 'reach', text: 'Go.', params: { pos, nm: 1 }, ...fields });
const known = { areas: [bank], objectives: [reach('go', { x: 0, y: -6 })] };

test('hidden areas, hidden objectives and contacts change not one stroke of it', () => {
  const plain = brief(start(known));
  const secret = brief(
    start({
      areas: [bank, { ...bank, id: 'trap', label: 'TRAP', hidden: true, pos: { x: 90, y: 90 } }],
      objectives: [...known.objectives, reach('later', { x: -70, y: 0 }, { hidden: true })],
      contacts: [contact('a')],
    }),
  );
  expect([secret.pen.calls, secret.words]).toEqual([plain.pen.calls, plain.words]);
});

test('it is given in words too', () => {
  const { words, ship } = brief(start({ ...known, ownship: { name: 'TERN', course: 45, speed: 12 } }));
  expect(words).toBe('Chart. Objective 1 is 5.0 nm off, bearing 180. BANK is 8.0 nm off, bearing 090.');
  expect(describeStart(ship)).toBe('TERN starts on course 045° at 12\u00a0kt.');
});

test('a mission with no places still has a chart of its start', () => {
  const { pen, ship } = brief(start({}));
  expect(pen.written()).toEqual(['5 nm', 'N', ship.name]);
});
