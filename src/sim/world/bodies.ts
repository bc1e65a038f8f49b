/**
 * An emitter body is a real entity, put overboard with some of its ship's heat. Decoys and heat tenders are both
 * this and nothing more: once it is launched, no rule treats it differently from any other ship.
 */
import { refit } from '../../content/model/design.js';
import { evaluate } from '../../content/model/stat.js';
import { named } from '../../content/model/theatre.js';
import type { GearOf } from '../../content/schema/gear.js';
import {
  directionTo,
  distanceNm,
  fromBow,
  motionAt,
  ORIGIN,
  velocityKt,
  type Motion,
} from '../../math/geometry.js';
import { secondsToTicks } from '../../math/units.js';
import { createEntity, type Entity } from './entity.js';
import { isWorking, itemsOf, workingGear, type Item } from './items.js';
import { advance } from './motion.js';
import { addHeat, carryOff } from './plant/heat.js';
import { startWarm } from './plant/warm-start.js';
import { setDisguise } from './signature/disguise.js';
import { addEntity, destroy, record, wake, type World } from './world.js';

/** A body's starting motion. Launches alternate between starboard and port. */
function launchMotion(parent: Entity, { uses, fitting }: Item<GearOf<'deployer'>>): Motion {
  const kick = fromBow(parent, { x: fitting.gear.launchKt * (uses % 2 === 1 ? 1 : -1), y: 0 });
  const own = velocityKt(parent);
  const velocity = { x: own.x + kick.x, y: own.y + kick.y };
  return motionAt(parent, directionTo(ORIGIN, velocity), distanceNm(ORIGIN, velocity));
}

/** Disguises the body as whatever its parent appears to be. */
function imitate(world: World, body: Entity, parent: Entity): void {
  const { claim, truth, design } = parent;
  const { allegiance: side, type, name } = claim ?? truth;
  const beacon = workingGear(parent, 'transponder');
  const squawks = claim?.squawks === true || beacon !== undefined;
  // A civil transponder reads as neutral, so the decoy's must too.
  const allegiance = !claim && beacon?.mode === 'civil' ? 'neutral' : side;
  const disguise = {
    allegiance,
    name,
    profile: type ?? undefined,
    iff: squawks ? allegiance : undefined,
    background: claim?.background ?? undefined,
  };
  setDisguise(world, body, disguise, claim?.design ?? design);
}

/** `id` names a launcher. Without a charge it does nothing. */
export function deploy(world: World, parent: Entity, id: string | null): void {
  const { theatre } = world;
  const loaded = itemsOf(parent, 'deployer').filter(
    (other) =>
      (id ?? other.fitting.id) === other.fitting.id &&
      isWorking(parent, other) &&
      other.uses < other.fitting.gear.charges,
  );
  const item = loaded.find(({ readyTick }) => readyTick <= world.tick) ?? loaded[0];
  if (!item || parent.status !== 'present') return;
  const {
    body: designId,
    name,
    carries,
    lifetimeSeconds,
    cooldownSeconds,
    imitates,
    lures,
    altitudeFt = parent.altitudeFt,
  } = item.fitting.gear;
  const key = JSON.stringify([parent.key, item.fitting.id, ++item.uses]);
  item.readyTick = world.tick + secondsToTicks(cooldownSeconds);

  const design = refit(named(theatre.designs, designId), { domain: parent.design.domain });
  const truth = {
    allegiance: parent.truth.allegiance,
    type: design.hull.name.toLowerCase(),
    name: name.toUpperCase(),
  };
  const extras = { launchedBy: parent, faction: parent.faction ?? undefined, altitudeFt, lures };
  const body = createEntity(theatre, key, design, truth, launchMotion(parent, item), extras);
  startWarm(world, body);
  const [store] = itemsOf(body, 'heatSink');
  if (parent.plant && body.plant && store)
    addHeat(body.plant, store, carryOff(parent.plant, evaluate(carries, item), theatre.rules.heat.restK));
  if (imitates) imitate(world, body, parent);

  const spentTick = world.tick + secondsToTicks(lifetimeSeconds);
  addEntity(world, body);
  wake(world, body);
  world.bodies.push({ body, spentTick });
  record(world, { type: 'deployed', entity: parent, item, body, spentTick });
}

export function driftBodies(world: World): void {
  world.bodies = world.bodies.filter(({ body, spentTick }) => {
    if (world.tick >= spentTick) destroy(world, body, null, true);
    if (body.status === 'present') advance(body);
    return body.status === 'present';
  });
}
