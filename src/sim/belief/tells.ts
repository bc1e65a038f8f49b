/**
 * What does not add up about a track. A tell uses only what the scope shows, so an honest ship can show one too.
 * Mission conditions, the crew's hints, the automatic players and the debrief all ask here.
 */
import { isCivilian } from '../../content/model/claimed-allegiance.js';
import { daylightIn, visibilityNmIn } from '../../content/model/signal.js';
import { isBehindLand } from '../../content/model/terrain.js';
import { named, type Theatre } from '../../content/model/theatre.js';
import type { Area } from '../../content/schema/area.js';
import type { ReturnSize } from '../../content/schema/common.js';
import type { Gear } from '../../content/schema/gear.js';
import type { Rung } from '../../content/schema/rung.js';
import { TELLS, type TellKind } from '../../content/schema/tell.js';
import { isSameWord } from '../../content/suggest.js';
import {
  closestApproach,
  coasted,
  directionTo,
  distanceNm,
  pointAlong,
  type Motion,
} from '../../math/geometry.js';
import { distanceOutsideNm, type Shape } from '../../math/shapes.js';
import type { Knowledge } from './knowledge.js';
import {
  evidenceFrom,
  isPainting,
  isPlotted,
  shownAllegiance,
  shownType,
  viewedAt,
  type Plotted,
  type Track,
} from './track.js';

interface Particulars {
  speed: { type: string; speedKt: number };
  paint: object;
  sides: object;
  /** `speedKt` is null if it is the direction that is odd. */
  drift: { background: string; speedKt: number | null };
  lights: { broadcast: string; lights: string };
  emitter: { type: string; emitter: string };
  size: { type: string; size: ReturnSize; usual: ReturnSize };
  gear: { type: string; item: string };
  heat: object;
  dark: { type: string };
  lane: { type: string; lane: 'lane' | 'airway' };
  /** `friend` is the track that it is heading for, or null for the ship herself. */
  bearing: { friend: number | null };
  quiet: object;
  mute: object;
}
export type Tell = { [Why in TellKind]: Readonly<{ why: Why } & Particulars[Why]> }[TellKind];

/** What a track is judged against. */
export interface Surroundings extends Knowledge {
  readonly areas: readonly Pick<Area, 'kind' | 'shape'>[];
}

type Finder<Why extends TellKind> = (track: Track, around: Surroundings) => Particulars[Why] | false;

/** Two headings are alike if their cosine is above this (45°). One steers straight at a ship within 5°. */
const [ALIKE, STRAIGHT_AT] = [0.707, 0.996];
/** Clutter this many times faster than most is not drifting. Its heading is held to that of a few others. */
const [ODD_SPEED, CHUNKS_COMPARED] = [2.5, 5];
/** A bearing is steady if the track will pass within this share of its present range, and as soon as this. */
const [STEADY_SHARE, SOON_S] = [0.08, 1800];
/** Lights are missed only well inside their reach, since the lookouts take a moment to report them. */
const SURELY_IN_SIGHT = 0.95;
/** A cloud came from a track if it began this near to it. */
const VENTED_WITHIN_NM = 1;
/** Sideways, in each mile that is run. */
const ALONG_LANE_NM = 0.05;
const ARMS: readonly Gear['kind'][] = ['weapon', 'director', 'jammer', 'deployer'];

const isHeld = (track: Track): track is Plotted => track.status === 'held' && isPlotted(track);

const readsNeutral = (track: Track, { rules }: Theatre): boolean =>
  track.background === null && shownAllegiance(track, rules) === 'neutral';

function civilianTypeOf(track: Track, theatre: Theatre): string | null {
  const type = shownType(track, theatre.rules);
  return isCivilian(type, theatre) ? type : null;
}

/** The size of the theatre's design for that type, so that a "crude tanker" is held to the "Tanker". */
function usualSizeOf(type: string, { usualSizes }: Theatre): ReturnSize | null {
  const words = ` ${type.toLowerCase()}`;
  for (const [ending, size] of usualSizes) if (words.endsWith(ending)) return size;
  return null;
}

