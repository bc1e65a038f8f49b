/** The discrete actions. Each stands for an order, and only the gate says whether it is allowed. The reference is made from these tables. */
import { headingOf } from '../math/angles.js';
import { formatBearing, formatPercent } from '../math/format.js';
import { directionTo } from '../math/geometry.js';
import type { Zone } from '../sim/belief/own-ship.js';
import { admit } from '../sim/command/orders/gate.js';
import type { Order } from '../sim/command/orders/order.js';
import { isRefusal, type Refusal } from '../sim/command/orders/refusal.js';
import { isSwitchedOn, SLOTS, SWITCHES, type Kit, type Scene, type TrackSlot } from './slots.js';

interface Verb<Target> {
  readonly name: string;
  readonly meaning: string;
  /** Null if the ship has nothing to do it with, or there is nothing to do it to. */
  readonly order: (scene: Scene, target: Target) => Order | null;
  /** It fires on its track, so the rules of engagement must clear that track. */
  readonly isFire?: boolean;
}

const verb = <Target>(name: string, meaning: string, order: Verb<Target>['order']): Verb<Target> => ({
  name,
  meaning,
  order,
  isFire: false,
});

const firing = (plain: Verb<TrackSlot>): Verb<TrackSlot> => ({ ...plain, isFire: true });

const numbered = <Made>(count: number, make: (slot: number) => Made): Made[] =>
  Array.from({ length: count }, (_, slot) => make(slot));

/** The gate would refuse it too. This only saves asking. */
const withGear = (kit: Kit, kind: string, order: Order): Order | null => (kit.kinds.has(kind) ? order : null);

function worstZone(zones: readonly Zone[]): Zone | undefined {
  let worst: Zone | undefined;
  for (const zone of zones)
    if (zone.hp > 0 && zone.hp / zone.fullHp < (worst ? worst.hp / worst.fullHp : 1)) worst = zone;
  return worst;
}

const COURSES_DEG = [0, 45, 90, 135, 180, 225, 270, 315];
const SPEED_SHARES = [0, 0.25, 0.5, 1];
const THROTTLES = [0.25, 1];

