import { describe, expect, test } from 'vitest';
import { markAt, trackAt } from '../../../../src/web/console/scope/hit-test.js';
import { bearingOnly, pictureOf, plotted, VIEW } from '../../../support/scope.js';

const pick = (tracks, x, y, isFinger) => trackAt(pictureOf(tracks), VIEW, { x, y }, isFinger);
const rock = (number, x, y) => plotted(number, x, y, { displayedClass: 'clutter', background: 'rock' });

describe('a bearing line', () => {
  const east = bearingOnly(1, 90);

  test.each([450, 550, 700, 790])('is picked anywhere along it: at %i px', (x) => {
    expect(pick([east], x, 305)).toBe(1);
  });

  test('is not picked behind its start, on the ship, or well to one side', () => {
    expect([pick([east], 300, 300), pick([east], 402, 300), pick([east], 600, 320)]).toEqual([
      null,
      null,
      null,
    ]);
  });

  test('gives a finger more room than a mouse', () => {
    expect([pick([east], 600, 316), pick([east], 600, 316, true)]).toEqual([null, 1]);
  });

  test('runs from where the ship was when she took it', () => {
    const old = bearingOnly(1, 90, { x: -5, y: 5 });
    expect([pick([old], 500, 150), pick([old], 500, 300)]).toEqual([1, null]);
  });

  test('is told from its neighbour', () => {
    const tracks = [east, bearingOnly(2, 93)];
    expect([pick(tracks, 700, 303), pick(tracks, 700, 313)]).toEqual([1, 2]);
  });

  test('gives way to a symbol that lies on it', () => {
    expect(pick([east, plotted(2, 5, 0)], 560, 300)).toBe(2);
  });

  test('is picked on a lost track that has been heard since', () => {
    expect(pick([plotted(1, 0, 5, { status: 'stale', strobe: east.strobe })], 600, 300)).toBe(1);
  });
});

test('a ship is picked before a rock that is a little nearer', () => {
  expect(pick([rock(1, 5, 0), plotted(2, 5.5, 0)], 556, 300)).toBe(2);
});

test('a track beyond the edge is picked there only if it is drawn there', () => {
  const far = plotted(99, 50, 0);
  const crowd = Array.from({ length: 40 }, (_, index) => plotted(index + 1, 0, 5));
  expect(pick([far], 774, 300)).toBe(99);
  expect(pick([...crowd, far], 774, 300)).toBeNull();
  expect(pick([{ ...far, status: 'destroyed' }], 774, 300)).toBeNull();
});

describe('a mark', () => {
  const picture = pictureOf([plotted(1, 5, 0), bearingOnly(2, 0)]);

  test('snaps to a track or to the ship', () => {
    expect(markAt(picture, VIEW, { x: 556, y: 304 }, true)).toEqual({ x: 5, y: 0, follows: 1 });
    expect(markAt(picture, VIEW, { x: 404, y: 304 }, true)).toEqual({ x: 0, y: 0, follows: 'ship' });
  });

  test('does not snap for a course, nor to a bearing, which has no place', () => {
    expect(markAt(picture, VIEW, { x: 556, y: 300 }, false)).toEqual({ x: 5.2, y: 0 });
    expect(markAt(picture, VIEW, { x: 400, y: 150 }, true)).toEqual({ x: 0, y: 5 });
  });
});
