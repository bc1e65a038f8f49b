/** Which of a generator's situations a step offers, so that a tour does not grow repetitive. */
import type { Generated, Step } from '../content/schema/campaign.js';
import { shuffled } from '../generate/deck.js';
import { diceFor } from '../math/dice.js';
import { generatorOf } from './generators.js';
import type { OpenCampaign } from './open-campaign.js';
import type { Tour } from './tour.js';

/** One for each of a step's missions. An authored mission has none. */
type Situations = readonly (string | undefined)[];

/**
 * No two of a step's missions get the same one, and the least played come first. Among those, the one just played
 * goes to the back, and the ones just declined go next to it.
 */
function situationsAfter(
  idsOf: (generated: Generated) => readonly string[],
  { seed, legs }: Tour,
  step: Step,
  offeredBefore: Situations,
): Situations {
  const named = step.missions.map(({ generate }) => generate?.situation);
  const timesPlayed = (id: string): number => legs.filter(({ situation }) => situation === id).length;
  const isAmong = (id: string, situations: Situations): number => Number(situations.includes(id));
  const lastPlayed = [legs.at(-1)?.situation];
  return step.missions.map(({ generate }, choice) => {
    if (!generate || generate.situation !== undefined) return generate?.situation;
    const ranked = shuffled(idsOf(generate), diceFor(seed, 'situations', step.id)).sort(
      (a, b) =>
        isAmong(a, named) - isAmong(b, named) ||
        timesPlayed(a) - timesPlayed(b) ||
        isAmong(a, lastPlayed) - isAmong(b, lastPlayed) ||
        isAmong(a, offeredBefore) - isAmong(b, offeredBefore),
    );
    return ranked[choice % ranked.length];
  });
}

/** A tour does not store what it declined, so the offers of its earlier steps are worked out again. */
export function situationsOffered(
  { campaign, generators }: OpenCampaign,
  tour: Tour,
  step: Step,
): Situations {
  // An author's generator is slow to read, and every step may use the same one.
  const known = new Map<string, readonly string[]>();
  function idsOf(generated: Generated): readonly string[] {
    const key = generated.generator ?? generated.theatre;
    const ids = known.get(key) ?? generatorOf(generated, generators)?.situations.map(({ id }) => id) ?? [];
    known.set(key, ids);
    return ids;
  }

  let offered: Situations = [];
  for (const [index, leg] of tour.legs.entries()) {
    const earlier = campaign.steps.find(({ id }) => id === leg.step);
    if (earlier)
      offered = situationsAfter(idsOf, { ...tour, legs: tour.legs.slice(0, index) }, earlier, offered);
  }
  return situationsAfter(idsOf, tour, step, offered);
}
