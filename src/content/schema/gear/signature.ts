/** Gear that shapes what others perceive. */
import * as z from 'zod';
import { amount, count, lightChannel, positive, refers, signed, transponderMode } from '../common.js';
import { arc } from '../grid.js';
import { ofKind, stat } from './base.js';
import { heardAtNm } from './sensors.js';

const ratedK = stat.optional().describe('It does nothing above this temperature.');

export const SIGNATURE_GEAR = [
  ofKind('transponder', {
    mode: transponderMode.describe(
      '"mil" gives the ship’s side. "civil" reads as neutral, and broadcasts AIS.',
    ),
  }).describe('Answers a "transponder" rung.'),
  ofKind('emitter', { heardAtNm }).describe(
    'A radar that senses nothing for its ship. It answers an "emitter" rung, and is heard within "heardAtNm".',
  ),
  ofKind('radio', {
    serves: refers('rung').optional().describe('The rung that it is used for.'),
    heardAtNm,
  }).describe('Answers hails, and carries orders to consorts.'),
  ofKind('lamp', { reachNm: positive.describe('How far off it is seen after dark.') }).describe(
    'A ship’s lights.',
  ),
  ofKind('suppressor', {
    channels: z.array(lightChannel).min(1).describe('The kinds of light that it dims.'),
    factor: stat.describe('The share of the light that gets out.'),
    heatPerUnit: stat.describe('Heat made for each unit of light held back.'),
    ratedK: stat.describe('It does nothing above this temperature.'),
  }).describe('Dims light as it is given off, and takes it as heat.'),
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
        backgrounds: z
          .array(refers('background'))
          .default([])
          .describe('The kinds of chunk that it can pass for.'),
      })
      .optional()
      .describe(
        'What it can claim, and only within that claim’s envelope. Without it, any disguise holds until a shot is fired.',
      ),
  }).describe('Keeps up a claim to be something else.'),
  ofKind('jammer', {
    coneDeg: arc.describe('The width of its cone.'),
    reachNm: positive.describe('How far it jams.'),
    factor: stat.describe('The share of their gain that radars and pings in its cone are left with.'),
    interceptFactor: positive.default(0.25).describe('It is heard at its reach divided by this.'),
    ratedK,
  }).describe('Weakens radars and pings. It starts off.'),
  ofKind('deployer', {
    body: refers('design').describe(
      'What it launches. Heat that it takes from the ship goes into the body’s heat sink.',
    ),
    charges: count.describe('How many it holds.'),
    carries: stat.prefault(0).describe('The most heat that one takes off the ship.'),
    launchKt: amount.describe('The speed at which one is thrown, to each side in turn.'),
    lifetimeSeconds: positive.describe('How long one lasts.'),
    cooldownSeconds: amount.default(0).describe('The wait between launches.'),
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
  }).describe('Launches decoys or heat tenders.'),
] as const;