/** Action 0 is to wait, and these follow it. */
export const SHIP_VERBS: readonly Verb<null>[] = [
  ...numbered(SLOTS.answer, (slot) =>
    verb(`answer${slot}`, 'Gives that answer to the open choice', ({ narrative }) => {
      const option = narrative.dialogue?.options[slot];
      return option ? { kind: 'choose', optionId: option.id } : null;
    }),
  ),
  ...COURSES_DEG.map((degrees) => {
    const order: Order = { kind: 'course', heading: headingOf(degrees) };
    return verb(`course-${formatBearing(degrees)}`, 'Steers that course', () => order);
  }),
  verb(
    'course-objective',
    'Steers straight for the first objective that has a place',
    ({ objectives, situation }) => {
      const goal = objectives.find(({ place }) => place)?.place;
      return goal ? { kind: 'course', heading: directionTo(situation.ship, goal) } : null;
    },
  ),
  ...SPEED_SHARES.map((share) =>
    verb(`speed-${formatPercent(share)}`, 'Orders that share of her rated speed', ({ situation }) => ({
      kind: 'speed',
      speedKt: share * situation.ship.ratedSpeedKt,
    })),
  ),
  ...THROTTLES.map((share) =>
    verb(`throttle-${formatPercent(share)}`, 'Limits her thrust to that share', ({ kit }) =>
      withGear(kit, 'thruster', { kind: 'throttle', share }),
    ),
  ),
  ...SWITCHES.map((item, nth) =>
    verb(`switch-${item}`, 'Switches it off if it is on, and on if it is off', (scene) => {
      const places = scene.kit.switches[nth];
      return places?.length ? { kind: 'switch', item, on: !isSwitchedOn(places, scene) } : null;
    }),
  ),
  ...numbered(SLOTS.launcher, (slot) =>
    verb(`launch${slot}`, 'Launches a decoy or a tender from that launcher', ({ kit }) => {
      const launcher = kit.launchers[slot];
      return launcher ? { kind: 'deploy', item: launcher.id } : null;
    }),
  ),
  ...numbered(SLOTS.disguise, (slot) =>
    verb(`disguise${slot}`, 'Takes that disguise', ({ kit }) => kit.disguises[slot]?.order ?? null),
  ),
  verb('unmask', 'Drops her disguise', () => ({ kind: 'claim', disguise: null })),
  verb('ping', 'Pings straight ahead', ({ kit, situation: { ship } }) =>
    withGear(kit, 'pinger', { kind: 'ping', toward: { x: ship.headingX, y: ship.headingY } }),
  ),
  verb('vent', 'Dumps a cloud of vapour', ({ kit }) => withGear(kit, 'vent', { kind: 'vent' })),
  verb('stop-jamming', 'Switches the jammer off', ({ kit }) =>
    withGear(kit, 'jammer', { kind: 'jam', toward: null }),
  ),
  verb('unlock', 'Lets the director go', ({ kit }) =>
    withGear(kit, 'director', { kind: 'lock', track: null }),
  ),
  verb('cease-fire', 'Ends every standing engagement', () => ({ kind: 'ceaseFire', track: null })),
  verb('abort', 'Destroys her newest shot in flight', ({ situation }) => {
    const shot = situation.command.shots.at(-1);
    return shot ? { kind: 'abort', shot: shot.id } : null;
  }),
  verb('recall', 'Calls her aircraft home', ({ situation }) =>
    situation.command.sorties.length > 0
      ? { kind: 'fly', task: { kind: 'home' }, isRadarOn: undefined }
      : null,
  ),
  verb('repair', 'Repairs the worst damaged zone that is not wrecked', ({ situation }) => {
    const zone = situation.ship.integrity < 1 ? worstZone(situation.ship.zones) : undefined;
    return zone ? { kind: 'repair', zone: zone.id } : null;
  }),
];

const fireWith = (weapon: string | null, { track, motion, toward }: TrackSlot): Order =>
  motion
    ? { kind: 'engage', track: track.number, weapon, untilDestroyed: false }
    : { kind: 'fireOnBearing', track: track.number, weapon, toward };

const errand = (kind: 'look' | 'attack', meaning: string): Verb<TrackSlot> =>
  verb(`consort-${kind}`, meaning, ({ consort }, { track }) =>
    consort
      ? { kind: 'task', track: consort.number, change: { errand: { kind, track: track.number } } }
      : null,
  );

