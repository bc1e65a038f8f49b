import { named } from '../content/model/theatre.js';
import { discsOf } from '../math/clouds.js';
import { ticksToSeconds } from '../math/units.js';
import type { NarrativeView } from '../narrative/view-types.js';
import { isPlotted } from '../sim/belief/track.js';
import { reckon } from '../sim/command/orders/own-shots.js';
import { selectedTrack, type Situation } from '../sim/command/orders/situation.js';
import { offer } from './offer.js';
import { viewShip } from './own-ship.js';
import { viewWaiting } from './pending.js';
import { viewRail } from './rail.js';
import { viewStations } from './stations.js';
import { viewTrack } from './tracks.js';
import type { Picture, ShotView } from './types.js';
import { viewWarfare } from './warfare.js';

function viewShots(situation: Situation): ShotView[] {
  return situation.command.shots.flatMap((shot) => {
    const track = situation.book.tracks.get(shot.track);
    if (!track || !isPlotted(track)) return [];
    const { x, y, arrivesInS } = reckon(shot, track, situation.tick);
    const weapon = situation.ship.mounts.find(({ id }) => id === shot.weapon)?.name ?? shot.weapon;
    return {
      id: shot.id,
      weapon,
      track: shot.track,
      x,
      y,
      arrivesIn: arrivesInS,
      abortableFor: Math.max(
        0,
        situation.theatre.rules.fire.abortSeconds - ticksToSeconds(situation.tick - shot.firedTick),
      ),
      abort: offer(situation, 'order:abort', { id: shot.id }),
    };
  });
}

/** Built field by field: spreading a source object would export whatever is added to it later. */
export function buildPicture(situation: Situation, narrative: NarrativeView): Picture {
  const { name, summary } = named(situation.theatre.roe, situation.roe);
  const waiting = viewWaiting(situation, narrative.dialogue);
  return {
    time: ticksToSeconds(situation.tick),
    status: narrative.status,
    roe: { id: situation.roe, name, summary },
    ownship: viewShip(situation),
    tracks: Array.from(situation.book.tracks.values(), (track) => viewTrack(track, situation)),
    shots: viewShots(situation),
    stations: viewStations(situation),
    clouds: discsOf(situation.book.clouds, situation.tick),
    warfare: viewWarfare(situation),
    selected: selectedTrack(situation),
    rail: viewRail(situation),
    waiting,
    pending: waiting.map(({ text }) => text),
    dialogue: narrative.dialogue,
    objectives: narrative.objectives,
  };
}
