// The judge and the envelope, figure by figure.
import { describe, expect, test } from 'vitest';
import {
  canTell,
  couldCarry,
  envelopeOf,
  isBroken,
  judge,
  limitsOf,
  throttleWithin,
} from '../support/engine.js';
import { answering, gear, inLab } from '../support/lab.js';
import { load } from '../support/scene.js';
import { ARMED, boat } from '../support/warfare.js';

function built(items, hull) {
  const { theatre, ownDesign: design } = load(inLab({ own: boat(items, hull) }));
  return { design, rules: theatre.rules, envelope: envelopeOf(design, theatre.rules) };
}

const RULES = { deception: { margin: 1.5, heatRatio: 4, crossSectionRatio: 2 } };
const SHIP = { of: 'design', plume: 10, accelerationKtPerS: 2, thermal: 8, crossSection: 6 };
const ROCK = { of: 'background' };
const USUAL = { plume: 0, accelerationKtPerS: 0, thermal: 8, light: 15, crossSection: 6, chunkLight: 10 };

describe('an envelope', () => {
  const HULL_GLOW = 22 * 1e-8 * 280 ** 3;

  test('adds up her thrusters at their quality, as if they were well', () => {
    const { envelope } = built({
      one: gear('thruster', {
        thrust: answering('quality', 12_000),
        plume: answering('quality', 40),
        quality: 0.5,
      }),
      two: gear('thruster', { thrust: answering('power', 3000), plume: answering('durability', 7) }),
    });
    expect(envelope).toEqual({
      of: 'design',
      plume: 27,
      accelerationKtPerS: 3,
      thermal: expect.closeTo(HULL_GLOW),
      crossSection: 100,
    });
  });

  test('takes a drive’s own figure, and none without engines', () => {
    const drive = gear('drive', { topSpeedKt: 30, limpSpeedKt: 5, accelerationKtPerS: 0.4 });
    const massless = { mass: undefined };
    expect([built({ drive }), built({}, massless)].map(({ envelope }) => envelope)).toMatchObject([
      { accelerationKtPerS: 0.4 },
      { accelerationKtPerS: 0, thermal: 0 },
    ]);
  });

  test('has her reactor’s idle heat glow from her fins, if she has any', () => {
    const reactor = gear('reactor', { output: 600, efficiency: 2, throttling: 3 });
    const fins = { port: gear('radiator', { finMass: 10 }), starboard: gear('radiator', { finMass: 30 }) };
    expect(built({ reactor, ...fins }).envelope.thermal).toBeCloseTo(HULL_GLOW + 5);
    expect(built({ reactor }).envelope.thermal).toBeCloseTo(HULL_GLOW);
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
      limitsOf(envelope, { ...USUAL, ...readings }, RULES)
        .filter(isBroken)
        .map(({ name }) => name),
    ).toEqual(names);
  });

  test('has no limit on a size that cannot be seen', () => {
    const limits = limitsOf(SHIP, { ...USUAL, crossSection: null }, RULES);
    expect(limits.map(({ name }) => name)).toEqual(['plume', 'acceleration', 'heat']);
  });

  test('sets the throttle by the tighter of plume and acceleration', () => {
    const within = ({ design, rules }, ...envelopes) =>
      envelopes.map((envelope) => throttleWithin(envelope, design, rules));
    const roomy = { ...SHIP, plume: 200, accelerationKtPerS: 10 };
    const racer = built({ thruster: gear('thruster') });
    expect(within(racer, SHIP, { ...SHIP, plume: 90 }, roomy, ROCK)).toEqual([0.1, 0.4, 1, 1]);
    expect(within(built(), { ...SHIP, plume: 0, accelerationKtPerS: 0 })).toEqual([1]);
  });

  test('a hull could carry any tool, and typed gear if it has one hardpoint of the type', () => {
    const bay = { id: 'bay', type: 'bay', at: { column: 2, row: 0 } };
    const { design } = built({}, { hardpoints: [...ARMED.hardpoints, bay] });
    expect([undefined, 'mount', 'keel'].map((hardpoint) => couldCarry(design, { hardpoint }))).toEqual([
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
        canTell({ bandwidth }, { mass: own }, claimed === null ? null : { mass: claimed }, background),
      ).toBe(can);
    },
  );
});

describe('the judge', () => {
  const STORY = { arcDeg: 90, masking: 2, envelope: SHIP, design: { hull: { hardpoints: [] } } };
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
  const verdict = (perceived, story) => judge({ ...STORY, ...story }, { ...CALM, ...perceived }, RULES);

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
    ['a shot, in a story with an envelope', { hostileAct: true }, {}, null],
    ['a shot, in a story with none', { hostileAct: true }, { envelope: null }, 'hostile-act'],
    ['odd gear, in a story with none', { act: GUN }, { envelope: null }, null],
    ['odd gear, in a story that names no hull', { act: GUN }, { design: null }, null],
    ['a tool, on a ship', { act: {} }, {}, null],
    ['a tool, on a rock', { act: {} }, { envelope: ROCK, design: null }, 'gear'],
    ['no readings', { readings: null }, {}, null],
  ])('%s', (_, perceived, story, why) => {
    expect(verdict(perceived, story)).toBe(why);
  });
});