/** Something that reads neutral, and gave no answer to a rung of that kind which could have had one. */
const leftUnanswered =
  (wanted: Rung['probe']) =>
  (track: Track, { theatre }: Surroundings): object | false =>
    readsNeutral(track, theatre) &&
    theatre.ladder.some(
      ({ id, probe, blindTo }) =>
        probe === wanted && !blindTo.includes(track.domain.id) && evidenceFrom(track, id)?.answered === false,
    ) &&
    {};

const laneKindOf = ({ domain }: Track): 'lane' | 'airway' => (domain.symbol === 'air' ? 'airway' : 'lane');

/** None, unless the track shows a type that keeps to them. */
const lanesFor = (track: Track, { theatre, areas }: Surroundings): Surroundings['areas'] =>
  theatre.laneTypes.includes(shownType(track, theatre.rules)?.toLowerCase() ?? '')
    ? areas.filter(({ kind }) => kind === laneKindOf(track))
    : [];

/** In the lane, and getting hardly any nearer to its edge or farther from it over the next mile. */
function isFollowing(lane: Shape, mover: Motion): boolean {
  const outsideNm = distanceOutsideNm(lane, mover);
  const ahead = pointAlong(mover, { x: mover.headingX, y: mover.headingY }, 1);
  return outsideNm <= 0 && Math.abs(distanceOutsideNm(lane, ahead) - outsideNm) < ALONG_LANE_NM;
}

function steersFor(mover: Motion, target: Motion): boolean {
  const toward = directionTo(mover, target);
  const alignment = toward.x * mover.headingX + toward.y * mover.headingY;
  // Any ship is on a steady bearing from one that steers for her, so it must be her own doing.
  if (mover.speedKt === 0 || alignment < ALIKE) return false;
  const { closestNm, closestInS, closureKt } = closestApproach(target, mover);
  const isSteady = closestNm < STEADY_SHARE * distanceNm(mover, target);
  return closureKt > 0 && closestInS < SOON_S && (isSteady || alignment > STRAIGHT_AT);
}

