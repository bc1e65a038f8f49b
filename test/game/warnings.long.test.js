import { describe, expect, test } from 'vitest';
import { PAYLOADS } from '../support/engine.js';
import { give, node, run } from '../support/scene.js';
import { HAULER, HERE, isSeenThrough, request, ROCK, warning, watched } from './watched.js';

describe('whatever breaks a disguise is warned of first', () => {
  const ORDERS = [
    ['select'],
    ['deselect'],
    ['declare'],
    ['shadow'],
    ['ignore'],
    ['close'],
    ['engage', { weapon: 'cannon' }],
    ['engage', { weapon: 'popgun' }],
    ['engage', { untilDestroyed: true }],
    ['aim', { item: null }],
    ['keepInArc'],
    ['ceaseFire'],
    ['abort', { id: 1 }],
    ['setCourse', { course: 20 }],
    ['setCourse', { course: 180 }],
    ['setCourse', { waypoint: { x: 90, y: 0 } }],
    ['setSpeed', { speed: 100 }],
    ['damageControl', { zone: 'hull' }],
    ...['mask', 'eye', 'thruster', 'fins'].map((item) => ['switch', { item, on: false }]),
    ['switch', { item: 'horn', on: true }],
    ['radiators', { open: true }],
    ['ping'],
    ['vent'],
    ['masquerade', { ...HAULER, allegiance: 'hostile' }],
    ['blend', ROCK],
    ['jam'],
    ['deploy'],
    ['setThrottle', { throttle: 1 }],
    ['station', { pos: HERE }],
    ['fireOnBearing'],
    ['setAltitude', { alt: 100 }],
    ['task', { posture: 'hold' }],
    ['fly', { home: true }],
    ['lock'],
    ['unlock'],
    ['withdraw'],
    ['illuminate'],
    ['hail'],
    ['listen'],
    ['look'],
    ['dialogue:choose', { optionId: 'ping' }],
    ['dialogue:choose', { optionId: 'wait' }],
  ];
  const options = [
    { id: 'ping', text: 'Ping.', effects: [{ order: { intent: 'order:ping' } }] },
    { id: 'wait', text: 'Wait.' },
  ];
  const nodes = [
    node('ask', { trigger: { timeAfter: 5 }, options, timeoutSeconds: 30, defaultOption: 'wait' }),
  ];

  test('the list tries every order but the one that drops a disguise on purpose', () => {
    const tried = ORDERS.map((order) => request(...order).intent);
    expect(Object.keys(PAYLOADS).filter((intent) => !tried.includes(intent))).toEqual(['order:unmask']);
  });

  test.each([
    ['rock', [], 14],
    ['hauler', [], 6],
    ['hauler', [['setThrottle', { throttle: 1 }]], 8],
  ])('as a %s, after %j', (disguise, waiting, leastBreaks) => {
    const results = ORDERS.flatMap((order) => {
      const game = watched(disguise, { nodes });
      for (const earlier of waiting) give(game, ...earlier);
      const isWarned = warning(game, ...order) !== null;
      if (!give(game, ...order).ok) return [];
      run(game, 60);
      return { order, isWarned, isBroken: isSeenThrough(game) };
    });
    expect(results.filter(({ isBroken, isWarned }) => isBroken && !isWarned)).toEqual([]);
    expect(results.filter(({ isBroken }) => isBroken).length).toBeGreaterThanOrEqual(leastBreaks);
    // A launch gives away where she is, and not what. A standing engagement may turn to any mount in the end.
    const isPrecaution = ([name, payload]) => name === 'deploy' || payload?.untilDestroyed;
    const needless = results.filter(
      ({ isBroken, isWarned, order }) => isWarned && !isBroken && !isPrecaution(order),
    );
    expect(needless).toEqual([]);
  });
});
