/** Where the careful player sends an aircraft that really flies, and her consorts. */
import { headingOf } from '../../math/angles.js';
import { coasted, directionTo, distanceNm, pointAlong, type Point } from '../../math/geometry.js';
import { secondsToTicks } from '../../math/units.js';
import type { Glance } from '../../picture/glance.js';
import { believedMotion, isPlotted, type Plotted, type Track } from '../../sim/belief/track.js';
import { flyingGear } from '../../sim/command/orders/kinds/group.js';
import type { Order } from '../../sim/command/orders/order.js';
import type { Situation } from '../../sim/command/orders/situation.js';
import { isTrailCold } from '../../sim/command/tactics/assess.js';
import type { Captain } from '../../sim/command/tactics/captain-state.js';
import { probe, scout } from '../../sim/command/tactics/identify.js';
import { giveAll, isTasked, type Controls } from './controls.js';
import type { Doubt } from './doubt.js';
import { isFouled } from './fouled.js';

/** With nothing to go on, the aircraft searches on these bearings from the bow, in turn. */
const SWEEP_DEG = [0, 60, -60, 120, -120, 180];
const ON_STATION_NM = 0.2;
/** How long she hovers at each place, which gives her sonar time to work, and how far apart her dips round a datum are. */
const [DIP_S, DIP_NM] = [15, 5];
/** She watches an enemy warship from this far off, which is beyond most ships' missiles and within her radar's reach. */
const STAND_OFF_NM = 20;

export interface Leads {
  /** An enemy or a submarine, held or not. */
  readonly sought: Track | undefined;
  /** Where a submarine that has fired must have been. */
  readonly datum: Point | null;
  /** The tracks that the ship is sure enough to attack. */
  readonly targets: readonly number[];
  readonly doubts: readonly Doubt[];
}

const hoverAt = (pos: Point): Order => ({ kind: 'fly', task: { kind: 'hover', pos }, isRadarOn: true });

/** Draws her back toward the ship, if she is bound for somewhere that the enemy could shoot her down. */
function standOff(enemy: Plotted, { ship, command, tick }: Situation): Order[] {
  const task = command.sorties[0]?.task;
  const at = believedMotion(enemy, tick);
  const safeNm = Math.min(STAND_OFF_NM, distanceNm(ship, at));
  const isBoundIn =
    task?.kind === 'look'
      ? task.track === enemy.number
      : task?.kind === 'hover' && distanceNm(task.pos, at) < 0.9 * safeNm;
  return isBoundIn ? [hoverAt(pointAlong(at, directionTo(at, ship), safeNm))] : [];
}

/** The vessels that are worth a look, best first. While there is something to find, that is all of them. */
function suspectsIn(doubts: readonly Doubt[], mustSearch: boolean, { book }: Situation): Track[] {
  return doubts
    .flatMap(({ track: { number, symbol, allegiance, consort, aggressor }, doubt }) => {
      const track = book.tracks.get(number);
      if (!track || symbol === 'air' || consort || aggressor) return [];
      // One that reads hostile is confirmed by a paint, without flying into her missiles.
      if (allegiance === 'hostile' && symbol !== 'subsurface') return [];
      const weight = doubt + Number(symbol === 'subsurface');
      const isWorthIt = weight >= 1 || (mustSearch && allegiance !== 'friendly');
      return isWorthIt ? { track, weight: weight + Number(allegiance === null) } : [];
    })
    .sort((a, b) => b.weight - a.weight)
    .map(({ track }) => track);
}

