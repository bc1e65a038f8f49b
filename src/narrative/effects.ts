/** Every effect. A new one is an entry in its schema and one here. */

import { countIn } from '../content/model/literals.js';
import { named } from '../content/model/theatre.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Effect, EffectArgs, EffectName } from '../content/schema/effect.js';
import { secondsToTicks } from '../math/units.js';
import { submit } from '../sim/command/execute/submit.js';
import { deliverNews } from '../sim/news.js';
import {
  damageContact,
  damageShip,
  directContact,
  directOwnship,
  disguiseContact,
  removeContact,
  revealTruth,
  setEnvironment,
  spawnContact,
} from '../sim/operations.js';
import { schedule } from './dialogue/queue.js';
import { forceOutcome } from './ending.js';
import { readFlag, setFlag } from './flags.js';
import { ordersFor } from './group-orders.js';
import { dropFromGroups, membersOf } from './groups.js';
import { raiseFlags } from './news.js';
import { setStatus } from './objectives.js';
import { at, clockTick, type GameState } from './state.js';
import type { ObjectiveStatus } from './view-types.js';

const moveObjective =
  (from: readonly ObjectiveStatus[], to: ObjectiveStatus) =>
  (id: string, state: GameState): void => {
    const index = state.mission.objectives.findIndex((objective) => objective.id === id);
    if (from.includes(at(state.narrative.objectives, index).status)) setStatus(state, index, to);
  };

const forEachMember =
  <Args extends { readonly id: string }>(act: (args: Args, state: GameState) => void) =>
  (args: Args, state: GameState): void => {
    for (const id of membersOf(state, args.id)) act({ ...args, id }, state);
  };

const EFFECTS: { [Name in EffectName]: (args: EffectArgs[Name], state: GameState) => void } = {
  setFlag: ({ key, value }, state) => setFlag(state, key, value),
  addToFlag: ({ key, amount }, state) => setFlag(state, key, countIn(readFlag(state, key)) + amount),
  orderContact: forEachMember((args, state) =>
    args.id === OWNSHIP ? directOwnship(state, state.player, args) : directContact(state, args),
  ),
  damageOwnship: ({ zone, amount }, state) => damageShip(state, state.player, zone, amount),
  damageContact: forEachMember((args, state) => damageContact(state, args)),
  removeContact(name, state) {
    for (const id of membersOf(state, name)) {
      dropFromGroups(state, id);
      removeContact(state, id);
    }
  },
  setEnvironment: (change, state) => setEnvironment(state, change),
  spawnContact: (contact, state) => spawnContact(state, contact),
  revealTruth: (name, state) => membersOf(state, name).forEach((id) => revealTruth(state, state.player, id)),
  setDeception: forEachMember(({ id, block }, state) => disguiseContact(state, id, block ?? null)),
  addObjective: moveObjective(['pending'], 'active'),
  completeObjective: moveObjective(['pending', 'active'], 'complete'),
  failObjective: moveObjective(['pending', 'active'], 'failed'),
  queueNode: ({ nodeId, afterSeconds }, state) =>
    schedule(
      state.narrative,
      named(state.compiled.nodeIndex, nodeId),
      clockTick(state) + secondsToTicks(afterSeconds),
    ),

  setRoe({ level }, state) {
    if (state.player.command.roe === level) return;
    state.player.command.roe = level;
    state.narrative.revision++;
    state.events.push({ type: 'roe', name: named(state.world.theatre.roe, level).name });
  },

  endMission: (outcomeId, state) => forceOutcome(state, outcomeId),

  order(request, state) {
    const answers = ordersFor(state, request).map((each) => submit(state, state.player, each, true));
    const answer = answers.find(({ ok }) => ok) ?? answers[0];
    if (answer?.ok === false) state.events.push({ type: 'order-refused', reason: answer.reason });
  },
};

function apply<Name extends EffectName>({ name, args }: Effect<Name>, state: GameState): void {
  EFFECTS[name](args, state);
}

/** Observers and flags are brought up to date after each effect, before the next is applied. */
export function applyEffects(state: GameState, effects: readonly Effect[]): void {
  for (const effect of effects) {
    apply(effect, state);
    deliverNews(state);
    raiseFlags(state, state.news);
  }
}
