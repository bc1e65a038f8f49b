/** Gear that fights. */
import * as z from 'zod';
import { amount, positive, refers, share, words } from '../common.js';
import { ofKind, positiveStat, stat } from './base.js';

const projectile = z.strictObject({
  type: words.describe('What it is called on the scope.'),
  domain: refers('domain'),
  speedKt: positive,
  endurance: positive.describe(
    'Its fuel, as a multiple of the straight flight to where the target was at launch.',
  ),
  plume: amount.default(0),
});

export const ARMS_GEAR = [
  ofKind('weapon', {
    killChance: z
      .map(refers('domain'), share)
      .describe('By the target’s domain; other domains cannot be engaged.'),
    reachNm: amount,
    cooldownSeconds: amount.default(0),
    magazine: refers('magazine').optional().describe('Without one it never runs out.'),
    rounds: z.int().min(1).default(1),
    damage: positive,
    damageAgainst: z.map(refers('hull'), z.strictObject({ min: positive, max: positive })).optional(),
    precision: positive.describe('The reciprocal of its scatter, in hull cells.'),
    aim: z
      .enum(['centre', 'anywhere'])
      .default('centre')
      .describe('A seeker aims at whichever part of the hull glints.'),
    projectile: projectile.optional().describe('Without one the shot lands at once.'),
    flash: stat.optional().describe('Its light when it fires.'),
    shotHeat: amount.default(0),
    engagesMunitions: z.boolean().default(false),
    pointDefence: z
      .boolean()
      .default(false)
      .describe('Fires by itself, once, at each munition that is coming at its ship.'),
  }),
  ofKind('targeting', {
    accuracy: stat,
    resolution: positiveStat,
    precision: positiveStat,
    trackingNm: positiveStat,
  }),
] as const;
