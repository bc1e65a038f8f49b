// The player's pairs never sleep on a step, so her info is what a captain's should be. Both lie at the origin.
import { describe, expect, test } from 'vitest';
import { craft, DAYLIGHT, gear, INSULATED, openUp, vessel } from '../../support/lab.js';
import { at, north } from '../../support/scene.js';

const ORIGIN = { x: 0, y: 0 };
const eye = gear('imager');

/** Info settles slowly, so its past counts for much. A plain imager then tracks a plain hull from 100 nm. */
function sideBySide(subjects, { carries, ...fields } = {}) {
  const lab = openUp({
    own: vessel({ eye, ...carries }),
    suns: DAYLIGHT,
    rules: {
      ...INSULATED,
      stepSeconds: 1,
      sensing: { settlePerS: 0.1, typicalSensitivity: 0.2 },
    },
    contacts: [craft('her', vessel({ eye, ...carries }), ORIGIN, { faction: 'red' }), ...subjects],
    ...fields,
  });
  const trackOf = (of) => lab.observer(of).bySubject.get(lab.entity('far'))?.track;
  /** The first tick on which each of the two holds the subject. */
  function heldTicks(seconds) {
    const ticks = {};
    for (let left = 10 * seconds; left > 0; left--, lab.run(0.1))
      for (const of of ['ownship', 'her']) if (trackOf(of)?.status === 'held') ticks[of] ??= lab.world.tick;
    return ticks;
  }
  return {
    ...lab,
    trackOf,
    heldTicks,
    isSleeping: () => lab.observer('her').pairs.sleeping[lab.entity('far').slot] === 1,
  };
}

const far = (nm, items, fields) =>
  craft('far', vessel(items), north(nm), { behavior: { kind: 'cruise' }, ...fields });

describe('a pair that is too faint to matter', () => {
  test('sleeps, and wakes in time to find a ship that closes', () => {
    const lab = sideBySide([far(260, {}, { course: 180, speed: 900 })]);
    lab.run(60);
    expect(lab.isSleeping()).toBe(true);
    const ticks = lab.heldTicks(700);
    expect(ticks.ownship).toBeGreaterThan(6000);
    expect(ticks.her).toBe(ticks.ownship);
  });

  test('wakes with the info that it would have gathered, when the subject lights her drive', () => {
    const lab = sideBySide([far(210, { drive: gear('thruster', { plume: 2, thrust: 100 }) })], {
      nodes: [at(60, { orderContact: { id: 'far', speed: 900 } })],
    });
    lab.run(59);
    expect(lab.isSleeping()).toBe(true);
    lab.run(4);
    expect(lab.info('far')).toBeGreaterThan(0.05);
    expect(lab.info('far', 'her')).toBeCloseTo(lab.info('far'), 4);
  });

  test('adds an echo to that info, and sleeps again once the echo has faded', () => {
    const lab = sideBySide([far(210)], {
      carries: { radar: gear('pinger', { findsNm: 190 }) },
      nodes: [at(60, { orderContact: { id: 'her', pingSeconds: 6000 } })],
    });
    lab.run(59);
    expect(lab.isSleeping()).toBe(true);
    // Neither her light nor her echo is enough alone.
    expect(lab.heldTicks(5)).toEqual({ her: expect.any(Number) });
    lab.run(60);
    expect(lab.isSleeping()).toBe(true);
  });

  test('wakes to hear an emission', () => {
    const lab = sideBySide([far(250, { radar: gear('pinger') })], {
      nodes: [at(60, { orderContact: { id: 'far', pingSeconds: 6000 } })],
    });
    lab.run(59);
    expect([lab.isSleeping(), lab.trackOf('her')]).toEqual([true, undefined]);
    lab.run(3);
    expect(lab.trackOf('her').reveals.map(({ kind }) => kind)).toEqual(['pinger']);
  });

  test('gathers nothing while her imager is wrecked', () => {
    const lab = sideBySide([far(210)]);
    lab.run(10);
    const imager = lab.item('eye', 'her');
    const { hp } = imager;
    imager.hp = 0;
    lab.run(60);
    imager.hp = hp;
    lab.entity('far').y -= 20;
    lab.run(1);
    expect(lab.info('far', 'her')).toBeGreaterThan(0);
    expect(lab.info('far', 'her')).toBeLessThan(lab.info('far') / 5);
  });
});
