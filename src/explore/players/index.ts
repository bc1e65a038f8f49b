import { pickFrom } from '../../math/dice.js';
import { plannedEngagements } from '../../sim/command/orders/planned.js';
import { openFire } from '../../sim/command/tactics/attack.js';
import { createTactician } from '../../sim/command/tactics/captain-state.js';
import { answer, answerBest, isHostileOrder, openOptions } from './answers.js';
import { careful } from './careful.js';
import { giveAll, order, type AutoPlayer } from './controls.js';
import { pursueObjectives } from './helm.js';
const RECKLESS_TRACKS = 6;
const RANDOM_EVERY_S = 30;

/** Declares tracks hostile at random, and fires whenever the gate allows. */
const reckless: AutoPlayer = (controls) => {
  const rungs = controls.chart.ladder.filter(({ automatic, settles }) => !automatic && !settles);
  const asked = new Set<number>();
  const tactician = createTactician(controls.situation().theatre.rules);
  return (picture) => {
    answerBest(controls, picture, ({ orders }) => Number(orders.some(isHostileOrder)) + controls.roll());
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
    pursueObjectives(controls, picture);
  };
};

const random: AutoPlayer = (controls) => {
  const { roll, chart } = controls;
  const rungs = chart.ladder.flatMap(({ id, automatic }) => (automatic ? [] : id));
  const onTrack = [...rungs, 'select', 'declare', 'engage', 'shadow', 'ignore', 'close', 'lock'];
  let [nextS, asked] = [roll() * RANDOM_EVERY_S, 0];
  return (picture) => {
    const { dialogue, time, tracks, ownship, warfare } = picture;
    // One choice in several is left to time out.
    if (dialogue && dialogue.serial !== asked && roll() < 0.85)
      answer(controls, pickFrom(openOptions(picture), roll));
    asked = dialogue?.serial ?? asked;
    if (time < nextS) return;
    nextS = time + 2 * roll() * RANDOM_EVERY_S;
    const contacts = tracks.filter(({ background }) => background === null);
    const track = pickFrom(contacts, roll)?.number;
    const { jammer, launchers, stories: disguises } = warfare;
    const { radiators, ping, vent } = ownship.plant ?? {};
    const helm = [
      { intent: 'order:setCourse', payload: { course: Math.floor(360 * roll()) } },
      { intent: 'order:setSpeed', payload: { speed: Math.round(ownship.topSpeed * roll()) } },
    ];
    const offers = [radiators, ping, vent, jammer, ...launchers, pickFrom(disguises, roll)];
    const aimed = track ? onTrack.map((name) => ({ intent: `order:${name}`, payload: { track } })) : [];
    const chosen = pickFrom([...helm, ...offers.flatMap((offer) => offer?.order ?? []), ...aimed], roll);
    if (chosen) controls.give(chosen);
  };
};

/** `idle` is null, since it gives no orders. A choice that stops the clock gets its first open option. */
export const PLAYERS = { idle: null, reckless, careful, random } satisfies Record<string, AutoPlayer | null>;
export type PlayerName = keyof typeof PLAYERS;
export const PLAYER_NAMES = Object.keys(PLAYERS) as PlayerName[];
