import { expect, test } from 'vitest';
import { objectivePlacesIn } from '../../../src/web/scope/objective-places.js';
import { drawObjectives } from '../../../src/web/scope/draw-objectives.js';
import { climb, contact, open } from '../../support/scene.js';
import { bearingOnly, ORIGIN, pictureOf, plotted, recordingPen } from '../../support/scope.js';

const goal = (text, fields) => ({ text, status: 'active', place: null, ...fields });
const area = (label, x) => ({ label, shape: { points: [{ x, y: 0 }], closed: false, marginNm: 1 } });
const placesOf = (objectives, tracks = [], areas = []) =>
  objectivePlacesIn(pictureOf(tracks, { objectives }), { areas });
const eastings = (...args) => placesOf(...args).map(({ number, at }) => [number, at.x]);
const around = (x, fields) => goal('Go', { place: { pos: { x, y: 0 }, nm: 2 }, ...fields });

test('the place that the author gave comes before any that the text names', () => {
  expect(eastings([around(4, { text: 'Reach the bank' })], [], [area('BANK', 9)])).toEqual([[1, 4]]);
});

test('a place round a track goes with it, and is not shown for a bearing', () => {
  const objectives = [goal('Stay close', { place: { track: 1, nm: 2 } })];
  expect(eastings(objectives, [plotted(1, 7, 0)])).toEqual([[1, 7]]);
  expect(eastings(objectives, [bearingOnly(1, 90)])).toEqual([]);
});

test.each([
  ['Reach the far side.', [[1, 1]]],
  ['Guard Sea Wolf’s berth', [[1, 3]]],
  ['Reach the far sidereal', []],
  ['Kill no werewolf', []],
  ['Enter (A+B)', [[1, 4]]],
])('“%s” marks only what it names in whole words', (text, marked) => {
  const areas = [area('FAR SIDE', 1), area('Wolf', 2), area('SEA WOLF', 3), area('a+b', 4), area(null, 5)];
  expect(eastings([goal(text)], [], areas)).toEqual(marked);
});

test('a finished objective is not marked, and the others keep their numbers', () => {
  expect(eastings([around(1, { status: 'complete' }), goal('Live'), around(2)])).toEqual([[2, 2]]);
});

test('a ship is marked once her name is known, and never from what the objective is truly about', () => {
  const objectives = [
    { id: 'named', type: 'protect', text: 'Keep KESTREL afloat', params: { contactId: 'a' } },
    { id: 'unnamed', type: 'destroy', text: 'Sink the spy', params: { contactId: 'a' } },
  ];
  const game = open({ contacts: [contact('a')], objectives });
  const marked = () => objectivePlacesIn(game.picture(), game.chart()).map(({ objective }) => objective.text);
  expect(marked()).toEqual([]);
  climb(game, 'investigate');
  expect(marked()).toEqual(['Keep KESTREL afloat']);
});

test('a place beyond the scope is shown at the edge, with the distance to go', () => {
  const labels = drawObjectives(recordingPen(), placesOf([around(4), around(50)]), ORIGIN);
  expect(labels.flatMap(({ text, at }) => (text ? [[text, at.x]] : []))).toEqual([
    ['1', 520],
    ['2 · 48 nm', 774],
  ]);
});
