import { expect, test } from 'vitest';
import { describeImpact, inboundIn } from '../../../../src/web/console/tracks/inbound.js';
import { nameTrack } from '../../../../src/web/console/scope/track-name.js';
import { startPin } from '../../../support/pins.js';
import { contact, north, ofType, open, raider, run, seeds } from '../../../support/scene.js';
import { pictureOf, plotted } from '../../../support/scope.js';

/** It flies a mile in ten seconds, southward unless told otherwise. */
const missile = (number, x, y, fields) =>
  plotted(number, x, y, { munition: true, course: 180, speed: 360, ...fields });

const impacts = (...args) =>
  inboundIn(pictureOf(...args)).map(({ weapon, impact }) => [
    weapon.number,
    impact && describeImpact(impact),
  ]);

test('a weapon coming for the ship counts down, in minutes while it is far off', () => {
  expect(impacts([missile(1, 0, 20.05), missile(2, 0, 2.95)])).toEqual([
    [2, 'on us in 30 s'],
    [1, 'on us in 03:20'],
  ]);
});

test('the ship’s own speed counts', () => {
  expect(impacts([missile(1, 0, 5.9)], { ownship: { course: 0, speed: 360 } })).toEqual([
    [1, 'on us in 30 s'],
  ]);
});

test('one that is heading for another ship names her, and is listed after those for us', () => {
  const ferry = plotted(3, 1, 0, { name: 'FERRY' });
  expect(impacts([missile(1, 1, 0.95), missile(2, 0, 8.95), ferry])).toEqual([
    [2, 'on us in 90 s'],
    [1, 'on FERRY in 10 s'],
  ]);
});

test('of two ships of ours in its path, it is taken to strike the first', () => {
  const friend = plotted(2, 0, 2, { displayedClass: 'confirmed-friendly' });
  expect(impacts([missile(1, 0, 4.95), friend])).toEqual([[1, 'on 0002 in 30 s']]);
});

test('it flies over a stranger if it is pointing at us, and not if it would pass well clear of us', () => {
  expect(impacts([missile(1, 0.2, 4.95), plotted(2, 0.2, 2)])).toEqual([[1, 'on us in 50 s']]);
  expect(impacts([missile(1, 0.8, 4.95), plotted(2, 0.8, 2)])).toEqual([[1, 'on 0002 in 30 s']]);
});

test.each([
  ['a sea-skimmer under an airliner', { altitude: 15 }, { symbol: 'air', altitude: 9000 }],
  ['a missile over a submarine', {}, { symbol: 'subsurface' }],
  ['a torpedo under a helicopter', { symbol: 'subsurface' }, { symbol: 'air', altitude: 50 }],
])('%s has no impact', (_, weapon, other) => {
  expect(impacts([missile(1, 9, 4.95, weapon), plotted(2, 9, 2, other)])).toEqual([[1, null]]);
});

test('the shore battery’s missiles in Strait Transit are never put down to the boats that they cross', () => {
  const game = startPin('01-strait-transit', 'careful-borrowed-code.script.json');
  const named = new Set();
  while (!game.result().ended) {
    run(game, 5);
    for (const { impact } of inboundIn(game.picture())) if (impact) named.add(impact.target?.label ?? 'us');
  }
  expect([...named].filter((name) => name !== 'INGRID VALE')).toEqual(['us']);
});

test('rocks, wrecks and its own side are not taken for its target', () => {
  const between = [{ background: 'rock' }, { status: 'destroyed' }, { aggressor: true }];
  const tracks = between.map((fields, index) => plotted(index + 2, 0, 2, fields));
  expect(impacts([missile(1, 0, 4.95), ...tracks])).toEqual([[1, 'on us in 50 s']]);
});

test('one that has passed, or is going well wide, has no impact, and a dead one is not listed', () => {
  expect(impacts([missile(1, 0, -1), missile(2, 3, 5), missile(3, 0, 5, { status: 'destroyed' })])).toEqual([
    [1, null],
    [2, null],
  ]);
});

test('its time is beside it on the scope, on the edge too, and stands out at the last', () => {
  const picture = pictureOf([missile(1, 0, 4.95), missile(2, 0, 0.95)]);
  expect(picture.tracks.map((track) => nameTrack(track, picture, true, false))).toEqual([
    { text: '0001 · 50 s', isTag: false, isUrgent: true },
    { text: '0002 · 10 s', isTag: true, isUrgent: true },
  ]);
});

test('the time that is shown is when the missile lands, on the ship that was named', () => {
  const behavior = { kind: 'attack', targetId: 'prey', firesAt: 200, reloadSeconds: 9999 };
  const contacts = [
    raider('boat', { pos: { x: 12, y: 9 }, behavior }),
    contact('prey', { name: 'PREY', pos: north(4), speed: 20 }),
  ];
  for (const seed of seeds(4)) {
    const game = open({ contacts }, { seed });
    run(game, 10);
    const [{ impact }] = inboundIn(game.picture());
    const dueS = game.time() + impact.seconds;
    const [landing] = ofType(run(game, 200), 'track-hit', 'inbound-missed');
    expect(impact.target.name).toBe('PREY');
    expect(Math.abs(landing.time - dueS)).toBeLessThan(1);
  }
});
