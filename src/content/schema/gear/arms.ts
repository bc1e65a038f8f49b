/** Gear that fights. */
import * as z from 'zod';
import { amount, positive, refers, share, signed, words } from '../common.js';
import { arc } from '../grid.js';
import { ofKind, positiveStat, stat } from './base.js';

const MOST_ROLLS = 100;

const seeker = z.strictObject({
  reachNm: positive.describe('How far it sees.'),
  coneDeg: arc.describe('The width of its view ahead.'),
  sensitivity: positive
    .optional()
    .describe('With one it reads light, as an imager does. Without, it reads its own echo.'),
  illumination: amount.default(0).describe('Over the range in nm, this burns through any weaker masking.'),
  jammable: z.boolean().default(true).describe('Whether jamming weakens its echo.'),
  homesOnJam: z.boolean().default(false).describe('It also homes on a running jammer.'),
  takesSilent: z
    .boolean()
    .default(false)
    .describe('Looking for another subject, it takes a ship that shows no side.'),
  takesAny: z
    .boolean()
    .default(false)
    .describe('Looking for a subject, it heeds no transponder, and takes any ship but its own side’s.'),
  retargetNm: amount.optional().describe('How far it looks for another subject. By default, its reach.'),
});
export type Seeker = z.output<typeof seeker>;

const projectile = z.strictObject({
  type: words.describe('What it is called on the scope.'),
  domain: refers('domain').describe('Its domain, which decides what can sense it, shoot it down or lure it.'),
  speedKt: amount.describe('Its speed. 0 makes it a mine.'),
  lateralKtPerS: amount.default(0).describe('How hard it can turn. By default, it runs straight.'),
  fuelKt: amount.optional().describe('The turning that it can do in all. Without it there is no limit.'),
  cognition: share
    .default(1)
    .describe('A duller one wastes up to twice the fuel, and corrects less at the last moment.'),
  fuseNm: amount.default(0.05).describe('Passing this near is as good as touching.'),
  endurance: positive
    .default(2)
    .describe('Its lifetime, as a multiple of the straight flight to where the target was.'),
  lifetimeSeconds: positive.optional().describe('Replaces "endurance".'),
  durability: positive.optional().describe('Its hit points. Without them, any hit destroys it.'),
  plume: amount.default(0).describe('Its light in flight.'),
  altitudeFt: signed.optional().describe('The height at which it flies. Land stops one that flies low.'),
  crossSection: amount.optional().describe('For radar. By default, that of a contact’s small hull.'),
  noise: amount.optional().describe('For passive sonar. By default, that of a contact’s small hull.'),
  seeker: seeker
    .optional()
    .describe(
      'What it homes by. Without one it goes where it was sent, and strikes the first thing in its way.',
    ),
});
export type Projectile = z.output<typeof projectile>;

export const ARMS_GEAR = [
  ofKind('weapon', {
    killChance: z
      .map(refers('domain'), share)
      .describe('Its best chance of a hit, by the target’s domain. Others cannot be engaged.'),
    reachNm: amount.describe('Its greatest range.'),
    minRangeNm: amount.default(0).describe('Its least range.'),
    cooldownSeconds: amount.default(0).describe('The wait between pulls of the trigger.'),
    magazine: refers('magazine')
      .optional()
      .describe('Where its rounds come from. Without one it never runs out.'),
    rounds: z.int().min(1).default(1).describe('Taken from the magazine by one pull of the trigger.'),
    damage: positive.describe('The hit points of one pull, split over its rolls. For a beam, of one second.'),
    damageAgainst: z
      .map(
        refers('hull'),
        z.strictObject({ min: positive.describe('The least.'), max: positive.describe('The most.') }),
      )
      .optional()
      .describe('By hull, a range from which damage is drawn in place of "damage".'),
    damageSpread: amount
      .default(0)
      .describe('How many cells out from the one that is hit the damage spreads.'),
    penetration: amount.default(0).describe('How many cells deep a hit goes on.'),
    blastNm: positive.optional().describe('It bursts, and harms every ship this near without a roll.'),
    burst: z
      .strictObject({
        rolls: z.int().min(1).max(MOST_ROLLS).describe('How many.'),
        intervalSeconds: amount.describe('The time between them.'),
      })
      .default({ rolls: 1, intervalSeconds: 0 })
      .describe('Splits one pull into several shots. By default, it is one.'),
    beamSeconds: positive.max(60).optional().describe('Makes it a beam that burns this long.'),
    speedKt: positive
      .optional()
      .describe('Of a shot that cannot steer. Without it or a projectile, the shot lands at once.'),
    spreadDeg: amount
      .default(0)
      .describe('The width of its scatter, which lowers the odds on a small or far target.'),
    aim: z.enum(['centre', 'anywhere']).default('centre').describe('Where it goes when nothing is aimed at.'),
    projectile: projectile.optional().describe('A missile, a torpedo or a mine.'),
    needsLock: z.boolean().default(false).describe('It fires only on a track that a director has locked.'),
    flash: stat.optional().describe('Its light when it fires.'),
    shotHeat: amount.default(0).describe('The heat that one pull makes.'),
    shotEnergy: amount.default(0).describe('The energy that one pull takes from the capacitors.'),
    engagesMunitions: z.boolean().default(false).describe('It can be ordered to fire at weapons in flight.'),
    byOrderOnly: z.boolean().default(false).describe('It takes no part in a broadside.'),
    pointDefence: z
      .boolean()
      .default(false)
      .describe('Fires by itself at each munition that is coming at its ship.'),
    triesEach: z.int().min(1).default(1).describe('How often point defence fires at one munition.'),
  }).describe('Fires shots, beams or projectiles.'),
  ofKind('targeting', {
    accuracy: stat.describe('It multiplies the chance of a hit, up to 1.'),
    resolution: positiveStat.describe('The higher it is, the less a weak track lowers the odds.'),
    precision: positiveStat.describe('Hits scatter round the aim point by 1 / this, in cells.'),
    trackingNm: positiveStat.describe(
      'A shot misses a target that strays this far from where it was expected.',
    ),
  }).describe('Aims the ship’s weapons. No figure counts for less than in "rules.fire.unaided".'),
  ofKind('shield', {
    capacity: positive.describe('Its full reserve.'),
    energyUsage: amount.describe('The reserve that it spends on each point of damage.'),
    efficiency: positiveStat.describe('Damage stopped for each unit of heat.'),
    refillSeconds: positive.describe('How long it takes to refill from empty.'),
    restoreSeconds: positive.describe('The same, once it has been broken.'),
  }).describe('Stops a hit whole, or else breaks. It needs a hull with a mass.'),
] as const;
