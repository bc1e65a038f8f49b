/** Where the story meets the gate: what the gate is told, and whether an option is open. */
import { afterPrefix, RELEASE_FLAG } from '../content/flags.js';
import type { Effect } from '../content/schema/effect.js';
import type { DialogueNode, Option } from '../content/schema/node.js';
import type { OrderRequest } from '../content/schema/order.js';
import { quote, suggest } from '../content/suggest.js';
import { admit } from '../orders/gate.js';
import type { Order } from '../orders/order.js';
import { parseOrder } from '../orders/parse.js';
import { enqueue } from '../orders/queue.js';
import { isRefusal, refuse, type Answer, type Refusal } from '../orders/refusal.js';
import type { Situation } from '../orders/situation.js';

import { holds } from './conditions.js';
import { explainUnmet } from './explain.js';
import { situationAt } from './posts.js';
import { speak } from './speech.js';
import { at, trackOfContact, type Stage } from './stage.js';
import { BELIEF } from './viewpoints.js';

export const speakingNode = ({ mission, story }: Stage): DialogueNode | undefined =>
  story.speaking ? at(mission.nodes, story.speaking.node) : undefined;

function refuseOptionById(stage: Stage, optionId: string): Refusal | null {
  const options = speakingNode(stage)?.options ?? [];
  const option = options.find(({ id }) => id === optionId);
  if (option) return refuseOption(stage, option);
  if (options.length === 0) return refuse('nothing-to-do', 'No choice is open.');
  return refuse(
    'malformed',
    `This choice has no option ${quote(optionId)}. ${suggest(
      optionId,
      options.map(({ id }) => id),
    )}`,
  );
}

/** `pending` is the orders that will be carried out first: by default, all that are waiting. */
export function situationOf(
  stage: Stage,
  pending: readonly Order[] = stage.command.pending.map(({ order }) => order),
): Situation {
  const released = Array.from(stage.story.releases, (id) => trackOfContact(stage, id)?.number).filter(
    (number) => number !== undefined,
  );
  return {
    ...situationAt(stage.world, stage, pending),
    released,
    refuseOption: (optionId) => refuseOptionById(stage, optionId),
  };
}

export function judgeRequest(
  stage: Stage,
  request: OrderRequest,
  situation: Situation,
  mayNameContacts: boolean,
): Order | Refusal {
  const order = parseOrder(
    request,
    situation,
    mayNameContacts ? (id) => trackOfContact(stage, id)?.number : undefined,
  );
  return isRefusal(order) ? order : admit(order, situation);
}

/** Puts an order to the gate and, if it is allowed, leaves it pending. */
export function submit(stage: Stage, request: OrderRequest, mayNameContacts: boolean): Answer {
  if (stage.story.end) return refuse('ended', 'The mission is over.');
  const situation = situationOf(stage);
  const order = judgeRequest(stage, request, situation, mayNameContacts);
  if (isRefusal(order)) return order;
  enqueue(stage.command, order, situation);
  return { ok: true };
}

/** The situation after an effect, as far as the player can foresee it. */
function foresee(stage: Stage, situation: Situation, effect: Effect): Situation | Refusal {
  if (effect.name === 'setRoe') return { ...situation, roe: effect.args.level };
  if (effect.name === 'order') {
    const order = judgeRequest(stage, effect.args, situation, true);
    return isRefusal(order) ? order : { ...situation, pending: [...situation.pending, order] };
  }
  if (effect.name !== 'setFlag') return situation;
  const id = afterPrefix(effect.args.key, RELEASE_FLAG);
  const track = id === undefined ? undefined : trackOfContact(stage, id)?.number;
  if (track === undefined) return situation;
  const others = situation.released.filter((number) => number !== track);
  return { ...situation, released: effect.args.value === true ? [...others, track] : others };
}

export function refuseOption(stage: Stage, { requires, unavailable, effects }: Option): Refusal | null {
  if (requires && !holds(requires, stage, BELIEF)) {
    return refuse(
      'requires',
      unavailable === undefined ? explainUnmet(requires, stage) : speak(stage, unavailable),
    );
  }
  if (!effects.some(({ name }) => name === 'order')) return null;
  // An option may free the weapons and then fire, so its orders are judged after what comes before them.
  let foreseen: Situation | Refusal = situationOf(stage);
  for (const effect of effects) {
    foreseen = foresee(stage, foreseen, effect);
    if (isRefusal(foreseen)) return foreseen;
  }
  return null;
}

/** A choice with no timeout stops the clock, unless none of its options is open: that would stop it for good. */
export function isWaiting(stage: Stage): boolean {
  const { speaking, forcedOutcome, end } = stage.story;
  if (speaking?.endTick !== Infinity || forcedOutcome !== null || end || stage.ship.status === 'gone')
    return false;
  return at(stage.mission.nodes, speaking.node).options.some((option) => !refuseOption(stage, option));
}
