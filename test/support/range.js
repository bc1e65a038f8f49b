// A firing range in the lab. The shooter is off the origin and the axes, the target moves, and the clock has run.
import { expect } from 'vitest';
import { diceFor, fixOf, fireSalvo, submit } from './engine.js';
import { craft, DAYLIGHT, gear, INSULATED, openUp, solid, vessel } from './lab.js';
import { release } from './scene.js';

const BERTH = { x: 30, y: -20 };
const COURSE = 40;

/** The place at that range from the shooter, that many degrees off her bow. */
export function offBow(degrees, nm) {
  const radians = ((COURSE + degrees) * Math.PI) / 180;
  return { x: BERTH.x + nm * Math.sin(radians), y: BERTH.y + nm * Math.cos(radians) };
}

/** The base rules' figures are lengths a second. */
export const knots = (nmPerS) => nmPerS * 3600;

/** It flies 10 nm a second. */
export const projectile = ({ seeker, ...fields } = {}) => ({
  type: 'missile',
  domain: 'missile',
  speedKt: knots(10),
  lateralKtPerS: knots(10),
  fuseNm: 0.1,
  lifetimeSeconds: 30,
  seeker: { reachNm: 500, coneDeg: 60, sensitivity: 1, ...seeker },
  ...fields,
});

/** One pull of each does 40 damage, and takes at most 10 s to land at 100 nm. */
export const WEAPONS = {
  gun: { speedKt: knots(20) },
  burst: { speedKt: knots(20), burst: { rolls: 4, intervalSeconds: 0.5 } },
  beam: { beamSeconds: 2, damage: 20 },
  missile: { projectile: projectile() },
};

/** For the rules of what a hit does: with these figures, a steady target is as good as hit. */
export const SURE = { accuracy: 1, resolution: 4, precision: 2, trackingNm: 1e6 };

export const weapon = (fields) => gear('weapon', { killChance: { ship: 1 }, damage: 40, ...fields });

/** A bright, solid hull of 5 by 5. */
export const hulk = (items, fields) =>
  vessel(items, { grid: solid(5, 5), durability: 1000, crossSection: 1000, ...fields });

/** For a contact that shows her side. */
export const BEACON = { sensor: { iffMode: 'mil' } };

/** A hostile that holds her course, at 0.1 nm a second. */
export const foe = (id, pos, { built = hulk(), ...fields } = {}) =>
  craft(id, built, pos, {
    truth: { allegiance: 'hostile', type: 'hulk' },
    course: 130,
    speed: knots(0.1),
    behavior: { kind: 'cruise' },
    ...fields,
  });

/** The fields of a scene in which track 1 is `target`, and is released. `sight: null` leaves her unaided. */
export const rangeScene = ({
  arm = WEAPONS.gun,
  sight = SURE,
  items,
  target,
  others = [],
  rules,
  nodes = [],
} = {}) => ({
  own: vessel(
    {
      mount: weapon(arm),
      eye: gear('imager'),
      ...(sight && { sight: gear('targeting', sight) }),
      ...items,
    },
    { durability: 1000 },
  ),
  ownship: { pos: BERTH, course: COURSE },
  suns: DAYLIGHT,
  rules: { ...INSULATED, ...rules },
  contacts: [foe('target', offBow(0, 100), target), ...others],
  nodes: [release('target'), ...nodes],
});

/** That scene, laid open, twelve seconds in. */
export function onRange(fields, seed) {
  const lab = openUp(rangeScene(fields), seed);
  const { state, ship, entity, item, run } = lab;
  const target = entity('target');
  run(12);
  const order = (name, payload) => submit(state, state.player, { intent: `order:${name}`, payload }, false);
  /** Pulls the trigger that many times, past the gate, and returns the rounds or missiles that have left the mount. */
  function launch(count = 1, trigger = {}) {
    const inFlight = () => [...state.battle.rounds, ...state.battle.missiles];
    const before = new Set(inFlight());
    for (let left = count; left > 0; left--)
      fireSalvo(state, {
        shooter: ship,
        item: item('mount'),
        target,
        fix: fixOf(target, state.world.tick),
        ...trigger,
      });
    return inFlight().filter((flight) => !before.has(flight));
  }
  return {
    ...lab,
    target,
    battle: state.battle,
    order,
    engage: (payload) => order('engage', { track: 1, weapon: 'mount', ...payload }),
    launch,
    /** As `launch`, but it returns their shots. */
    fire: (count, trigger) => launch(count, trigger).map(({ shot }) => shot),
    /** The damage that a hull of 1,000 has taken. */
    harm: (id = 'target') => 1000 - entity(id).damage.hullHp,
    /** What the ship has been told so far. */
    told: (type) => state.events.filter((event) => event.type === type),
  };
}

export const moveTo = (entity, motion) => void Object.assign(entity, motion);

/** Expects that exactly those shots hit whose own dice fell below that chance. */
export function expectOdds({ seed }, shots, chance) {
  expect(shots.map(({ result }) => result && result !== 'miss')).toEqual(
    shots.map(({ key }) => diceFor(seed, 'shot', key)() < chance),
  );
}
