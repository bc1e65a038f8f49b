/** A shot that the gate has admitted, and the log that its ship keeps of it. */
import { believedMotion, isPlotted, type Plotted } from '../belief/track.js';
import { pull } from '../combat/trigger.js';
import { CONTACT_FLAG, FLAG } from '../content/flags.js';
import { distanceNm } from '../math/geometry.js';
import type { OwnShot } from '../orders/command.js';
import { solve } from '../orders/solution.js';
import { reckon } from '../orders/own-shots.js';
import { enduranceTicks, flightTicks, shotSpeedKt } from '../solution/endurance.js';
import { flagContact, setFlag } from '../story/flags.js';
import { announce, type Post, type Stage } from '../story/stage.js';
import { itemsOf } from '../world/items.js';
import { isPlayer, linkOf, plotOf, situationNow, tell } from './desk.js';

function reckonOdds(post: Post, stage: Stage, track: Plotted, weapon: string): number | null {
  const situation = situationNow(post, stage);
  const mount = situation.ship.mounts.find(({ id }) => id === weapon);
  return mount ? solve(mount, track, situation).salvoChance : null;
}

export function shoot(post: Post, stage: Stage, number: number, weaponId: string | null): void {
  const { ship, command } = post;
  const { world, story } = stage;
  const { subject, revealed } = linkOf(post, number);
  const track = plotOf(post, number);
  const item = itemsOf(ship, 'weapon').find(({ fitting }) => fitting.id === weaponId);
  if (!item) throw new RangeError('The gate admitted a shot without choosing its weapon.');
  const { id: weapon, gear } = item.fitting;
  const trigger = { shooter: ship, item, target: subject, plot: track.fix };
  if (gear.pointDefence) return pull(stage, trigger);

  if (command.aim?.track !== number) command.aim = null;
  const aim = track.reveals.find(({ serial }) => serial === command.aim?.item);
  const serial = ++command.lastShotId;
  const reckoned = isPlayer(post) ? reckonOdds(post, stage, track, weapon) : null;
  pull(stage, { ...trigger, serial, reckoned, aimed: (aim && revealed[aim.serial]) ?? null });

  const speedKt = shotSpeedKt(gear);
  const rangeNm = distanceNm(ship, believedMotion(track, world.tick));
  // A burst is not over until its last roll, which leaves before the mount is ready again.
  const overdueTick = gear.projectile
    ? world.tick + enduranceTicks(gear, rangeNm, speedKt)
    : item.readyTick + Math.ceil(2 * flightTicks(rangeNm, speedKt)) + 1;
  const from = { x: ship.x, y: ship.y };
  command.shots.push({
    id: serial,
    weapon,
    track: number,
    firedTick: world.tick,
    from,
    speedKt,
    isGuided: !!gear.projectile,
    overdueTick,
  });
  if (!isPlayer(post)) return;
  setFlag(story, FLAG.weaponReleased, true);
  if (!subject.launchedBy) flagContact(stage, CONTACT_FLAG.firedOn, subject.key);
  if (track.confidence < world.theatre.rules.confirmedFrom)
    setFlag(story, FLAG.lowConfidenceEngagement, true);
  announce(stage, { type: 'fired', shot: serial, weapon, track: number });
}

/** Whether a shot is still thought to be in flight. One whose end was not seen is written off when it falls due. */
function isStillOut(post: Post, stage: Stage, shot: OwnShot): boolean {
  const { tracks, landed } = post.observer.book;
  const { tick } = stage.world;
  const track = tracks.get(shot.track);
  if (!track || !isPlotted(track) || track.status === 'destroyed' || landed.includes(shot.id)) return false;
  const isDue = track.status === 'stale' && reckon(shot, track, tick).arrivesInS === 0;
  if (!isDue && tick < shot.overdueTick) return true;
  tell(post, stage, { type: 'shot-unobserved', shot: shot.id, weapon: shot.weapon, track: shot.track });
  return false;
}

export function keepShotLog(post: Post, stage: Stage): void {
  post.command.shots = post.command.shots.filter((shot) => isStillOut(post, stage, shot));
  post.observer.book.landed.length = 0;
}
