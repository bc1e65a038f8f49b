/** The observation: a fixed number of figures from -1 to 1, all read from belief. The reference is made from these tables. */
import { named } from '../content/model/theatre.js';
import { closestApproach, directionTo, distanceNm } from '../math/geometry.js';
import { clamp } from '../math/scalar.js';
import { ticksToSeconds } from '../math/units.js';
import type { OptionView } from '../narrative/view-types.js';
import type { Mount, OwnGear, OwnShip } from '../sim/belief/own-ship.js';
import { isPainting, shownAllegiance } from '../sim/belief/track.js';
import { chargesLeft } from '../sim/command/orders/gear.js';
import { isSwitchedOn, SLOTS, SWITCHES, type ObjectiveSlot, type Scene, type TrackSlot } from './slots.js';

type Feature<Subject> = readonly [
  name: string,
  meaning: string,
  read: (subject: Subject, scene: Scene) => number | boolean,
  /** If given, what is read is squashed by it. */
  half?: number,
];

/** Brings any figure between -1 and 1, with `half` at 0.5. */
const squash = (value: number, half: number): number => value / (Math.abs(value) + half);

const HALF = { nm: 20, ft: 5000, seconds: 60, missionSeconds: 600, count: 4, rounds: 20 };

/** Speeds are set against the ship's own, since a theatre may be ten times as fast as another. */
const ratedKt = ({ situation }: Scene): number => Math.max(1, situation.ship.ratedSpeedKt);

const squashed = <Subject>(
  name: string,
  meaning: string,
  half: number,
  read: (subject: Subject, scene: Scene) => number,
): Feature<Subject> => [name, `${meaning} (0.5 at ${half})`, read, half];

function heatOf({ plant, gear }: OwnShip): number {
  let most = 0;
  if (plant)
    for (const { temperatureK, limitK } of gear) if (limitK) most = Math.max(most, temperatureK / limitK);
  return most;
}

const clears = (clearance: 'aggressor' | 'confirmed' | 'declared', what: string): Feature<OwnShip> => [
  `clears-${clearance}`,
  `The rules of engagement allow fire on a track that ${what}`,
  (_, { situation: { theatre, roe } }) => named(theatre.roe, roe).clears.includes(clearance),
];

// prettier-ignore
const SHIP: readonly Feature<OwnShip>[] = [
  squashed('time', 'Mission time in seconds', HALF.missionSeconds, (_, { situation }) => ticksToSeconds(situation.tick)),
  squashed('east', 'Her position, in nm east', HALF.nm, ({ x }) => x),
  squashed('north', 'Her position, in nm north', HALF.nm, ({ y }) => y),
  squashed('altitude', 'Her altitude in feet', HALF.ft, ({ altitudeFt }) => altitudeFt),
  ['heading-east', 'The sine of her course', ({ headingX }) => headingX],
  ['heading-north', 'The cosine of her course', ({ headingY }) => headingY],
  ['ordered-east', 'The sine of her ordered course', ({ orderedHeading }) => orderedHeading.x],
  ['ordered-north', 'The cosine of her ordered course', ({ orderedHeading }) => orderedHeading.y],
  ['speed', 'Her speed, as a share of her rated speed', ({ speedKt }, scene) => speedKt / ratedKt(scene)],
  ['ordered-speed', 'Her ordered speed, likewise', ({ orderedSpeedKt }, scene) => orderedSpeedKt / ratedKt(scene)],
  ['throttle', 'The share of her thrust that she may use', ({ throttle }) => throttle],
  ['shoaling', 'Land ahead is slowing her', ({ isShoaling }) => isShoaling],
  ['integrity', 'The share of her hit points that is left', ({ integrity }) => integrity],
  ['repairing', 'A repair is under way', ({ repairing }) => repairing !== null],
  ['heat', 'The temperature of her hottest item, as a share of its limit', heatOf],
  ['energy', 'How full her capacitors are', ({ plant }) => (plant?.capacity ? plant.stored / plant.capacity : 0)],
  ['shield', 'The charge of her first shield, if it is up', ({ plant }) => (plant?.shields[0]?.up ? plant.shields[0].charge : 0)],
  squashed('brightness', 'How far off an imager would track her, in nm', HALF.nm, ({ plant }) => plant?.trackedAtNm ?? 0),
  ['jammed', 'The share of her radar’s gain that is lost to jamming', ({ jammed }) => 1 - jammed],
  ['disguised', 'Her disguise is running', ({ disguise }) => disguise?.isActive === true],
  ['slipped', 'Her disguise has a fault that could be seen', (_, { situation }) => situation.book.slips.length > 0],
  ['flying', 'Her aircraft is in the air', (_, { situation }) => situation.command.sorties.length > 0],
  squashed('shots', 'Her shots in flight', HALF.count, (_, { situation }) => situation.command.shots.length),
  squashed('waiting', 'Orders not yet carried out', HALF.count, (_, { situation }) => situation.pending.length),
  squashed('tracks', 'All her tracks, with or without a slot', SLOTS.track, (_, { situation }) => situation.book.tracks.size),
  clears('aggressor', 'has fired'),
  clears('confirmed', 'is confirmed hostile'),
  clears('declared', 'is declared hostile'),
  ['halted', 'A choice has stopped the clock', (_, { narrative }) => narrative.status === 'waiting'],
  squashed('choice-time', 'Seconds left to answer a timed choice', HALF.seconds, (_, { narrative: { dialogue } }) => (dialogue?.options.length ? (dialogue.secondsLeft ?? 0) : 0)),
  ...SWITCHES.map((word, nth): Feature<OwnShip> => [
    `${word}-on`,
    `1 if her \`${word}\` is on, -1 if it is off, and 0 if she has no such switch`,
    (_, scene) => {
      const places = scene.kit.switches[nth];
      return places?.length ? (isSwitchedOn(places, scene) ? 1 : -1) : 0;
    },
  ]),
];