export function manageSearch(controls: Controls, captain: Captain): (glance: Glance, leads: Leads) => void {
  const errands = new Set<string>();
  /** The search in hand: what it circles, the place that she was last sent to, and when she got there. */
  let sweep: { around: Point | null; leg: number; pos: Point; thereTick: number | null } | null = null;

  /** On to the next place to search, once she has dipped at the last. A datum is itself the first place. */
  function sweepOn({ ownship }: Glance, datum: Point | null, { command, tick }: Situation): Order[] {
    const [sortie] = command.sorties;
    if (sortie?.task.kind === 'home' && !datum) return [];
    const last = sweep?.around === datum ? sweep : null;
    if (last && sortie?.task.kind === 'hover' && distanceNm(sortie.task.pos, last.pos) < ON_STATION_NM) {
      if (distanceNm(coasted(sortie.fix, tick), last.pos) < ON_STATION_NM) last.thereTick ??= tick;
      if (tick < (last.thereTick ?? tick) + secondsToTicks(DIP_S)) return [];
    }
    const leg = last ? last.leg + Number(last.thereTick !== null) : 0;
    const way = headingOf(ownship.course + 360 + (SWEEP_DEG[leg % SWEEP_DEG.length] ?? 0));
    const pos = pointAlong(
      datum ?? ownship,
      way,
      datum ? Math.min(leg, 1) * DIP_NM : captain.temperament.scoutsNm,
    );
    sweep = { around: datum, leg, pos, thereTick: null };
    return [hoverAt(pos)];
  }

  function fly(glance: Glance, { sought, datum }: Leads, suspects: Track[], mustSearch: boolean): void {
    const situation = controls.situation();
    if (!flyingGear(situation)) return;
    const task = situation.command.sorties[0]?.task;
    const isDeep = sought?.domain.symbol === 'subsurface';
    const isWarshipHeld = sought?.status === 'held' && !isDeep && isPlotted(sought);
    const retreat = isWarshipHeld ? standOff(sought, situation) : [];
    if (giveAll(controls, retreat) || task?.kind === 'look') return;
    const isScouting = sought && (mustSearch || isDeep);
    if (isScouting && sought.status !== 'held')
      return void giveAll(controls, scout(captain, sought, situation));
    // She may be all that holds the enemy.
    if (isScouting && task?.kind === 'hover' && !suspects.includes(sought)) return;
    if (datum && !isDeep) return void giveAll(controls, sweepOn(glance, datum, situation));
    if (suspects.some((track) => giveAll(controls, probe(['look'], track, situation)))) return;
    if (isScouting) return;
    const bearing = [...situation.book.tracks.values()].find(
      (track) =>
        mustSearch &&
        !isPlotted(track) &&
        track.allegiance === null &&
        track.domain.symbol !== 'air' &&
        !isTrailCold(track, situation),
    );
    giveAll(
      controls,
      mustSearch && !bearing ? sweepOn(glance, null, situation) : scout(captain, bearing, situation),
    );
  }

  /** No consort is given the same errand twice, since she may have found that she cannot run it. */
  function send(track: number, kind: 'attack' | 'look', other: number): boolean {
    const key = `${kind} ${other} ${kind === 'attack' ? track : ''}`;
    const isSent =
      !errands.has(key) &&
      giveAll(controls, [{ kind: 'task', track, change: { errand: { kind, track: other } } }]);
    if (isSent) errands.add(key);
    return isSent;
  }

  function taskConsorts(glance: Glance, suspects: Track[], targets: readonly number[]): void {
    const { consorts, tracks } = glance;
    const { book } = controls.situation();
    const isTaken = (number: number): boolean => book.underway.some(({ track }) => track === number);
    const clear = tracks.filter(
      (track) =>
        targets.includes(track.number) &&
        !track.munition &&
        track.symbol !== 'air' &&
        !isFouled(track, glance),
    );
    for (const { track, errand } of consorts) {
      if (errand?.kind === 'attack' || clear.some(({ number }) => send(track, 'attack', number))) continue;
      // The aircraft takes the best suspects first, so a consort starts from the other end.
      if (!errand)
        suspects.toReversed().some(({ number }) => !isTaken(number) && send(track, 'look', number));
    }
  }

  return (glance, leads) => {
    const mustSearch = isTasked(glance, 'destroy') || isTasked(glance, 'identify');
    const suspects = suspectsIn(leads.doubts, mustSearch, controls.situation());
    fly(glance, leads, suspects, mustSearch);
    // With nothing to find, a consort is better left on her station.
    if (mustSearch) taskConsorts(glance, suspects, leads.targets);
  };
}
