import { expect, test } from 'vitest';
import { craft, gear } from '../../support/lab.js';
import { give, hostile, north, ofType, open, release, run } from '../../support/scene.js';
import { boat, lamp, play } from '../../support/warfare.js';

function lockedOnAnother({ firstNm = 10, reachNm = 5000 } = {}) {
  const foe = (id, nm) =>
    craft(id, boat({}), north(nm), { truth: { allegiance: 'hostile', type: 'raider' } });
  const game = play({
    items: { lamp: lamp(), gun: gear('weapon', { needsLock: true, damage: 0.01, reachNm }) },
    rules: { fire: { broadsides: true, leastOdds: 0 } },
    meta: { initialRoe: 'free' },
    contacts: [foe('first', firstNm), foe('second', 12)],
  });
  run(game, 20);
  for (const track of [1, 2]) expect(give(game, 'declare', { track })).toEqual({ ok: true });
  give(game, 'lock', { track: 1 });
  run(game, 5);
  return game;
}

test('Destroy takes a lock that was being held on something else', () => {
  const game = lockedOnAnother();
  expect(give(game, 'engage', { track: 2 }).reason).toMatch(/the lock is on TRACK 0001/);
  give(game, 'engage', { track: 2, untilDestroyed: true });
  expect(ofType(run(game, 20), 'fired')[0]).toMatchObject({ track: 2 });
});

test('Destroy leaves the lock on an earlier target, and with a later order', () => {
  const firedAt = (game) => new Set(ofType(run(game, 20), 'fired').map(({ track }) => track));
  const both = lockedOnAnother();
  for (const track of [1, 2]) give(both, 'engage', { track, untilDestroyed: true });
  expect(firedAt(both)).toEqual(new Set([1]));

  const overruled = lockedOnAnother();
  give(overruled, 'engage', { track: 2, untilDestroyed: true });
  run(overruled, 0.1);
  give(overruled, 'lock', { track: 1 });
  expect(firedAt(overruled)).toEqual(new Set());
});

test('Destroy takes the lock from an earlier target that is out of reach', () => {
  const game = lockedOnAnother({ firstNm: 14, reachNm: 13 });
  const [far, near] = game.picture().tracks.toSorted((a, b) => b.range - a.range);
  give(game, 'engage', { track: far.number, untilDestroyed: true });
  run(game, 5);
  give(game, 'engage', { track: near.number, untilDestroyed: true });
  expect(ofType(run(game, 20), 'fired')[0]).toMatchObject({ track: near.number });
});

test('the shots of a standing engagement are not decisions, but an abort is', () => {
  const game = open(
    { contacts: [hostile('boat', { pos: north(4), hp: 9999 })], nodes: [release('boat')] },
    { isRecorded: true },
  );
  run(game, 1);
  give(game, 'engage', { track: 1, weapon: 'gun', untilDestroyed: true });
  expect(ofType(run(game, 30), 'fired').length).toBeGreaterThan(2);
  give(game, 'engage', { track: 1, weapon: 'harpoon' });
  run(game, 1);
  game.order(game.picture().shots.at(-1).abort.order);
  run(game, 1);
  expect(game.recording().log.decisions.map(({ answer }) => answer)).toEqual([
    'Engage TRACK 0001',
    'Engage TRACK 0001',
    'Abort the shot at TRACK 0001',
  ]);
});
