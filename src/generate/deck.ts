/**
 * Deals from lists so that missions in a row do not repeat themselves. A seed that ends in a number is that turn of a
 * series. A series shuffles each list once, and each turn starts a fifth of the way farther through it.
 */
import { diceFor, type Dice } from '../math/dice.js';

const TURNS_WITHOUT_REPEAT = 5;

export function shuffled<Entry>(entries: readonly Entry[], roll: Dice): Entry[] {
  return entries
    .map((entry) => ({ entry, place: roll() }))
    .sort((a, b) => a.place - b.place)
    .map(({ entry }) => entry);
}

/** Gives the next entry of the list that goes by that name. The list must not be empty. */
export type Dealer = <Entry>(name: string, entries: readonly Entry[]) => Entry;

/** `skip` moves on by that many turns. */
export function createDealer(seed: string, skip = 0): Dealer {
  const [digits = ''] = /\d{1,9}$/.exec(seed) ?? [];
  const series = seed.slice(0, seed.length - digits.length);
  const turn = Number(digits) + skip;
  const dealt = new Map<string, number>();
  return <Entry>(name: string, entries: readonly Entry[]) => {
    const count = dealt.get(name) ?? 0;
    dealt.set(name, count + 1);
    if (entries.length === 1) return entries[0] as Entry;
    const stride = Math.max(1, Math.floor(entries.length / TURNS_WITHOUT_REPEAT));
    return shuffled(entries, diceFor(series, 'deck', name))[
      (turn * stride + count) % entries.length
    ] as Entry;
  };
}
