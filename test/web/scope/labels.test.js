import { expect, test } from 'vitest';
import { drawWarfare } from '../../../src/web/console/scope/draw-warfare.js';
import { drawLabels } from '../../../src/web/scope/labels.js';
import { placeLabels } from '../../../src/web/scope/place-labels.js';
import { drawTruth } from '../../../src/web/editor/playtest/draw-truth.js';
import { pictureOf, recordingPen } from '../../support/scope.js';

/** The texts that a playtest's scope, of 10 nm, writes for those figures. */
function written(figures) {
  const pen = recordingPen();
  const selected = { at: { x: 400, y: 300 }, text: '0001', gapPx: 25 };
  drawLabels(pen, [selected, ...drawTruth(pen, figures)]);
  return pen.written().slice(1);
}

const figures = (count, x) =>
  Array.from({ length: count }, (_, index) => ({ x, y: 0, label: `boat${index}: hostile gunboat` }));

test('eight ships under one selected track each get their truth written', () => {
  const crowd = figures(8, 0);
  expect(written(crowd)).toEqual(crowd.map(({ label }) => label));
});

test('ships that are off the scope do not use up the labels', () => {
  expect(written([...figures(50, 99), { x: 5, y: 5, label: 'near' }])).toEqual(['near']);
});

const SHEET = { widthPx: 800, heightPx: 600, letterPx: 8, linePx: 15, covered: [] };
const named = (x, y, fields) => ({ at: { x, y }, text: '0003 WOLF', gapPx: 15, isName: true, ...fields });

const gapBetween = (a, b) =>
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);

test('our own jamming is named as ours, a clear line from the jammed ship’s name, wherever she is', () => {
  for (let bearing = 0; bearing < 360; bearing += 15)
    for (let outPx = 40; outPx < 240; outPx += 10) {
      const jammer = { on: true, running: true, bearing, cone: 60, reach: 50 };
      const picture = pictureOf([], { warfare: { story: null, jammer, bodies: [] } });
      const radians = (bearing * Math.PI) / 180;
      const enemy = named(400 + outPx * Math.sin(radians), 300 - outPx * Math.cos(radians));
      const [name, ours] = placeLabels([enemy, ...drawWarfare(recordingPen(), picture)], SHEET);
      expect(ours.label.text).toBe('our jamming');
      expect(gapBetween(name.box, ours.box)).toBeGreaterThanOrEqual(SHEET.linePx);
    }
});

test('in a crowd an urgent name stands off on a line, where another is left out', () => {
  const crowd = [-30, 0, 30].flatMap((dx) =>
    [-25, 0, 25].map((dy) => named(400 + dx, 300 + dy, { text: '' })),
  );
  expect(placeLabels([named(400, 300), ...crowd], SHEET)).toEqual([]);
  expect(placeLabels([named(400, 300, { isUrgent: true }), ...crowd], SHEET)).toMatchObject([
    { isAway: true },
  ]);
});

test('tags on one track cover neither its name nor each other', () => {
  const tag = (text) => ({ at: { x: 400, y: 300 }, text, gapPx: 16, isTag: true });
  const boxes = placeLabels([tag('HIT'), named(400, 300), tag('1'), tag('2')], SHEET).map(({ box }) => box);
  expect(boxes).toHaveLength(4);
  for (const [index, box] of boxes.entries())
    for (const other of boxes.slice(index + 1)) expect(gapBetween(box, other)).toBeGreaterThanOrEqual(0);
});

test('no label goes under the buttons', () => {
  const buttons = { x: 600, y: 0, width: 200, height: 40 };
  const [{ box }] = placeLabels([named(590, 30)], { ...SHEET, covered: [buttons] });
  expect(gapBetween(box, buttons)).toBeGreaterThanOrEqual(0);
});

test('among close symbols, a name is nearest to its own, or has a line to it', () => {
  const gapTo = (box, at) =>
    Math.hypot(
      Math.max(box.x - at.x, 0, at.x - box.x - box.width),
      Math.max(box.y - at.y, 0, at.y - box.y - box.height),
    );
  for (let dx = -30; dx <= 30; dx += 5)
    for (let dy = 4; dy <= 40; dy += 4) {
      const names = [named(400, 300), named(400 + dx, 300 + dy), named(400, 300 + 2 * dy), named(401, 300)];
      for (const { label, box } of placeLabels(names, SHEET).filter(({ isAway }) => !isAway))
        for (const other of names.filter((each) => each !== label))
          expect(gapTo(box, other.at)).toBeGreaterThan(gapTo(box, label.at));
    }
});

test('a name changes sides to keep away from another symbol, and then needs no line', () => {
  const [{ box, isAway }] = placeLabels([named(400, 300), named(450, 270, { text: '' })], SHEET);
  expect([box.x < 400, isAway]).toEqual([true, false]);
});
