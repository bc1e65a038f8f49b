/** The part of the picture that an automatic player reads at every look. It leaves out what only a console shows. */
import { courseOf } from '../math/angles.js';
import { ticksToSeconds } from '../math/units.js';
import type { NarrativeView } from '../narrative/view-types.js';
import type { Zone } from '../sim/belief/own-ship.js';
import { plannedDisguise, plannedStation } from '../sim/command/orders/planned.js';
import type { Situation } from '../sim/command/orders/situation.js';
import { isSwitchedOff } from './emissions.js';
import { viewHelm, zoneUnderRepair } from './own-ship.js';
import { viewConsorts } from './picture.js';
import { areRadiatorsShut } from './plant.js';
import { viewTrack } from './tracks.js';
import type { OwnShipView, Picture, Plot, TrackFacts } from './types.js';

/** A track's `info` is left out, since it takes a line of sight to find. */
type Facts = Omit<TrackFacts, 'info'>;
export type GlancedPlot = Facts & Plot;
export type GlancedTrack = GlancedPlot | (Facts & Readonly<Record<keyof Plot, null>>);

type Course = 'x' | 'y' | 'course' | 'speed' | 'topSpeed' | 'orderedCourse' | 'orderedSpeed' | 'station';

/** As in the picture, an order that is still waiting counts as carried out. */
export interface Glance extends Pick<Picture, 'time' | 'consorts' | 'dialogue' | 'objectives'> {
  readonly tracks: readonly GlancedTrack[];
  readonly ownship: Pick<OwnShipView, Course>;
  readonly zones: readonly Zone[];
  /** The id of the zone that is being repaired. */
  readonly repairing: string | null;
  readonly isDisguised: boolean;
  readonly isRadarOff: boolean;
  readonly areRadiatorsShut: boolean;
}

export function buildGlance(situation: Situation, { dialogue, objectives }: NarrativeView): Glance {
  const { ship, book, tick } = situation;
  const { orderedCourse, orderedSpeed } = viewHelm(situation);
  return {
    time: ticksToSeconds(tick),
    tracks: Array.from(book.tracks.values(), (track) => viewTrack(track, situation, 0)),
    consorts: viewConsorts(situation),
    dialogue,
    objectives,
    ownship: {
      x: ship.x,
      y: ship.y,
      course: courseOf(ship.headingX, ship.headingY),
      speed: ship.speedKt,
      topSpeed: ship.topSpeedKt,
      orderedCourse,
      orderedSpeed,
      station: plannedStation(situation),
    },
    zones: ship.zones,
    repairing: zoneUnderRepair(situation),
    isDisguised: plannedDisguise(situation) !== null,
    isRadarOff: isSwitchedOff('radar', situation),
    areRadiatorsShut: areRadiatorsShut(situation),
  };
}
