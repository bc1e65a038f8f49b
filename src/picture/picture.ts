import { named } from '../content/model/theatre.js';
import { bearingDeg, headingOf } from '../math/angles.js';
import { discsOf } from '../math/clouds.js';
import { pointAlong, type Point } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import type { NarrativeView } from '../narrative/view-types.js';
import { NO_TASKING } from '../sim/command/orders/command.js';
import { refuseConsort } from '../sim/command/orders/kinds/group.js';
import type { Place, Tasking } from '../sim/command/orders/order.js';
import { markOf, reckon } from '../sim/command/orders/own-shots.js';
import { pendingOf, selectedTrack, type Situation } from '../sim/command/orders/situation.js';
import { viewEmissions } from './emissions.js';
import { offer } from './offer.js';
import { viewShip } from './own-ship.js';
import { viewWaiting } from './pending.js';
import { viewRail } from './rail.js';
import { viewTrack } from './tracks.js';
import type { Offer, Picture, ShotView, StationView } from './types.js';
import { viewWarfare } from './warfare.js';

function viewShots(situation: Situation): ShotView[] {
  return situation.command.shots.flatMap((shot) => {
    const mark = markOf(shot, situation.book, situation.tick);
    if (!mark) return [];
    const { x, y, arrivesInS } = reckon(shot, mark, situation.tick);
    const weapon = situation.ship.mounts.find(({ id }) => id === shot.weapon)?.name ?? shot.weapon;
    return {
      id: shot.id,
      weapon,
      track: shot.track,
      bearing: bearingDeg(shot.from, mark),
      x,
      y,
      runsTo: shot.runsTo && { x: shot.runsTo.x, y: shot.runsTo.y },
      arrivesIn: arrivesInS,
      abortableFor: Math.max(
        0,
        situation.theatre.rules.fire.abortSeconds - ticksToSeconds(situation.tick - shot.firedTick),
      ),
      abort: offer(situation, 'order:abort', { id: shot.id }),
    };
  });
}

function pointOf(place: Place, ship: Point): Point {
  return 'pos' in place ? place.pos : pointAlong(ship, headingOf(place.bearing), place.nm);
}

/** The station that the player has ordered for each consort, which may not be where she is. */
function viewStations(situation: Situation): StationView[] {
  const { command, book, ship } = situation;
  const places = new Map<number, Place | null>(command.consortStations);
  for (const { track, place } of pendingOf(situation, 'station')) places.set(track, place);
  return [...places].flatMap(([track, place]) => {
    const consort = book.tracks.get(track);
    if (!place || !consort || consort.status === 'destroyed') return [];
    const { x, y } = pointOf(place, ship);
    return { track, x, y };
  });
}

export function viewConsorts(situation: Situation): Picture['consorts'] {
  const { book, command } = situation;
  const selected = selectedTrack(situation);
  const consorts = [];
  for (const consort of book.tracks.values()) {
    const { takesStation, status, number } = consort;
    if (!takesStation || status === 'destroyed') continue;
    const changes = pendingOf(situation, 'task').flatMap(({ track, change }) =>
      track === number ? change : [],
    );
    const { posture, radiates, errand } = changes.reduce<Tasking>(
      (before, change) => ({ ...before, ...change }),
      command.consortTaskings.get(number) ?? NO_TASKING,
    );
    const target = errand && book.tracks.get(errand.track);
    const isOver = !target || target.status === 'destroyed' || (errand.kind === 'look' && target.seenThrough);
    const send = (kind: 'attack' | 'look'): Offer | null =>
      selected === null ? null : offer(situation, 'order:task', { track: number, [kind]: selected });
    consorts.push({
      track: number,
      posture,
      radiates,
      errand: isOver ? null : errand,
      refusal: refuseConsort(consort, situation),
      attack: send('attack'),
      look: send('look'),
    });
  }
  return consorts;
}

/** Built field by field: spreading a source object would export whatever is added to it later. */
export function buildPicture(situation: Situation, narrative: NarrativeView): Picture {
  const { name, summary } = named(situation.theatre.roe, situation.roe);
  const waiting = viewWaiting(situation, narrative.dialogue);
  return {
    time: ticksToSeconds(situation.tick),
    status: narrative.status,
    awaitsShots: narrative.awaitsShots,
    roe: { id: situation.roe, name, summary },
    ownship: viewShip(situation),
    tracks: Array.from(situation.book.tracks.values(), (track) => viewTrack(track, situation)),
    shots: viewShots(situation),
    stations: viewStations(situation),
    consorts: viewConsorts(situation),
    environment: situation.theatre.rules.sensing.weather ? { ...situation.environment } : null,
    emissions: viewEmissions(situation),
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
