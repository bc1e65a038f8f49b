import { expect, test } from 'vitest';
import sea from '../../../theatres/sea.json' with { type: 'json' };
import { hostile, ofType, release, run, start } from '../../support/scene.js';

function shotsInAMinute(cooldownSeconds, entry) {
  const gun = { ...sea.gear.gun, cooldownSeconds, rounds: 1, damage: 0.001 };
  const script = [
    { at: 2, intent: 'order:engage', ...entry, payload: { id: 'mark', weapon: 'gun', ...entry.payload } },
  ];
  const meta = { theatre: { ...sea, gear: { ...sea.gear, gun } } };
  const game = start(
    { meta, ownship: { magazines: { gun: 999 } }, contacts: [hostile('mark')], nodes: [release('mark')] },
    { script },
  );
  run(game, 5);
  return ofType(run(game, 60), 'fired').length;
}

test.each([
  [0.25, 240],
  [0.15, 400],
  [1.5, 40],
  [8, 7],
])(
  'a gun that reloads in %d s fires %i shots a minute, by the order or under a standing one',
  (seconds, shots) => {
    expect(shotsInAMinute(seconds, { repeat: true })).toBe(shots);
    expect(shotsInAMinute(seconds, { payload: { untilDestroyed: true } })).toBe(shots);
  },
);
