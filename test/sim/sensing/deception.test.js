import { expect, test } from 'vitest';
import { overSeeds } from '../../support/chance.js';
import { at, climb, hostile, north, open, raider, run, start, track } from '../../support/scene.js';

const FERRY = { iff: 'civil', profile: 'ferry', emitter: 'Kelvin navigation radar', name: 'ISLAND QUEEN' };
const liar = (deception, fields) =>
  hostile('a', { name: 'VIPER', sensor: { emitting: true }, deception, ...fields });
const UNMASKED = { displayedClass: 'confirmed-hostile', type: 'gunboat', name: 'VIPER', seenThrough: true };

function questioned(subject, fields) {
  const game = open({ contacts: [subject], ...fields });
  climb(game, 'iff', 'esm', 'hail');
  return game;
}

test.each([
  [{ allegiance: 'neutral', iff: 'friendly', emitter: 'NATO radar' }, 'neutral'],
  [{ iff: 'friendly', emitter: 'merchant radar' }, 'friendly'],
  [{ iff: 'mode 4', emitter: 'Allied air search' }, 'friendly'],
  [{ emitter: 'NATO navigation radar' }, 'friendly'],
  [{ emitter: 'CIVIL weather radar' }, 'neutral'],
  [{}, 'neutral'],
])('the cover of %j is %s', (deception, side) => {
  expect(track(questioned(liar(deception))).displayedClass).toBe(`confirmed-${side}`);
});

test('a disguise fools every rung short of a close look, all the way to 100', () => {
  const game = questioned(liar(FERRY));
  climb(game, 'illuminate');
  expect(track(game)).toMatchObject({
    confidence: 100,
    displayedClass: 'confirmed-neutral',
    type: 'ferry',
    name: 'ISLAND QUEEN',
    seenThrough: false,
  });
});

test('neither the truth nor the borrowed emitter is anywhere in the picture or the events', () => {
  const game = start({ contacts: [liar(FERRY)] });
  const events = [...game.step(), ...climb(game, 'iff', 'esm', 'hail', 'illuminate')];
  const shown = JSON.stringify([events, game.picture().tracks, game.chart().areas]);
  expect(shown).toContain('ferry');
  expect(shown).not.toMatch(/viper|gunboat|hostile|kelvin/i);
});

test('a disguise with no profile shows no type, and one with no name goes by its own', () => {
  expect(track(questioned(liar({ iff: 'friendly' })))).toMatchObject({ type: null, name: 'VIPER' });
});

test('a disguise squawks only if it has a code or a transponder, and then squawks its cover', () => {
  const squawk = (deception, sensor) => {
    const game = open({ contacts: [liar(deception, { sensor })] });
    climb(game, 'iff');
    return track(game).evidence.find(({ source }) => source === 'IFF').allegiance;
  };
  expect(squawk({ allegiance: 'friendly' }, {})).toBe(null);
  expect(squawk({ allegiance: 'friendly', iff: 'mode 4' }, {})).toBe('friendly');
  expect(squawk({ allegiance: 'friendly' }, { iffMode: 'civil' })).toBe('friendly');
  expect(squawk({ allegiance: 'neutral' }, { iffMode: 'mil' })).toBe('neutral');
});

test('a true civilian type is hidden by a disguise that has no profile', () => {
  const game = open({
    contacts: [liar({}, { truth: { allegiance: 'hostile', type: 'dhow' }, answersHail: false })],
  });
  climb(game, 'hail');
  expect(track(game)).toMatchObject({ confidence: 40, displayedClass: 'unknown', type: null });
});

test('a liar keeps its cover when it is illuminated', () => {
  const armed = liar(FERRY, { speed: 10, behavior: { kind: 'cruise', weaponRange: 50 } });
  const tracks = overSeeds(20, { contacts: [armed] }, (game) => {
    climb(game, 'illuminate');
    run(game, 1);
    return track(game);
  });
  for (const found of tracks) expect(found).toMatchObject({ course: 90, speed: 10, aggressor: false });
});

test('the lookouts see through it', () => {
  expect(track(open({ contacts: [liar(FERRY, { pos: north(4) })] }))).toMatchObject(UNMASKED);
});

test('so does the helicopter, against all that was heard before', () => {
  const game = questioned(liar(FERRY));
  climb(game, 'investigate');
  expect(track(game)).toMatchObject(UNMASKED);
});

test('opening fire in view gives it away', () => {
  const game = open({ contacts: [raider('a', { name: 'VIPER', deception: FERRY })] });
  expect(track(game)).toMatchObject({ ...UNMASKED, aggressor: true });
});

test('opening fire out of view does not', () => {
  const attack = { kind: 'attack', targetId: 'ownship', firesAt: 50 };
  const leaving = liar(FERRY, { pos: north(24.9), course: 0, speed: 36, behavior: { kind: 'cruise' } });
  const game = questioned(leaving, {
    nodes: [at(30, { orderContact: { id: 'a', speed: 0, behavior: attack } })],
  });
  run(game, 20);
  expect(game.picture().tracks).toMatchObject([
    { displayedClass: 'confirmed-neutral', aggressor: false },
    { munition: true },
  ]);
});

test('once seen through, no new story takes it back', () => {
  const game = start({
    contacts: [liar(FERRY, { pos: north(4) })],
    nodes: [at(1, { setDeception: { id: 'a', block: { iff: 'friendly', profile: 'frigate' } } })],
  });
  run(game, 2);
  climb(game, 'esm');
  expect(track(game)).toMatchObject(UNMASKED);
});
