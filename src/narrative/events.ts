/** Runs a mission's events, in the order of the file, until none has more to do on this tick. */
import { describeLoop } from '../content/model/event-loop.js';
import { LIMITS } from '../content/schema/limits.js';
import { diceFor } from '../math/dice.js';
import { lerp } from '../math/scalar.js';
import { NEVER_TICK, secondsToTicks } from '../math/units.js';
import { isRinging } from './conditions/alarm.js';
import { visitAwake } from './conditions/sleepers.js';
import { applyEffects } from './effects.js';
import { at, clockTick, type EventState, type GameState } from './state.js';

/** Its delay in ticks, or Infinity if its chance does not come up. */
function rollDelay(state: GameState, entry: EventState, index: number): number {
  const { chance = 1, afterSeconds = 0 } = at(state.mission.events, index);
  if (chance === 1 && typeof afterSeconds === 'number') return secondsToTicks(afterSeconds);
  const roll = diceFor(
    state.world.seed,
    'event',
    `${at(state.compiled.eventDice, index)} ${entry.triggerings}`,
  );
  if (roll() >= chance) return Infinity;
  return secondsToTicks(
    typeof afterSeconds === 'number' ? afterSeconds : lerp(afterSeconds.min, afterSeconds.max, roll()),
  );
}

function testTrigger(state: GameState, entry: EventState, index: number): void {
  const { once, everySeconds } = at(state.mission.events, index);
  const isArmed = !entry.wasHolding || everySeconds !== undefined;
  entry.wasHolding = at(state.compiled.eventTriggers, index)(state, entry);
  if (!entry.wasHolding || !isArmed) return;
  const tick = clockTick(state);
  entry.triggerings++;
  entry.readyTick = once ? Infinity : tick + secondsToTicks(everySeconds ?? 0);
  entry.dueTick = tick + rollDelay(state, entry, index);
}

/** Stops every event that has been going round on this tick, for the rest of the game. */
function stopLoop(state: GameState): void {
  const { narrative, world, mission } = state;
  const loop = narrative.events.flatMap(({ happenedTick, repeats, readyTick }, index) =>
    happenedTick === world.tick && repeats > LIMITS.eventRepeats / 2 && readyTick < Infinity ? index : [],
  );
  for (const index of loop) at(narrative.events, index).readyTick = Infinity;
  narrative.loops.push(loop);
  state.events.push({
    type: 'mission-fault',
    text: `${describeLoop(mission.events, loop)}, so they were stopped.`,
  });
}

function happen(state: GameState, entry: EventState, index: number): void {
  const { narrative, world, mission } = state;
  if (entry.happenedTick === Infinity) narrative.happened.push(index);
  entry.repeats = entry.happenedTick === world.tick ? entry.repeats + 1 : 1;
  entry.happenedTick = world.tick;
  entry.dueTick = Infinity;
  entry.wakeTick = world.tick;
  narrative.revision++;
  if (entry.repeats > LIMITS.eventRepeats) return stopLoop(state);
  applyEffects(state, at(mission.events, index).effects);
  // Its own effects may make its trigger false, and the next event's make it true again.
  if (entry.readyTick < Infinity) entry.wasHolding &&= at(state.compiled.eventTriggers, index)(state, entry);
}

function visit(state: GameState, entry: EventState, index: number): void {
  const tick = clockTick(state);
  if (entry.dueTick === Infinity && tick >= entry.readyTick) testTrigger(state, entry, index);
  if (tick >= entry.dueTick) return happen(state, entry, index);
  const nextTick = entry.dueTick < Infinity ? entry.dueTick : entry.readyTick;
  if (nextTick <= tick) return;
  entry.wakeTick = state.narrative.closing ? NEVER_TICK : Math.min(NEVER_TICK, nextTick);
  entry.topics = 0;
}

/** Returns whether anything happened. */
export function runEvents(state: GameState): boolean {
  const { narrative } = state;
  const before = narrative.revision;
  // Every event that happens raises the revision, so a pass that leaves it alone is the last.
  for (let seen = -1; seen !== narrative.revision && isRinging(narrative.eventAlarm, state);) {
    seen = narrative.revision;
    visitAwake(state, narrative.eventAlarm, narrative.events, visit);
  }
  return narrative.revision !== before;
}
