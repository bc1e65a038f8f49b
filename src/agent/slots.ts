/** The observation and the actions have a fixed size, so tracks, weapons and the rest are dealt into numbered slots. */
import { isCalled } from '../content/model/design.js';
import { distanceNm, type Motion, type Point } from '../math/geometry.js';
import type { ObjectiveView } from '../narrative/view-types.js';
import type { Outlook } from '../picture/outlook.js';
import { viewDisguiseOffers } from '../picture/warfare.js';
import {
  believedDirection,
  believedMotion,
  isPlotted,
  shownAllegiance,
  type Track,
} from '../sim/belief/track.js';
import { willBeOn } from '../sim/command/orders/gear.js';
import type { Order } from '../sim/command/orders/order.js';
import { parseOrder } from '../sim/command/orders/parse.js';
import { willBeIgnored } from '../sim/command/orders/planned.js';
import { isRefusal } from '../sim/command/orders/refusal.js';
import { isDeclared, type Situation } from '../sim/command/orders/situation.js';

export const SLOTS = { track: 12, objective: 4, answer: 8, rung: 5, weapon: 6, launcher: 3, disguise: 12 };

/** The words of `order:switch` that an agent can use. */
export const SWITCHES = ['radar', 'sonar', 'radio', 'lamp', 'transponder', 'radiator', 'shield', 'reactor'];

interface Part {
  readonly id: string;
  readonly name: string;
  /** Its place in the ship's `mounts` if it is a weapon, and otherwise in her `gear`. */
  readonly index: number;
}

/** What fills the slots that do not change during a game. */
export interface Kit {
  readonly rungs: readonly { readonly id: string; readonly name: string }[];
  readonly weapons: readonly Part[];
  readonly launchers: readonly Part[];
  readonly disguises: readonly { readonly name: string; readonly order: Order }[];
  /** For each of `SWITCHES`, the places in the ship's `gear` of what it works. */
  readonly switches: readonly (readonly number[])[];
  readonly kinds: ReadonlySet<string>;
}

export function kitOf(situation: Situation): Kit {
  const { ship, theatre } = situation;
  return {
    rungs: theatre.ladder.filter(({ automatic }) => !automatic),
    weapons: ship.mounts.flatMap(({ id, name, weapon }, index) =>
      weapon.pointDefence ? [] : { id, name, index },
    ),
    launchers: ship.gear.flatMap(({ id, name, kind }, index) =>
      kind === 'deployer' ? { id, name, index } : [],
    ),
    disguises: viewDisguiseOffers(situation).flatMap(({ name, order: request }) => {
      const order = parseOrder(request, situation);
      return isRefusal(order) ? [] : { name, order };
    }),
    switches: SWITCHES.map((word) =>
      ship.gear.flatMap((item, index) => (item.switchable && isCalled(item, word) ? index : [])),
    ),
    kinds: new Set(ship.gear.map(({ kind }) => kind)),
  };
}

export interface TrackSlot {
  readonly track: Track;
  /** Null for a bearing. */
  readonly motion: Motion | null;
  readonly rangeNm: number;
  readonly toward: Point;
  readonly isDeclared: boolean;
  readonly isIgnored: boolean;
}

export interface ObjectiveSlot {
  readonly objective: ObjectiveView;
  /** Where to be, if the objective has a place and it is known. */
  readonly place: Point | null;
}

/** One moment as a seat sees it, with everything in its slot. */
export interface Scene extends Outlook {
  readonly kit: Kit;
  readonly tracks: readonly TrackSlot[];
  readonly objectives: readonly ObjectiveSlot[];
  readonly consort: Track | undefined;
}

/** Lower comes first: weapons, then enemies, then unknowns, then the rest, and last what is ignored or is clutter. */
function urgencyOf({ track, isDeclared, isIgnored }: TrackSlot, { theatre }: Situation): number {
  if (track.munition || track.domain.isWeapon) return 0;
  if (isIgnored || track.background !== null) return 4;
  const allegiance = shownAllegiance(track, theatre.rules);
  if (isDeclared || track.aggressor || allegiance === 'hostile') return 1;
  return allegiance === null ? 2 : 3;
}

function slotOf(track: Track, situation: Situation): TrackSlot {
  const { ship, tick } = situation;
  const motion = isPlotted(track) ? believedMotion(track, tick) : null;
  return {
    track,
    motion,
    rangeNm: motion ? distanceNm(ship, motion) : Number.MAX_VALUE,
    toward: believedDirection(track, ship, tick),
    isDeclared: isDeclared(situation, track.number),
    isIgnored: willBeIgnored(track.number, situation),
  };
}

function placeOf({ place }: ObjectiveView, { book, tick }: Situation): Point | null {
  if (!place) return null;
  if ('pos' in place) return place.pos;
  const track = book.tracks.get(place.track);
  return track && isPlotted(track) ? believedMotion(track, tick) : null;
}

export function sceneOf({ situation, narrative, veto }: Outlook, kit: Kit): Scene {
  const tracks: TrackSlot[] = [];
  let consort: Track | undefined;
  for (const track of situation.book.tracks.values()) {
    if (track.status === 'destroyed') continue;
    tracks.push(slotOf(track, situation));
    if (track.takesStation) consort ??= track;
  }
  tracks.sort((a, b) => urgencyOf(a, situation) - urgencyOf(b, situation) || a.rangeNm - b.rangeNm);
  if (tracks.length > SLOTS.track) tracks.length = SLOTS.track;
  const objectives: ObjectiveSlot[] = [];
  for (const objective of narrative.objectives)
    if (objective.status === 'active') objectives.push({ objective, place: placeOf(objective, situation) });
  return { situation, narrative, veto, kit, tracks, objectives, consort };
}

export const isSwitchedOn = (places: readonly number[], { situation }: Scene): boolean =>
  places.some((index) => {
    const item = situation.ship.gear[index];
    return item !== undefined && willBeOn(item, situation);
  });
