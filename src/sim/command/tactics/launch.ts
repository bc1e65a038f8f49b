/** The guided weapons that a captain launches shot by shot: in salvos, on a plot or a bearing, and in air defence. */
import { distanceNm, type Point } from '../../../math/geometry.js';
import { secondsToTicks } from '../../../math/units.js';
import type { Mount } from '../../belief/own-ship.js';
import { believedDirection, type Strobe, type Track } from '../../belief/track.js';
import type { OwnShot } from '../orders/command.js';
import { mountToBear, refuseByRoe } from '../orders/engagement.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { isEnemy, mayFireOn, rangeTo } from './assess.js';
import type { Captain } from './captain-state.js';

const FRESH_BEARING_TICKS = secondsToTicks(15);

/** Beyond its reload, the time that each shot of a salvo may wait for the captain's next thought. */
const SALVO_SLACK_S = 2;

/** Another ship's bearing will do for her once she is this near its line. */
const ON_LINE_NM = 1;

export const freshBearing = ({ strobe }: Track, { tick }: Situation): Strobe | null =>
  strobe && tick - strobe.tick <= FRESH_BEARING_TICKS ? strobe : null;

export const hasFreshPlot = ({ fix }: Track, { tick, theatre }: Situation): boolean =>
  fix !== null && tick - fix.tick <= secondsToTicks(theatre.rules.tactics.freshPlotSeconds);

export const isOnLine = ({ x, y }: Point, { from, toward }: Strobe): boolean =>
  Math.abs((x - from.x) * toward.y - (y - from.y) * toward.x) <= ON_LINE_NM;

/** A shot down a bearing is not tied to a track, so it counts against whichever she is fighting. */
const shotsAt = ({ number }: Track, { command }: Situation): OwnShot[] =>
  command.shots.filter(({ isGuided, track }) => isGuided && (track === null || track === number));

/** Whether a salvo has begun, and has more to come. */
export function isMidSalvo({ temperament: { salvo } }: Captain, enemy: Track, situation: Situation): boolean {
  const shots = salvo > 1 ? shotsAt(enemy, situation) : [];
  const [first] = shots;
  const mount = first && situation.ship.mounts.find(({ id }) => id === first.weapon);
  if (!first || !mount || shots.length >= salvo || (mount.stock ?? Infinity) < mount.weapon.rounds)
    return false;
  const spanTicks = (salvo - 1) * secondsToTicks(mount.weapon.cooldownSeconds + SALVO_SLACK_S);
  return situation.tick <= first.firedTick + spanTicks;
}

/** When the last shot of a whole salvo that is still in flight was fired. */
export const salvoTickOf = (captain: Captain, enemy: Track, situation: Situation): number | undefined =>
  isMidSalvo(captain, enemy, situation) ? undefined : shotsAt(enemy, situation).at(-1)?.firedTick;

const clearing = (track: Track, situation: Situation): Order[] =>
  refuseByRoe(track, situation) ? [{ kind: 'declare', track: track.number }] : [];

/** One shot on the best that she has of the track, if her temperament or her orders allow as little. */
function aimShot(
  captain: Captain,
  enemy: Track,
  mount: Mount,
  isFirst: boolean,
  situation: Situation,
): Order | null {
  const { ship, tick } = situation;
  const { firesOn, standOff } = captain.temperament;
  const shot = { track: enemy.number, weapon: mount.id };
  const isOrdered = captain.tasking.errand?.track === enemy.number;
  if (enemy.status === 'held') return isFirst ? null : { kind: 'engage', ...shot, untilDestroyed: false };
  if (hasFreshPlot(enemy, situation) && (isOrdered || firesOn !== 'track')) {
    if (rangeTo(enemy, situation) > mount.weapon.reachNm * (isFirst && !isOrdered ? standOff : 1))
      return null;
    // The flagship's plot is not her own, so she can only send the weapon that way to look.
    return isOrdered
      ? { kind: 'fireOnBearing', ...shot, toward: believedDirection({ ...enemy, strobe: null }, ship, tick) }
      : { kind: 'engage', ...shot, untilDestroyed: false };
  }
  const strobe = isOrdered || firesOn === 'bearing' ? freshBearing(enemy, situation) : null;
  return strobe && isOnLine(ship, strobe) ? { kind: 'fireOnBearing', ...shot, toward: strobe.toward } : null;
}

/** Opens a salvo on a track that is not held, and completes any salvo. On a held track, the standing engagement opens it. */
export function launch(captain: Captain, enemy: Track, mount: Mount, situation: Situation): Order[] {
  if (!mount.weapon.projectile || mount.readyTick > situation.tick) return [];
  const isFirst = shotsAt(enemy, situation).length === 0;
  if (isFirst ? situation.isCovered(enemy.number) : !isMidSalvo(captain, enemy, situation)) return [];
  const shot = aimShot(captain, enemy, mount, isFirst, situation);
  return shot ? [...clearing(enemy, situation), shot] : [];
}

/** One shot at the nearest missile, or else enemy aircraft, that nobody in her group has a weapon on its way to. */
export function intercept(captain: Captain, situation: Situation): Order[] {
  if (!captain.temperament.intercepts) return [];
  const { book, command, ship, tick } = situation;
  const threats: { track: Track; mount: Mount; rangeNm: number }[] = [];
  for (const track of book.tracks.values()) {
    const { status, domain, munition, fix, number } = track;
    if (status !== 'held' || !fix || (domain.symbol !== 'air' && domain.symbol !== 'missile')) continue;
    if (!(munition || isEnemy(track, captain, situation)) || !mayFireOn(captain.tasking, track)) continue;
    if (command.shots.some((shot) => shot.track === number) || situation.isCovered(number)) continue;
    const mount = mountToBear(track, null, situation);
    const rangeNm = distanceNm(ship, fix);
    if (mount && mount.readyTick <= tick && rangeNm <= mount.weapon.reachNm)
      threats.push({ track, mount, rangeNm });
  }
  const [first] = threats.sort(
    (a, b) => Number(b.track.munition) - Number(a.track.munition) || a.rangeNm - b.rangeNm,
  );
  if (!first) return [];
  const { track, mount } = first;
  return [
    ...clearing(track, situation),
    { kind: 'engage', track: track.number, weapon: mount.id, untilDestroyed: false },
  ];
}
