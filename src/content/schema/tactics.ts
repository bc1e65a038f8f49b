/** The figures that captains and automatic players decide by. */
import * as z from 'zod';
import { amount, degrees, positive, share } from './common.js';
import { temperament } from './doctrine.js';

const { aimsAt, decoysAtSeconds, jams, pingSeconds, splitsFire, coolsDisguiseAt } = temperament.shape;

const players = z.strictObject({
  aimsAt,
  decoysAtSeconds,
  jams: jams.default(true),
  pingSeconds: pingSeconds.default(40),
  splitsFire: splitsFire.default(true),
  coolsDisguiseAt: coolsDisguiseAt.default(0.95),
  escortNm: positive.default(2).describe('How near it stays to a ship that it must protect.'),
});

export const tactics = z.strictObject({
  threatNm: amount.default(2).describe('A weapon that will miss by this much or more is no threat.'),
  shedsHeatAt: share.default(0.5).describe('The thermal performance at which a dark ship sheds heat.'),
  targetLoyalty: positive.default(1.5).describe('A captain changes target for one this many times nearer.'),
  flankDeg: degrees.default(120).describe('How far round from a suspect’s bow a captain goes to look.'),
  pursuitSpeed: share.default(0.5).describe('The least share of top speed for chasing a lost enemy.'),
  escapeSpeed: share.default(0.7).describe('The share of top speed at which a fleeing ship coasts.'),
  players: players.prefault({}).describe('The temperament of the automatic players.'),
});
