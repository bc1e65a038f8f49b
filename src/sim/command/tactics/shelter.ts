/** Where a ship hides: beside a civilian, or else behind land from an enemy that she knows of. */
import { hasLand, isBehindLand } from '../../../content/model/terrain.js';
import { headingOf } from '../../../math/angles.js';
import { pointAlong, type Point } from '../../../math/geometry.js';
import { isAshore } from '../../../math/land/shore.js';
import { secondsToTicks } from '../../../math/units.js';
import { believedMotion, isPlotted, viewedAt, type Track } from '../../belief/track.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { rangeTo } from './assess.js';
import type { Captain } from './captain-state.js';
import { quietly } from './moves.js';

/** She tries places on this many rings round her, at this many points of each, and this often. */
const RINGS = 6;
const SPOKES = 16;
const SEARCH_TICKS = secondsToTicks(60);

/** Whether land hides that place from the enemy, with room to spare on either side. */
function screenFrom(
  enemy: Track,
  { ship, tick, land, theatre: { rules } }: Situation,
): (place: Point) => boolean {
  const { strobe } = enemy;
  const where = strobe
    ? pointAlong(strobe.from, strobe.toward, rules.tactics.guessNm)
    : isPlotted(enemy)
      ? believedMotion(enemy, tick)
      : ship;
  const eye = viewedAt(enemy, where);
  const isHidden = ({ x, y }: Point): boolean =>
    isBehindLand(land, rules, eye, { x, y, altitudeFt: 0, design: ship.design });
  return (place) =>
    !isAshore(land, place) &&
    [0, 90, 180, 270].every((deg) => isHidden(pointAlong(place, headingOf(deg), land.clearanceNm)));
}

function findLee(isScreened: (place: Point) => boolean, { ship, theatre }: Situation): Point | null {
  for (let ring = 1; ring <= RINGS; ring++)
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const nm = (theatre.rules.tactics.coverNm * ring) / RINGS;
      const place = pointAlong(ship, headingOf((360 * spoke) / SPOKES), nm);
      if (isScreened(place)) return place;
    }
  return null;
}

function findCivilian(situation: Situation): Track | undefined {
  let [best, bestNm]: [Track | undefined, number] = [undefined, situation.theatre.rules.tactics.coverNm];
  for (const track of situation.book.tracks.values()) {
    if (
      track.status !== 'held' ||
      track.allegiance !== 'neutral' ||
      track.domain !== situation.ship.design.domain
    )
      continue;
    const rangeNm = rangeTo(track, situation);
    if (rangeNm < bestNm) [best, bestNm] = [track, rangeNm];
  }
  return best;
}

export function takeShelter(captain: Captain, enemy: Track | undefined, situation: Situation): Order[] {
  const { ship, command, book, land, tick, theatre } = situation;
  if (command.station && book.tracks.get(command.station.track)?.status === 'held') return [];
  if (ship.waypoints.length > 0) return [];
  const stop: Order[] = ship.orderedSpeedKt > 0 || command.station ? [{ kind: 'speed', speedKt: 0 }] : [];
  const civilian = findCivilian(situation);
  if (civilian)
    return [{ kind: 'shadow', track: civilian.number, nm: theatre.rules.tactics.besideNm, offBowDeg: null }];
  if (!enemy || !hasLand(land) || tick < captain.coverTick) return stop;
  captain.coverTick = tick + SEARCH_TICKS;
  const isScreened = screenFrom(enemy, situation);
  const lee = isScreened(ship) ? null : findLee(isScreened, situation);
  if (!lee) return stop;
  return [
    { kind: 'route', waypoints: [lee], append: false },
    { kind: 'speed', speedKt: quietly(captain, ship.topSpeedKt) },
  ];
}