const PRESENT: Feature<unknown> = ['present', 'The slot is filled', () => true];

// prettier-ignore
const WEAPON: readonly Feature<Mount>[] = [
  PRESENT,
  ['ready', 'It is working and loaded', ({ working, readyTick }, { situation }) => working && readyTick <= situation.tick],
  ['rounds', `The rounds left (0.5 at ${HALF.rounds}), or 1 if it never runs out`, ({ stock }) => (stock === null ? 1 : squash(stock, HALF.rounds))],
  squashed('reach', 'Its reach in nm', HALF.nm, ({ weapon }) => weapon.reachNm),
];

const LAUNCHER: readonly Feature<OwnGear>[] = [
  squashed('charges', 'The charges left', HALF.count, chargesLeft),
];

const ANSWER: readonly Feature<OptionView>[] = [
  PRESENT,
  ['default', 'It is taken if the choice times out', ({ isDefault }) => isDefault],
  ['orders', 'It gives an order', ({ orders }) => orders.length > 0],
];

// prettier-ignore
const OBJECTIVE: readonly Feature<ObjectiveSlot>[] = [
  PRESENT,
  ['optional', 'It is optional', ({ objective }) => objective.optional],
  ['progress', 'The share of its time that has been held or survived', ({ objective: { progress } }) => (progress?.of ? progress.seconds / progress.of : 0)],
  ['east', 'The sine of the bearing to its place, if it has one', ({ place }, { situation }) => (place ? directionTo(situation.ship, place).x : 0)],
  ['north', 'The cosine of that bearing', ({ place }, { situation }) => (place ? directionTo(situation.ship, place).y : 0)],
  squashed('range', 'The range to its place in nm', HALF.nm, ({ place }, { situation }) => (place ? distanceNm(situation.ship, place) : 0)),
];

const SIZES = { small: 1 / 3, medium: 2 / 3, large: 1 };

const reads = (side: 'hostile' | 'neutral' | 'friendly'): Feature<TrackSlot> => [
  side,
  `It reads ${side}`,
  ({ track }, { situation }) => shownAllegiance(track, situation.theatre.rules) === side,
];

const hasSymbol = (symbol: 'air' | 'subsurface' | 'land'): Feature<TrackSlot> => [
  symbol,
  `Its symbol is \`${symbol}\``,
  ({ track }) => track.domain.symbol === symbol,
];

