/** What leads to what: the nodes and deals that set each flag, and the nodes, objectives and outcomes that read it. */
import type { Mission } from '../content/model/mission.js';
import type { Condition } from '../content/schema/condition.js';
import type { Effect } from '../content/schema/effect.js';
import { placeholdersIn } from '../content/schema/placeholders.js';
import { clausesOf } from '../content/model/walk.js';
import type { Edge, Vertex } from './edges.js';

export function edgesOf({ nodes, objectives, outcomes, deals }: Mission): Edge[] {
  const objectiveIds = new Set(objectives.map(({ id }) => id));
  const flag = (key: string): Vertex => `${objectiveIds.has(key) ? 'objective' : 'flag'}:${key}`;
  const reads = (condition: Condition | undefined): Vertex[] =>
    clausesOf(condition).flatMap(({ value }) => [
      ...(value.flag === undefined ? [] : [flag(value.flag)]),
      ...[value.nodeFired, value.sinceNode?.id].flatMap((id): Vertex[] =>
        id === undefined ? [] : [`node:${id}`],
      ),
    ]);
  function touches({ name, args }: Effect): Vertex[] {
    if (name === 'setFlag') return [flag(args.key)];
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
    ...nodes.flatMap(({ id, text, trigger, effects, options }) =>
      around(
        `node:${id}`,
        [
          ...[trigger, ...options.map(({ requires }) => requires)].flatMap(reads),
          ...placeholdersIn(text).flatMap(({ kind, argument }) => (kind === 'flag' ? flag(argument) : [])),
        ],
        [...effects, ...options.flatMap((option) => option.effects)].flatMap(touches),
      ),
    ),
    ...objectives.flatMap(({ id, type, params }) =>
      type === 'flag' ? around(`objective:${id}`, [flag(params.key)]) : [],
    ),
    ...outcomes.flatMap(({ id, condition }) => around(`outcome:${id}`, reads(condition))),
  ];
}
