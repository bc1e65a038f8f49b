import { describe, expect, test } from 'vitest';
import {
  aircraft,
  at,
  climb,
  contact,
  give,
  hostile,
  node,
  ofType,
  open,
  raider,
  release,
  run,
  start,
  track,
} from '../../support/scene.js';

const loud = { sensor: { emitting: true, iffMode: 'mil' } };

/** Each sets up a reason to fire on track 1. */
const REASONS = {
  'an unknown': { contacts: [hostile('a')] },
  'a probable hostile': { contacts: [hostile('a', loud)], rungs: ['esm'] },
  'a confirmed neutral that is really hostile': {
    contacts: [hostile('a', { ...loud, deception: {} })],
    rungs: ['iff', 'esm', 'hail'],
  },
  'a track declared hostile': { contacts: [contact('a')], rungs: ['esm'], declared: true },
  'a confirmed hostile': { contacts: [hostile('a', loud)], rungs: ['iff', 'esm', 'hail'] },
  'an authorised target': { contacts: [contact('a')], nodes: [release('a')] },
  'a contact seen to fire': { contacts: [raider('a')] },
  'a missile': { contacts: [aircraft('a', { domain: 'missile' })] },
};

function clearedUnder(initialRoe, { rungs, declared, ...fields }) {
  const game = open({ ...fields, meta: { initialRoe } });
  if (rungs) climb(game, ...rungs);
  if (declared) give(game, 'declare', { track: 1 });
  const { ok, why } = give(game, 'engage', { track: 1 });
  return ok || why;
}

test.each([
  ['an unknown', 'roe', 'roe', 'roe'],
  ['a probable hostile', 'roe', 'roe', 'roe'],
  ['a confirmed neutral that is really hostile', 'roe', 'roe', 'roe'],
  ['a track declared hostile', 'roe', 'roe', true],
  ['a confirmed hostile', 'roe', true, true],
  ['an authorised target', 'roe', true, true],
  ['a contact seen to fire', true, true, true],
  ['a missile', true, true, true],
])('fire on %s: self-defence %s, tight %s, free %s', (reason, ...answers) => {
  expect(['selfDefense', 'tight', 'free'].map((level) => clearedUnder(level, REASONS[reason]))).toEqual(
    answers,
  );
});

test('a refusal names the level in force and the confidence so far', () => {
  const game = start({ contacts: [hostile('a')] });
  run(game, 12);
  expect(give(game, 'engage', { track: 1 })).toMatchObject({
    ok: false,
    roe: 'tight',
    confidence: 12,
    reason: expect.stringMatching(/tight/i),
  });
});

test('an authorisation covers one contact, and can be withdrawn', () => {
  const game = open({
    contacts: [contact('a'), contact('b')],
    nodes: [release('a'), at(5, { setFlag: { key: 'auth.release.a', value: false } })],
  });
  expect(game.picture().tracks.map(({ released }) => released)).toEqual([true, false]);
  run(game, 5);
  expect(give(game, 'engage', { track: 1 }).why).toBe('roe');
});

test('only the value true authorises', () => {
  const game = open({
    contacts: [contact('a')],
    nodes: [node('n', { effects: [{ setFlag: { key: 'auth.release.a', value: 'yes' } }] })],
  });
  expect(give(game, 'engage', { track: 1 }).why).toBe('roe');
});

test('tightening the rules ends a standing engagement', () => {
  const game = open({
    contacts: [contact('a', { hp: 9999 })],
    nodes: [release('a'), at(10, { setRoe: { level: 'selfDefense' } })],
  });
  give(game, 'engage', { track: 1, untilDestroyed: true });
  const events = run(game, 60);
  expect(ofType(events, 'fired')).toHaveLength(2);
  expect(ofType(events, 'engagement-ended')).toHaveLength(1);
});

describe('declaring', () => {
  test('needs a confidence of 40', () => {
    const game = open({ contacts: [contact('a')] });
    climb(game, 'iff');
    run(game, 5.9);
    expect(give(game, 'declare', { track: 1 })).toMatchObject({
      why: 'confidence',
      confidence: 39,
      neededConfidence: 40,
    });
    run(game, 1);
    expect(give(game, 'declare', { track: 1 }).ok).toBe(true);
  });

  test('is final, whatever is learnt afterwards', () => {
    const game = open({ contacts: [contact('a')] });
    climb(game, 'esm');
    give(game, 'declare', { track: 1 });
    climb(game, 'investigate');
    expect(track(game)).toMatchObject({ displayedClass: 'declared-hostile', seenThrough: true });
    expect(give(game, 'declare', { track: 1 }).why).toBe('done');
  });
});
