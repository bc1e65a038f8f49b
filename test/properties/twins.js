import { start } from '../support/scene.js';
import { expectSame } from './tally.js';

/**
 * Gives both worlds the same orders, and compares all that the captain gets back. `isPerceived` names the
 * event that may fairly tell them apart: it must come in both at once, and the comparison stops there.
 */
export function playTwins(worlds, { seed, plan, isRecorded }, tally, isPerceived = () => false) {
  const games = worlds.map((world) => start(world, { seed, isRecorded }));
  const both = (ask) => games.map(ask);
  expectSame(both((game) => game.chart()));
  for (const { ticks, order } of plan) {
    const events = both((game) => game.step(ticks));
    const endsAt = events.map((list) => list.find(isPerceived)?.time);
    expectSame(endsAt);
    expectSame(events.map((list) => list.filter(({ time }) => time < (endsAt[0] ?? Infinity))));
    if (endsAt[0] !== undefined) break;
    const answers = both((game) => game.order(order));
    expectSame(answers);
    expectSame(both((game) => game.picture()));
    tally.addEvents(events[0]);
    tally.add(answers[0].ok ? 'accepted' : `refused: ${answers[0].why}`);
  }
  return games;
}
