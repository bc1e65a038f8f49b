// The judge and the envelope, figure by figure.
import { describe, expect, test } from 'vitest';
import {
  allowsGear,
  canClaim,
  envelopeOfChunk,
  envelopeOfShip,
  isBroken,
  judge,
  limitsOf,
  throttleWithin,
  WIDE_ENVELOPE,
} from '../../support/engine.js';
import { answering, gear, inLab } from '../../support/lab.js';
import { load } from '../../support/scene.js';
import { ARMED, boat } from '../../support/warfare.js';

const RULES = { deception: { margin: 1.5, heatRatio: 4, crossSectionRatio: 2 } };

/** `usual` has the figure that each band of her envelope is set about. */
function built(items, hull) {
  const { theatre, ownDesign: design } = load(inLab({ own: boat(items, hull) }));
  const exact = { ...theatre.rules, deception: { margin: 1, heatRatio: 1, crossSectionRatio: 1 } };
  const usual = Object.fromEntries(
    envelopeOfShip(design, 'any', exact).bands.map(({ name, most }) => [name, most]),
  );
  return { design, usual, envelope: envelopeOfShip(design, design.hull, { ...theatre.rules, ...RULES }) };
}

const SHIP = {
  bands: [
    { name: 'plume', least: 0, most: 15 },
    { name: 'acceleration', least: 0, most: 3 },
    { name: 'heat', least: 2, most: 32 },
    { name: 'cross-section', least: 3, most: 12 },
  ],
  gear: { hardpoints: [] },
  survivesFire: true,
};
const ROCK = envelopeOfChunk(RULES);
const USUAL = { plume: 0, accelerationKtPerS: 0, thermal: 8, light: 15, crossSection: 6, chunkLight: 10 };

