import { describe, expect, test } from 'vitest';
import { cueFor } from '../../../../src/web/console/crew/sound-cues.js';
import { drawEffects } from '../../../../src/web/console/scope/draw-effects.js';
import { EFFECT_MS, effectsOf, extendEffects } from '../../../../src/web/console/scope/effects.js';
import { bearingOnly, ORIGIN, pictureOf, plotted, recordingPen } from '../../../support/scope.js';

const picture = pictureOf([plotted(1, 5, 0), plotted(2, -5, 0, { munition: true }), bearingOnly(3, 0)], {
  shots: [{ id: 7, arrivesIn: 9 }],
});
const [zone] = picture.ownship.zones;
const begun = (events, atMs = 0) => effectsOf(events, picture, picture, atMs);
const summary = (effects) =>
  effects.map(({ kind, subject, caption }) => [kind, subject?.number ?? 'ship', caption]);
const HIT = { type: 'shot-landed', track: 1, hit: true };
const KILL = { type: 'track-destroyed', track: 1 };
const DAMAGE = { type: 'damaged', zone: zone.id };

test.each([
  [{ type: 'fired', track: 1, shot: 7 }, ['launch', 1, '']],
  [{ type: 'fired', track: 1, shot: 8 }, ['gunfire', 1, '']],
  [{ type: 'point-defence', track: 2, hit: false }, ['gunfire', 2, '']],
  [HIT, ['hit', 1, 'Hit']],
  [{ ...HIT, hit: false }, ['miss', 1, 'Miss']],
  [{ type: 'track-hit', track: 1 }, ['hit', 1, 'Hit']],
  [KILL, ['kill', 1, 'Destroyed']],
  [{ ...KILL, track: 2 }, ['intercept', 2, 'Shot down']],
  [{ type: 'inbound', track: 2 }, ['inbound', 2, '']],
  [{ type: 'inbound-missed', track: 2 }, ['miss', 2, 'Missed']],
  [{ type: 'hostile-act', track: 3 }, ['enemyFire', 3, 'Hostile act']],
  [DAMAGE, ['damage', 'ship', `Hit: ${zone.name}`]],
  [{ type: 'shield-held' }, ['parry', 'ship', 'Screen held']],
  [{ type: 'seen-through', track: 1 }, ['unmasked', 1, 'Unmasked']],
  [{ type: 'disguise-slipped', why: 'plume' }, ['exposed', 'ship', 'Disguise broken']],
  [{ type: 'story-stopped' }, ['exposed', 'ship', 'Disguise down']],
])('%j is seen and heard', (event, shown) => {
  expect(summary(begun([event]))).toEqual([shown]);
  expect(cueFor([event], begun([event])).name).toBe(shown[0]);
});

test('a shot whose end was not seen shows nothing, nor does a track that is not in the picture', () => {
  expect(
    begun([
      { type: 'shot-unobserved', track: 1 },
      { ...KILL, track: 9 },
    ]),
  ).toEqual([]);
});

test('a weapon that is forgotten between two pictures dies where it was last seen', () => {
  expect(effectsOf([{ ...KILL, track: 2 }], picture, pictureOf(), 0)).toMatchObject([{ subject: { x: -5 } }]);
});

test('a ship that comes to suspect the disguise is marked once', () => {
  const lying = (...tracks) => ({
    ...picture,
    warfare: { story: { suspects: tracks.map((track) => ({ track })) } },
  });
  expect(summary(effectsOf([], lying(1), lying(1, 3), 0))).toEqual([['exposed', 3, 'May see through us']]);
  expect(effectsOf([], lying(1), lying(1), 0)).toEqual([]);
});

describe('over time', () => {
  const after = (...moments) =>
    moments.reduce(
      (showing, [atMs, ...events]) => extendEffects(showing, begun(events, atMs), picture, atMs),
      [],
    );

  test('a burst flashes no more than twice a second', () => {
    const burst = [0, 100, 200, 300, 400, 500, 600].map((atMs) => [atMs, DAMAGE, DAMAGE]);
    expect(after(...burst).map(({ startMs }) => startMs)).toEqual([500, 0]);
  });

  test('a hit that kills is shown as the kill', () => {
    expect(summary(after([0, HIT], [100, KILL]))).toEqual([['kill', 1, 'Destroyed']]);
  });

  test('each is over in three seconds', () => {
    expect(Math.max(...Object.values(EFFECT_MS))).toBeLessThan(3000);
    expect(after([0, KILL, DAMAGE], [3000])).toEqual([]);
  });

  test('one moves with its track', () => {
    const later = pictureOf([plotted(1, 6, 0)]);
    expect(extendEffects(begun([HIT]), [], later, 100)).toMatchObject([{ subject: { x: 6 } }]);
  });

  test('in a melee, a blow to the ship is not crowded out', () => {
    const melee = pictureOf(Array.from({ length: 50 }, (_, index) => plotted(index + 1, index, 1)));
    const events = [DAMAGE, ...melee.tracks.map(({ number }) => ({ ...HIT, track: number }))];
    const showing = extendEffects([], effectsOf(events, melee, melee, 0), melee, 0);
    expect([showing.length, showing[0].kind]).toEqual([16, 'damage']);
  });
});

describe.each(Object.keys(EFFECT_MS))('the drawing of %s', (kind) => {
  function drawnAt(age, isStill) {
    const pen = recordingPen();
    const effect = { kind, subject: picture.tracks[0], caption: '', startMs: 0 };
    drawEffects(pen, [effect], ORIGIN, age * EFFECT_MS[kind], isStill);
    return [pen.calls, pen.context.globalAlpha];
  }

  test('moves, but with Reduce motion holds still, and ends either way', () => {
    expect(drawnAt(0.1, false)).not.toEqual(drawnAt(0.6, false));
    expect(drawnAt(0.1, true)).toEqual(drawnAt(0.6, true));
    expect(drawnAt(0.1, true)[0]).not.toEqual([]);
    expect([drawnAt(1, true)[0], drawnAt(1, false)[0]]).toEqual([[], []]);
  });
});

describe('the sound of a frame', () => {
  const heard = (...events) => cueFor(events, begun(events));

  test('is that of its most pressing event', () => {
    expect(heard({ type: 'call' }, HIT, DAMAGE, KILL).name).toBe('damage');
    expect(heard({ type: 'call' }, { type: 'track-new', track: 1 }).name).toBe('track-new');
    expect(heard({ type: 'roe' })).toBeUndefined();
  });

  test('comes from the side on which it happened, but the ship’s own gun from the middle', () => {
    const pans = [KILL, { ...KILL, track: 2 }, { type: 'fired', track: 1 }].map((event) => heard(event).pan);
    expect(pans.map(Math.sign)).toEqual([1, -1, 0]);
  });
});
