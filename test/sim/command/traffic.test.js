// Civil traffic keeps to the right of its lane, and gives way.
import { expect, test } from 'vitest';
import { corners } from '../../support/ocean.js';
import { aircraft, contact, heardAt, open, run, track, watchFor } from '../../support/scene.js';

const lane = { id: 'lane', kind: 'lane', widthNm: 2, points: corners([-10, 5], [0, 5], [10, 5]) };
const trader = (id, x, fields) =>
  contact(id, {
    pos: { x, y: 5 },
    course: x < 0 ? 90 : 270,
    speed: 20,
    behavior: { kind: 'lane', area: 'lane', reverse: x > 0 },
    ...fields,
  });

test('each way keeps to its own side, and leaves at the end', () => {
  const game = open({ areas: [lane], contacts: [trader('east', -5), trader('west', 5)] });
  run(game, 1200);
  expect([track(game, 1).y, track(game, 2).y]).toEqual([expect.closeTo(4.5, 1), expect.closeTo(5.5, 1)]);
  run(game, 1600);
  expect(game.picture().tracks).toEqual([]);
});

test('an airliner flies its airway', () => {
  const airway = { id: 'lane', kind: 'airway', widthNm: 8, points: corners([-50, 0], [0, 0], [0, 50]) };
  const jet = aircraft('jet', {
    pos: { x: -40, y: 0 },
    speed: 450,
    behavior: { kind: 'lane', area: 'lane' },
  });
  const game = watchFor(
    { not: { contactInArea: { id: 'jet', area: 'lane' } } },
    { areas: [airway], contacts: [jet] },
  );
  expect(heardAt(run(game, 900))).toBeGreaterThan(700);
});

test('she gives way to a ship on her starboard bow, and stands on for one to port', () => {
  const isClose = (y, course) => {
    const other = contact('other', { pos: { x: 0, y }, course, speed: 20, behavior: { kind: 'cruise' } });
    const contacts = [trader('she', -5, { pos: { x: -5, y: 4.5 } }), other];
    return (
      heardAt(
        run(
          watchFor({ contactsWithin: { id: 'she', of: 'other', nm: 0.3 } }, { areas: [lane], contacts }),
          1500,
        ),
      ) !== undefined
    );
  };
  expect([isClose(-0.5, 0), isClose(9.5, 180)]).toEqual([false, true]);
});