describe('an envelope', () => {
  const HULL_GLOW = 22 * 1e-8 * 280 ** 3;

  test('adds up her thrusters at their quality, as if they were well', () => {
    const { envelope, usual } = built({
      one: gear('thruster', {
        thrust: answering('quality', 12_000),
        plume: answering('quality', 40),
        quality: 0.5,
      }),
      two: gear('thruster', { thrust: answering('power', 3000), plume: answering('durability', 7) }),
    });
    expect(usual).toEqual({
      plume: 27,
      acceleration: 3,
      heat: expect.closeTo(HULL_GLOW),
      'cross-section': 100,
    });
    expect(envelope.bands).toEqual([
      { name: 'plume', least: 0, most: 40.5 },
      { name: 'acceleration', least: 0, most: 4.5 },
      { name: 'heat', least: expect.closeTo(HULL_GLOW / 4), most: expect.closeTo(HULL_GLOW * 4) },
      { name: 'cross-section', least: 50, most: 200 },
    ]);
  });

  test('takes a drive’s own figure, and none without engines', () => {
    const drive = gear('drive', { topSpeedKt: 30, limpSpeedKt: 5, accelerationKtPerS: 0.4 });
    const massless = { mass: undefined };
    expect([built({ drive }), built({}, massless)].map(({ usual }) => usual)).toMatchObject([
      { acceleration: 0.4 },
      { acceleration: 0, heat: 0 },
    ]);
  });

  test('has her reactor’s idle heat glow from her fins, if she has any', () => {
    const reactor = gear('reactor', { output: 600, efficiency: 2, throttling: 3 });
    const fins = { port: gear('radiator', { finMass: 10 }), starboard: gear('radiator', { finMass: 30 }) };
    expect(built({ reactor, ...fins }).usual.heat).toBeCloseTo(HULL_GLOW + 5);
    expect(built({ reactor }).usual.heat).toBeCloseTo(HULL_GLOW);
  });

  test.each([
    [SHIP, { plume: 15, accelerationKtPerS: 3, thermal: 32, crossSection: 12 }, []],
    [SHIP, { thermal: 2, crossSection: 3 }, []],
    [
      SHIP,
      { plume: 15.1, accelerationKtPerS: 3.1, thermal: 32.1, crossSection: 12.1 },
      ['plume', 'acceleration', 'heat', 'cross-section'],
    ],
    [SHIP, { thermal: 1.9, crossSection: 2.9 }, ['heat', 'cross-section']],
    [ROCK, {}, []],
    [ROCK, { plume: 0.1, light: 15.1 }, ['plume', 'light']],
    [ROCK, { chunkLight: null }, ['belt', 'light']],
  ])('%j, read as %j, is broken by %j', (envelope, readings, names) => {
    expect(
      limitsOf(envelope, { ...USUAL, ...readings })
        .filter(isBroken)
        .map(({ name }) => name),
    ).toEqual(names);
  });

  test('has no limit on a size that cannot be seen', () => {
    const limits = limitsOf(SHIP, { ...USUAL, crossSection: null });
    expect(limits.map(({ name }) => name)).toEqual(['plume', 'acceleration', 'heat']);
  });

  test('sets the throttle by the tighter of plume and acceleration', () => {
    const design = (thrust, plume) => built({ thruster: gear('thruster', { thrust, plume }) }).design;
    const claimed = [design(6000, 10), design(6000, 90), design(30_000, 200)];
    expect(claimed.map((other) => throttleWithin(other, design(15_000, 100)))).toEqual([0.1, 0.4, 1]);
    expect(throttleWithin(design(0, 0), built().design)).toBe(1);
  });

  test('a hull could carry any tool, and typed gear if it has one hardpoint of the type', () => {
    const bay = { id: 'bay', type: 'bay', at: { column: 2, row: 0 } };
    const { envelope } = built({}, { hardpoints: [...ARMED.hardpoints, bay] });
    expect([undefined, 'mount', 'keel'].map((hardpoint) => allowsGear(envelope, { hardpoint }))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test.each([
    [undefined, 1, 999, 'ice', true],
    [{ backgrounds: ['rock'] }, 1, null, 'rock', true],
    [{ backgrounds: ['rock'], massRatio: 2 }, 1, null, 'ice', false],
    [{ backgrounds: ['rock'] }, 1, 1, null, false],
    [{ massRatio: 2 }, 10, 21, null, false],
    [{ massRatio: 2 }, 10, null, null, true],
    [{ massRatio: 2 }, 0, 21, null, true],
    [{ massRatio: 2 }, 10, 0, null, true],
  ])(
    'with bandwidth %j, a mass of %i can pass for a mass of %s or for %s: %s',
    (bandwidth, own, claimed, background, can) => {
      expect(
        canClaim({ bandwidth }, { mass: own }, claimed === null ? null : { mass: claimed }, background),
      ).toBe(can);
    },
  );
});

describe('the judge', () => {
  const CLAIM = { arcDeg: 90, masking: 2, envelope: SHIP };
  const CALM = {
    subject: { x: 0, y: 0, headingX: 0, headingY: 1 },
    seenFrom: { x: 0, y: 9 },
    closeLook: false,
    hostileAct: false,
    act: null,
    illumination: 2,
    readings: USUAL,
  };
  const GUN = { hardpoint: 'mount' };
  const verdict = (perceived, claim) => judge({ ...CLAIM, ...claim }, { ...CALM, ...perceived });

  test('gives the first reason that applies', () => {
    const faults = Object.entries({
      closeLook: true,
      seenFrom: { x: 9, y: 0 },
      illumination: 2.1,
      act: GUN,
      readings: { ...USUAL, plume: 99 },
    });
    const verdicts = [0, 1, 2, 3, 4, 5].map((from) => verdict(Object.fromEntries(faults.slice(from))));
    expect(verdicts).toEqual(['close-look', 'outside-arc', 'burn-through', 'gear', 'plume', null]);
  });

  test.each([
    ['a shot, in a mask', { hostileAct: true }, {}, null],
    [
      'a shot, in a disguise with a wide envelope',
      { hostileAct: true },
      { envelope: WIDE_ENVELOPE },
      'hostile-act',
    ],
    ['odd gear, in a disguise with a wide envelope', { act: GUN }, { envelope: WIDE_ENVELOPE }, null],
    [
      'odd gear, in a disguise that names no hull',
      { act: GUN },
      { envelope: { ...SHIP, gear: 'any' } },
      null,
    ],
    ['a tool, on a ship', { act: {} }, {}, null],
    ['a tool, on a rock', { act: {} }, { envelope: ROCK }, 'gear'],
    ['no readings', { readings: null }, {}, null],
  ])('%s', (_, perceived, claim, why) => {
    expect(verdict(perceived, claim)).toBe(why);
  });
});