const FINDERS: { readonly [Why in TellKind]: Finder<Why> } = {
  speed(track, { theatre }) {
    const type = shownType(track, theatre.rules);
    if (!isHeld(track) || type === null) return false;
    const speedKt = Math.round(track.fix.speedKt);
    return speedKt > (theatre.topSpeedsKt.get(type.toLowerCase()) ?? Infinity) && { type, speedKt };
  },

  paint: (track, { theatre, tick }) =>
    track.paint?.kind === 'track' &&
    isPainting(track.paint, tick) &&
    shownAllegiance(track, theatre.rules) !== 'hostile' &&
    {},

  sides: ({ evidence }) =>
    evidence.some(({ allegiance }) => allegiance === 'hostile') &&
    evidence.some(({ allegiance }) => allegiance === 'friendly' || allegiance === 'neutral') &&
    {},

  drift(track, { theatre, book }) {
    const { background } = track;
    if (background === null || !isHeld(track) || track.fix.speedKt === 0) return false;
    const { speedKt, headingX, headingY } = track.fix;
    const chunks = [...book.tracks.values()].filter(isHeld).filter((other) => other.background !== null);
    const medianKt = chunks.map(({ fix }) => fix.speedKt).sort((a, b) => a - b)[chunks.length >> 1] ?? 0;
    if (speedKt > named(theatre.backgrounds, background).driftKt)
      return { background, speedKt: Math.round(speedKt) };
    const isAlike = ({ number, fix }: Plotted): boolean =>
      number !== track.number && fix.speedKt > 0 && fix.headingX * headingX + fix.headingY * headingY > ALIKE;
    const isOdd = speedKt > ODD_SPEED * medianKt || !chunks.slice(0, CHUNKS_COMPARED).some(isAlike);
    return isOdd && { background, speedKt: null };
  },

  lights(track, { theatre }) {
    if (shownType(track, theatre.rules) === null) return false;
    const [broadcast, lights] = [theatre.automatic.broadcast, theatre.automatic.lights].map(
      (rung) => rung && evidenceFrom(track, rung.id)?.type,
    );
    return !!broadcast && !!lights && !isSameWord(broadcast, lights) && { broadcast, lights };
  },

  emitter(track, { theatre }) {
    const type = civilianTypeOf(track, theatre);
    // A civilian's radar is an `emitter`, which finds nothing.
    const heard = track.reveals.find(
      ({ channel, kind }) => channel === 'emission' && (kind === 'sensor' || kind === 'instrument'),
    );
    return type !== null && !!heard && { type, emitter: heard.name };
  },

  size(track, { theatre }) {
    const [{ size }, type] = [track, civilianTypeOf(track, theatre)];
    if (type === null || !size || !theatre.rules.sensing.echoesBySize) return false;
    const usual = usualSizeOf(type, theatre);
    return !!usual && size !== usual && { type, size, usual };
  },

  gear(track, { theatre }) {
    const type = shownType(track, theatre.rules);
    const fit = theatre.designs.get(type ?? '')?.fit;
    if (type === null || !fit || !readsNeutral(track, theatre)) return false;
    const seen = track.reveals.find(
      ({ kind }) => ARMS.includes(kind) && !fit.some((fitting) => fitting.kind === kind),
    );
    return !!seen && { type, item: seen.name };
  },

  heat: (track, { theatre, book }) =>
    isPlotted(track) &&
    readsNeutral(track, theatre) &&
    book.clouds.some(({ start }) => distanceNm(start, coasted(track.fix, start.tick)) < VENTED_WITHIN_NM) &&
    {},

  dark(track, { theatre, environment, land, ship }) {
    const { rules, gear, automatic } = theatre;
    const type = civilianTypeOf(track, theatre);
    if (type === null || !isHeld(track) || track.domain.symbol !== 'surface') return false;
    if (daylightIn(environment, rules) === 1 || !automatic.lights || evidenceFrom(track, automatic.lights.id))
      return false;
    const lampsNm = [...gear.values()].flatMap((each) => (each.kind === 'lamp' ? each.reachNm : []));
    const sightNm = SURELY_IN_SIGHT * Math.min(visibilityNmIn(environment, rules), ...lampsNm);
    return (
      lampsNm.length > 0 &&
      distanceNm(ship, track.fix) <= sightNm &&
      !isBehindLand(land, rules, ship, viewedAt(track, track.fix)) && { type }
    );
  },

  lane(track, around) {
    const [type, lanes] = [shownType(track, around.theatre.rules), lanesFor(track, around)];
    if (!isHeld(track) || type === null || lanes.length === 0) return false;
    return (
      lanes.every(({ shape }) => distanceOutsideNm(shape, track.fix) > 0) && { type, lane: laneKindOf(track) }
    );
  },

  bearing(track, around) {
    const { theatre, ship, book } = around;
    if (!isHeld(track) || !readsNeutral(track, theatre)) return false;
    // It is the ship that is in the way of traffic which is only following its lane.
    if (lanesFor(track, around).some(({ shape }) => isFollowing(shape, track.fix))) return false;
    if (steersFor(track.fix, ship)) return { friend: null };
    for (const other of book.tracks.values())
      if (
        isHeld(other) &&
        other.domain.symbol === 'surface' &&
        shownAllegiance(other, theatre.rules) === 'friendly' &&
        steersFor(track.fix, other.fix)
      )
        return { friend: other.number };
    return false;
  },

  quiet: leftUnanswered('emitter'),
  mute: leftUnanswered('radio'),
};

/** A track whose identity is settled has no tells, since there is nothing left to doubt. */
export function tellsOn(track: Track, around: Surroundings, kinds: readonly TellKind[] = TELLS): Tell[] {
  if (track.seenThrough || track.munition || track.status === 'destroyed') return [];
  const tells: Tell[] = [];
  for (const why of kinds) {
    const found = FINDERS[why](track, around);
    if (found) tells.push({ why, ...found } as Tell);
  }
  return tells;
}
