/** A mount's odds against a track, from belief alone. The console shows them, and captains fire by them. */
import { centreOf } from '../../../content/model/hull.js';
import { distanceNm } from '../../../math/geometry.js';
import type { Mount } from '../../belief/own-ship.js';
import { believedMotion, type Plotted, type Reveal, type Track } from '../../belief/track.js';
import { burstOf } from '../../combat/solution/endurance.js';
import { chanceOf, chanceOfAny, factorsOf, homing, type Factors } from '../../combat/solution/odds.js';
import { pendingOf, type Situation } from './situation.js';

/** The revealed item that shots at this track aim for. Undefined if the reveal has since been dropped. */
export function aimedAt(track: Track, situation: Situation): Reveal | undefined {
  const aim = pendingOf(situation, 'aim').at(-1) ?? situation.command.aim;
  return aim?.track === track.number ? track.reveals.find(({ serial }) => serial === aim.item) : undefined;
}

export interface Solution {
  /** The chance that one shot hits. */
  readonly chance: number;
  /** The chance that at least one shot of the salvo hits. */
  readonly salvoChance: number;
  readonly factors: Factors;
}

export function solve({ weapon }: Mount, track: Plotted, situation: Situation): Solution {
  const { ship, theatre, tick } = situation;
  const hull = track.hull ?? theatre.contactHulls[track.size ?? 'medium'];
  const cells = aimedAt(track, situation)?.cells;
  const mark = {
    domain: track.domain.id,
    hull,
    aim: cells?.length ? centreOf(cells) : hull.centre,
    rangeNm: distanceNm(ship, believedMotion(track, tick)),
    info: track.status === 'held' ? situation.infoOn(track.number) : 0,
  };
  const direct = factorsOf(weapon, ship.targeting, mark, theatre.rules);
  // Assume that a missile's seeker finds the target, and that a blast catches it.
  const homed = weapon.projectile?.seeker ? homing(direct, 1, theatre.rules) : direct;
  const factors = weapon.blastNm
    ? { weapon: 1, accuracy: 1, sensor: Number(mark.info > 0 || !!weapon.projectile), spread: 1, onHull: 1 }
    : homed;
  const chance = chanceOf(factors);
  const { rolls } = burstOf(weapon, theatre.rules.fire.beamIntervalSeconds);
  return { chance, salvoChance: chanceOfAny(new Array<number>(rolls).fill(chance)), factors };
}
