/** Gear that fights. */
import * as z from 'zod';
import { amount, positive, refers, share, signed, words } from '../common.js';
import { arc } from '../grid.js';
import { ofKind, positiveStat, stat } from './base.js';

const MOST_ROLLS = 100;

const seeker = z.strictObject({
  reachNm: positive,
  coneDeg: arc,
  sensitivity: positive
    .optional()
    .describe('With one it reads light, as an imager does. Without, it reads its own echo.'),
  illumination: amount.default(0).describe('Over the range in nm, this burns through any weaker masking.'),
  jammable: z.boolean().default(true).describe('Whether jamming weakens its echo.'),
  homesOnJam: z.boolean().default(false),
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
  domain: refers('domain'),
  speedKt: amount.describe('0 makes it a mine.'),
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
  durability: positive.optional().describe('Without it, any hit destroys it.'),
  plume: amount.default(0),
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
      .describe('The best that it can do, by the target’s domain. Others cannot be engaged.'),
    reachNm: amount,
    minRangeNm: amount.default(0),
    cooldownSeconds: amount.default(0),
    magazine: refers('magazine').optional().describe('Without one it never runs out.'),
    rounds: z.int().min(1).default(1).describe('Taken from the magazine by one pull of the trigger.'),
    damage: positive.describe('Of one pull, split over its rolls. For a beam, of one second.'),
    damageAgainst: z.map(refers('hull'), z.strictObject({ min: positive, max: positive })).optional(),
    damageSpread: amount.default(0).describe('Cells around the one that is hit.'),
    penetration: amount.default(0).describe('Cells beyond the one that is hit.'),
    blastNm: positive.optional().describe('It bursts, and harms every ship this near without a roll.'),
    burst: z
      .strictObject({ rolls: z.int().min(1).max(MOST_ROLLS), intervalSeconds: amount })
      .default({ rolls: 1, intervalSeconds: 0 }),
    beamSeconds: positive.max(60).optional().describe('Makes it a beam that burns this long.'),
    speedKt: positive
      .optional()
      .describe('Of a shot that cannot steer. Without it or a projectile, the shot lands at once.'),
    spreadDeg: amount.default(0),
    aim: z.enum(['centre', 'anywhere']).default('centre').describe('Where it goes when nothing is aimed at.'),
    projectile: projectile.optional().describe('A missile, a torpedo or a mine.'),
    needsLock: z.boolean().default(false),
    flash: stat.optional().describe('Its light when it fires.'),
    shotHeat: amount.default(0),
    shotEnergy: amount.default(0).describe('Taken from the capacitors.'),
    engagesMunitions: z.boolean().default(false),
    byOrderOnly: z.boolean().default(false).describe('It takes no part in a broadside.'),
    pointDefence: z
      .boolean()
      .default(false)
      .describe('Fires by itself at each munition that is coming at its ship.'),
    triesEach: z.int().min(1).default(1).describe('How often point defence fires at one munition.'),
  }),
  ofKind('targeting', {
    accuracy: stat,
    resolution: positiveStat,
    precision: positiveStat,
    trackingNm: positiveStat,
  }),
  ofKind('shield', {
    capacity: positive,
    energyUsage: amount.describe('Of its reserve, for each point of damage that it stops.'),
    efficiency: positiveStat.describe('Damage stopped for each unit of heat.'),
    refillSeconds: positive,
    restoreSeconds: positive.describe('To refill once it has been broken.'),
  }),
] as const;
