/** What leads to what: whatever sets each flag or acts on each group, and whatever depends on it. */
import type { Mission } from '../content/model/mission.js';
import type { Condition } from '../content/schema/condition.js';
import type { Effect } from '../content/schema/effect.js';
import { placeholdersIn } from '../content/schema/placeholders.js';
import { clausesOf, groupOfObjective, subjectOfEffect, targetsOfEffect } from '../content/model/walk.js';
import type { Edge, Vertex, VertexKind } from './edges.js';

const named = (kind: VertexKind, ...ids: (string | undefined)[]): Vertex[] =>
  ids.flatMap((id): Vertex[] => (id === undefined ? [] : [`${kind}:${id}`]));

export function edgesOf({ nodes, events, groups, objectives, outcomes, deals }: Mission): Edge[] {
  const objectiveIds = new Set(objectives.map(({ id }) => id));
  const flag = (key: string): Vertex => `${objectiveIds.has(key) ? 'objective' : 'flag'}:${key}`;
  const reads = (condition: Condition | undefined): Vertex[] =>
    clausesOf(condition).flatMap(({ value }) => [
      ...(value.flag === undefined ? [] : [flag(value.flag)]),
      ...named('node', value.nodeFired, value.sinceNode?.id),
      ...named('event', value.eventFired, value.sinceEvent?.id),
      ...named('group', value.groupDestroyed?.id, value.groupGone?.id),
    ]);
  const quotes = (text: string): Vertex[] =>
    placeholdersIn(text).flatMap(({ kind, argument }) => (kind === 'flag' ? flag(argument) : []));
  function touches(effect: Effect): Vertex[] {
    const { name, args } = effect;
    const involved = [subjectOfEffect(effect), ...targetsOfEffect(effect)].filter(
      (id) => id !== undefined && groups.has(id),
    );
    if (name === 'setFlag' || name === 'addToFlag') return [flag(args.key)];
    if (involved.length > 0) return named('group', ...involved);
    if (name === 'queueNode') return [`node:${args.nodeId}`];
    if (name === 'endMission') return [`outcome:${args}`];
    return name === 'addObjective' || name === 'completeObjective' || name === 'failObjective'
      ? [`objective:${args}`]
      : [];
  }
  const around = (vertex: Vertex, causes: Vertex[], results: Vertex[] = []): Edge[] => [
    ...[...new Set(causes)].map((from) => ({ from, to: vertex })),
    ...[...new Set(results)].map((to) => ({ from: vertex, to })),
  ];
  return [
    ...deals.flatMap(({ id, flags }) => around(`deal:${id}`, [], [...flags.keys()].map(flag))),
    ...nodes.flatMap(({ id, text, trigger, stillIf, effects, options }) =>
      around(
        `node:${id}`,
        [
          ...[trigger, stillIf, ...options.map(({ requires }) => requires)].flatMap(reads),
          ...[text, ...options.flatMap((option) => [option.text, option.unavailable ?? ''])].flatMap(quotes),
        ],
        [...effects, ...options.flatMap((option) => option.effects)].flatMap(touches),
      ),
    ),
    ...events.flatMap(({ id, trigger, effects }) =>
      around(`event:${id}`, reads(trigger), effects.flatMap(touches)),
    ),
    ...objectives.flatMap((objective) =>
      around(
        `objective:${objective.id}`,
        objective.type === 'flag'
          ? [flag(objective.params.key)]
          : named('group', groupOfObjective(objective)),
      ),
    ),
    ...outcomes.flatMap(({ id, condition, debrief }) =>
      around(`outcome:${id}`, [...reads(condition), ...quotes(debrief)]),
    ),
  ];
}
