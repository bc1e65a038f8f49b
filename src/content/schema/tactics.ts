/** The figures that captains and automatic players decide by. */
import * as z from 'zod';
import { amount, degrees, positive, share } from './common.js';
import { temperament } from './doctrine.js';

const { aimsAt, decoysAtSeconds, jams, pingSeconds, splitsFire, coolsDisguiseAt } = temperament.shape;

const players = z.strictObject({
  aimsAt,
  decoysAtSeconds,
  jams: jams.default(true).describe('It jams whoever pings or paints it.'),
  pingSeconds: pingSeconds.default(40).describe('How often it pings, when it has lost an enemy.'),
  splitsFire: splitsFire.default(true).describe('It keeps firing on old targets when it takes a new one.'),
  coolsDisguiseAt: coolsDisguiseAt
    .default(0.95)
    .describe('While dark, it sheds heat once its disguise gear passes this share of its temperature limit.'),
  escortNm: positive.default(2).describe('How near it stays to a ship that it must protect.'),
});

export const tactics = z.strictObject({
  threatNm: amount.default(2).describe('A weapon that will miss by this much or more is no threat.'),
  shedsHeatAt: share.default(0.5).describe('The thermal performance at which a dark ship sheds heat.'),
  targetLoyalty: positive.default(1.5).describe('A captain changes target for one this many times nearer.'),
  flankDeg: degrees.default(120).describe('How far round from a suspect’s bow a captain goes to look.'),
  pursuitSpeed: share.default(0.5).describe('The least share of top speed for chasing a lost enemy.'),
  escapeSpeed: share.default(0.7).describe('The share of top speed at which a fleeing ship coasts.'),
  leastAirSpeed: share
    .default(0.4)
    .describe('The least share of top speed at which an aircraft keeps station.'),
  restSeconds: amount
    .default(0)
    .describe(
      'How long a captain with nothing urgent to do waits before it thinks again, unless news comes.',
    ),
  freshPlotSeconds: amount
    .default(300)
    .describe('The age up to which a lost track’s plot is fit to fire on.'),
  coldTrailSeconds: positive
    .default(600)
    .describe('A captain gives up an enemy after this long without news.'),
  coverNm: amount.default(6).describe('How far a captain goes to hide beside a civilian or behind land.'),
  besideNm: positive.default(0.3).describe('How near it keeps to a civilian that it is hiding beside.'),
  guessNm: positive.default(20).describe('The range that it supposes for an enemy that is only a bearing.'),
  reportSeconds: positive.default(30).describe('How often a captain that reports an enemy does so.'),
  lookSeconds: positive
    .default(60)
    .describe('How long a consort spends close to a contact that she cannot settle, before she reports.'),
  errandSeconds: positive
    .default(1800)
    .describe('How long a consort tries to reach a contact to look at it.'),
  players: players.prefault({}).describe('The temperament of the automatic players.'),
});
