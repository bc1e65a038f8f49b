/** Gear that shapes what others perceive. */
import * as z from 'zod';
import { amount, count, lightChannel, positive, refers, signed, transponderMode } from '../common.js';
import { arc } from '../grid.js';
import { ofKind, stat } from './base.js';
import { heardAtNm } from './sensors.js';

const ratedK = stat.optional().describe('It does nothing above this temperature.');

export const SIGNATURE_GEAR = [
  ofKind('transponder', { mode: transponderMode }),
  ofKind('emitter', { heardAtNm }).describe('A radar that is only heard, and senses nothing for its ship.'),
  ofKind('radio', {
    serves: refers('rung').optional().describe('The rung that it is used for.'),
    heardAtNm,
  }).describe('Answers hails, and carries orders to consorts.'),
  ofKind('lamp', { reachNm: positive.describe('How far off it is seen after dark.') }).describe(
    'A ship’s lights.',
  ),
  ofKind('suppressor', {
    channels: z.array(lightChannel).min(1),
    factor: stat.describe('The share of the light that gets out.'),
    heatPerUnit: stat.describe('Heat made for each unit of light held back.'),
    ratedK: stat.describe('It does nothing above this temperature.'),
  }),
  ofKind('disguise', {
    arcDeg: arc.describe('Seen from outside this arc about the bow, the lie fails.'),
    masking: stat
      .optional()
      .describe('A paint stronger than this, over its range, burns through. Without it none can.'),
    ratedK,
    bandwidth: z
      .strictObject({
        massRatio: z
          .number()
          .min(1)
          .optional()
          .describe('It can pass for a ship this many times heavier or lighter.'),
        backgrounds: z.array(refers('background')).default([]),
      })
      .optional()
      .describe(
        'What it can claim, and only within that claim’s envelope. Without it, any disguise holds until a shot is fired.',
      ),
  }),
  ofKind('jammer', {
    coneDeg: arc,
    reachNm: positive,
    factor: stat.describe('The share of their gain that radars and pings in its cone are left with.'),
    interceptFactor: positive.default(0.25).describe('It is heard at its reach divided by this.'),
    ratedK,
  }),
  ofKind('deployer', {
    body: refers('design').describe(
      'What it launches. Heat that it takes from the ship goes into the body’s heat sink.',
    ),
    charges: count,
    carries: stat.prefault(0),
    launchKt: amount,
    lifetimeSeconds: positive,
    cooldownSeconds: amount.default(0),
    lures: z
      .array(refers('domain'))
      .optional()
      .describe('The domains of the weapons that the body can draw off. By default, all.'),
    altitudeFt: signed
      .optional()
      .describe('The body’s altitude, or below zero its depth. By default, its parent’s.'),
    imitates: z
      .boolean()
      .default(true)
      .describe('The body claims to be its parent, through a disguise of its own.'),
  }),
] as const;
