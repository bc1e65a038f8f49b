import { describe, expect, test } from 'vitest';
import { copyUnfrozen, deepFreeze, digest, readyForFractions, withEveryKey } from '../support/engine.js';

function state() {
  const ship = { x: 1, tags: new Set(['a']), target: null };
  ship.target = ship;
  return { ships: [ship], byShip: new Map([[ship, { seen: true }]]), content: deepFreeze({ rules: [1] }) };
}

function chain(length) {
  let head = null;
  for (let index = 0; index < length; index++) head = { next: head };
  return head;
}

test('freezing reaches into arrays and Maps', () => {
  const frozen = deepFreeze({ list: [{}], map: new Map([['key', {}]]) });
  expect([frozen.list[0], frozen.map.get('key')].map(Object.isFrozen)).toEqual([true, true]);
});

test('giving an object every key keeps its values, and puts undefined in the rest', () => {
  expect(Object.entries(withEveryKey({ c: 0.5, a: null }, ['a', 'b', 'c']))).toEqual([
    ['a', null],
    ['b', undefined],
    ['c', 0.5],
  ]);
});

test('readying fields for fractions changes no value', () => {
  expect(readyForFractions({ a: 1, b: -0, c: Infinity }, ['a', 'b', 'c'])).toEqual({
    a: 1,
    b: -0,
    c: Infinity,
  });
});

describe('a copy', () => {
  test('shares what is frozen and nothing else', () => {
    const original = state();
    const copy = copyUnfrozen(original);
    expect(copy).toEqual(original);
    expect(copy.content).toBe(original.content);
    copy.ships[0].tags.add('b');
    copy.byShip.clear();
    expect(original).toEqual(state());
  });

  test('keeps cycles, and objects that are keys, pointing within itself', () => {
    const { ships, byShip } = copyUnfrozen(state());
    expect(ships[0].target).toBe(ships[0]);
    expect(byShip.get(ships[0])).toEqual({ seen: true });
  });

  test('keeps keys and values that JSON would not, in their order', () => {
    const odd = { b: undefined, a: NaN, 'q"\\': -0, ['__proto__']: Infinity };
    const original = [odd, { b: 1, a: 2 }, { b: 'x', a: [3] }, { b: 1, c: 2 }, { 'b,c': 1 }, {}];
    expect(copyUnfrozen(original).map(Object.entries)).toEqual(original.map(Object.entries));
  });

  test('hashes the same, even down a chain too long for the stack', () => {
    expect(digest(copyUnfrozen(state()))).toBe(digest(state()));
    expect(digest(copyUnfrozen(chain(20_000)))).toBe(digest(chain(20_000)));
  });
});

describe('a hash', () => {
  test.each([
    ['the last bit of a number', ({ ships }) => (ships[0].x += Number.EPSILON)],
    ['a number that becomes text', ({ ships }) => (ships[0].x = '1')],
    ['a member of a Set', ({ ships }) => ships[0].tags.add('b')],
    ['a value in a Map', ({ ships, byShip }) => (byShip.get(ships[0]).seen = false)],
    ['a pointer moved to a lookalike', ({ ships }) => (ships[0].target = { ...ships[0] })],
  ])('notices %s', (_, change) => {
    const changed = state();
    change(changed);
    expect(digest(changed)).not.toBe(digest(state()));
  });

  test('is not fooled by text that looks like its separators', () => {
    expect(digest(['a,b'])).not.toBe(digest(['a', 'b']));
  });

  test('does not look inside what is opaque', () => {
    const [one, other] = [{ rules: 1 }, { rules: 2 }];
    expect(digest({ content: one }, [one])).toBe(digest({ content: other }, [other]));
  });
});
