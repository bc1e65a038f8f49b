// The orders of electronic warfare, the warnings that come before them, and the ship's own panel.
import { describe, expect, test } from 'vitest';
import { gear, inLab } from '../../support/lab.js';
import { at, give, heardAt, north, ofType, run, ship, watchFor } from '../../support/scene.js';
import {
  ally,
  boat,
  eye,
  jammer,
  lamp,
  launcher,
  liar,
  mask,
  play,
  warScene,
} from '../../support/warfare.js';

const thruster = gear('thruster');
const HAULER = { design: 'hauler' };
const ROCK = { background: 'rock' };
const HERE = { x: 0, y: 0 };
const panel = (game) => game.picture().warfare;

function after(game, ...orders) {
  for (const [name, payload] of orders) expect(give(game, name, payload)).toEqual({ ok: true });
  run(game, 0.2);
  return game;
}

describe('refusals', () => {
  const bare = () => play({ contacts: [liar(), ally(north(5))] });
  const fitted = () =>
    play({
      items: {
        mask: mask({ bandwidth: { massRatio: 2 } }),
        horn: jammer(),
        tube: launcher({ cooldownSeconds: 5 }),
        thruster,
      },
    });

  test.each([
    ['masquerade', HAULER, 'The ship has no disguise.'],
    ['blend', ROCK, 'The ship has no disguise.'],
    ['jam', {}, 'The ship has no jammer.'],
    ['deploy', {}, 'The ship has no deployer.'],
    ['setThrottle', { throttle: 0.5 }, 'The ship has no thrusters.'],
    ['station', { track: 1, pos: HERE }, /not a consort/],
    ['station', { track: 2, pos: HERE }, /not a consort/],
    ['station', { track: 1, bearing: 90 }, /"bearing" with "nm"/],
    ['station', { track: 1, pos: HERE, bearing: 90, nm: 1 }, /"bearing" with "nm"/],
  ])('a ship without the gear refuses %s %o', (name, payload, reason) => {
    expect(give(bare(), name, payload).reason).toMatch(reason);
  });

  test.each([
    [[], 'masquerade', { design: 'pod' }, 'out-of-reach'],
    [[], 'masquerade', { design: 'yacht' }, 'malformed'],
    [[], 'masquerade', { ...HAULER, item: 'thruster' }, 'malformed'],
    [[], 'blend', ROCK, 'out-of-reach'],
    [[], 'blend', { background: 'ice' }, 'malformed'],
    [[], 'unmask', {}, 'nothing-to-do'],
    [[], 'jam', { on: false }, 'nothing-to-do'],
    [[], 'jam', { track: 9 }, 'no-track'],
    [[], 'setThrottle', { throttle: 0 }, 'malformed'],
    [[], 'deploy', { item: 'horn' }, 'out-of-action'],
    [[['switch', { item: 'mask', on: false }]], 'masquerade', HAULER, 'out-of-action'],
    [[['masquerade', HAULER]], 'unmask', {}, undefined],
    [[['masquerade', HAULER], ['unmask']], 'unmask', {}, 'nothing-to-do'],
    [[['jam', {}]], 'jam', { on: false }, undefined],
    [
      [
        ['jam', {}],
        ['jam', { on: false }],
      ],
      'jam',
      { on: false },
      'nothing-to-do',
    ],
    [[['jam', {}]], 'switch', { item: 'horn', on: false }, undefined],
    [[['switch', { item: 'horn', on: true }]], 'jam', { on: false }, undefined],
  ])(
    'after %j, %s %j is answered with %s, whether or not those are still pending',
    (before, name, payload, why) => {
      const game = fitted();
      for (const order of before) give(game, ...order);
      expect(give(game.fork(), name, payload).why).toBe(why);
      run(game, 0.1);
      expect(give(game, name, payload).why).toBe(why);
    },
  );

  test.each([
    [['masquerade', HAULER], ['unmask']],
    [
      ['jam', {}],
      ['jam', { on: false }],
    ],
  ])('what %j began cannot be ended twice in one tick', (begin, end) => {
    const game = after(fitted(), begin);
    expect([give(game, ...end).why, give(game, ...end).why]).toEqual([undefined, 'nothing-to-do']);
  });

  test('a launcher is ordered once, reloads, and runs out', () => {
    const game = fitted();
    const ask = () => give(game, 'deploy', { item: 'tube' });
    expect([ask().why, ask().why]).toEqual([undefined, 'under-way']);
    run(game, 1);
    expect(ask()).toMatchObject({ why: 'not-ready', readyInS: 4 });
    run(game, 4);
    expect(ask().ok).toBe(true);
    run(game, 5);
    expect(ask().why).toBe('none-left');
  });

  test('a wrecked jammer says so', () => {
    const game = play({
      items: { horn: jammer() },
      nodes: [at(0, { damageOwnship: { zone: 'horn', amount: 50 } })],
    });
    expect(give(game, 'jam').reason).toBe('The jammer is wrecked.');
  });
});

