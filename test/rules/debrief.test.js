import { expect, test } from 'vitest';
import { climb, contact, give, hostile, north, open, raider, run } from '../support/scene.js';

const meta = { durationLimit: 200 };

function debriefed(contacts, play) {
  const game = open({ meta, contacts });
  play?.(game);
  run(game, 200);
  return game.debrief();
}

const misled = ({ evidence }) => evidence.filter(({ misleading }) => misleading).map(({ source }) => source);

test('there is none until the mission is over', () => {
  const game = open({ meta });
  expect(game.debrief()).toBe(null);
  run(game, 200);
  expect(game.debrief()).toMatchObject({
    title: 'over',
    rating: 'C',
    text: 'It is over.',
    reason: 'time-limit',
    time: 200,
  });
});

test('it sets belief beside the truth, and marks the evidence that lied', () => {
  const liar = hostile('a', {
    name: 'VIPER',
    deception: { iff: 'friendly', profile: 'frigate', name: 'ALLY' },
  });
  const [review] = debriefed([liar], (game) => climb(game, 'iff', 'esm', 'hail')).contacts;
  expect(review).toMatchObject({
    believed: { number: 1, displayedClass: 'confirmed-friendly', name: 'ALLY', type: 'frigate' },
    truth: { name: 'VIPER', allegiance: 'hostile', type: 'gunboat' },
    cover: { allegiance: 'friendly', type: 'frigate' },
  });
  expect(misled(review)).toEqual(['IFF', 'Hail']);
});

test('a friendly merchant’s civil squawk is no lie, but a hostile’s is', () => {
  const sensor = { iffMode: 'civil' };
  const liesOf = (subject) => misled(debriefed([subject], (game) => climb(game, 'iff')).contacts[0]);
  expect([liesOf(contact('a', { sensor })), liesOf(hostile('a', { sensor }))]).toEqual([[], ['IFF']]);
});

test('a commit is kept with what was believed when it was made', () => {
  const [review] = debriefed([contact('a')], (game) => {
    climb(game, 'esm');
    give(game, 'declare', { track: 1 });
    climb(game, 'investigate');
  }).contacts;
  expect(review.commits).toEqual([
    { kind: 'declare', time: 8.1, displayedClass: 'probable-friendly', confidence: 43 },
  ]);
  expect(review.believed).toMatchObject({ displayedClass: 'declared-hostile', confidence: 100 });
});

test('it lists tracks by number, then what was never found, and neither missiles nor what never woke', () => {
  const { contacts } = debriefed([
    contact('a', { name: 'UNSEEN', pos: north(99) }),
    contact('b', { name: 'LATE', spawnAt: 50 }),
    contact('c', { name: 'ASLEEP', spawnAt: 999 }),
    raider('d', { name: 'FIRST' }),
  ]);
  expect(contacts.map(({ truth }) => truth.name)).toEqual(['FIRST', 'LATE', 'UNSEEN']);
  expect(contacts[2].believed).toBe(null);
});
