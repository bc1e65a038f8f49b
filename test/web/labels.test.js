import { expect, test } from 'vitest';
import { viewOf } from '../../src/web/console/scope/camera.js';
import { drawLabels } from '../../src/web/console/scope/labels.js';
import { drawTruth } from '../../src/web/editor/draw-truth.js';

const ORIGIN = { x: 0, y: 0 };

/** The texts that a playtest's scope, of 10 nm, writes for those figures. */
function written(figures) {
  const texts = [];
  const context = new Proxy(
    { fillText: (text) => texts.push(text) },
    { get: (own, key) => own[key] ?? Object },
  );
  const view = viewOf({ rangeNm: 10, panNm: ORIGIN }, { ship: ORIGIN, aheadS: 0 }, 800, 600);
  const pen = { context, view, inks: {}, scale: 1 };
  const selected = { at: { x: 400, y: 300 }, text: '0001', gapPx: 25 };
  drawLabels(pen, [selected, ...drawTruth(pen, figures)]);
  return texts.slice(1);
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
