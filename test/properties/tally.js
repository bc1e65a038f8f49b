import { expect } from 'vitest';

/** Comparing the text first is several times faster, and `toEqual` then says where they part. */
export function expectSame([one, other]) {
  if (JSON.stringify(one) !== JSON.stringify(other)) expect(other).toEqual(one);
}

const OFTEN = 5;

/** Counts what the generated games met, so that a property cannot pass because nothing happened. */
export class Tally {
  #counts = new Map();

  count(what) {
    return this.#counts.get(what) ?? 0;
  }

  add(what) {
    this.#counts.set(what, this.count(what) + 1);
  }

  addEvents(events) {
    for (const { type } of events) this.add(type);
  }

  expectOften(wanted) {
    const rare = wanted.filter((what) => this.count(what) < OFTEN);
    expect(rare, `met fewer than ${OFTEN} times`).toEqual([]);
  }
}