describe('the throttle', () => {
  const gained = (...orders) => {
    const game = after(play({ items: { mask: mask(), thruster } }), ...orders);
    give(game, 'setSpeed', { speed: 500 });
    run(game, 2);
    return ship(game).speed / 2;
  };

  test.each([
    [[], 5],
    [[['setThrottle', { throttle: 0.2 }]], 1],
    [[['masquerade', HAULER]], 2.5],
    [
      [
        ['masquerade', HAULER],
        ['setThrottle', { throttle: 1 }],
      ],
      5,
    ],
    [[['masquerade', HAULER], ['unmask']], 5],
  ])('after %j she gains %f kt a second', (orders, ktPerS) => {
    expect(gained(...orders)).toBeCloseTo(ktPerS);
  });
});

describe('the warfare panel', () => {
  test('is empty on a ship with no such gear', () => {
    expect(panel(play())).toEqual({
      story: null,
      stories: [],
      jammer: null,
      jammed: 1,
      radarReach: 1,
      launchers: [],
      bodies: [],
    });
  });

  test('offers the stories that her gear can tell', () => {
    const designs = {
      hauler: boat({ reactor: gear('reactor') }),
      giant: boat({ reactor: gear('reactor') }, { mass: 9000 }),
    };
    const { stories } = panel(play({ designs, items: { mask: mask() } }));
    expect(stories.map(({ name, refusal }) => [name, refusal])).toEqual([
      ['Rock', null],
      ['neutral hauler', null],
      ['hostile hauler', null],
    ]);
  });

  test('says what she claims, what it costs and what will break it', () => {
    const game = after(
      play({ items: { mask: mask({ heat: 100 }), thruster } }),
      ['masquerade', HAULER],
      ['setSpeed', { speed: 99 }],
    );
    const { story } = panel(game);
    expect(story).toMatchObject({
      allegiance: 'neutral',
      type: 'hauler',
      arc: 120,
      told: true,
      heat: 100,
      drop: { refusal: null },
    });
    expect(story.limits).toMatchObject([
      { name: 'plume', value: 50, most: expect.closeTo(57.5) },
      { name: 'acceleration', value: 2.5, most: expect.closeTo(2.875) },
      { name: 'heat' },
      { name: 'cross-section', value: 100, most: 300 },
    ]);
  });

  test('says when the story has stopped, and the crew is told', () => {
    const game = after(play({ items: { mask: mask({ heat: 1000, ratedK: 290 }) } }), ['masquerade', HAULER]);
    expect(ofType(run(game, 2), 'story-stopped')).toHaveLength(1);
    expect(panel(game).story.told).toBe(false);
  });

  test('names the tracks that are placed to see through it', () => {
    const watcher = (id, x, y, items) => liar({ eye, ...items }, { id, pos: { x, y }, deception: null });
    const game = play({
      items: { mask: mask() },
      contacts: [
        watcher('abeam', -50, 0),
        watcher('ahead', 0, 50),
        watcher('painter', 10, 50, { lamp: lamp() }),
      ],
      nodes: [at(0, { orderContact: { id: 'painter', lock: 'ownship' } })],
    });
    run(after(game, ['masquerade', HAULER]), 0.2);
    expect(panel(game).story.suspects).toEqual([
      { track: 1, why: 'outside-arc' },
      { track: 2, why: 'changed' },
      { track: 3, why: 'burn-through' },
    ]);
  });

  test('shows where the jammer points, and offers to stop it', () => {
    const game = after(play({ items: { horn: jammer() }, contacts: [liar({}, { pos: { x: 50, y: 0 } })] }), [
      'jam',
      { track: 1 },
    ]);
    expect(panel(game).jammer).toMatchObject({
      on: true,
      bearing: 90,
      cone: 60,
      reach: 100,
      order: { payload: { on: false } },
    });
  });

  test('counts charges, and plots her bodies until they are spent', () => {
    const game = after(play({ items: { tube: launcher({ carries: 1 }) } }), ['deploy']);
    run(game, 9.8);
    expect(panel(game)).toMatchObject({
      launchers: [{ charges: 1, carriesHeat: true }],
      bodies: [{ x: expect.closeTo(1), y: expect.closeTo(0), secondsLeft: 10 }],
    });
    run(game, 10);
    expect(panel(game).bodies).toEqual([]);
  });
});

test('the condition "lying" holds while the ship tells a story', () => {
  const script = [
    { at: 5, intent: 'order:masquerade', payload: { design: 'hauler' } },
    { at: 10, intent: 'order:unmask' },
  ];
  const firesAt = (trigger) =>
    heardAt(run(watchFor(trigger, inLab(warScene({ items: { mask: mask() } })), { script }), 20));
  expect([{ lying: true }, { lying: false, timeAfter: 6 }].map(firesAt)).toEqual([5.1, 10.1]);
});
