import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { sum } from './scalar.js';

/** Each call gives the next number in [0, 1). */
export type Dice = () => number;

/**
 * Every roll has a generator of its own, so adding one roll never changes another.
 * The hash matters: the generator does not mix its seed, and consecutive seeds would give correlated rolls.
 */
export function diceFor(seed: string, purpose: string, id: string): Dice {
  const words = new DataView(sha256(utf8ToBytes(JSON.stringify([seed, purpose, id]))).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => words.getInt32(offset)));
  return () => uniformFloat64(generator);
}

export const pickFrom = <T>(choices: readonly T[], roll: Dice): T | undefined =>
  choices[Math.floor(roll() * choices.length)];

export function pickWeighted<T>(choices: readonly T[], weightOf: (choice: T) => number, draw: number): T {
  let remaining = draw * sum(choices.map(weightOf));
  // Rounding can leave a sliver of the draw unspent; it belongs to the last choice.
  const picked = choices.find((choice) => (remaining -= weightOf(choice)) < 0) ?? choices.at(-1);
  if (picked === undefined) throw new RangeError('There is nothing to pick from.');
  return picked;
}
