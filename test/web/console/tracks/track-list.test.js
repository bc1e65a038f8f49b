import { describe, expect, test } from 'vitest';
import { mostPressing } from '../../../../src/web/console/tracks/attention.js';
import { overviewOf } from '../../../../src/web/console/tracks/overview.js';
import {
  COLUMNS,
  holdOrder,
  isTopDue,
  listed,
  topRowShowing,
} from '../../../../src/web/console/tracks/track-list.js';
import { contact, north, open } from '../../../support/scene.js';

const [PLAIN] = open({ contacts: [contact('a', { pos: north(15), sensor: {} })] }).picture().tracks;

/** Tracks numbered from 1, each a plain unknown but for those fields. */
const pictureOf = (tracks, askedAbout = []) => ({
  selected: null,
  dialogue: { focus: { tracks: askedAbout } },
  tracks: tracks.map((fields, index) => ({ ...PLAIN, number: index + 1, ...fields })),
});
const by = (name, way = 1) => ({ column: COLUMNS.findIndex((column) => column.name === name), way });
const numbers = (tracks) => tracks.map(({ number }) => number);

describe('the order of the rows', () => {
  const ranges = pictureOf([{ range: 9 }, { range: null }, { range: 3 }]);

  test('a track with no figure goes last, whichever way the list is sorted', () => {
    expect(numbers(listed(ranges, by('Rng'), []))).toEqual([3, 1, 2]);
    expect(numbers(listed(ranges, by('Rng', -1), []))).toEqual([1, 3, 2]);
  });

  test('weapons go first, and then the live, the faded, the wrecked and the clutter', () => {
    const kinds = [
      { displayedClass: 'clutter' },
      { status: 'destroyed' },
      { ignored: true },
      {},
      { munition: true },
    ];
    expect(numbers(listed(pictureOf(kinds), by('Track'), []))).toEqual([5, 4, 3, 2, 1]);
  });

  test('gathered tracks go above them all', () => {
    const picture = pictureOf([{ munition: true }, {}, { ignored: true }, {}]);
    expect(numbers(listed(picture, by('Track'), [4, 3]))).toEqual([4, 3, 1, 2]);
  });

  test('in a crowd, a track that a question is about has a row, even if it is far off and ignored', () => {
    const crowd = [...Array(60).fill({ munition: true }), { range: 90, ignored: true }];
    expect(numbers(mostPressing(pictureOf(crowd)))).not.toContain(61);
    expect(numbers(mostPressing(pictureOf(crowd, [61])))).toContain(61);
  });
});

describe('under the pointer', () => {
  test('rows do not change places', () => expect(holdOrder([1, 2, 3], [3, 1, 2])).toEqual([1, 2, 3]));
  test('a new track pushes no row down', () => expect(holdOrder([1, 2], [9, 1, 2])).toEqual([1, 2, 9]));
  test('a lost track pulls no row up', () => expect(holdOrder([1, 2, 3], [1, 3])).toEqual([1, 2, 3]));
});

describe('bringing rows into view', () => {
  test.each([
    ['stays put if they are in view', [3, 8], 2, 7, 2],
    ['stays put if there are none', [], 4, 7, 4],
    ['scrolls down to the last, and not only to the first', [5, 10], 0, 7, 4],
    ['scrolls up to the first', [1, 3], 6, 7, 1],
    ['does not count a row that is half hidden', [7], 0, 7.5, 0.5],
    ['fills the list exactly', [10, 16], 0, 7, 10],
    ['gives up if they are a row too far apart', [10, 17], 0, 7, null],
  ])('%s', (_, rows, top, capacity, expected) => {
    expect(topRowShowing(rows, top, capacity)).toBe(expected);
  });
});

test.each([
  ['a question closes', { isQuestion: true }, { line: undefined }, true],
  ['one question follows another', { isQuestion: true }, { line: 2, isQuestion: true }, true],
  ['a question stays open', { isQuestion: true }, { isQuestion: true }, false],
  ['one line follows another', {}, { line: 2 }, false],
  ['a weapon appears as another is shot down', { weapons: [7] }, { weapons: [8] }, true],
  ['a weapon is shot down', { weapons: [7, 8] }, { weapons: [8] }, false],
])('whether the top rows come back when %s', (_, before, now, isDue) => {
  const quiet = { line: 1, isQuestion: false, weapons: [] };
  expect(isTopDue({ ...quiet, ...before }, { ...quiet, ...now })).toBe(isDue);
});

describe('with no track selected', () => {
  const texts = (tracks) => overviewOf(pictureOf(tracks)).map(({ text }) => text);

  test('the readout names the nearest hostile, the nearest unknown and the closest pass', () => {
    expect(
      texts([
        { displayedClass: 'probable-hostile', range: 12 },
        { displayedClass: 'confirmed-hostile', range: 7 },
        { range: 20, closure: 30, closestIn: 90, closestRange: 0.5 },
        { range: 4, closure: -10, closestIn: 0, closestRange: 0.1 },
      ]),
    ).toEqual(['0002 at 7.0 nm', '0004 at 4.0 nm', '0003 0.5 nm in 01:30']);
  });

  test('it leaves out wrecks, bare bearings and whatever is ignored', () => {
    expect(texts([{ status: 'destroyed' }, { range: null }, { ignored: true }])).toEqual(['–', '–', '–']);
  });
});