// prettier-ignore
const TRACK: readonly Feature<TrackSlot>[] = [
  PRESENT,
  ['held', 'A sensor holds it now', ({ track }) => track.status === 'held'],
  ['plotted', 'It has a range. If not, its range and motion are 0', ({ motion }) => motion !== null],
  ['east', 'The sine of its bearing', ({ toward }) => toward.x],
  ['north', 'The cosine of its bearing', ({ toward }) => toward.y],
  ['ahead', 'The cosine of its angle off the bow', ({ toward }, { situation: { ship } }) => toward.x * ship.headingX + toward.y * ship.headingY],
  squashed('range', 'Its range in nm', HALF.nm, ({ motion, rangeNm }) => (motion ? rangeNm : 0)),
  ['heading-east', 'The sine of its course', ({ motion }) => motion?.headingX ?? 0],
  ['heading-north', 'The cosine of its course', ({ motion }) => motion?.headingY ?? 0],
  ['speed', 'Its speed (0.5 at the ship’s rated speed)', ({ motion }, scene) => squash(motion?.speedKt ?? 0, ratedKt(scene))],
  ['closure', 'How fast the range is falling, likewise', ({ motion }, scene) => (motion ? squash(closestApproach(scene.situation.ship, motion).closureKt, ratedKt(scene)) : 0)],
  squashed('altitude', 'Its altitude in feet', HALF.ft, ({ motion, track }) => (motion ? track.altitudeFt : 0)),
  squashed('age', 'Seconds since it was held', HALF.seconds, ({ track: { status, fix, strobe } }, { situation: { tick } }) => (status === 'held' ? 0 : ticksToSeconds(tick - ((fix ?? strobe)?.tick ?? tick)))),
  ['size', 'Its return: ⅓ for small, ⅔ for medium, 1 for large', ({ track }) => (track.size ? SIZES[track.size] : 0)],
  hasSymbol('air'),
  hasSymbol('subsurface'),
  hasSymbol('land'),
  ['weapon', 'It is a weapon on its way', ({ track }) => track.munition || track.domain.isWeapon],
  reads('hostile'),
  reads('neutral'),
  reads('friendly'),
  ['confidence', 'The confidence in what it reads', ({ track }) => track.confidence / 100],
  squashed('unanswered', 'The rungs that it left unanswered', 1, ({ track }) => track.evidence.reduce((count, { answered }) => count + Number(!answered), 0)),
  ['probing', 'A rung is under way on it', ({ track }, { situation }) => situation.book.underway.some((rung) => rung.track === track.number)],
  ['settled', 'Its identity is certain', ({ track }) => track.seenThrough],
  ['clutter', 'It reads as a rock or other clutter', ({ track }) => track.background !== null],
  ['consort', 'It takes the ship’s orders', ({ track }) => track.takesStation],
  ['aggressor', 'It has been seen to fire', ({ track }) => track.aggressor],
  ['painting', '1 if it is locking or illuminating the ship, and 0.5 if it pinged her', ({ track: { paint } }, { situation }) => (paint && isPainting(paint, situation.tick) ? (paint.kind === 'track' ? 1 : 0.5) : 0)],
  ['declared', 'It has been declared hostile', ({ isDeclared }) => isDeclared],
  ['ignored', 'It is being ignored', ({ isIgnored }) => isIgnored],
  ['followed', 'The ship is shadowing it, closing it or keeping it in arc', ({ track }, { situation }) => situation.command.station?.track === track.number],
  ['lock', 'The strength of the ship’s lock on it', ({ track }, { situation: { book } }) => (book.lock?.track === track.number ? book.lock.strength : 0)],
  ['engaged', 'It is under a standing engagement', ({ track }, { situation }) => situation.command.engagements.some((each) => each.track === track.number)],
  ['shot-at', 'A shot is on its way to it', ({ track }, { situation }) => situation.command.shots.some((shot) => shot.track === track.number)],
  squashed('hits', 'The hits seen on it', HALF.count, ({ track }) => track.hits),
];

interface Block {
  readonly name: string;
  readonly slots: number;
  readonly features: readonly { readonly name: string; readonly meaning: string }[];
  readonly write: (scene: Scene, to: Float32Array, start: number) => void;
}

function block<Subject>(
  name: string,
  slots: number,
  features: readonly Feature<Subject>[],
  subjectIn: (slot: number, scene: Scene) => Subject | undefined,
): Block {
  const readers = features.map(([, , read, half = 0]) => ({ read, half }));
  return {
    name,
    slots,
    features: features.map(([feature, meaning]) => ({ name: feature, meaning })),
    write(scene, to, start) {
      let index = start;
      for (let slot = 0; slot < slots; slot++) {
        const subject = subjectIn(slot, scene);
        if (subject === undefined) return;
        for (const { read, half } of readers) {
          const value = read(subject, scene);
          if (typeof value === 'number') to[index] = half > 0 ? squash(value, half) : clamp(value, -1, 1);
          else if (value) to[index] = 1;
          index++;
        }
      }
    },
  };
}

const partIn = <Part>(parts: readonly Part[], slot?: { readonly index: number }): Part | undefined =>
  slot && parts[slot.index];

export const BLOCKS: readonly Block[] = [
  block('ship', 1, SHIP, (_, { situation }) => situation.ship),
  block('weapon', SLOTS.weapon, WEAPON, (slot, { situation, kit }) =>
    partIn(situation.ship.mounts, kit.weapons[slot]),
  ),
  block('launcher', SLOTS.launcher, LAUNCHER, (slot, { situation, kit }) =>
    partIn(situation.ship.gear, kit.launchers[slot]),
  ),
  block('answer', SLOTS.answer, ANSWER, (slot, { narrative }) => narrative.dialogue?.options[slot]),
  block('objective', SLOTS.objective, OBJECTIVE, (slot, { objectives }) => objectives[slot]),
  block('track', SLOTS.track, TRACK, (slot, { tracks }) => tracks[slot]),
];

/** The name of each figure of an observation, such as `ship.speed` or `track0.range`. */
export const FEATURES: readonly string[] = Object.freeze(
  BLOCKS.flatMap(({ name, slots, features }) =>
    Array.from({ length: slots }, (_, slot) =>
      features.map((feature) => `${name}${slots > 1 ? slot : ''}.${feature.name}`),
    ).flat(),
  ),
);

export function observationOf(scene: Scene): Float32Array {
  const observation = new Float32Array(FEATURES.length);
  let start = 0;
  for (const { slots, features, write } of BLOCKS) {
    write(scene, observation, start);
    start += slots * features.length;
  }
  return observation;
}
