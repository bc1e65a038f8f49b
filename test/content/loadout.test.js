import { describe, expect, test } from 'vitest';
import { generateLoadout, hasController } from '../support/engine.js';
import { gear, hull, lab, solid } from '../support/lab.js';
import { load, seeds } from '../support/scene.js';

const mount = (id, column, shape, type = 'mount') => ({ id, type, at: { column, row: 0 }, shape });
const sold = (kind, maker, fields) => gear(kind, { maker, ...fields });
const gun = (maker, shape, fields) => sold('weapon', maker, { hardpoint: 'mount', shape, ...fields });
const [SMALL, LARGE] = [['#'], ['#', '#']];

function yard(hardpoints, stock) {
  const base = lab();
  const maker = (name) => [name, { name, character: 'Plain.', quality: 0.5 }];
  const file = {
    ...base,
    makers: Object.fromEntries(['ash', 'elm', 'oak'].map(maker)),
    hulls: {
      ...base.hulls,
      boat: hull(solid(5, 6), { hardpoints: [mount('helm', 4, SMALL, 'command'), ...hardpoints] }),
    },
    gear: {
      ...base.gear,
      seat: sold('cargo', 'ash', { hardpoint: 'command' }),
      sight: sold('targeting', 'oak'),
      bank: sold('capacitor', 'ash'),
      ...stock,
    },
    loadout: { controller: 'command', tools: ['capacitor'], toolsIfArmed: ['targeting'] },
  };
  const { theatre } = load({ meta: { theatre: file } });
  return (commission) => {
    const fitted = generateLoadout(theatre, theatre.hulls.get('boat'), theatre.domains.get('ship'), {
      seed: '1',
      ...commission,
    });
    const fit = Object.fromEntries(fitted.fit.map(({ id, gear }) => [id, gear]));
    return { fit, gaps: fitted.gaps, isFlyable: hasController(fitted, theatre) };
  };
}

describe('a generated fit', () => {
  const fitOut = yard([mount('light', 0, SMALL), mount('left', 1, LARGE), mount('right', 2, LARGE)], {
    popgun: gun('elm', SMALL),
    cheap: gun('elm', LARGE, { price: 10 }),
    dear: gun('oak', LARGE, { price: 90 }),
    secret: gun('oak', LARGE, { special: true }),
  });
  const lefts = (commission) => seeds(100).map((seed) => fitOut({ seed, ...commission }).fit.left);
  const count = (picks, id) => picks.filter((pick) => pick === id).length;

  test('fills each hardpoint with the largest gear that goes in, twins alike, and then adds tools', () => {
    for (const seed of seeds(20)) {
      const { fit, gaps } = fitOut({ seed });
      expect(fit).toEqual({
        helm: 'seat',
        light: 'popgun',
        left: fit.right,
        right: fit.left,
        targeting: 'sight',
        capacitor: 'bank',
      });
      expect(gaps).toEqual([]);
    }
  });

  test('goes by its seed, prefers what is cheap or favoured, and passes over special gear', () => {
    const picks = lefts();
    expect(lefts()).toEqual(picks);
    expect(new Set(picks)).toEqual(new Set(['cheap', 'dear']));
    expect(count(picks, 'cheap')).toBeGreaterThan(60);
    expect(count(lefts({ favours: ['oak'] }), 'dear')).toBeGreaterThan(count(picks, 'dear') + 15);
  });

  test('buys only from the sellers, and with no seller of targeting says that she fires unaided', () => {
    expect(new Set(lefts({ sellers: ['ash', 'elm'] }))).toEqual(new Set(['cheap']));
    expect(fitOut({ sellers: ['ash', 'elm'] })).toMatchObject({
      gaps: [{ missing: 'targeting', message: expect.stringContaining('unaided') }],
      isFlyable: true,
    });
  });

  test('may leave mounts empty, and then needs no targeting, but must have a controller', () => {
    const { gaps, isFlyable } = fitOut({ sellers: ['ash'] });
    expect([gaps.map(({ missing }) => missing), isFlyable]).toEqual([['left', 'right', 'light'], true]);
    expect(fitOut({ sellers: ['elm', 'oak'] }).isFlyable).toBe(false);
  });

  test('does not depend on the order of the theatre’s gear', () => {
    const stock = Object.entries({ one: gun('elm', SMALL), other: gun('oak', SMALL) });
    const [listed, reversed] = [stock, stock.toReversed()].map((entries) =>
      yard([mount('left', 1, SMALL)], Object.fromEntries(entries))(),
    );
    expect(reversed).toEqual(listed);
  });

  test('falls back on smaller gear', () => {
    expect(yard([mount('left', 1, LARGE)], { popgun: gun('elm', SMALL) })().fit.left).toBe('popgun');
  });

  test('names a tool apart from the hardpoints, in any letter case', () => {
    const hardpoints = [mount('Targeting', 0, SMALL), mount('targetingTool', 1, SMALL)];
    expect(Object.values(yard(hardpoints, { popgun: gun('elm', SMALL) })().fit)).toContain('sight');
  });
});
