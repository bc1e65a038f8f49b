// The ocean theatre's decoys: each works against one kind of seeker.
import { expect, test } from 'vitest';
import { atSea } from '../../support/ocean.js';
import { at, give, hostile, north, ofType, run, seeds } from '../../support/scene.js';

/** Hits in 60 games by one weapon, against the given launcher used as often as it can be near the end. */
const hits = (weapon, nm, item) =>
  seeds(60).filter((seed) => {
    const fire = { orderContact: { id: 'foe', fire: { targetId: 'ownship', weapon } } };
    const game = atSea(
      {
        ownship: { course: 90, speed: 10, off: ['ciws'] },
        environment: { visibilityNm: 0 },
        contacts: [hostile('foe', { pos: north(nm) })],
        nodes: [at(1, fire)],
      },
      { seed },
    );
    const events = [];
    for (let left = 60; left > 0; left--) {
      if (item && game.picture().tracks.some(({ munition, closestIn }) => munition && closestIn < 100))
        give(game, 'deploy', { item });
      events.push(...run(game, 5));
    }
    return ofType(events, 'damaged').length > 0;
  }).length;

test('a torpedo ignores chaff, and a noisemaker draws off some and not all', () => {
  const [plain, chaff, noise] = [undefined, 'chaff', 'noisemaker'].map((item) => hits('torpedo', 3, item));
  expect(chaff).toBe(plain);
  expect(noise / plain).toBeGreaterThan(0.25);
  expect(noise / plain).toBeLessThan(0.8);
});

test('a missile ignores a noisemaker, and not chaff', () => {
  const [plain, chaff, noise] = [undefined, 'chaff', 'noisemaker'].map((item) => hits('harpoon', 6, item));
  expect(noise).toBe(plain);
  expect(chaff).toBeLessThan(0.7 * plain);
});
