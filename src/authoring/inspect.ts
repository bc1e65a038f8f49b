/** The truth of a game under way, for its author. */
import { describeLoop } from '../content/model/event-loop.js';
import { namesOfContact } from '../content/model/roles.js';
import type { Allegiance } from '../content/schema/common.js';
import type { Condition, PredicateName } from '../content/schema/condition.js';
import { ENGINE_FLAG_PREFIX } from '../content/schema/flags.js';
import { courseOf } from '../math/angles.js';
import { formatClock, formatNm } from '../math/format.js';
import { distanceNm, type Point } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import { obstacles } from '../narrative/conditions/explain.js';
import { TRUTH } from '../narrative/conditions/viewpoints.js';
import { readFlag } from '../narrative/flags.js';
import { at, trackOfContact, type GameState } from '../narrative/state.js';
import { layOut } from './edits.js';
export interface TrueContact extends Point {
  readonly course: number;
  readonly speed: number;
  readonly label: string;
  readonly allegiance: Allegiance;
}

export interface Progress {
  readonly section: 'nodes' | 'events';
  readonly id: string;
  readonly hasFired: boolean;
  readonly state: string;
}

export interface Inspection {
  readonly nodes: readonly Progress[];
  readonly events: readonly Progress[];
  /** A sentence for each set of events that was stopped for running away. */
  readonly faults: readonly string[];
  readonly flags: readonly (readonly [key: string, value: string])[];
}

export function trueContactsOf({ scripted, deal }: GameState): TrueContact[] {
  return scripted.flatMap(({ entity }) => {
    const { x, y, headingX, headingY, speedKt, truth, status, claim } = entity;
    if (status !== 'present') return [];
    const label = `${namesOfContact(entity.id ?? '', deal).join(', ')}: ${truth.allegiance} ${truth.type ?? ''}${claim ? ', disguised' : ''}`;
    return {
      x,
      y,
      course: courseOf(headingX, headingY),
      speed: speedKt,
      label,
      allegiance: truth.allegiance,
    };
  });
}

/** The current value that a clause tests, such as a range or a flag, if it tests one. */
function currentValueOf(name: PredicateName, clause: Condition, state: GameState): string | undefined {
  const place = (id: string | undefined): Point | undefined =>
    id === undefined ? undefined : TRUTH.locate(state, id);
  const range = (from: Point | undefined, to: Point | undefined): string =>
    from && to ? formatNm(distanceNm(from, to)) : 'not there';
  switch (name) {
    case 'flag':
      return layOut(readFlag(state, clause.flag ?? '') ?? null).replace(/^null$/, 'unset');
    case 'timeAfter':
    case 'timeBefore':
      return String(Math.floor(ticksToSeconds(state.world.tick)));
    case 'contactWithin':
      return range(state.player.ship, place(clause.contactWithin?.id));
    case 'ownshipWithin':
      return range(state.player.ship, clause.ownshipWithin?.pos ?? place(clause.ownshipWithin?.id));
    case 'contactsWithin':
      return range(place(clause.contactsWithin?.id), place(clause.contactsWithin?.of));
    case 'contactClassified':
      return String(trackOfContact(state, clause.contactClassified?.id ?? '')?.confidence ?? 'no track');
    default:
      return undefined;
  }
}

function asWritten(name: PredicateName, clause: Condition, state: GameState): string {
  const now = currentValueOf(name, clause, state);
  const { is, atLeast, atMost } = clause;
  const comparisons = Object.entries(name === 'flag' ? { is, atLeast, atMost } : {}).filter(
    ([, value]) => value !== undefined,
  );
  const written = layOut({ [name]: clause[name], ...Object.fromEntries(comparisons) }).replace(/\s+/g, ' ');
  return now === undefined ? written : `${written} (now ${now})`;
}

const clock = (tick: number): string => formatClock(ticksToSeconds(tick));

const obstaclesTo = (condition: Condition, state: GameState): string =>
  obstacles(condition, true, state, { view: TRUTH, word: asWritten }).join(' ');

function stateOfEvent(state: GameState, index: number): string {
  const { trigger, once, everySeconds } = at(state.mission.events, index);
  const { happenedTick, dueTick, readyTick, triggerings, wasHolding } = at(state.narrative.events, index);
  if (state.narrative.loops.some((loop) => loop.includes(index)))
    return `Stopped at ${clock(happenedTick)}, since it was in a loop.`;
  if (dueTick < Infinity) return `Triggered, and due at ${clock(dueTick)}.`;
  const past =
    happenedTick < Infinity
      ? `${once ? 'Happened' : 'Last happened'} at ${clock(happenedTick)}.`
      : triggerings > 0
        ? 'Triggered, but its chance did not come up.'
        : '';
  if (readyTick === Infinity) return past;
  const next =
    readyTick > state.world.tick
      ? `It can happen again from ${clock(readyTick)}.`
      : obstaclesTo(trigger, state) ||
        (wasHolding && everySeconds === undefined
          ? 'Its trigger must stop holding before it can happen again.'
          : 'It is triggered on the next tick.');
  return `${past} ${next}`.trim();
}

/** The state does not keep which of these dropped it. */
function whyDropped({ mission }: GameState, index: number): string {
  const { stillIf, speaker } = at(mission.nodes, index);
  const causes = [
    ...(stillIf ? ['its "stillIf" failed'] : []),
    ...(mission.speakers.get(speaker)?.aboard === undefined ? [] : ['its speaker’s ship was gone']),
  ];
  return causes.length > 0
    ? `Dropped, since ${causes.join(', or ')}, or too many were waiting.`
    : 'Dropped, since too many were waiting. Raise its priority.';
}

function stateOf(state: GameState, index: number): string {
  const { narrative, mission } = state;
  const [{ trigger, once }, { fired, queued, spokenTick }] = [
    at(mission.nodes, index),
    at(narrative.nodes, index),
  ];
  const due = narrative.scheduled.find(({ node }) => node === index);
  if (narrative.speaking?.node === index || narrative.overheard.some(({ node }) => node === index))
    return 'Speaking now.';
  if (queued > 0) return 'Waiting its turn to speak.';
  if (due) return `Queued for ${clock(due.dueTick)}.`;
  if (fired && (once || !trigger))
    return spokenTick === undefined ? whyDropped(state, index) : `Spoke at ${clock(spokenTick)}.`;
  if (!trigger) return 'It has no trigger, and nothing has queued it.';
  return obstaclesTo(trigger, state) || 'It fires on the next tick.';
}

export const inspect = (state: GameState): Inspection => ({
  nodes: state.mission.nodes.map(({ id }, index) => ({
    section: 'nodes',
    id,
    hasFired: at(state.narrative.nodes, index).fired,
    state: stateOf(state, index),
  })),
  events: state.mission.events.map(({ id }, index) => ({
    section: 'events',
    id,
    hasFired: at(state.narrative.events, index).happenedTick < Infinity,
    state: stateOfEvent(state, index),
  })),
  faults: state.narrative.loops.map(
    (loop) => `${describeLoop(state.mission.events, loop)}, so they were stopped.`,
  ),
  // The author's flags come before the engine's.
  flags: [...state.narrative.flags]
    .sort(([a], [b]) => Number(a.startsWith(ENGINE_FLAG_PREFIX)) - Number(b.startsWith(ENGINE_FLAG_PREFIX)))
    .map(([key, value]) => [key, JSON.stringify(value)]),
});
