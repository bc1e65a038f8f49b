/** The truth of a game under way, for its author. */
import { namesOfContact } from '../content/roles.js';
import type { Allegiance } from '../content/schema/common.js';
import type { Condition, PredicateName } from '../content/schema/condition.js';
import { courseOf } from '../math/angles.js';
import { formatClock, formatNm } from '../math/format.js';
import { distanceNm, type Point } from '../math/geometry.js';
import { ENGINE_FLAG_PREFIX } from '../content/schema/effect.js';
import { ticksToSeconds } from '../math/units.js';
import { obstacles } from '../story/explain.js';
import { readFlag } from '../story/flags.js';
import { at, trackOfContact, type Stage } from '../story/stage.js';
import { TRUTH } from '../story/viewpoints.js';
import { layOut } from './edits.js';

export interface Figure extends Point {
  readonly course: number;
  readonly speed: number;
  readonly label: string;
  readonly allegiance: Allegiance;
}

export interface NodeReport {
  readonly id: string;
  readonly hasFired: boolean;
  readonly state: string;
}

export interface Inspection {
  readonly nodes: readonly NodeReport[];
  readonly flags: readonly (readonly [key: string, value: string])[];
}

export function figuresOf({ story, deal }: Stage): Figure[] {
  return story.actors.flatMap(({ entity }) => {
    const { x, y, headingX, headingY, speedKt, truth, status, claim } = entity;
    if (status !== 'present') return [];
    const label = `${namesOfContact(entity.key, deal).join(', ')}: ${truth.allegiance} ${truth.type ?? ''}${claim ? ', disguised' : ''}`;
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

/** The figure that a clause is judged on, where it has one. */
function standing(name: PredicateName, clause: Condition, stage: Stage): string | undefined {
  const place = (id: string | undefined): Point | undefined =>
    id === undefined ? undefined : TRUTH.locate(stage, id);
  const range = (from: Point | undefined, to: Point | undefined): string =>
    from && to ? formatNm(distanceNm(from, to)) : 'not there';
  switch (name) {
    case 'flag':
      return layOut(readFlag(stage, clause.flag ?? '') ?? null).replace(/^null$/, 'unset');
    case 'timeAfter':
    case 'timeBefore':
      return String(Math.floor(ticksToSeconds(stage.world.tick)));
    case 'contactWithin':
      return range(stage.ship, place(clause.contactWithin?.id));
    case 'ownshipWithin':
      return range(stage.ship, clause.ownshipWithin?.pos ?? place(clause.ownshipWithin?.id));
    case 'contactsWithin':
      return range(place(clause.contactsWithin?.id), place(clause.contactsWithin?.of));
    case 'contactClassified':
      return String(trackOfContact(stage, clause.contactClassified?.id ?? '')?.confidence ?? 'no track');
    default:
      return undefined;
  }
}

function asWritten(name: PredicateName, clause: Condition, stage: Stage): string {
  const now = standing(name, clause, stage);
  const written = layOut({ [name]: clause[name], ...(name === 'flag' && { is: clause.is }) }).replace(
    /\s+/g,
    ' ',
  );
  return now === undefined ? written : `${written} (now ${now})`;
}

function stateOf(stage: Stage, index: number): string {
  const { story, mission } = stage;
  const [{ trigger, once }, { fired, onStage, spokenTick }] = [
    at(mission.nodes, index),
    at(story.nodes, index),
  ];
  const due = story.scheduled.find(({ node }) => node === index);
  const clock = (tick: number): string => formatClock(ticksToSeconds(tick));
  if (story.speaking?.node === index) return 'Speaking now.';
  if (onStage > 0) return 'Waiting its turn to speak.';
  if (due) return `Queued for ${clock(due.dueTick)}.`;
  if (fired && (once || !trigger))
    return spokenTick === undefined
      ? 'Dropped, since too many were waiting. Raise its priority.'
      : `Spoke at ${clock(spokenTick)}.`;
  if (!trigger) return 'It has no trigger, and nothing has queued it.';
  return (
    obstacles(trigger, true, stage, { view: TRUTH, word: asWritten }).join(' ') ||
    'It fires on the next tick.'
  );
}

export const inspect = (stage: Stage): Inspection => ({
  nodes: stage.mission.nodes.map(({ id }, index) => ({
    id,
    hasFired: at(stage.story.nodes, index).fired,
    state: stateOf(stage, index),
  })),
  // The author's own come first.
  flags: [...stage.story.flags]
    .sort(([a], [b]) => Number(a.startsWith(ENGINE_FLAG_PREFIX)) - Number(b.startsWith(ENGINE_FLAG_PREFIX)))
    .map(([key, value]) => [key, JSON.stringify(value)]),
});