/** Each track slot has all of these. */
export const TRACK_VERBS: readonly Verb<TrackSlot>[] = [
  ...numbered(SLOTS.rung, (slot) =>
    verb<TrackSlot>(
      `rung${slot}`,
      'Starts that rung of the ladder, of those that can be ordered',
      ({ kit }, { track }) => {
        const rung = kit.rungs[slot];
        return rung ? { kind: 'rung', rung: rung.id, track: track.number } : null;
      },
    ),
  ),
  verb('declare', 'Declares it hostile', (_, { track }) => ({ kind: 'declare', track: track.number })),
  verb('ignore', 'Ignores it, which moves it to the last slots', (_, { track }) => ({
    kind: 'ignore',
    track: track.number,
  })),
  verb('toward', 'Steers along its bearing', (_, { toward }) => ({ kind: 'course', heading: toward })),
  verb('away', 'Steers directly away from it', (_, { toward }) => ({
    kind: 'course',
    heading: { x: -toward.x, y: -toward.y },
  })),
  verb('close', 'Closes to visual range', (_, { track }) => ({ kind: 'close', track: track.number })),
  verb('shadow', 'Keeps station on it', ({ situation }, { track }) => ({
    kind: 'shadow',
    track: track.number,
    nm: situation.theatre.rules.stationNm,
    offBowDeg: null,
  })),
  verb('keep-in-arc', 'Holds it where the longest weapon can bear', ({ situation }, { track }) => ({
    kind: 'keepInArc',
    track: track.number,
    weapon: null,
    standOff: situation.theatre.rules.fire.standOff,
  })),
  verb('lock', 'Holds the director on it', ({ kit }, { track }) =>
    withGear(kit, 'director', { kind: 'lock', track: track.number }),
  ),
  verb('ping', 'Pings along its bearing', ({ kit }, { toward }) =>
    withGear(kit, 'pinger', { kind: 'ping', toward }),
  ),
  verb('jam', 'Jams along its bearing', ({ kit }, { toward }) =>
    withGear(kit, 'jammer', { kind: 'jam', toward }),
  ),
  errand('look', 'Sends her first consort to identify it'),
  firing(errand('attack', 'Sends her first consort to attack it')),
  firing(
    verb(
      'fire',
      'Fires once with the crew’s choice of weapon, down its bearing if it has no range',
      (_, slot) => fireWith(null, slot),
    ),
  ),
  firing(
    verb('destroy', 'Keeps firing until it is destroyed', (_, { track }) => ({
      kind: 'engage',
      track: track.number,
      weapon: null,
      untilDestroyed: true,
    })),
  ),
  ...numbered(SLOTS.weapon, (nth) =>
    firing(
      verb(
        `weapon${nth}`,
        'Fires once with that weapon, down its bearing if it has no range',
        ({ kit }, slot) => {
          const weapon = kit.weapons[nth];
          return weapon ? fireWith(weapon.id, slot) : null;
        },
      ),
    ),
  ),
];

export const WAIT = 0;
const FIRST_ON_TRACK = 1 + SHIP_VERBS.length;

/** The name of each action, such as `wait`, `course-090` or `track0.declare`. */
export const ACTIONS: readonly string[] = Object.freeze([
  'wait',
  ...SHIP_VERBS.map(({ name }) => name),
  ...numbered(SLOTS.track, (slot) => TRACK_VERBS.map(({ name }) => `track${slot}.${name}`)).flat(),
]);

/** Null for `WAIT`, and for an action whose slot is empty. */
export function orderFor(action: number, scene: Scene): Order | null {
  if (action < FIRST_ON_TRACK) return SHIP_VERBS[action - 1]?.order(scene, null) ?? null;
  const onTracks = action - FIRST_ON_TRACK;
  const slot = scene.tracks[Math.floor(onTracks / TRACK_VERBS.length)];
  return (slot && TRACK_VERBS[onTracks % TRACK_VERBS.length]?.order(scene, slot)) ?? null;
}

function markAllowed<Target>(
  verbs: readonly Verb<Target>[],
  target: Target,
  scene: Scene,
  mask: Uint8Array,
  start: number,
): void {
  let index = start - 1;
  let isFireForbidden = false;
  for (const { order: make, isFire } of verbs) {
    index++;
    // The rules of engagement judge the track and not the weapon, so the gate is not asked again for each one.
    const order: Order | null = isFire && isFireForbidden ? null : make(scene, target);
    if (!order) continue;
    const answer: Order | Refusal = admit(order, scene.situation);
    // Most orders come back as they are, and it is slow to look into objects of so many shapes.
    if (answer !== order && isRefusal(answer)) isFireForbidden ||= answer.why === 'roe';
    else if (!scene.veto(order)) mask[index] = 1;
  }
}

/** 1 for each action whose order would be accepted now. */
export function maskOf(scene: Scene): Uint8Array {
  const mask = new Uint8Array(ACTIONS.length);
  mask[WAIT] = 1;
  markAllowed(SHIP_VERBS, null, scene, mask, 1);
  scene.tracks.forEach((slot, nth) =>
    markAllowed(TRACK_VERBS, slot, scene, mask, FIRST_ON_TRACK + nth * TRACK_VERBS.length),
  );
  return mask;
}
