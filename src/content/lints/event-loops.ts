/** Events that trigger each other for ever, as far as their flags can show. A guard in play stops the rest. */
import { warning } from '../diagnostic.js';
import { describeLoop } from '../model/event-loop.js';
import { conjunctionOf, countIn, flagMatches, type Conjunction } from '../model/literals.js';
import type { MissionEvent } from '../schema/event.js';
import { LIMITS } from '../schema/limits.js';
import type { Lint } from './lint.js';

/** Bounds the work on a mission that has thousands of repeating events. */
const MOST_TESTS = 500_000;

type Flags = Map<string, unknown>;

interface Repeater {
  readonly event: MissionEvent;
  readonly index: number;
  readonly trigger: Conjunction;
}

/** The flags are taken as given, and whatever else a trigger asks for is taken to be so. */
const holdsWith = (flags: Flags, { literals, forks }: Conjunction): boolean =>
  literals.every(
    ({ clause, holds }) => clause.flag === undefined || flagMatches(clause, flags.get(clause.flag)) === holds,
  ) && forks.every((branches) => branches.some((branch) => holdsWith(flags, branch)));

/** A trigger that reads the history of events may end a loop in a way that flags cannot show. */
const readsEvents = ({ literals, forks }: Conjunction): boolean =>
  literals.some(({ clause }) => (clause.eventFired ?? clause.sinceEvent) !== undefined) ||
  forks.flat().some(readsEvents);

const flagsToTrigger = ({ literals }: Conjunction): Flags =>
  new Map(
    literals.flatMap(({ clause: { flag, is, atLeast, atMost }, holds }) =>
      holds && flag !== undefined ? [[flag, atLeast ?? atMost ?? is]] : [],
    ),
  );

/** Plays one tick of those events, and returns the ones that are still going round at the limit. */
function loopFrom(flags: Flags, repeaters: readonly Repeater[], budget: { tests: number }): Repeater[] {
  const entries = repeaters.map((repeater) => ({ repeater, wasHolding: false, repeats: 0 }));
  for (let isBusy = true; isBusy && (budget.tests -= entries.length) > 0;) {
    isBusy = false;
    for (const entry of entries) {
      const { trigger, event } = entry.repeater;
      const isArmed = !entry.wasHolding;
      entry.wasHolding = holdsWith(flags, trigger);
      if (!entry.wasHolding || !isArmed) continue;
      if (++entry.repeats > LIMITS.eventRepeats)
        return entries.flatMap(({ repeater, repeats }) =>
          repeats > LIMITS.eventRepeats / 2 ? repeater : [],
        );
      for (const { name, args } of event.effects)
        if (name === 'setFlag') flags.set(args.key, args.value);
        else if (name === 'addToFlag') flags.set(args.key, countIn(flags.get(args.key)) + args.amount);
      entry.wasHolding = holdsWith(flags, trigger);
      isBusy = true;
    }
  }
  return [];
}

export const eventLoops: Lint = ({ events }) => {
  let repeaters = events.flatMap((event, index) => {
    const { once, everySeconds, afterSeconds = 0, chance = 1 } = event;
    if (once || everySeconds !== undefined || afterSeconds !== 0 || chance < 1) return [];
    const trigger = conjunctionOf(event.trigger);
    return readsEvents(trigger) ? [] : { event, index, trigger };
  });
  const budget = { tests: MOST_TESTS };
  return [...repeaters].flatMap(({ trigger }) => {
    const loop = budget.tests > 0 ? loopFrom(flagsToTrigger(trigger), repeaters, budget) : [];
    if (!loop[0]) return [];
    repeaters = repeaters.filter((repeater) => !loop.includes(repeater));
    return warning(
      'eventLoop',
      ['events', loop[0].index, 'id'],
      `${describeLoop(
        events,
        loop.map(({ index }) => index),
      )}, so the game will stop them. Give one an "afterSeconds", or let it happen only once.`,
    );
  });
};
