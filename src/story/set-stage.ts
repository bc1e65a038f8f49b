import { createBattle } from '../combat/battle.js';
import { FLAGS_FALSE_AT_START } from '../content/flags.js';
import { LIMITS } from '../content/limits.js';
import type { Mission } from '../content/mission.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Deal } from '../content/schema/mission.js';
import { secondsToTicks } from '../math/units.js';
import { createCommand } from '../orders/command.js';
import { createObserver } from '../sensing/observer.js';
import { createSenses, enrol } from '../sensing/senses.js';
import { scatterChunks } from '../world/chunks.js';
import type { Entity } from '../world/entity.js';
import { manHelm } from '../world/helm.js';
import { createWorld } from '../world/world.js';
import { newAlarm } from './alarm.js';
import { castContact, launchOwnship, type Shipyard } from './cast.js';
import { compile } from './conditions.js';
import { setFlag } from './flags.js';
import { compileGoal } from './objectives.js';
import { at, type Plot, type Stage, type Story } from './stage.js';

const compilePlot = (mission: Mission): Plot =>
  Object.freeze({
    triggers: mission.nodes.map(({ trigger }) => trigger && compile(trigger)),
    goals: mission.objectives.map((objective) => compileGoal(objective, mission)),
    nodeIndex: new Map(mission.nodes.map(({ id }, index) => [id, index])),
    limitTick: secondsToTicks(mission.meta.durationLimit ?? LIMITS.missionS),
  });

const openStory = ({ nodes, objectives }: Mission, ship: Entity): Story => ({
  revision: 0,
  flags: new Map(FLAGS_FALSE_AT_START.map((flag) => [flag, false])),
  releases: new Set(),
  cast: new Map([[OWNSHIP, ship]]),
  actors: [],
  nodes: nodes.map(({ trigger }) => ({
    wakeTick: trigger ? 0 : Infinity,
    topics: 0,
    fired: false,
    onStage: 0,
    scheduled: 0,
  })),
  triggerAlarm: newAlarm(),
  scheduled: [],
  queue: [],
  speaking: null,
  spoken: [],
  answers: [],
  objectives: objectives.map(({ hidden }) => ({
    status: hidden ? 'pending' : 'active',
    heldTicks: 0,
    countedTick: 0,
    onStation: false,
  })),
  objectiveAlarm: newAlarm(),
  endCheckedRevision: -1,
  forcedOutcome: null,
  end: null,
});

export function setStage(mission: Mission, seed: string, deal: Deal | undefined): Stage {
  const { theatre, areas, suns } = mission;
  const world = createWorld(theatre, seed, suns);
  for (const area of areas) scatterChunks(world, area);
  const ship = launchOwnship(mission, world);
  const story = openStory(mission, ship);
  const stage: Stage = {
    mission,
    plot: compilePlot(mission),
    deal,
    world,
    battle: createBattle(),
    posts: [],
    mind: null,
    phase: 0,
    ship,
    helm: manHelm(ship),
    senses: createSenses(),
    observer: createObserver(ship, true),
    command: createCommand(mission.meta.initialRoe),
    story,
    events: [],
    strikeCalls: new Map(),
  };
  enrol(stage.senses, stage.observer);
  const shipyard: Shipyard = new Map();
  for (const contact of mission.contacts) castContact(stage, contact, shipyard);
  mission.objectives.forEach(({ id }, index) => setFlag(story, id, at(story.objectives, index).status));
  for (const [key, value] of deal?.flags ?? []) setFlag(story, key, value);
  return stage;
}
