import { createAgent } from '../../src/index.js';
import { start } from '../support/scene.js';
import { expectSame } from './tally.js';

/**
 * Gives both worlds the same orders, and compares all that the captain in that seat gets back. `isPerceived` names the
 * event that may fairly tell them apart: it must come in both at once, and the comparison stops there.
 */
export function playTwins(
  worlds,
  { seed, plan, isRecorded, seat = 'ownship' },
  tally,
  isPerceived = () => false,
) {
  const games = worlds.map((world) => start(world, { seed, isRecorded, seats: [seat] }));
  const both = (ask) => games.map((game) => ask(game.seat(seat)));
  const agents = both(createAgent);
  expectSame(both((side) => side.chart()));
  for (const { ticks, order } of plan) {
    for (const game of games) game.step(ticks);
    const events = both((side) => side.events());
    const endsAt = events.map((list) => list.find(isPerceived)?.time);
    expectSame(endsAt);
    expectSame(events.map((list) => list.filter(({ time }) => time < (endsAt[0] ?? Infinity))));
    if (endsAt[0] !== undefined) break;
    const answers = both((side) => side.order(order));
    expectSame(answers);
    expectSame(both((side) => side.picture()));
    expectSame(agents.map((agent) => agent.observe()));
    if (seat !== 'ownship') expectSame(both((side) => side.legalOrders()));
    tally.addEvents(events[0]);
    tally.add(answers[0].ok ? 'accepted' : `refused: ${answers[0].why}`);
  }
  return games;
}
