import { plannedEngagements } from '../../sim/command/orders/planned.js';
import { openFire } from '../../sim/command/tactics/attack.js';
import { createTactician } from '../../sim/command/tactics/captain-state.js';
import { answerBest, isHostileOrder } from './answers.js';
import { careful } from './careful.js';
import { giveAll, order, type AutoPlayer } from './controls.js';
import { pursueObjectives } from './helm.js';
import type { PlayerName } from './names.js';
import { random } from './random.js';

const RECKLESS_TRACKS = 6;

/** Declares tracks hostile at random, and fires whenever the gate allows. */
const reckless: AutoPlayer = (controls) => {
  const rungs = controls.chart.ladder.filter(({ automatic, settles }) => !automatic && !settles);
  const asked = new Set<number>();
  const tactician = createTactician(controls.situation().theatre.rules);
  return (glance) => {
    answerBest(controls, glance, ({ orders }) => Number(orders.some(isHostileOrder)) + controls.roll());
    const situation = controls.situation();
    const engaged = plannedEngagements(situation);
    const open = [...situation.book.tracks.values()].filter(
      ({ number, status, background }) =>
        status === 'held' && background === null && !engaged.includes(number),
    );
    for (const target of open.filter(() => controls.roll() * open.length < RECKLESS_TRACKS / 2)) {
      const track = target.number;
      if (!asked.has(track)) for (const { id } of rungs) order(controls, id, { track });
      asked.add(track);
      giveAll(controls, [{ kind: 'declare', track }, ...openFire(tactician, target, situation)]);
    }
    pursueObjectives(controls, glance);
  };
};

/** `idle` is null, since it gives no orders. A choice that stops the clock gets its first open option. */
export const PLAYERS = { idle: null, reckless, careful, random } satisfies Record<
  PlayerName,
  AutoPlayer | null
>;
