// What the first three space missions tell a new player is true, and a lost game does not drag on.
import { describe, expect, test } from 'vitest';
import { playPin, startPin, without } from '../support/pins.js';

const TICKS_PER_SECOND = 10;

describe('Shakedown', () => {
  const statusOf = (id, change) =>
    playPin('05-shakedown', 'careful-thief-pings.script.json', { change }).objectives[id];

  test('does not ask a ship that the burn has heated to wait until she is hot', () => {
    expect(statusOf('soak')).toBe('pending');
  });

  test('asks the player to stop, and notices whether she does', () => {
    const neverStops = ({ script }) => script.filter(({ payload }) => payload?.speed !== 0);
    const game = startPin('05-shakedown', 'careful-thief-pings.script.json', { change: neverStops });
    game.step(200 * TICKS_PER_SECOND);
    expect([statusOf('brake'), game.result().objectives.brake]).toEqual(['complete', 'active']);
  });
});

test('Dead Weight ends within ten minutes for a ship that stops after her shot', () => {
  const { outcome, time } = playPin('06-dead-weight', 'lost.script.json');
  expect(outcome).toBe('lost');
  expect(time).toBeLessThan(10 * 60);
});

test.each([1, 85])('in False Manifest, the briefing’s mask goes on unseen at %i s', (seconds) => {
  const game = startPin('07-false-manifest', 'careful-short-weight.script.json', {
    change: without('order:masquerade'),
  });
  const mask = {
    intent: 'order:masquerade',
    payload: { design: 'hauler', item: 'director', as: 'marrowRadar' },
  };
  game.step(seconds * TICKS_PER_SECOND);
  expect(game.confirmation(mask)).toBeNull();
  game.order(mask);
  game.step((120 - seconds) * TICKS_PER_SECOND);
  expect(game.picture().warfare.story).toMatchObject({ told: true, slips: [] });
});
