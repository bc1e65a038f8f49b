/** The crew must not speak of what the ship may not have sensed. */
import { distanceNm } from '../../math/geometry.js';
import { designOfOwnship } from '../designs.js';
import { warning } from '../diagnostic.js';
import { afterPrefix, CONTACT_FLAG } from '../flags.js';
import { conjunctionOf, type Conjunction, type Literal } from '../literals.js';
import { OWNSHIP } from '../schema/common.js';
import type { Condition } from '../schema/condition.js';
import type { MissionFile } from '../schema/mission.js';
import type { DialogueNode } from '../schema/node.js';
import { quote } from '../suggest.js';
import { placeholdersIn } from '../template.js';
import type { Theatre } from '../theatre.js';
import { allContacts, entriesAt } from '../walk.js';
import type { Lint } from './lint.js';
import { reachOf, versionsOf } from './ship.js';

/** A chain of causes that is longer than this gets the benefit of the doubt. */
const DEEPEST = 50;

const onScopeBy = (clause: Condition): string | undefined =>
  clause.contactDetected ??
  clause.contactTracked ??
  clause.contactSelected ??
  clause.contactDeclared ??
  clause.contactIdentified ??
  clause.contactSeenThrough ??
  clause.paintedBy ??
  (clause.contactClassified ?? clause.contactBelieved ?? clause.rungDone)?.id ??
  (clause.is === true ? afterPrefix(clause.flag ?? '', CONTACT_FLAG.declaredHostile) : undefined);

interface Cause {
  readonly node: DialogueNode;
  readonly requires: Condition | undefined;
}

/** What sets each flag, and what queues each node. */
function causesIn(nodes: readonly DialogueNode[]): Map<string, Cause[]> {
  const causes = new Map<string, Cause[]>();
  for (const node of nodes)
    for (const { effects, requires } of [{ effects: node.effects, requires: undefined }, ...node.options])
      for (const { name, args } of effects) {
        const key =
          name === 'setFlag' ? `flag ${args.key}` : name === 'queueNode' ? `node ${args.nodeId}` : null;
        if (key !== null && !causes.has(key)) causes.set(key, []);
        causes.get(key ?? '')?.push({ node, requires });
      }
  return causes;
}

function createProver(mission: MissionFile, theatre: Theatre): (node: DialogueNode, id: string) => boolean {
  const { ownship, contacts, nodes } = mission;
  const design = designOfOwnship(ownship, theatre);
  const sureNm = new Map(
    [...theatre.domains.keys()].map((domain) => [domain, reachOf(design, domain).sureNm]),
  );
  const cast = new Map(allContacts(contacts, nodes).map(({ value }) => [value.id, value]));
  const listed = new Set(contacts);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const causes = causesIn(nodes);
  const proved = new Map<string, boolean>();
  const reachFor = (id: string): number => sureNm.get(cast.get(id)?.domain ?? '') ?? 0;

  /** The time from which it is on the scope in every deal, since it appears in reach or on the datalink. */
  function shownFromS(id: string): number {
    const contact = cast.get(id);
    const times = (contact ? versionsOf(contact, mission) : []).map((version) => {
      const isAlly = version?.faction !== undefined && version.faction === ownship.faction;
      return version && (isAlly || distanceNm(ownship.pos, version.pos) <= reachFor(id))
        ? version.spawnAt
        : Infinity;
    });
    return Math.max(...times);
  }
  const isListed = (id: string): boolean => listed.has(cast.get(id) as (typeof contacts)[number]);

  function byLiteral({ clause, holds }: Literal, id: string, depth: number): boolean {
    const { contactWithin, timeAfter, nodeFired, flag, is } = clause;
    if (!holds) return false;
    if (onScopeBy(clause) === id || (contactWithin?.id === id && contactWithin.nm <= reachFor(id)))
      return true;
    if (timeAfter !== undefined) return isListed(id) && timeAfter >= shownFromS(id);
    const earlier = byId.get(nodeFired ?? '');
    if (earlier) return byNode(earlier, id, depth);
    return is !== false && causes.get(`flag ${flag}`)?.every((cause) => byCause(cause, id, depth)) === true;
  }

  const byConjunction = ({ literals, forks }: Conjunction, id: string, depth: number): boolean =>
    literals.some((literal) => byLiteral(literal, id, depth)) ||
    forks.some((branches) => branches.every((branch) => byConjunction(branch, id, depth)));

  const byCause = ({ node, requires }: Cause, id: string, depth: number): boolean =>
    byNode(node, id, depth) || (!!requires && byConjunction(conjunctionOf(requires), id, depth));

  function byNode(node: DialogueNode, id: string, depth: number): boolean {
    const key = JSON.stringify([node.id, id]);
    const known = proved.get(key);
    if (known !== undefined || depth > DEEPEST) return known ?? true;
    // A node that queues itself adds no way in.
    proved.set(key, true);
    const isSpawnedInReach =
      node.effects.some(({ name, args }) => name === 'spawnContact' && args.id === id) &&
      shownFromS(id) === 0;
    const isProved =
      isSpawnedInReach ||
      ((!node.trigger || byConjunction(conjunctionOf(node.trigger), id, depth + 1)) &&
        (causes.get(`node ${node.id}`) ?? []).every((cause) => byCause(cause, id, depth + 1)));
    proved.set(key, isProved);
    return isProved;
  }

  return (node, id) => id === OWNSHIP || (isListed(id) && shownFromS(id) === 0) || byNode(node, id, 0);
}

export const maybeUndetected: Lint = (mission, { theatre }) => {
  const isDetected = createProver(mission, theatre);
  return entriesAt(['nodes'], mission.nodes).flatMap(({ value: node, path }) => {
    const spoken = placeholdersIn(node.text).flatMap(({ kind, argument }) =>
      kind === 'contact' ? argument : [],
    );
    const focused = node.focus.filter((entry) => typeof entry === 'string');
    // A bracket that is missing does no harm, unless it leaves the line pointing at nothing.
    const pointsAtNothing =
      focused.length === node.focus.length && !focused.some((id) => isDetected(node, id));
    const id = spoken.find((each) => !isDetected(node, each)) ?? (pointsAtNothing ? focused[0] : undefined);
    return id === undefined
      ? []
      : warning(
          'maybeUndetected',
          [...path, spoken.includes(id) ? 'text' : 'focus'],
          `This may be said before ${quote(id)} is on the scope. Add "contactDetected": ${quote(id)} to the trigger.`,
        );
  });
};
