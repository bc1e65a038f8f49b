import { expect, test } from 'vitest';
import { diceFor, pickWeighted } from '../support/engine.js';
import { expectChance } from '../support/chance.js';
import { seeds } from '../support/scene.js';

const rolls = (dice) => [dice(), dice(), dice()];

test('the same seed, purpose and id give the same rolls, each different from the last', () => {
  expect(rolls(diceFor('7', 'shot', 'a'))).toEqual(rolls(diceFor('7', 'shot', 'a')));
  expect(new Set(rolls(diceFor('7', 'shot', 'a'))).size).toBe(3);
});

test('changing any of the three, or where one ends and the next begins, gives other dice', () => {
  const keys = [
    ['7', 'shot', 'a'],
    ['8', 'shot', 'a'],
    ['7', 'aim', 'a'],
    ['7', 'shot', 'b'],
    ['7s', 'hot', 'a'],
    ['7', 'shota', ''],
  ];
  expect(new Set(keys.map((key) => diceFor(...key)())).size).toBe(keys.length);
});

test('the first rolls of consecutive seeds are even, and each says nothing of the next', () => {
  const firsts = seeds(2000).map((seed) => diceFor(seed, 'shot', 'a')());
  expect(firsts.filter((roll) => !(roll >= 0 && roll < 1))).toEqual([]);
  for (const bound of [0.1, 0.35, 0.5, 0.85])
    expectChance(
      firsts.map((roll) => roll < bound),
      bound,
    );
  expectChance(
    firsts.slice(1).map((roll, index) => roll < 0.5 === firsts[index] < 0.5),
    0.5,
  );
});

test('a weighted pick gives each choice its share of the draw, and a weightless one none', () => {
  const weights = { none: 0, one: 1, three: 3 };
  const pick = (draw) => pickWeighted(Object.keys(weights), (key) => weights[key], draw);
  expect([0, 0.249, 0.25, 0.999].map(pick)).toEqual(['one', 'one', 'three', 'three']);
});

test('there is no picking from nothing', () => {
  expect(() => pickWeighted([], () => 1, 0.5)).toThrow(RangeError);
});
