import { createCasting, dealGroups } from '../content/model/groups.js';
import type { Mission } from '../content/model/mission.js';
import type { Contact } from '../content/schema/contact.js';
import type { Difficulty } from '../content/schema/difficulty.js';
import { FLAGS_FALSE_AT_START } from '../content/schema/flags.js';
import { LIMITS } from '../content/schema/limits.js';
import type { Deal } from '../content/schema/mission.js';
import { inKeyOrder } from '../content/schema/key-order.js';
import { NEVER_TICK, secondsToTicks } from '../math/units.js';
import { addContact, addOwnship, createSim, type DesignCache } from '../sim/populate.js';
import { addSeat, seatOf } from '../sim/seats.js';
import { newAlarm } from './conditions/alarm.js';
import { compile } from './conditions/compile.js';
import { newSleepers } from './conditions/sleepers.js';
import { diceKeysOfEvents } from './event-dice.js';
import { setFlag } from './flags.js';
import { compileGoal } from './objectives.js';
import {
  at,
  type CompiledMission,
  type GameEvent,
  type GameState,
  type Guest,
  type Narrative,
} from './state.js';

const compileMission = (mission: Mission, deal: Deal | undefined): CompiledMission =>
  Object.freeze({
    triggers: mission.nodes.map(({ trigger }) => trigger && compile(trigger)),
    eventTriggers: mission.events.map(({ trigger }) => compile(trigger)),
    eventIndex: new Map(mission.events.map(({ id }, index) => [id, index])),
    eventDice: diceKeysOfEvents(mission),
    idOf: createCasting(mission, deal),
    goals: mission.objectives.map((objective) => compileGoal(objective, mission)),
    nodeIndex: new Map(mission.nodes.map(({ id }, index) => [id, index])),
    limitTick: secondsToTicks(mission.meta.durationLimit ?? LIMITS.missionS),
  });

const createNarrative = (mission: Mission, deal: Deal | undefined): Narrative => ({
  revision: 0,
  steps: 0,
  flags: new Map(FLAGS_FALSE_AT_START.map((flag) => [flag, false])),
  nodes: mission.nodes.map(({ trigger }) => ({
    wakeTick: trigger ? 0 : NEVER_TICK,
    topics: 0,
    fired: false,
    queued: 0,
    scheduled: 0,
  })),
  triggerAlarm: newSleepers(mission.nodes.length),
  scheduled: [],
  queue: [],
  speaking: null,
  overheard: [],
  spoken: [],
  answers: [],
  events: mission.events.map(() => ({
    wakeTick: 0,
    topics: 0,
    wasHolding: false,
    triggerings: 0,
    readyTick: 0,
    dueTick: Infinity,
    happenedTick: Infinity,
    repeats: 0,
  })),
  eventAlarm: newSleepers(mission.events.length),
  happened: [],
  loops: [],
  groups: dealGroups(mission, deal),
  conduct: new Map(),
  attacked: new Map(),
  protestCheckedRevision: -1,
  objectives: mission.objectives.map(({ hidden }) => ({
    status: hidden ? 'pending' : 'active',
    reason: null,
    heldTicks: 0,
    countedTick: 0,
    onStation: false,
  })),
  objectiveAlarm: newAlarm(),
  endCheckedRevision: -1,
  forcedOutcome: null,
  closing: null,
  end: null,
});

function addGuest(state: GameState, contact: Contact, designs: DesignCache): void {
  const events: GameEvent[] = [];
  const ship = addContact(state, contact, designs, events);
  const seat = ship && seatOf(state, ship);
  if (seat) state.guests.push({ seat, events, strikeCalls: new Map() });
}

export function createState(
  mission: Mission,
  seed: string,
  deal: Deal | undefined,
  {
    difficulty = 'normal',
    seats = [],
  }: { difficulty?: Difficulty | undefined; seats?: readonly string[] | undefined } = {},
): GameState {
  const sim = createSim(mission, seed, deal);
  const events: GameEvent[] = [];
  // A spread would give each game's state a shape of its own in V8, which slows every tick.
  const state = Object.assign(sim, {
    player: addSeat(sim, addOwnship(sim), events),
    compiled: compileMission(mission, deal),
    difficulty,
    guests: [] as Guest[],
    narrative: createNarrative(mission, deal),
    events,
    strikeCalls: new Map(),
  });
  const designs: DesignCache = new Map();
  const taken = seats.map(state.compiled.idOf);
  for (const contact of mission.contacts)
    if (taken.includes(contact.id)) addGuest(state, contact, designs);
    else addContact(state, contact, designs);
  mission.objectives.forEach(({ id }, index) =>
    setFlag(state, id, at(state.narrative.objectives, index).status),
  );
  const carried = inKeyOrder(new Map(Object.entries(mission.carry?.flags ?? {})));
  for (const [key, value] of carried) setFlag(state, key, value);
  for (const [key, value] of deal?.flags ?? []) setFlag(state, key, value);
  return state;
}
